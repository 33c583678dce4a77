"""How likely each row of colours is for each answer, when the guess is not known."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from ..advice.narrowing import sample
from ..advice.table import Array, Table
from ..words import crowd

CODES = 3**5
_LIKE_THE_CROWD = 0.5  # Any one friend differs from the crowd, so its pulls get only this power.
_MOST_COUNTED, _SAMPLED = 1500, 400  # The likeliest guesses all count, and a sample of the rest.


class ColourOdds:
    """The odds for one kind of guess, first or later, given each word's pull as such a guess."""

    def __init__(self, guesses: tuple[str, ...], pulls: Mapping[str, float]) -> None:
        pulls = {word: pulls.get(word, 1) ** _LIKE_THE_CROWD for word in guesses}
        self.every_guess = Table(guesses)
        self.popularity = np.array(list(map(pulls.__getitem__, guesses)))
        self.popularity /= self.popularity.sum()
        by_pull = sorted(guesses, key=pulls.__getitem__, reverse=True)
        likeliest, others = by_pull[:_MOST_COUNTED], by_pull[_MOST_COUNTED:]
        sampled = sample(others, _SAMPLED)
        each_sampled = sum(map(pulls.__getitem__, others)) / max(1, len(sampled))
        self._table = Table([*likeliest, *sampled])
        self._weights = np.array(
            [*map(pulls.__getitem__, likeliest), *[each_sampled] * len(sampled)]
        )
        self._known: dict[str, Array] = {}

    def shares(self, answers: Sequence[str]) -> Array:
        """For each answer (rows), the share of people's guesses that gets each code (columns)."""
        new = [word for word in dict.fromkeys(answers) if word not in self._known]
        for word, codes in zip(new, self._table.rows(new), strict=True):
            self._known[word] = np.bincount(codes, self._weights, CODES)
        counts = np.array([self._known[word] for word in answers]).reshape(-1, CODES)
        return np.asarray(counts / counts.sum(axis=1, keepdims=True))

    def is_possible(self, codes: Sequence[int], answers: Sequence[str]) -> bool:
        """Whether some answer gives all the codes, each for some guess. It is exact, and slow."""
        for start in range(0, len(answers), 200):
            rows = self.every_guess.rows(answers[start : start + 200])
            for code in codes:
                rows = rows[(rows == code).any(axis=1)]
            if len(rows):
                return True
        return False


@lru_cache(1)
def odds_for(guesses: tuple[str, ...]) -> tuple[ColourOdds, ColourOdds]:
    """The odds for a first row, and for a later one."""
    return ColourOdds(guesses, crowd.openers()), ColourOdds(guesses, crowd.pulls())
