"""The answers of a game that the helper hosts, whether they are named or drawn."""

from collections import Counter

import pytest

from wordle_helper import WordleError
from wordle_helper.app.answers import given_answers, random_games
from wordle_helper.words.dictionary import Dictionary

# MOIST is unlikely, JUNKY is not a common word, and QAJAQ may only be guessed.
WEIGHTS = {"crane": 900, "abbey": 100, "junky": 500, "moist": 1}
DICTIONARY = Dictionary((*WEIGHTS, "qajaq"), WEIGHTS, common=frozenset(WEIGHTS) - {"junky"})


@pytest.mark.parametrize(
    ("texts", "words"),
    [([], ()), (["CRANE,moist"], ("crane", "moist")), (["moist", "crane"], ("moist", "crane"))],
)
def test_the_named_answers_are_none_or_one_for_each_board(texts, words):
    assert given_answers(texts, DICTIONARY, boards=2) == words


@pytest.mark.parametrize(
    ("text", "boards", "cause"),
    [
        ("qajaq", 1, "'qajaq' is not in the list of answers"),
        ("zzzzz", 1, "'zzzzz' is not in the word list"),
        ("crane", 2, "2 boards need as many answers, not 1"),
        ("crane abbey", 1, "1 board needs as many answers, not 2"),
    ],
)
def test_answers_that_the_game_cannot_have_are_refused(text, boards, cause):
    with pytest.raises(WordleError, match=cause):
        given_answers([text], DICTIONARY, boards)


def test_likely_words_are_drawn_by_their_weights_and_a_seed_repeats_them():
    games = random_games(DICTIONARY, seed=1, boards=1, count=200)
    drawn = Counter(word for (word,) in games)
    assert (drawn.keys(), drawn.total()) == ({"crane", "abbey"}, 200)
    assert drawn["crane"] > 4 * drawn["abbey"]
    assert random_games(DICTIONARY, seed=1, boards=1) == games[:1]
    assert random_games(DICTIONARY, seed=2, boards=1, count=200) != games


@pytest.mark.parametrize(("boards", "words"), [(2, ["abbey", "crane"]), (4, sorted(WEIGHTS))])
def test_each_board_has_its_own_word_which_is_likely_if_there_are_enough(boards, words):
    games = random_games(DICTIONARY, seed=1, boards=boards, count=20)
    assert [sorted(game) for game in games] == [words] * 20


def test_a_list_needs_a_word_for_each_board():
    with pytest.raises(WordleError, match="boards: the list has only 4 words"):
        random_games(DICTIONARY, seed=1, boards=5)
