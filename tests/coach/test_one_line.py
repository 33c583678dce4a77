"""A review of a game that is given only as its words."""

import pytest
from support import said, stats

from wordle_helper.commands import starting

WORDS = ["stare", "doily", "grill"]
ROWS = "stare bbbyb\ndoily bbggb\ngrill ggggg\n"


@pytest.mark.parametrize("words", [WORDS, ["STARE, DOILY, GRILL"]])
def test_the_last_word_is_the_answer(run, words):
    assert run("review", *words, "--json").json == run("review", "--json", stdin=ROWS).json


def test_another_answer_may_be_named_or_stored(run):
    named = run("review", *WORDS, "--answer", "krill", "--json").json
    assert (named["answer"], named["won"]) == ("krill", False)
    stored = run("review", *WORDS, "--puzzle", 0, "--json").json
    assert (stored["answer"], stored["won"]) == ("cigar", False)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("stare doilx grill", "'doilx' is not in the word list"),
        ("stare grill doily grill", "must be the last word"),
        ("stare doil grill", "has 4 letters"),
    ],
)
def test_words_that_make_no_game_are_refused(run, words, cause):
    result = run("review", *words.split())
    assert result.status == 2
    assert cause in result.err


@pytest.mark.parametrize(("options", "games"), [(["--puzzle", 1003], 1), ([], 0)])
def test_enter_keeps_the_game_only_for_a_day_that_is_sure(run, monkeypatch, options, games):
    assert run("review", *WORDS, *options, stdin="y\n").status == 0
    assert stats(run)["games"] == 0  # Nobody is there to ask.
    monkeypatch.setattr(starting, "is_present", lambda: True)
    assert "journal" in run("review", *WORDS, *options, stdin="\n").out
    assert stats(run)["games"] == games


@pytest.mark.parametrize("ending", [" ggggg\n", "\nggggg\n", "\n\ngrill\n"])
def test_words_at_the_prompts_end_in_the_whole_review(run, ending):
    text = said(run, f"{' '.join(WORDS)}{ending}y\n")
    assert "Left Cost Luck" in text
    assert "Estimated par" in text
    assert (stats(run)["histogram"], stats(run)["rated"]) == ({"3": 1}, 1)


SIX = ["slate", "mound", "bushy", "gussy", "hussy", "fussy"]


@pytest.fixture
def at_a_terminal(monkeypatch):
    monkeypatch.setattr(starting, "is_present", lambda: True)


def test_a_script_must_name_the_answer_of_six_words(run):
    result = run("review", *SIX)
    assert (result.status, result.out) == (2, "")
    assert "FUSSY was the last guess" in result.err
    assert "--answer" in result.err


@pytest.mark.parametrize(
    ("keys", "games", "won"), [("\n\n\n", 0, 0), ("y\ny\n", 1, 1), ("n\n\nwussy\ny\n", 1, 0)]
)
def test_a_terminal_asks_whether_the_sixth_word_won(run, at_a_terminal, keys, games, won):
    assert "Did FUSSY win?" in run("review", *SIX, stdin=keys).out
    assert (stats(run)["games"], stats(run)["won"]) == (games, won)


@pytest.mark.parametrize(("reply", "games", "streak"), [("y", 1, 0), ("", 1, 1), ("b", 2, 1)])
def test_a_false_win_is_replaced_if_the_player_says_so(run, at_a_terminal, reply, games, streak):
    run("review", *SIX, stdin="y\ny\n")
    text = run("review", *SIX, "--answer", "wussy", stdin=f"{reply}\n").out
    assert "Your journal has a win in 6 on FUSSY" in text
    assert (stats(run)["games"], stats(run)["current_streak"]) == (games, streak)


def test_an_unfinished_game_is_no_loss(run):
    text = run("review", "crane", "kebab", "--answer", "abbey").out
    assert "Unfinished after 2 guesses" in text
    assert "X/6" not in text
    assert "loss" not in text
    result = run("review", "crane", "kebab", "--answer", "abbey", "--json").json
    assert (result["result"], result["won"]) == ("unfinished", False)
    assert "X/6" not in result["share"] + result["grid"]


def test_a_win_in_seven_of_eight_guesses_is_no_loss(run):
    text = run("review", *SIX, "pussy", "--max-guesses", 8).out
    assert "Solved in 7" in text
    assert "a loss counts" not in text
