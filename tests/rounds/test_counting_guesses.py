"""How many guesses rows, rounds and letter clues stand for, and when one replaces another."""

import pytest
from core import enter

from wordle_helper.errors import WordleError
from wordle_helper.rounds.account import Account, BoardLine
from wordle_helper.rounds.recognising import account_of
from wordle_helper.rounds.refining import with_row, with_words
from wordle_helper.rules.game import Game, Turn

CRANE = "crane bbyby"


def test_a_letter_clue_is_a_guess_only_if_no_row_shows_its_letters(english):
    def counts(grey, **how):
        game = Game().add(Turn("crane", ("bbbbb",)), english.notation.round(grey, "", "").letters)
        return [(line.fewest, line.most) for line in account_of(game, english, **how).lines]

    assert counts("cr") == [(1, 1), (0, 0)]
    assert counts("moist") == [(1, 1), (1, 1)]
    assert counts("moist", counts_letters=False) == [(1, 1), (0, 0)]


def test_a_count_given_before_any_clue_covers_only_the_first_round(open_game):
    session = open_game()
    session.set_guesses_left(4)
    assert enter(session, "cranedumpy||").position.account.guesses_made == 2
    assert enter(session, "sight bbbbb").position.account.guesses_made == 3


@pytest.mark.parametrize(
    ("lines", "may_be"),
    [
        ((CRANE, "crn|ae|_a___"), True),
        ((CRANE, "crnbl|ae|"), True),
        ((CRANE, "crbl|ae|"), False),
        (("crn|ae|", "crnbld|ae|"), False),
        (("crn|ae|",), False),
    ],
)
def test_every_grey_typed_after_a_row_may_be_a_copy_of_the_keyboard(open_game, lines, may_be):
    account = enter(open_game(), *lines).position.account
    assert account.may_be_catching_up(account.lines[-1]) == may_be


def test_a_round_whose_word_was_named_is_no_copy_of_the_keyboard(english):
    named = english.notation.round("crn", "", "_a_e_")._replace(word="caner")
    account = account_of(Game().add(Turn("crane", ("bbyby",)), named), english)
    assert not account.may_be_catching_up(account.lines[-1])


@pytest.mark.parametrize("again", ["crn|ae|", "cr|ae|"])
def test_a_rows_letters_typed_again_may_be_no_further_guess(open_game, again):
    assert enter(open_game("moist bbbbb", CRANE), again).position.account.fewest == 2


@pytest.mark.parametrize("first", [("crn", "a", ""), ("thig", "", "")])
def test_a_stray_letter_after_a_round_may_be_no_further_guess(english, first):
    rounds = (english.notation.round(*first), english.notation.round("q", "", ""))
    account = account_of(Game().add(*rounds), english)
    assert (account.fewest, account.most) == (1, 2)


@pytest.mark.parametrize(
    ("round_", "row", "moves"),
    [
        ("|least|", "least yyyyy", 1),
        ("|east|", "least yyyyy", 2),
        ("|east|", "tease yyyyb", 1),
        ("|lst|_ea__", "least yggyy", 1),
        ("|least|", "least gyyyy", 2),
    ],
)
def test_a_row_with_no_grey_replaces_only_a_round_that_spells_it(open_game, round_, row, moves):
    assert len(enter(open_game(), round_, row).game.moves) == moves


@pytest.mark.parametrize(("round_", "moves"), [("|aest|", 2), ("l|aest|", 3)])
def test_a_row_of_only_some_of_a_rounds_letters_is_another_guess(open_game, round_, moves):
    assert len(enter(open_game("slate ybyyy"), round_, "asset yybyy").game.moves) == moves


def test_naming_the_words_of_a_won_game_keeps_its_one_win(open_game):
    session = open_game("moist ggggg")
    game = session.with_words(["crane", "moist"], session.notation.round("", "", "moist"))
    assert game.moves == (Turn("crane", ("bbbbb",)), Turn("moist", ("ggggg",)))


def test_all_the_greens_cannot_replace_the_answer_of_a_won_game(open_game):
    session = open_game("moist ggggg")
    game = session.with_words(["crane"], session.notation.round("", "", "hoist"))
    assert game.moves == (Turn("crane", ("bbbbb",)), Turn("moist", ("ggggg",)))


def test_a_row_replaces_its_own_round_and_keeps_the_later_ones(english):
    first, second = english.notation.round("c", "rane", ""), english.notation.round("dump", "", "")
    row = Turn("crane", ("byyyy",))
    assert with_row(Game().add(first, second), row).moves == (row, second)
    with_old_greys = english.notation.round("dumpc", "rane", "")
    assert with_row(Game().add(second, with_old_greys), row).moves == (second, row)


def test_a_known_answer_can_only_be_the_last_of_the_words(english):
    game = Game().add(english.notation.round("crane", "", ""))
    assert with_words(game, ["crane", "moist"], english, "moist").won
    with pytest.raises(WordleError, match="must be the last"):
        with_words(game, ["moist", "crane"], english, "moist")


@pytest.mark.parametrize(
    ("round_", "row", "moves"),
    [
        (("c", "rane", ""), Turn("nacre", ("yybyg",)), 2),
        (("cr", "a", ""), Turn("crane", ("bbybb",)), 1),
    ],
)
def test_a_row_with_news_replaces_a_round_only_if_they_share_two_greys(english, round_, row, moves):
    assert len(with_row(Game().add(english.notation.round(*round_)), row).moves) == moves


def test_a_game_is_not_drawn_if_one_of_its_guesses_has_no_row(english):
    row, round_ = Turn("crane", ("bbbbb",)), english.notation.round("dumpy", "", "")
    lines = (BoardLine(row, range(1), 1, 1), BoardLine(round_, range(1, 2), 1, 1))
    assert Account(Game().add(row, round_), lines).as_drawn() is None
