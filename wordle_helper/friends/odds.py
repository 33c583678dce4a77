"""How likely each row of colours is for each answer, when the guess is not known."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ..advice.narrowing import sample
from ..advice.table import Array, ColourTable
from ..rules.colours import Word
from ..words import crowd

CODES = 3**5
_LIKE_THE_CROWD = 0.5  # Any one friend differs from the crowd, so its pulls get only this power.
# So many of the likeliest first and later guesses all count. A sample stands for the rest.
_OPENERS_COUNTED, _GUESSES_COUNTED, _SAMPLED = 300, 3000, 600
_FIRST, _LATER = 0, 1


class _Counter:
    """It counts an answer's codes for both kinds of guess at once, so that it is scored once."""

    def __init__(self, guesses: tuple[Word, ...]) -> None:
        self.every_guess = ColourTable(guesses)
        pulls = [[own.get(word, 1) for word in guesses] for own in (crowd.openers(), crowd.pulls())]
        self.pulls = np.array(pulls) ** _LIKE_THE_CROWD
        by_pull = np.argsort(-self.pulls, kind="stable").tolist()
        counted = sorted({*by_pull[_FIRST][:_OPENERS_COUNTED], *by_pull[_LATER][:_GUESSES_COUNTED]})
        others = sorted(set(range(len(guesses))).difference(counted))
        sampled = sample([guesses[index] for index in others], _SAMPLED)
        each_sampled = self.pulls[:, others].sum(axis=1, keepdims=True) / max(1, len(sampled))
        self._table = ColourTable([*(guesses[index] for index in counted), *sampled])
        self._weights = np.hstack([self.pulls[:, counted], each_sampled.repeat(len(sampled), 1)])
        self._known: dict[str, list[Array]] = {}

    def counts(self, answers: Sequence[Word], kind: int) -> Array:
        new = [word for word in dict.fromkeys(answers) if word not in self._known]
        for word, codes in zip(new, self._table.rows(new), strict=True):
            indices = codes.astype(np.intp)
            self._known[word] = [np.bincount(indices, weights, CODES) for weights in self._weights]
        return np.array([self._known[word][kind] for word in answers]).reshape(-1, CODES)


class ColourOdds:
    """The odds for one kind of guess, first or later."""

    def __init__(self, counter: _Counter, kind: int) -> None:
        self._counter, self._kind, self.every_guess = counter, kind, counter.every_guess
        self.popularity = counter.pulls[kind] / counter.pulls[kind].sum()

    def shares(self, answers: Sequence[Word]) -> Array:
        """For each answer (rows), the share of people's guesses that gets each code (columns)."""
        counts = self._counter.counts(answers, self._kind)
        return np.asarray(counts / counts.sum(axis=1, keepdims=True))

    def is_possible(self, codes: Sequence[int], answers: Sequence[Word]) -> bool:
        """Whether some answer gives all the codes, each for some guess. It is exact, and slow."""
        for start in range(0, len(answers), 200):
            rows = self.every_guess.rows(answers[start : start + 200])
            for code in codes:
                rows = rows[(rows == code).any(axis=1)]
            if len(rows):
                return True
        return False


@lru_cache(1)
def odds_for(guesses: tuple[Word, ...]) -> tuple[ColourOdds, ColourOdds]:
    """The odds for a first row, and for a later one."""
    counter = _Counter(guesses)
    return ColourOdds(counter, _FIRST), ColourOdds(counter, _LATER)
