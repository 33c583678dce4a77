"""The journal holds one true game for each that was played."""

import pytest
from support import WON, said, share, stats

from benchmarks.real_games import RealGame
from wordle_helper import WordleError
from wordle_helper.app import grids
from wordle_helper.app.ending import Ending
from wordle_helper.app.practice import weak_turn
from wordle_helper.app.state import read_record
from wordle_helper.reading.text import Source
from wordle_helper.rules.days import today

HYDRA = "slte|a||con|ry|||ardy|h____|||hydra|"
HYDRAS_SHARE = share(1715, "bbybb bybby gyyyy ggggg")


@pytest.fixture(autouse=True)
def keep_games(run):
    run("config", "keep-games", "on")


def play(run, keys, day=1715):
    return said(run, keys.replace("|", "\n"), "--puzzle", day, "--no-spoilers")


def test_a_named_word_makes_a_game_of_rounds_whole_and_rated(run):
    text = play(run, f"{HYDRA}crony|")
    assert "you made 4 guesses: SLATE, ?, HARDY and HYDRA" in text
    assert "Wordle 1,715 4/6 ⬛⬛🟨⬛⬛ " in text
    export = run("export").out
    assert "slate bbybb\ncrony bybby\n" in export
    assert run("review", "--json", stdin=export).json["skill"] == stats(run)["skill"]


def test_a_word_in_doubt_is_kept_only_as_its_letters(run):
    text = play(run, f"{HYDRA}|/review|")
    assert "Skill" not in text
    assert "first type all your words" in text
    assert (stats(run)["histogram"], stats(run)["rated"]) == ({"4": 1}, 0)
    assert "orny" not in (export := run("export").out)
    assert "rony" not in export


def test_a_game_with_no_count_is_not_kept_until_its_words_are_given(run):
    late = "tyipsdghlm|ra|____e|||farce||"
    assert "It is not kept" in play(run, late, 326)
    assert stats(run)["games"] == 0
    assert "Solved in 5" in play(run, f"n|{late}tiger reply dream share|", 326)
    assert stats(run)["histogram"] == {"5": 1}


def test_a_lost_game_of_rounds_is_whole_too(run):
    rows = "dryad yyyyb|hyrax ggyyb|hydro ggggb|"
    play(run, f"slte|a||con|ry|||ardy|h____|{rows}/lost|hydra|corny|")
    assert (stats(run)["won"], stats(run)["rated"]) == (0, 1)


@pytest.mark.parametrize(
    "slip", ["medal ggggg|/undo|", "medal ggggg|/new|/undo|/undo|", "/lost|medal|/undo|", "/lost||"]
)
def test_a_game_that_is_corrected_replaces_its_own_entry(run, slip):
    play(run, f"crane bbyby|{slip}kebab bygyy|abbey ggggg|")
    assert (stats(run)["games"], stats(run)["histogram"]) == (1, {"3": 1})
    assert run("used", "medal", "--json").json["dates"] == []
    assert "2026-02-28" in run("used", "abbey", "--json").json["dates"]


def test_a_win_that_is_taken_back_leaves_the_journal_as_it_was(run):
    run("import", "-", stdin=share(1715, "bbyby ggggg"))
    before = run("export").out
    assert "out of your journal" in play(run, "crane bbyby|medal ggggg|/undo|")
    assert run("export").out == before


def test_a_new_game_leaves_the_last_one_kept(run):
    play(run, "crane bbyby|medal ggggg|/new|moist bbbbb|/undo|")
    assert stats(run)["games"] == 1


@pytest.mark.parametrize("words", ["", "\nslate crony hardy hydra"])
def test_a_share_fills_in_a_game_that_was_kept_without_its_words(run, words):
    play(run, f"{HYDRA}|")
    assert run("import", "-", "--json", stdin=HYDRAS_SHARE + words).json["added"] == 0
    export = run("export").out
    assert "slate bbybb\n" + ("crony bybby" if words else "⬛🟨⬛⬛🟨") + "\nhardy" in export
    assert ("grey:" in export) == (not words)
    run("forget", "2026-02-28")
    run("import", "-", stdin=export)
    assert run("export").out == export


def test_another_game_of_the_day_is_not_taken_for_a_copy(run):
    play(run, f"{HYDRA}|")
    assert run("import", "-", "--json", stdin=share(1715, "bbbbb " * 3 + "ggggg")).json["added"]


def test_a_file_whose_letters_hide_the_count_is_not_imported(run):
    late = "grey: tyipsdghlm\nyellow: ra\ngreen: ____e\nfarce ggggg\n"
    assert "result: won in 4" in run("import", "-", stdin=late).err
    run("import", "-", stdin=f"{late}result: won in 5")
    assert stats(run)["histogram"] == {"5": 1}


def test_practice_never_takes_todays_game(run, open_game):
    weak = RealGame(today(), "loose", ["adieu", "crane", "fuzzy", "loose"])
    run("import", "-", stdin=weak.text())
    with pytest.raises(WordleError, match="before today have no weak turn"):
        weak_turn(open_game().setup, 1)
    run("import", "-", stdin=weak._replace(day=1400).text())
    assert weak_turn(open_game().setup, 1).state.day == 1400


def test_a_kept_grid_that_is_taken_back_is_no_clue_in_any_later_position(open_game):
    session = open_game(day=1400)
    record = read_record(session.setup, Source.of(share(1401, "bygyy ggggg")))
    games = grids.pasted_grids(session, [record], "Nora").games
    session.add_grids(games, {})
    session.keep_grids(games)
    session.add_record(read_record(session.setup, Source.of("date: 2025-04-20\ncrane bbyby")))
    assert session.position.evidence.used
    session.undo()
    session.undo()
    session.add_record(read_record(session.setup, Source.of("date: 2025-04-20\ncrane bbyby")))
    assert not session.position.evidence.used


def test_an_ending_keeps_no_count_that_was_only_inferred(open_game):
    session = open_game()
    for answers in (("slte", "a", ""), ("", "", "hydra")):
        session.add_round(session.notation.round(*answers))
    with pytest.raises(WordleError, match="not known"):
        Ending(session, ["hydra"]).keep()
    assert Ending(open_game(*WON.splitlines()), ["abbey"]).guesses == 3
