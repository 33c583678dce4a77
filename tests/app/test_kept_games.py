"""The journal holds one true game for each that was played."""

import pytest
from core import enter, keep, paste
from support import WON, share

from wordle_helper import WordleError
from wordle_helper.app import grid_clues, grids
from wordle_helper.app.state import read_record
from wordle_helper.reading.text import Source
from wordle_helper.rules.days import today

HYDRA = "slte|a|", "con|ry|", "|ardy|h____"
HYDRAS_SHARE = share(1715, "bbybb bybby gyyyy ggggg")


def test_a_lost_game_of_rounds_is_whole_too(open_game, player):
    session = enter(open_game(day=1715), *HYDRA, "dryad yyyyb", "hyrax ggyyb", "hydro ggggb")
    session.give_up()
    keep(session, "hydra", "corny")
    assert (player.stats().won, player.stats().rated) == (0, 1)


def test_a_win_that_is_taken_back_leaves_the_journal_as_it_was(open_game, player):
    player.add(share(1715, "bbyby ggggg"))
    before, session = player.export(), enter(open_game(day=1715), "crane bbyby", "medal ggggg")
    keep(session)
    assert "medal" in player.export()
    session.undo()
    assert player.export() == before


def test_a_new_game_leaves_the_last_one_kept(open_game, player):
    session = enter(open_game(), "crane bbyby", "medal ggggg")
    keep(session)
    session.start_anew()
    enter(session, "moist bbbbb").undo()
    assert player.stats().games == 1


@pytest.mark.parametrize("words", ["", "\nslate crony hardy hydra"])
def test_a_share_fills_in_a_game_that_was_kept_without_its_words(open_game, player, words):
    keep(enter(open_game(day=1715), *HYDRA, "||hydra"), "", "4")
    assert player.add(HYDRAS_SHARE + words).added == 0
    export = player.export()
    assert ("crony bybby" if words else "⬛🟨⬛⬛🟨") in export
    assert ("grey:" in export) == (not words)
    player.forget(1715)
    player.add(export)
    assert player.export() == export


def test_another_game_of_the_day_is_not_taken_for_a_copy(open_game, player):
    keep(enter(open_game(day=1715), *HYDRA, "||hydra"), "crony")
    assert player.add(share(1715, "bbbbb " * 3 + "ggggg")).added == 1


@pytest.mark.parametrize(
    "text",
    [
        "grey: tyipsdghlm\nyellow: ra\ngreen: ____e\nfarce ggggg\n",
        "radio bybbb\nshake gbgbg\ngrey: rdiohklp\ngreen: s_ate\nstate ggggg\n",
    ],
    ids=["before the rows", "between rows"],
)
def test_a_file_whose_letters_hide_the_count_is_not_imported(player, text):
    with pytest.raises(WordleError, match="result: won in N"):
        player.add(text)
    player.add(f"{text}result: won in 5")
    assert player.stats().histogram == {5: 1}


def test_a_kept_grid_that_is_taken_back_is_no_clue_in_any_later_position(open_game):
    session = open_game(day=1400)
    record = read_record(session.setup, Source.of(share(1401, "bygyy ggggg")))
    games = grids.pasted_grids(session, [record], "Nora").games
    grid_clues.add_grids(session, games, {})
    grid_clues.keep_grids(session, games)
    paste(session, "date: 2025-04-20\ncrane bbyby")
    assert session.position.evidence.used
    session.undo()
    session.undo()
    paste(session, "date: 2025-04-20\ncrane bbyby")
    assert not session.position.evidence.used


def test_a_game_belongs_to_the_day_of_its_first_clue(open_game, player, monkeypatch):
    session, first = open_game(), today() - 3
    monkeypatch.setattr("wordle_helper.app.session.today", lambda: first)
    enter(session, "crane bbyby")
    monkeypatch.setattr("wordle_helper.app.session.today", lambda: first + 1)  # Midnight.
    keep(enter(session, "abbey ggggg"))
    session.start_anew()
    keep(enter(session, "geode ggggg"))
    assert (player.days_of("abbey")[-1], player.days_of("geode")) == (first, [first + 1])


def test_taking_back_an_import_spares_a_played_game_and_revives_no_forgotten_one(open_game, player):
    player.add(share(today(), "bbyby bygyy ggggg"))
    keep(open_game(WON))
    assert player.forget() == 0
    assert WON in player.export()
    player.add(share(1600, "bbyby bygyy ggggg"))
    player.add(WON, day=1600)
    player.forget(1600)
    player.forget()
    assert player.stats().games == 1
