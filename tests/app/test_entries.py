"""What a typed line means."""

import pytest
from core import enter
from support import share

from wordle_helper import WordleError
from wordle_helper.app import entries
from wordle_helper.app.entries import Dragged, Words
from wordle_helper.rules.clues import LetterClue, Round
from wordle_helper.rules.game import Turn


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("crane bbyby", Turn("crane", ("bbyby",))),
        ("crane ⬛⬛🟨⬛🟨", Turn("crane", ("bbyby",))),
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


def test_a_won_game_that_lacks_its_words_takes_a_share(open_game):
    session = open_game("grey: sltebcfgijkmnop", "hydra ggggg")
    assert entries.after_a_win(session, share(1400, "bbybb ggggg")).day == 1400


@pytest.mark.parametrize("text", ["crane bbyby\nmoist bbbbb", "grey: slte"])
def test_several_lines_or_a_line_of_a_clue_file_are_a_paste(open_game, text):
    assert entries.paste_in(open_game(), text).moves == open_game(text).game.moves


def test_a_file_or_a_line_of_squares_may_show_another_length(open_game, write):
    session = open_game()
    length, record, _ = entries.in_the_file(session, str(write("planet bbybbg")))
    assert (length, record.turns) == (6, [Turn("planet", ("bbybbg",))])
    assert entries.paste_in(session, "planet⬛⬛🟨⬛⬛🟩").length == 6


def test_a_stray_mark_among_grey_letters_is_a_slip_and_shows_no_other_length(open_game):
    session = open_game()
    assert entries.paste_in(session, "slt.") is None
    with pytest.raises(WordleError, match=r"'\.' in 'slt\.' is not a letter"):
        entries.at_the_first_prompt(session, "slt.")


def test_a_game_of_several_boards_keeps_its_length(open_game):
    assert entries.paste_in(open_game("boards: 2"), "planet bbybbg") is None


def test_greens_show_a_shorter_length_only_if_the_yellows_places_fit_it(open_game):
    session = open_game()
    fourth, fifth = (session.notation.letters("yellow", text) for text in ("a4", "a5"))
    length, round_, typed = entries.with_letters(session, fourth, "green", "_e__")
    assert (length, typed) == (4, "_e__")
    assert round_.letters == fourth.letters._replace(green={(1, "e")})
    with pytest.raises(WordleError, match="4 places, not 5"):
        entries.with_letters(session, fifth, "green", "_e__")


def test_named_words_become_rows_after_their_greens_or_at_a_win(open_game):
    session, words, nothing = open_game(), ["crane", "kebab"], Round(LetterClue())
    yellows = entries.with_letters_of_words(session, words, nothing, "yellow", "aeb")
    assert yellows.letters == LetterClue(yellow=frozenset("aeb"))
    game = entries.with_letters_of_words(session, words, yellows, "green", "__b__")
    assert (game.turns[0], len(game.moves), game.won) == (Turn("crane", ("bbyby",)), 2, False)
    won = entries.with_letters_of_words(session, words, nothing, "yellow", "ggggg")
    assert won == open_game("crane bbyby", "kebab ggggg").game
