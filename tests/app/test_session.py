"""A game's rules, played on the core with no terminal."""

import pytest
from core import enter, keep, paste
from support import SHARE, WON, share

from wordle_helper import WordleError
from wordle_helper.app import grid_clues, grids
from wordle_helper.app.backup import Backup
from wordle_helper.app.reviews import review_so_far
from wordle_helper.app.settling import fitting_answers
from wordle_helper.app.state import read_record
from wordle_helper.reading.text import Source
from wordle_helper.rules.clues import Row
from wordle_helper.rules.days import today

ROWS = WON.splitlines()


def count(session):
    return len(session.position.report.board.words)


def test_a_whole_game_with_an_undo_a_grid_and_its_ending(open_game, player):
    session = open_game()
    enter(session, ROWS[0], "moist bbbbb")
    session.undo()
    assert count(session) == 505
    before = session.position.report.board.chances()["abbey"]
    record = read_record(session.setup, Source.of(share(today(), "bygyy ggggg")))
    grid_clues.add_grids(
        session, grids.pasted_grids(session, [record], "Nora").games, {"Nora": "kebab"}
    )
    assert session.position.report.board.chances()["abbey"] > 10 * before
    enter(session, *ROWS[1:])
    assert keep(session) == 1
    assert review_so_far(open_game(WON)).skill == player.stats().skill
    assert WON in player.export()


def test_undo_takes_back_the_rules_and_the_day_that_a_share_brought(open_game):
    session = open_game()
    before = session.state
    paste(session, "Wordle 1 1/8*\ncrane ⬛⬛⬛⬛🟩")
    assert (session.game.rules.hard, session.game.rules.max_guesses) == (True, 8)
    assert session.state.day == 1
    session.undo()
    assert session.state == before


def test_a_pasted_share_adds_only_its_new_rows(open_game):
    session = open_game("crane bbbbg")
    paste(session, "crane ⬛⬛⬛⬛🟩\nmouse ⬛🟨⬛🟩🟩")
    assert [turn.guess for turn in session.game.turns] == ["crane", "mouse"]


def test_clashing_greens_are_both_saved(player, tmp_path):
    player.game("green: a____\ngreen: b____").save(tmp_path / "game")
    saved = player.game((tmp_path / "game").read_text())
    assert saved.game.board.green == {(0, "a"), (0, "b")}


def test_a_backup_that_fails_is_reported_once_and_the_next_game_is_tried_again(open_game, home):
    backup = Backup(session := open_game(ROWS[0]))
    home.write_text("a file in the folder's place")
    with pytest.raises(WordleError):
        backup.write()
    backup.write()
    home.unlink()
    session.start_anew()
    enter(session, ROWS[1])
    backup.write()
    backup.let_go()
    assert next(Backup(open_game()).offers()).game == session.game


def test_the_guesses_left_are_resumed_and_saved(open_game, tmp_path):
    session = open_game(ROWS[0])
    session.set_guesses_left(1)
    (backup := Backup(session)).write()
    backup.let_go()
    assert next(Backup(open_game()).offers()).game == session.game
    session.save(tmp_path / "game")
    assert open_game((tmp_path / "game").read_text()).game.guesses_left == 1


@pytest.mark.parametrize("option", ["words", "answers"])
def test_a_review_on_another_list_rates_no_game_in_the_journal(player, write, option):
    player.add(game := f"date: 2026-01-01\n{WON}")
    assert player.review(game, lists={option: write("crane\nkebab\nabbey\nabode\n")}).result.won
    assert player.stats().rated == 0


def test_a_pasted_archive_game_is_kept_as_one(open_game, player):
    session = open_game()
    paste(session, SHARE.format(1700).replace("Wordle", "Wordle Archive") + "crane kebab abbey")
    assert keep(session) == 0
    assert "archive: yes" in player.export()


def test_a_lost_games_answer_must_fit(open_game):
    session = open_game(ROWS[0])
    assert fitting_answers(session.game, "abbey", session.dictionary) == ("abbey",)
    with pytest.raises(WordleError, match="CABLE is ruled out"):
        fitting_answers(session.game, "cable", session.dictionary)


def test_an_amendment_is_undone_with_the_change_before_it(open_game):
    session = enter(open_game(), ROWS[0])
    session.change_without_undo(session.game.add(Row("kebab", "bygyy")))
    assert len(session.game.turns) == 2
    session.undo()
    assert not session.game.moves
