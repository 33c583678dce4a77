"""A game's rules, played on the core with no terminal."""

import pytest
from core import enter, finish, keep, paste
from support import SHARE, WON, share

from wordle_helper import WordleError
from wordle_helper.app import grid_clues, grids
from wordle_helper.app.options import Options
from wordle_helper.app.reviews import review_so_far
from wordle_helper.app.session import new_game
from wordle_helper.app.settling import fitting_answers
from wordle_helper.app.state import read_record
from wordle_helper.reading.text import Source
from wordle_helper.rules.clues import Row
from wordle_helper.rules.days import today
from wordle_helper.rules.game import Game, Rules, Turn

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


def test_the_guesses_left_are_saved(open_game, tmp_path):
    session = open_game(ROWS[0])
    session.set_guesses_left(1)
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


def test_a_new_game_takes_its_options_and_draws_on_the_home_as_the_prompts_do(player, home):
    player.add(f"date: 2026-01-01\n{WON}")
    session = new_game(home, Options(rules={"hard": True}, day=1700))
    assert (session.game, session.puzzle) == (Game(Rules(hard=True)), 1700)
    assert list(session.dictionary.own_openers) == ["crane"]
    assert not player.game().dictionary.own_openers


def test_the_journals_openers_say_nothing_of_a_game_that_is_not_wordle(open_game, player, write):
    player.add(f"date: 2026-01-01\n{WON}")
    assert not open_game(lists={"words": write("crane\nabbey\n")}).dictionary.own_openers


def test_a_game_of_several_boards_is_no_days_puzzle(open_game):
    assert open_game("boards: 2").puzzle is None


def test_undo_removes_the_starting_moves_last_and_then_has_nothing_left(open_game):
    session = enter(open_game(ROWS[0]), ROWS[1])
    session.change_with_undo(session.game)  # A change to nothing new is no step.
    session.undo()
    assert session.game == open_game(ROWS[0]).game
    session.undo()
    assert session.game == Game()
    with pytest.raises(WordleError, match="there is nothing to undo"):
        session.undo()


def test_a_change_that_a_watcher_refuses_leaves_the_game_and_its_undo(open_game):
    def refuse(old, new):
        raise WordleError("not now")

    session = enter(open_game(), ROWS[0])
    session.set_guesses_left(2)
    before = session.state
    session.watchers.append(refuse)
    for change in (session.undo, session.give_up):
        with pytest.raises(WordleError, match="not now"):
            change()
    assert session.state == before
    session.watchers.remove(refuse)
    session.undo()
    assert session.game == open_game(ROWS[0]).game


def test_a_game_that_was_given_up_goes_on_once_its_clues_change(open_game):
    session = open_game(ROWS[0])
    session.give_up()
    paste(session, "hard")
    assert session.state.is_lost
    enter(session, ROWS[1])
    assert not session.state.is_lost


def test_giving_up_after_a_win_leaves_it_won(player):
    session = player.game(WON)
    session.give_up()
    assert finish(session).result.won


def test_a_revealed_position_may_be_shown_without_spoilers(player):
    session = player.game(ROWS[0], overrides={"no-spoilers": "on"})
    assert not session.may_spoil
    session.position.is_revealed = True
    assert session.may_spoil


def test_a_game_is_dated_by_its_first_clue(open_game, monkeypatch):
    session, first = open_game(), today() + 1
    for day, row in enumerate(ROWS, first):
        monkeypatch.setattr("wordle_helper.app.session.today", lambda day=day: day)
        enter(session, row)
    assert session.puzzle == first


def test_every_game_of_a_session_has_a_number_of_its_own(open_game):
    session, numbers = open_game(), set()
    for _ in range(4):
        numbers.add(session.state.number)
        session.start_anew()
    assert len(numbers) == 4


def test_a_length_that_the_first_clue_brought_goes_only_when_that_clue_is_undone(open_game):
    session = open_game()
    session.take_length(4)
    enter(session, "cart bbbb", "mold bbbb")
    for length in (4, 5):
        session.undo()
        assert session.notation.length == length


def test_a_new_game_has_the_length_that_the_session_opened_with(open_game):
    session = open_game("cart bbbb")
    session.start_anew()
    assert session.notation.length == 4


def test_an_empty_first_round_is_no_news(open_game):
    session = open_game()
    before = session.position
    assert not session.add_round(session.notation.round("", "", ""))
    assert session.position is before
    assert session.add_round(session.notation.round("", "", "abbey"))
    assert session.game.won


def test_a_row_or_a_round_for_one_board_is_refused_on_two(open_game):
    session = open_game("boards: 2")
    for line in (ROWS[0], "slte|a|"):
        with pytest.raises(WordleError, match="is for 1 board, but the game has 2"):
            enter(session, line)


@pytest.mark.parametrize(
    ("clues", "words", "are_needed"),
    [
        (ROWS[0], "crane", False),
        (ROWS[0], "kebab", True),
        (ROWS[0], "crane nacre", True),
        (WON, "moist crane kebab abbey", False),
    ],
)
def test_letters_are_asked_for_new_guesses_until_a_win(open_game, clues, words, are_needed):
    assert open_game(clues).needs_letters_for(words.split()) == are_needed


def test_a_line_is_edited_in_place_and_a_row_is_put_in_before_one(open_game):
    session, moist = open_game(*ROWS[:2]), Turn("moist", ("bbbbb",))
    crane, kebab = session.game.moves
    line = session.position.account.lines[1]
    session.insert(line, moist)
    assert session.game.moves == (crane, moist, kebab)
    session.undo()
    session.edit(line, moist)
    assert session.game.moves == (crane, moist)


def test_the_guesses_left_are_from_one_to_what_the_rows_leave(open_game):
    session = open_game(*ROWS[:2])
    for left in (1, 4):
        session.set_guesses_left(left)
        assert session.game.guesses_left == left
    for left in (0, 5):
        with pytest.raises(WordleError, match="the rows leave 1 to 4 guesses"):
            session.set_guesses_left(left)


def test_rules_that_are_changed_after_the_end_add_up_for_the_next_game(open_game):
    session = open_game(WON)
    session.toggle_hard()
    session.change_rules({"max_guesses": 8})
    assert session.game.rules == Rules()
    assert session.rules_to_come == Rules(hard=True, max_guesses=8)
    session.start_anew()
    assert session.game == Game(Rules(hard=True, max_guesses=8))
    session.undo()
    assert session.game == open_game(WON).game


def test_a_game_that_goes_on_after_an_undo_is_under_its_own_rules(open_game):
    session = open_game(WON)
    session.toggle_hard()
    session.undo()
    assert not session.rules_to_come.hard
    for is_hard in (True, False):
        session.toggle_hard()
        assert session.game.rules.hard == is_hard
    session.start_anew()
    assert not session.game.rules.hard


def test_hard_mode_is_refused_on_several_boards_without_naming_an_option(open_game):
    with pytest.raises(WordleError, match=r"^hard mode is for one board only, not 2$"):
        open_game("boards: 2").toggle_hard()
