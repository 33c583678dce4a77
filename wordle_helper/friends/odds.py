"""How likely each row of colours is for each answer, when the guess is not known."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ..advice.narrowing import sample
from ..advice.table import Array, Table
from ..words.english import English

CODES = 3**5
_RARE = 0.03  # How often a rare word is guessed, against a plausible one.
_PLAUSIBLE = 3158  # In a list that is not English, the best known words stand in for those.
_RARE_SAMPLE = 600


class ColourOdds:
    def __init__(self, guesses: tuple[str, ...], english: English | None) -> None:
        plausible = english.plausible if english else frozenset(guesses[:_PLAUSIBLE])
        self.every_guess = Table(guesses)
        self.popularity = np.where(list(map(plausible.__contains__, guesses)), 1, _RARE)
        self.popularity /= self.popularity.sum()
        common = [word for word in guesses if word in plausible]
        rare = [word for word in guesses if word not in plausible]
        sampled = sample(rare, _RARE_SAMPLE)
        self._table, self._common = Table([*common, *sampled]), len(common)
        self._rare_weight = _RARE * len(rare) / max(1, len(sampled))
        self._known: dict[str, Array] = {}

    def shares(self, answers: Sequence[str]) -> Array:
        """For each answer (rows), the share of people's guesses that gets each code (columns)."""
        new = [word for word in dict.fromkeys(answers) if word not in self._known]
        for word, codes in zip(new, self._table.rows(new), strict=True):
            common = np.bincount(codes[: self._common], minlength=CODES)
            rare = np.bincount(codes[self._common :], minlength=CODES)
            self._known[word] = common + self._rare_weight * rare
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


odds_for = lru_cache(1)(ColourOdds)
