"""The estimate of waste, improved by trying the best reply to each of a sample of outcomes."""

from collections.abc import Sequence
from random import Random

import numpy as np

from ..table import Array
from . import waste
from .waste import BoardWords

_SAMPLES = 200


class ReplySampler:
    """Rates a guess by trying the best reply to it on sampled answers.

    `replies` holds, for each board, the codes of the guesses that may come next.
    """

    def __init__(
        self, boards: Sequence[BoardWords], replies: Sequence[Array], all_green: int
    ) -> None:
        self.boards, self.replies, self.all_green = boards, replies, all_green
        rng = Random(0)  # The same answers for every guess, on every machine.
        self.answers = [_spread_sample(board.units, rng) for board in boards]
        self._effects: dict[tuple[int, ...], waste.Effect] = {}

    def correction(self, codes: Sequence[Array]) -> float:
        """What to add to a guess's estimate. `codes` are its colours on each board's words."""
        model, width = waste.fitted(), self.replies[0].shape[1]
        misses = np.ones((_SAMPLES, width), np.float32)
        factors = np.ones((_SAMPLES, width, len(model.constants)), np.float32)
        estimates = np.ones((_SAMPLES, len(model.constants)))
        largest = np.zeros(_SAMPLES)
        for index, (board, colours) in enumerate(zip(self.boards, codes, strict=True)):
            seen, outcome = np.unique(colours[self.answers[index]], return_inverse=True)
            groups = [
                [] if code == self.all_green else np.flatnonzero(colours == code).tolist()
                for code in seen
            ]
            effects = [self._effect(index, group) for group in groups]
            misses *= np.array([effect.misses for effect in effects])[outcome]
            factors *= np.array([effect.factors for effect in effects])[outcome]
            sizes = np.array([board.only(group).size if group else 0 for group in groups])
            estimates *= np.where(sizes[:, None] > 0, model.factors_at(sizes), 1)[outcome]
            largest = np.maximum(largest, sizes[outcome])
        after = misses + factors @ model.constants.astype(np.float32)
        # A certain word will be played, whatever the estimate thinks of it.
        certain = misses == 0
        count = certain.sum(axis=1)
        best = np.where(
            count, (after * certain).sum(axis=1) / np.maximum(count, 1), after.min(axis=1)
        )
        return float(np.mean(np.where(largest > 1, best, 0) - estimates @ model.constants))

    def _effect(self, index: int, group: list[int]) -> waste.Effect:
        if (key := (index, *group)) not in self._effects:
            codes = self.replies[index][group]
            if group:
                found = waste.effect(self.boards[index].only(group), codes, self.all_green)
            else:  # The board is solved.
                ones = np.ones((codes.shape[1], len(waste.fitted().constants)), np.float32)
                found = waste.Effect(ones[:, 0], ones)
            self._effects[key] = found
        return self._effects[key]


def _spread_sample(units: Sequence[int], rng: Random) -> Array:
    """Words in proportion to their weights, in a random order."""
    points = (np.arange(_SAMPLES) + rng.random()) / _SAMPLES * sum(units)
    picked = np.cumsum(units).searchsorted(points, side="right")
    return np.asarray(picked[np.argsort([rng.random() for _ in range(_SAMPLES)])])
