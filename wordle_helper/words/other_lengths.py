"""English words of 4, 6 and 7 letters, the lengths of the NYT's custom puzzles beside five."""

from .english import English, sections_in
from .languages import LanguageWords

OTHER_LENGTHS = (4, 6, 7)

# The weight of a word at each SCOWL level: the share of its five-letter words, plurals and past
# tenses aside, that are on Wordle's lists of answers.
_BY_LEVEL = {10: 1, 20: 0.99, 35: 0.88, 40: 0.66, 50: 0.37, 55: 0.14, 60: 0.08, 70: 0.02, 80: 0.002}
# What is left of that. These two are set by eye: a puzzle's maker may well choose a plural.
_INFLECTED, _OFFENSIVE = 0.1, 0.002


def english_of_length(length: int) -> tuple[English, LanguageWords]:
    """The facts and the words. The common ones are the everyday words that offend nobody."""
    sections = sections_in(f"letters_{length}.txt")
    weights: dict[str, float] = {}
    for level, inflected, words in sections:
        weights |= dict.fromkeys(words, _BY_LEVEL[level] * (_INFLECTED if inflected else 1))
    english = English(frozenset(weights), sections)
    for word in english.offensive & english.words:
        weights[word] *= _OFFENSIVE
    heaviest_first = {w: weights[w] for w in sorted(weights, key=weights.__getitem__, reverse=True)}
    return english, LanguageWords(heaviest_first, english.everyday - english.offensive)
