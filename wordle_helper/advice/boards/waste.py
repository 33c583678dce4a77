"""The waste still to come, estimated from the boards' sizes alone.

The estimate is a sum of a few terms. Each is a constant times one factor for every unsolved board,
which depends on that board's size. Boards are taken as independent, so the mean over all outcomes
of a guess is the product of each board's mean factor, and no joint outcome has to be listed.
`tools/fit_waste.py` fits the constants.
"""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from ...rules.colours import Word
from ...words.bundle import bundled
from ..measures import group_sizes
from ..table import Array

FINEST = 16  # A board's heaviest word counts as so many units, where the weights differ.


class WasteModel(NamedTuple):
    constants: Array  # One for each term.
    sizes: Array
    factors: Array  # For each term, its factor at each of those sizes.
    opener: Word  # The estimate is too coarse to pick one, so whole games do.

    def factors_at(self, sizes: Array) -> Array:
        """A row for each size, and a column for each term. Logarithms are interpolated."""
        at, known = np.log(np.maximum(sizes, 1)), np.log(self.sizes)
        logarithms = [np.interp(at, known, np.log(factors)) for factors in self.factors]
        return np.asarray(np.exp(np.stack(logarithms, axis=-1)))

    def waste(self, sizes: Sequence[float]) -> float:
        return float(self.factors_at(np.array(sizes)).prod(axis=0) @ self.constants)


@cache
def fitted() -> WasteModel:
    data = json.loads(bundled("waste.json"))
    constants, sizes, factors = (np.array(data[key], float) for key in WasteModel._fields[:3])
    return WasteModel(constants, sizes, factors, data["opener"])


class BoardWords(NamedTuple):
    """One board's words, with weights in whole units. Its size is their total over the heaviest."""

    words: tuple[Word, ...]
    units: tuple[int, ...]

    @property
    def size(self) -> float:
        return sum(self.units) / self.units[0]

    def only(self, indices: Sequence[int]) -> "BoardWords":
        return BoardWords(
            tuple(self.words[i] for i in indices), tuple(self.units[i] for i in indices)
        )


class Effect(NamedTuple):
    """What each of some guesses does on one board."""

    misses: Array  # The chance that it does not solve the board.
    factors: Array  # The mean of the board's factors after it: a row a guess, a column a term.


def effect(board: BoardWords, codes: Array, all_green: int) -> Effect:
    """What each guess does to one board.

    `codes` has a row for each of the board's words, and a column for each guess.
    """
    units = np.array(board.units)
    chances = (units / units.sum()).astype(np.float32)
    lookup = _lookup(sum(board.units).bit_length(), board.units[0])
    sizes = group_sizes(codes, None if board.units[0] == 1 else units)
    solved = codes == all_green
    sizes[solved] = 0
    factors = np.zeros((codes.shape[1], lookup.shape[1]), np.float32)
    step = max(1, (1 << 16) // codes.shape[1])  # Few enough rows to stay in the cache.
    for start in range(0, len(codes), step):
        block = lookup.take(sizes[start : start + step], axis=0)
        means = chances[start : start + step] @ block.reshape(len(block), -1)
        factors += means.reshape(factors.shape)
    misses = np.ones(codes.shape[1], np.float32)
    rows, columns = np.nonzero(solved)
    misses[columns] -= chances[rows]
    return Effect(misses, factors)


@lru_cache(64)
def _lookup(bits: int, unit: int) -> Array:
    """The factors by a group's weight in units, below 2 ** bits. At 0 the board is solved."""
    lookup = fitted().factors_at(np.arange(1 << bits) / unit).astype(np.float32)
    lookup[0] = 1
    return lookup


def after(effects: Sequence[Effect]) -> Array:
    """For each guess, the chance that it is wasted, plus the estimate of the waste after it."""
    misses, factors = effects[0]
    for other in effects[1:]:
        misses, factors = misses * other.misses, factors * other.factors
    return np.asarray(misses + factors @ fitted().constants)
