"""How the answers that are named or stored, and the rows, settle a game on the full list."""

import pytest
from core import enter, finish
from support import WON

from wordle_helper.app import told
from wordle_helper.app.settling import Settler
from wordle_helper.home import answers
from wordle_helper.reading.text import Source
from wordle_helper.rules.days import date_of


def test_a_lost_game_takes_the_days_answer_unless_past_answers_are_off(player, write):
    answers.put(player.home, {1700: "abbey"})
    another_games = {"wordles_past": False, "past": [str(write(f"{date_of(1700)} abbey"))]}
    for lists, answer in (({}, "abbey"), ({"wordles_past": False}, None), (another_games, None)):
        session = player.game("crane bbyby\n" * 6, day=1700, lists=lists)
        assert finish(session).answers == (answer,)


@pytest.mark.parametrize("rows", [WON, WON + "abbey ggggg", "⬛⬛🟨⬛🟨\n⬛🟨🟩🟨🟨\nabbey ggggg"])
def test_a_game_of_rows_is_counted_to_its_win_with_no_question(player, rows):
    session = player.game(rows)
    result = Settler(session.setup.lexicon).settle(told.at_the_prompts(session)).result
    assert (result.won, result.guesses) == (True, 3)


def test_a_named_answer_colours_a_file_of_bare_words(player):
    setup, documents = player.setup(), [Source.of("crane\nkebab\nabbey\n")]
    given = told.in_documents(setup, documents, ["abbey"], lambda record, *_: record)
    assert given.state.game.turns == player.game(WON).game.turns


def test_six_rows_with_no_win_are_a_loss_whatever_letters_came_too(player):
    session = player.game("grey: stilmoud\n" + "crane bbyby\n" * 6, at_the_prompts=True)
    result = finish(session).result
    assert (result.won, result.is_over, result.guesses) == (False, True, 6)


def test_several_answers_may_be_named_in_one_text(player):
    assert told.named_answers(player.setup(), ["abbey,crane"]) == ("abbey", "crane")


def test_enter_does_not_settle_whether_a_repeated_round_was_another_guess(open_game):
    rounds = "lae|t|s____", "ck|i|st___", "ck|i|st___", "||strip"
    assert finish(enter(open_game(day=1886), *rounds)).result is None
    settled = finish(enter(open_game(day=1886), *rounds), "slate stick stick")
    assert (settled.result.guesses, settled.has_every_row) == (4, True)


@pytest.mark.parametrize(
    ("second", "words"),
    [("ond|r|", ["grill"]), ("cwd||_r___", ["slate", "crowd", "grill"])],
    ids=["DONOR needs no other letter", "no everyday word has just those letters"],
)
def test_a_word_with_a_letter_that_was_never_typed_is_proposed_only_if_it_has_no_rival(
    open_game, second, words
):
    settled = finish(enter(open_game(day=1887), "sate|l|", second, "||grill"))
    assert [turn.guess for turn in settled.game.turns] == words
