"""A player's *handicap*: how many extra guesses their choices cost per game, luck aside.

>>> found = handicap_of([[0.1, 0.5, 0], [0.1, 0.1, 0, 0]])
>>> [round(figure, 2) for figure in (found.mean, found.error, found.opener)]
[0.4, 0.2, 0.1]
"""

from collections.abc import Sequence
from math import ceil, sqrt
from statistics import fmean, variance
from typing import NamedTuple

HANDICAP_GAMES = 100
_FEWEST_TO_COMPARE = 10  # Games in each half.
_BARS, _FEWEST_IN_A_BAR = 10, 5


class Change(NamedTuple):
    """The cost of a player's latest games, less that of as many before them."""

    games: int  # In each half.
    difference: float
    margin: float

    @property
    def is_clear(self) -> bool:
        return abs(self.difference) > self.margin


class Handicap(NamedTuple):
    mean: float
    error: float | None  # The standard error of the mean. One game gives none.
    games: int
    opener: float  # The part of the mean that the first guess cost.
    change: Change | None
    trend: list[float]  # The mean of each run of `games_in_a_run`, ending with the latest.
    games_in_a_run: int

    @property
    def margin(self) -> float | None:
        """How far the mean may be off by chance. It is further off about one time in twenty."""
        return None if self.error is None else _margin(self.error, self.games - 1)


def handicap_of(games: Sequence[Sequence[float]]) -> Handicap | None:
    """The handicap from each game's costs, turn by turn. The oldest game is first."""
    if not games:
        return None
    costs = [sum(turns) for turns in games]
    error = sqrt(variance(costs) / len(costs)) if costs[1:] else None
    opener, run = (
        fmean(turns[0] for turns in games),
        max(_FEWEST_IN_A_BAR, ceil(len(costs) / _BARS)),
    )
    trend = [fmean(costs[end - run : end]) for end in range(len(costs), run - 1, -run)][::-1]
    return Handicap(fmean(costs), error, len(costs), opener, _change(costs), trend, run)


def _change(costs: list[float]) -> Change | None:
    half = len(costs) // 2
    if half < _FEWEST_TO_COMPARE:
        return None
    earlier, later = costs[-2 * half : -half], costs[-half:]
    error = sqrt((variance(earlier) + variance(later)) / half)
    return Change(half, fmean(later) - fmean(earlier), _margin(error, 2 * half - 2))


def _margin(error: float, degrees_of_freedom: int) -> float:
    """Half of a 95% interval. The series is close to Student's t from three games on.

    >>> [round(_margin(1, degrees), 1) for degrees in (2, 4, 10, 99)]
    [4.2, 2.8, 2.2, 2.0]
    """
    n = degrees_of_freedom
    return error * (1.96 + 2.37 / n + 2.82 / n**2 + 2.56 / n**3)
