"""A review of a game that is given only as its words."""

import pytest
from support import said, stats

from wordle_helper.app import from_words, reviews
from wordle_helper.commands import starting
from wordle_helper.rules.days import date_of, today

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


def offer(session, words=WORDS):
    game = from_words.finished_game(session.setup, words, [])
    return from_words.offer_to_keep(session.setup, game, reviews.review_game(session.setup, game))


def test_the_day_is_sure_if_it_lately_had_that_answer(run, open_game):
    assert not offer(open_game()).is_sure
    run("used", "grill", "--on", date_of(today() - 1))
    sure = offer(open_game())
    assert (sure.is_sure, sure.game.day) == (True, today() - 1)
    sure.accept()
    assert (stats(run)["games"], stats(run)["rated"]) == (1, 1)
    assert offer(open_game()) is None


def test_a_new_answer_is_todays_once_every_earlier_day_is_known():
    stored = dict.fromkeys(range(today()), "cigar") | {5: "grill"}
    assert from_words._sure_day("krill", stored) == today()
    assert from_words._sure_day("grill", stored) is None


def test_an_unfinished_game_is_not_offered(open_game):
    assert offer(open_game(day=0)) is None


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
    assert "The helper" in text
    assert "Estimated par" in text
    assert (stats(run)["histogram"], stats(run)["rated"]) == ({"3": 1}, 1)
