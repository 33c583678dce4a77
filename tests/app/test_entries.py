"""What a typed line means."""

import pytest
from core import enter
from support import share

from wordle_helper import WordleError
from wordle_helper.app import entries, short_turns
from wordle_helper.app.entries import Dragged, Words
from wordle_helper.rules.clues import LetterClue, Round
from wordle_helper.rules.game import Turn


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("crane bbyby", Turn("crane", ("bbyby",))),
        ("CRANE", Words(["crane"])),
        ("crane, moist", Words(["crane", "moist"])),
        ("adeiu", Round(LetterClue(grey=frozenset("adeiu")), grey_order="adeiu")),
        ("", Round(LetterClue())),
    ],
)
def test_the_first_prompt_takes_a_row_or_words_or_greys(open_game, text, meaning):
    session = open_game()
    assert entries.paste_in(session, text) is None
    assert entries.at_the_first_prompt(session, text) == meaning


def test_words_that_end_in_five_greens_are_a_won_game(open_game):
    assert (
        enter(open_game(), "crane abbey ggggg").game == open_game("crane bbyby", "abbey ggggg").game
    )


def test_words_that_only_name_the_rounds_need_no_more_letters(open_game):
    assert enter(open_game(), "slte|a|", "con|ry|", "slate crony").position.account.is_whole


def test_a_paste_may_be_a_share_or_a_path(open_game, write):
    session, path = open_game(), str(write("crane bbyby"))
    assert entries.paste_in(session, share(1400, "bbyby ggggg")).day == 1400
    assert entries.paste_in(session, f"'{path}' ") == Dragged(path)
    assert entries.in_the_file(session, path).turns == [Turn("crane", ("bbyby",))]
    with pytest.raises(WordleError, match="no such file"):
        entries.paste_in(session, "shot.png")


def test_only_a_games_first_clue_may_show_another_length(open_game):
    assert entries.paste_in(open_game(), "planet bbybbg").length == 6
    assert entries.with_letters(open_game(), Round(LetterClue()), "green", "____e_").length == 6
    with pytest.raises(WordleError, match="6 places, not 5"):
        entries.with_letters(open_game("crane bbyby"), Round(LetterClue()), "green", "____e_")


def test_a_won_game_takes_its_words_only_while_it_lacks_some(open_game):
    session = enter(open_game(), "slte|a|", "||hydra")
    assert entries.after_a_win(session, "hello there, all") is None
    session.change_with_undo(entries.after_a_win(session, "stale hydra"))
    assert [turn.guess for turn in session.game.turns] == ["stale", "hydra"]
    assert entries.after_a_win(session, "slate hydra") is None


@pytest.mark.parametrize(
    ("text", "guess", "colours"),
    [
        ("bby g", "crane", "bbybb gbbbb"),
        ("bbybbgbbbb", "crane", "bbybb gbbbb"),
        ("bbybb  ", "crane", "bbybb bbbbb"),
        ("moist =by", "moist", "ggggg bybbb"),
        ("moist y=", "moist", "ybbbb ggggg"),
    ],
)
def test_a_turn_on_several_boards_is_one_short_line(open_game, text, guess, colours):
    turn = short_turns.read_turn(open_game("boards: 2"), text, suggestion=lambda: "crane")
    assert turn == Turn(guess, tuple(colours.split()))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("moist bby", "that is 1 row of colours"),
        ("mois b b", "has 4 letters"),
        ("moist bq b", "'q' is not a colour"),
        ("b b", "there is no suggestion"),
    ],
)
def test_a_short_line_that_is_no_turn_is_refused(open_game, text, cause):
    with pytest.raises(WordleError, match=cause):
        short_turns.read_turn(open_game("boards: 2"), text, suggestion=lambda: "")


def test_a_board_that_comes_into_view_takes_its_colours_so_far(open_game):
    session = open_game("sequence", "crane bbyby -", "abbey ggggg -")
    assert short_turns.hidden_guesses(session) == {0: "CRANE", 1: "ABBEY"}
    rows = short_turns.with_board_shown(session, "yy b").boards[1].rows
    assert [row.colours for row in rows] == ["yybbb", "bbbbb"]
