"""Estimates, without a search, how many guesses a game of Wordle needs with a given opener.

An opener splits the words into groups. The number of guesses that a group needs can be predicted
closely from the uncertainty left in the group, and from how many of its letters are already known.
`tools/fit_opening.py` fits the formula to searches of many groups, and lists the openers that the
formula rates best.
"""

import json
from functools import cache
from typing import NamedTuple

import numpy as np

from ..advice.table import Array
from ..rules.alphabet import USUAL_LENGTH
from ..words.bundle import bundled

FILE = "opening.json"
_CODES = 3**USUAL_LENGTH
_TILES = np.arange(_CODES)[:, None] // 3 ** np.arange(USUAL_LENGTH) % 3
_YELLOWS, _GREENS = (_TILES == 1).sum(axis=1), (_TILES == 2).sum(axis=1)


class Fitted(NamedTuple):
    """The formula's constants and the best openers, for either normal mode or hard mode."""

    constants: list[float]
    best_everyday: list[str]  # The best openers that people know, the best first.
    best_of_all: list[str]


@cache
def fitted(hard: bool) -> Fitted:
    return Fitted(**json.loads(bundled(FILE))["hard" if hard else "normal"])


def features(codes: Array, weights: Array) -> tuple[Array, Array, Array]:
    """Return the colour code, the chance and the features of each group that a miss can leave."""
    totals = np.bincount(codes, weights, _CODES)
    groups = np.flatnonzero(totals[:-1])  # The last code is a win.

    def mean(values: Array) -> Array:
        return np.asarray(np.bincount(codes, weights * values, _CODES)[groups] / totals[groups])

    bits = np.maximum(0, np.log2(totals[groups]) - mean(np.log2(weights)))
    # The chance that two words drawn at random from the group are different.
    differ = 1 - mean(weights) / totals[groups]
    columns = [bits, bits**2, bits**3, differ, differ**2]
    columns += [known[groups] * doubt for known in (_GREENS, _YELLOWS) for doubt in (bits, differ)]
    return groups, totals[groups] / totals.sum(), np.stack(columns, axis=1)


def expected_guesses(codes: Array, weights: Array, constants: list[float]) -> float:
    """Return the estimated mean number of guesses in a game, including the opener.

    `codes` holds the opener's colour code against each answer, and `weights` holds the answers'
    weights.
    """
    _, chances, columns = features(codes, weights)
    return float(1 + chances @ (1 + columns @ np.array(constants)))
