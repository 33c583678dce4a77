"""How people play Wordle, as fitted by `tools/fit_crowd.py`. docs/crowd.md describes the model.

A word's *pull* is how readily it comes to mind, where the mean of all words is 1. An answer's *par*
is the mean number of guesses that people would need for it, with a loss as 7. In each data file, a
line has a value, a colon, and the words that share that value.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from .bundle import bundled

PULLS, OPENERS, PARS = "crowd_pulls.txt", "crowd_openers.txt", "crowd_pars.txt"
# What chiefly makes a word hard, or easy.
FAMILY, REPEAT, UNTHOUGHT_OF, RARE_LETTERS = "family", "repeat", "unthought-of", "rare-letters"
COMMON_LETTERS, READY_TO_MIND = "common-letters", "ready-to-mind"


class Par(NamedTuple):
    guesses: float
    cause: str = ""  # One of those above, if the word is hard or easy and one cause stands out.


def _lines(name: str) -> Iterator[tuple[list[str], list[str]]]:
    for line in bundled(name).splitlines():
        value, _, words = line.partition(":")
        yield value.split(), words.split()


def _numbers(name: str) -> dict[str, float]:
    found: dict[str, float] = {}
    for (value,), words in _lines(name):
        found.update(dict.fromkeys(words, float(value)))
    return found


@cache
def pulls() -> dict[str, float]:
    return _numbers(PULLS)


@cache
def openers() -> dict[str, float]:
    """Each word's pull as a first guess."""
    return _numbers(OPENERS)


@cache
def words_with_less_pull(least: float) -> frozenset[str]:
    return frozenset().union(*(words for (pull,), words in _lines(PULLS) if float(pull) < least))


@cache
def pars() -> dict[str, Par]:
    found: dict[str, Par] = {}
    for (guesses, *cause), words in _lines(PARS):
        found.update(dict.fromkeys(words, Par(float(guesses), *cause)))
    return found
