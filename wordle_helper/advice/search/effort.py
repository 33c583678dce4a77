"""How much a search may do. Work is counted in cells of the colour table, never by a clock."""

from collections.abc import Callable
from typing import NamedTuple

from .. import StoppedError, never

STEP = 10_000  # The work that a step in Python is worth.
# While every guess tried can lose, a search may go this much wider, and this far over its work.
_WIDENING, _OVERTIME = 10, 1.5
_GIVE_UP = 12  # Times its work, at which even a search of one guess a move is abandoned.


class Effort(NamedTuple):
    first_width: int  # Guesses tried for the move at hand.
    width: int  # Guesses tried for each later move.
    work: float  # When it is spent, later moves try one guess each.


UNLIMITED = Effort(1 << 30, 1 << 30, float("inf"))


class TooLargeError(Exception):
    """Even the narrowest search would take too long."""


class Budget:
    """An effort as it is spent. `is_stopped` tells when nobody wants the result any more."""

    def __init__(self, effort: Effort, is_stopped: Callable[[], bool] = never) -> None:
        self.effort, self.is_stopped = effort, is_stopped
        self.work, self.spent = effort.work, 0
        self.tried_all = True  # No guess has been left untried that might have been better.

    def restart(self, share: float) -> None:
        """Start again, with a share of the effort's work."""
        self.work, self.spent = self.effort.work * share, 0

    def spend(self, work: int) -> None:
        self.spent += work
        if self.is_stopped():
            raise StoppedError
        if self.spent > _GIVE_UP * self.effort.work:
            raise TooLargeError

    def allows_another(self, tried: int, width: int, all_lose: bool) -> bool:
        """Whether to try one more guess, after `tried` of them."""
        widening, overtime = (_WIDENING, _OVERTIME) if all_lose else (1, 1)
        if tried < width * widening and self.spent < self.work * overtime:
            return True
        self.tried_all = False
        return False
