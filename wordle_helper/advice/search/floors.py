"""Floors for guesses, which put them in the order in which they are worth trying.

After a guess, only one word of each group can be found by the next guess: at best the heaviest.
All the others take three guesses or more. So against three guesses a word, a guess *saves* at most
the weight of each group's heaviest word, and its own weight again if it may be the answer.
"""

from collections.abc import Iterator

import numpy as np

from ..measures import weight_found_next
from ..table import Array
from .effort import STEP, Budget
from .position import Candidates, Column, Position

_SORTED_FIRST = 64  # Most searches want only the first few guesses, so those are sorted first.


class Floors:
    def __init__(self, candidates: Candidates, budget: Budget) -> None:
        self.candidates, self.budget = candidates, budget
        # No guess saves more on a group than the best one saves on all the words.
        self.most_saved = 3 * candidates.total_weight

    def ranked(self, position: Position, bound: int) -> Iterator[tuple[int, Column]]:
        """The floor and column of each useful, legal guess that may beat `bound`, lowest first.

        Among equal floors, the group's own words come first, and then the best-known words.
        """
        group, guesses_left, _ = position
        penalty = self.candidates.penalty
        weights = [self.candidates.weights[word] for word in group]
        weight = sum(weights)
        legal, own, found_next = self._found_next(position, weights)
        saved = found_next.copy()
        saved[own] += np.array(weights, saved.dtype)
        # A guess that saves no more than the heaviest word teaches nothing.
        hopeful = np.flatnonzero(saved > max(weights[0], 3 * weight - bound))
        if len(group) == len(self.candidates.words):
            self.most_saved = int(saved.max())
        elif _is_trap(found_next, own, weights):
            hopeful = hopeful[hopeful == own[0]]

        in_time = None  # The most weight that can still be found, where guesses are running out.
        if guesses_left <= 2:
            in_time = found_next if guesses_left == 2 else saved - found_next
            hopeful = hopeful[in_time[hopeful] >= max(0, weight - bound // penalty)]
        merit = (saved if in_time is None else in_time)[hopeful]
        cut = 0
        if len(merit) > 4 * _SORTED_FIRST:
            cut = np.partition(merit, -_SORTED_FIRST)[-_SORTED_FIRST]
        for batch in (hopeful[merit >= cut], hopeful[merit < cut]):
            keys = [found_next[batch], -saved[batch]]
            keys += [] if in_time is None else [-in_time[batch]]
            for index in batch[np.lexsort(keys)].tolist():
                lost = 0 if in_time is None else weight - int(in_time[index])
                floor = 3 * weight - int(saved[index]) + lost * penalty
                yield floor, index if legal is None else int(legal[index])

    def _found_next(
        self, position: Position, weights: list[int]
    ) -> tuple[Array | None, Array, Array]:
        """The legal columns (None for all), the group's own among them, and what each finds."""
        candidates, group = self.candidates, position.group
        codes = candidates.codes
        if len(group) < len(codes):
            codes = codes.take(group, axis=0)
        own: Array = np.array([candidates.columns[word] for word in group])
        legal = candidates.table.legal(position.demands) if position.demands else None
        if legal is not None:
            codes, own = codes.take(legal, axis=1), legal.searchsorted(own)
        self.budget.spend(10 * STEP + 3000 * len(group) + codes.nbytes * min(len(group), 100) // 16)
        return legal, own, weight_found_next(codes, weights)


def _is_trap(found_next: Array, own: Array, weights: list[int]) -> bool:
    """Whether guesses can only rule out one word each, so that the heaviest must go first."""
    if np.count_nonzero(found_next > weights[0]) > len(own):
        return False
    return bool((found_next[own] - weights[0]).tolist() == [weights[1], *weights[1:]])
