"""Letters are read as they were typed, or refused with a form that works."""

import pytest
from support import said

from wordle_helper import WordleError
from wordle_helper.reading.writing import letter_entries


@pytest.mark.parametrize(
    ("label", "typed", "plain"),
    [
        ("green", "empty", "e1 m2 p3 t4 y5"),
        ("green", "xerox", "x1 e2 r3 o4 x5"),
        ("green", "A=3, E = 5", "a3 e5"),
        ("green", "a:3 e@5", "a3 e5"),
        ("green", "sh _ _ e", "sh__e"),
        ("green", "None e None None d", "_e__d"),
        ("green", "_", "-"),
        ("yellow", ",r,a,,", "r2 a3"),
        ("yellow", "r; a; ; ;", "r1 a2"),
        ("yellow", "r, a,", "ra"),
        ("yellow", "R!=2, a≠13", "r2 a13"),
        ("yellow", "?", "-"),
        ("yellow", "_____", "-"),
        ("grey", "_", "-"),
    ],
)
def test_forms_that_are_read(english, label, typed, plain):
    assert english.notation.letter_clue(label, typed) == english.notation.letter_clue(label, plain)


@pytest.mark.parametrize(
    ("label", "typed", "cause"),
    [
        ("green", "ends in m", "are in words"),
        ("green", "last e", "are in words"),
        ("green", "starts with s", "are in words"),
        ("green", "second _ e", "are in words"),
        ("green", "a!=3", "'!' is not a letter"),
        ("green", "xxock", "not x"),
        ("green", "xrane", "not x"),
        ("yellow", "two o's", "may be words"),
        ("yellow", "double l", "may be words"),
        ("yellow", "e twice", "may be words"),
        ("yellow", ",r,a", "have 3 places"),
        ("grey", "empty", "'e m p t y'"),
    ],
)
def test_forms_that_are_refused(run, label, typed, cause):
    for result in (run(f"--{label}", typed), run(stdin=f"{label}: {typed}")):
        assert result.status == 2
        assert cause in result.err


def test_commas_that_a_spreadsheet_may_have_added_are_no_places(run):
    assert "may mark places" in run(stdin="yellow: r,a,,,").err
    assert run(stdin="yellow,r,a,,,\n").out == run("--yellow", "ra").out


def test_greens_in_words_start_no_game_of_another_length(run):
    text = said(run, "slat\no\nends in m\n____m\n")
    assert "are in words" in text
    assert "Word: _ _ _ _ M" in text


@pytest.mark.parametrize(
    ("typed", "order"),
    [
        ("ll", "ll"),
        ("_ree_", "ree"),
        ("a1 a3", "a"),
        ("_r___ __ar_", "ra"),
        ("a and n not 2", "an"),
    ],
)
def test_a_yellow_is_kept_as_often_as_it_was_yellow_in_one_row(english, typed, order):
    round_ = english.notation.round("", typed, "")
    assert round_.yellow_order == order
    assert english.notation.round(*letter_entries(round_, 5, str).values()) == round_


def test_greens_that_spell_empty_win(open_game):
    session = open_game()
    session.add_round(session.notation.round("", "", "empty"))
    assert session.game.board.answer == "empty"
    with pytest.raises(WordleError, match="letters or none"):
        session.notation.round("", "empty", "")


@pytest.mark.parametrize("text", ["[S] L (A) T E", "[s]l(a)te", "2 [S] L (A) T  E   gbybb"])
def test_a_row_as_the_helper_draws_it_without_colour(run, text):
    rows = [{"guess": "slate", "colours": "gbybb"}]
    assert run("--json", "--top", 0, stdin=text).json["rows"] == rows
    assert "1 [S] L (A) T  E" in run("-i", "--no-spoilers", stdin=f"{text}\n").out
