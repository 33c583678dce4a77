"""How a guess splits the words that fit, and the estimate of an opener that rests on it."""

from math import log2

import numpy as np
import pytest

from wordle_helper.advice.table import code_of
from wordle_helper.coach import opening
from wordle_helper.coach.outlook import Outlook
from wordle_helper.rules.clues import Row
from wordle_helper.words.dictionary import Dictionary
from wordle_helper.words.loading import wordles_words


def outlook(**weights):
    dictionary = Dictionary(tuple(weights), weights)
    return Outlook(dictionary.answers, dictionary)


def test_a_row_leaves_the_words_that_fit_it_with_the_likeliest_first():
    start = outlook(batch=500, hatch=100, latch=299, natch=1, botch=100)
    after = start.after(Row("batch", "bgggg"))
    assert (start.likely, after.likely) == (
        ["batch", "latch", "hatch", "botch"],
        ["latch", "hatch"],
    )
    assert after.chances == {"latch": 299 / 400, "hatch": 100 / 400, "natch": 1 / 400}
    assert after.after(Row("fuzzy", "ggggg")).after(Row("batch", "bgggg")).words == []


@pytest.mark.parametrize(
    ("colours", "worse", "as_good"), [("ggggg", 0.6, 0.4), ("gbggg", 0.4, 0.2), ("bgggg", 0, 0.4)]
)
def test_luck_is_the_chance_of_more_words_with_ties_counted_half(colours, worse, as_good):
    start = outlook(batch=4, botch=2, hatch=3, latch=1)
    assert start.luck(Row("batch", colours)) == round(99 * (worse + as_good / 2))


def test_the_luckiest_colours_score_no_more_than_99():
    assert outlook(batch=1, hatch=999).luck(Row("batch", "ggggg")) == 99


@pytest.mark.parametrize(
    ("batch", "botch", "left"), [(31, 10, 0), (29, 10, 1), (10, 11, 1), (10, 9, 2)]
)
def test_what_a_guess_usually_leaves_is_the_median_count_of_likely_words(batch, botch, left):
    start = outlook(hatch=10, latch=10, natch=0.01, batch=batch, botch=botch)
    assert start.usually_left("batch") == left


CODES = np.array([code_of(colours) for colours in ("gyybb", "gyybb", "bbbbb", "ggggg")])
WEIGHTS = np.array([3.0, 1, 2, 2])


def test_a_group_is_described_by_its_doubt_and_by_the_letters_that_are_known():
    codes, chances, features = opening.features(CODES, WEIGHTS)
    assert codes.tolist() == [code_of("bbbbb"), code_of("gyybb")]
    assert chances.tolist() == [0.25, 0.5]
    bits, differ = 0.75 * log2(4 / 3) + 0.25 * log2(4), 2 * 0.75 * 0.25
    assert features[0] == pytest.approx([0] * 9)
    assert features[1] == pytest.approx(
        [bits, bits**2, bits**3, differ, differ**2, bits, differ, 2 * bits, 2 * differ]
    )


def test_an_opener_needs_one_guess_a_second_if_it_misses_and_more_for_any_doubt():
    assert opening.expected_guesses(CODES, WEIGHTS, [0] * 9) == 1.75
    by_differing = [0, 0, 0, 2, 0, 0, 0, 0, 0]
    assert opening.expected_guesses(CODES, WEIGHTS, by_differing) == 1.75 + 0.5 * 2 * 0.375


def test_an_opener_is_estimated_to_need_more_guesses_in_hard_mode():
    fair = wordles_words().fair()
    start = Outlook(fair.answers, fair)
    normal, hard = (
        opening.expected_guesses(start.codes("slate"), start.weights, opening.fitted(h).constants)
        for h in (False, True)
    )
    assert 3.3 < normal < hard < 3.7
