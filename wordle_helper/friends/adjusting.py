"""Each player's mean on an average day, so that skipping the hard days gains nothing."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..rules.days import Day

Values = NDArray[np.float64]


def adjusted_means(scores: Sequence[tuple[str, Day, int]]) -> dict[str, float]:
    """The least-squares fit of guesses = player + day, where the days average zero.

    Each day's term is the mean of what its players' terms leave, so only the players need solving
    for. The tiny addition to each day's count is what centres the days. The method of conjugate
    gradients solves it with memory for the games alone.
    """
    if not scores:
        return {}
    numbers: dict[str, int] = {}
    players = np.array([numbers.setdefault(name, len(numbers)) for name, _, _ in scores])
    days = np.array([day for _, day, _ in scores])
    crowds, games = np.bincount(days) + 1e-6, np.bincount(players)

    def beyond_the_days(values: Values) -> Values:
        """For each player, the sum of their games' values, less each day's mean."""
        sums = np.bincount(players, values - (np.bincount(days, values) / crowds)[days])
        return sums.astype(float)

    means = np.zeros(len(numbers))
    residual = beyond_the_days(np.array([guesses for _, _, guesses in scores], float))
    direction = residual / games
    size = residual @ direction
    for _ in range(10 * len(numbers) + 10):
        if size < 1e-24:
            break
        change = beyond_the_days(direction[players])
        step = size / (direction @ change)
        means, residual = means + step * direction, residual - step * change
        size, before = residual @ (residual / games), size
        direction = residual / games + size / before * direction
    return dict(zip(numbers, means.round(4).tolist(), strict=True))
