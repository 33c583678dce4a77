"""Floors for guesses, which put them in the order in which they are worth trying.

After a guess, only one word of each group can be found by the next guess: at best the heaviest.
All the others take three guesses or more. So against three guesses a word, a guess *saves* at most
the weight of each group's heaviest word, and its own weight again if it may be the answer.
"""

import math
from collections.abc import Callable, Iterator
from copy import copy
from itertools import islice, tee
from typing import NamedTuple

import numpy as np

from ..measures import measure, weight_found_next
from ..table import Array
from .effort import STEP, Budget
from .node import Candidates, Column, Node

_SORTED_FIRST = 64  # Most searches want only the first few guesses, so those are sorted first.
_POOL, _POOL_SPREAD = 1200, 3  # Later moves keep to so many: every third of the best usual guesses.
_ESTIMATED = 100  # Guesses with the lowest floors that get an estimate.
# An estimate weighs the floor and the bits of information so. By least squares, on the costs of 45
# openers under 7 histories; it was then wrong by 0.01 guesses a game.
_FLOOR_FACTOR, _GUESSES_A_BIT = 1.2, 0.033
_FEW_WORDS = 12  # With so few, every guess is quick enough to try.


class _Savings(NamedTuple):
    """What each of some guesses saves on one group."""

    columns: Array  # The guesses.
    own: Array  # Where the group's own words are among them.
    weights: list[int]
    found_next: Array
    saved: Array


class Floors:
    """The floors in one search. Moves after the first keep to `pool` and the possible answers."""

    def __init__(self, candidates: Candidates, start: Node, budget: Budget) -> None:
        self.candidates, self.start, self.budget = candidates, start, budget
        self._use(candidates.table.legal(start.demands or frozenset()))
        self._lacks_own_words = False
        self._at_start = self._savings(start)
        # No guess saves more on a group than the best one saves on all the words.
        self.most_saved = int(self._at_start.saved.max())
        moves = _ranked(candidates, start, self._at_start, candidates.infinite, every_guess=True)
        (self._first_moves,) = tee(moves, 1)

    def _use(self, pool: Array) -> None:
        codes = self.candidates.codes
        self.pool = pool
        self._codes = codes if len(pool) == codes.shape[1] else codes.take(pool, axis=1)

    def keeping_to(self, usual: Callable[[str], bool] | None) -> "Floors":
        """Floors whose pool is the usual guesses that split the words best."""
        if usual is None or len(self.candidates.words) <= _FEW_WORDS:
            return self
        best_first = self.pool[np.argsort(-self._at_start.saved, kind="stable")]
        kept = best_first[self.candidates.table.where(usual)[best_first]]
        if self.start.demands is None:
            # A later move wants letters that the first did not test, so the pool must be varied.
            step = min(_POOL_SPREAD, math.ceil(len(kept) / _POOL) or 1)
            kept = kept[: _POOL * step : step]
        narrower = copy(self)
        narrower._use(np.sort(kept))
        narrower._lacks_own_words = True
        self.budget.tried_all = False
        return narrower

    def first_moves(self) -> Iterator[tuple[int, Column]]:
        """Every legal first guess with its floor, lowest first."""
        return copy(self._first_moves)

    def most_promising(self, count: int, among: Callable[[str], bool]) -> dict[str, float]:
        """The first guesses with the lowest estimates, which are all too low by much the same."""
        guesses, weight = self.candidates.table.guesses, self.candidates.total_weight
        moves = (move for move in self.first_moves() if among(guesses[move[1]]))
        pairs = list(islice(moves, max(count, _ESTIMATED)))
        if not pairs:
            return {}
        floors, columns = zip(*pairs, strict=True)
        codes = self.candidates.codes.take(columns, axis=1)
        bits = measure("entropy", codes, np.array(self.candidates.weights))
        estimates = (
            np.array([floor / weight for floor in floors]) * _FLOOR_FACTOR - _GUESSES_A_BIT * bits
        )
        best = np.argsort(estimates, kind="stable")[:count]
        return {guesses[columns[index]]: float(estimates[index]) for index in best}

    def ranked(self, position: Node, bound: int) -> Iterator[tuple[int, Column]]:
        """The floor and column of each useful, legal guess that may beat `bound`, lowest first.

        Among equal floors, the group's own words come first, and then the best-known words.
        """
        return _ranked(self.candidates, position, self._savings(position), bound, every_guess=False)

    def _savings(self, position: Node) -> _Savings:
        group, columns, codes = position.group, self.pool, self._codes
        if len(group) < len(codes):
            codes = codes.take(group, axis=0)
        if position.demands and position.demands != self.start.demands:
            legal = np.flatnonzero(self.candidates.table.meets(position.demands)[columns])
            columns, codes = columns[legal], codes.take(legal, axis=1)
        self.budget.spend(10 * STEP + 3000 * len(group) + codes.nbytes * min(len(group), 100) // 16)
        weights = [self.candidates.weights[word] for word in group]
        own_columns = np.array([self.candidates.columns[word] for word in group])
        if self._lacks_own_words:
            own = len(columns) + np.arange(len(group))
            columns = np.concatenate([columns, own_columns])
            codes = np.hstack([codes, self.candidates.codes[np.array(group)[:, None], own_columns]])
        else:
            own = columns.searchsorted(own_columns)
        found_next = weight_found_next(codes, weights)
        saved = found_next.copy()
        saved[own] += np.array(weights, saved.dtype)
        return _Savings(columns, own, weights, found_next, saved)


def _ranked(
    candidates: Candidates, position: Node, savings: _Savings, bound: int, every_guess: bool
) -> Iterator[tuple[int, Column]]:
    """The guesses with their floors, lowest first.

    See `Floors.ranked`. Without `every_guess`, it leaves out some that cannot be the best.
    """
    columns, own, weights, found_next, saved = savings
    weight = sum(weights)
    floors = 3 * weight - saved.astype(np.int64)
    if position.guesses_left == 1 and not candidates.avoids_risk:
        floors = 2 * weight - (saved - found_next).astype(np.int64)
    elif position.guesses_left <= 2:  # Then only some of the weight can be found in time.
        in_time = found_next if position.guesses_left == 2 else saved - found_next
        floors += candidates.loss_price * (weight - in_time.astype(np.int64))
    # A guess that saves no more than the heaviest word teaches nothing.
    hopeful = np.flatnonzero((saved > weights[0]) & (floors < bound))
    if not every_guess and _is_trap(found_next, own, weights):
        hopeful = hopeful[hopeful == own[0]]
    cut = bound
    if len(hopeful) > 4 * _SORTED_FIRST:
        cut = np.partition(floors[hopeful], _SORTED_FIRST - 1)[_SORTED_FIRST - 1]
    for batch in (hopeful[floors[hopeful] <= cut], hopeful[floors[hopeful] > cut]):
        order = batch[np.lexsort([found_next[batch], floors[batch]])]
        yield from zip(floors[order].tolist(), columns[order].tolist(), strict=True)


def _is_trap(found_next: Array, own: Array, weights: list[int]) -> bool:
    """Whether guesses can only rule out one word each, so that the heaviest must go first."""
    if np.count_nonzero(found_next > weights[0]) > len(own):
        return False
    return bool((found_next[own] - weights[0]).tolist() == [weights[1], *weights[1:]])
