"""A turn on several boards, typed as one short line."""

import pytest

from wordle_helper import WordleError
from wordle_helper.app import short_turns
from wordle_helper.reading.notation import Notation
from wordle_helper.rules.game import Turn


@pytest.fixture
def revealed(open_game):
    """A sequence whose second board has come into view after two guesses."""
    return open_game("sequence", "crane bbyby -", "abbey ggggg -")


@pytest.mark.parametrize(
    ("text", "guess", "colours"),
    [
        ("bby g", "crane", "bbybb gbbbb"),
        ("bbybbgbbbb", "crane", "bbybb gbbbb"),
        ("bbybb  ", "crane", "bbybb bbbbb"),
        (" g", "crane", "bbbbb gbbbb"),
        ("moisr b g", "moisr", "bbbbb gbbbb"),
        ("by=", "crane", "bybbb ggggg"),
        ("moist =by", "moist", "ggggg bybbb"),
        ("moist y=", "moist", "ybbbb ggggg"),
        ("moist = y", "moist", "ggggg ybbbb"),
        ("moist bby ", "moist", "bbybb bbbbb"),
        ("moist bby -", "moist", "bbybb bbbbb"),
    ],
)
def test_a_turn_on_several_boards_is_one_short_line(open_game, text, guess, colours):
    turn = short_turns.read_turn(open_game("boards: 2"), text, suggestion=lambda: "crane")
    assert turn == Turn(guess, tuple(colours.split()))


@pytest.mark.parametrize("text", ["moist bby", "moist - bbybb"])
def test_a_solved_board_is_left_out_or_marked_as_in_a_clue_file(open_game, text):
    turn = short_turns.read_turn(open_game("crane ggggg bbbbb"), text, suggestion=lambda: "")
    assert turn == Turn("moist", ("", "bbybb"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("moist bby", "that is 1 row of colours: type 2 rows, for board 1 and board 2"),
        ("moist bbybb", "that is 1 row of colours"),
        ("moist b b b", "that is 3 rows of colours"),
        ("bbybb gbbbb bbbbb", "that is 3 rows of colours"),
        ("mois b b", "has 4 letters"),
        ("mo b b", "has 2 letters"),
        ("q b", "'q' is not a colour: use g, y and b, or = if solved"),
        ("moist bq b", "'q' is not a colour"),
        ("b b", "there is no suggestion, so type your word before its colours"),
    ],
)
def test_a_short_line_that_is_no_turn_is_refused(open_game, text, cause):
    with pytest.raises(WordleError, match=cause):
        short_turns.read_turn(open_game("boards: 2"), text, suggestion=lambda: "")


def test_a_word_that_is_spelled_in_colours_is_a_guess_only_if_it_is_listed():
    notation = Notation(words=["bybby"])
    assert short_turns.word_and_colours("bybby g y", notation) == ("bybby", "g y")
    assert short_turns.word_and_colours("bybbg g y", notation) == ("", "bybbg g y")


def test_only_a_sequence_hides_the_colours_of_earlier_guesses(open_game, revealed):
    assert short_turns.hidden_guesses(revealed) == {0: "CRANE", 1: "ABBEY"}
    assert short_turns.hidden_guesses(open_game("sequence", "crane bbyby -")) == {}
    assert short_turns.hidden_guesses(open_game("crane ggggg -")) == {}


@pytest.mark.parametrize(
    ("text", "colours"),
    [("yy b", ["yybbb", "bbbbb"]), ("yy=", ["yybbb", "ggggg"]), ("=", ["ggggg"])],
)
def test_a_board_that_comes_into_view_takes_its_colours_up_to_any_win(revealed, text, colours):
    game = short_turns.with_board_shown(revealed, text)
    assert [row.colours for row in game.boards[1].rows] == colours
    assert game.boards[0].rows == revealed.game.boards[0].rows


@pytest.mark.parametrize(
    ("text", "rows"), [("yy", "1 row"), ("yybbb", "1 row"), ("y y =", "3 rows"), ("y =y", "3 rows")]
)
def test_a_board_that_comes_into_view_needs_a_row_for_each_guess(revealed, text, rows):
    with pytest.raises(WordleError, match=f"{rows} of colours: type 2 rows, for CRANE and ABBEY"):
        short_turns.with_board_shown(revealed, text)
