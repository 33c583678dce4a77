"""How much a search may do. Work is counted in cells of the colour table, never by a clock."""

from typing import NamedTuple

from ...waiting import heartbeat

STEP = 10_000  # The work that a step in Python is worth.
# While the best guess carries a risk, a search may go this much wider, and this far over its work.
_WIDENING, _OVERTIME = 10, 1.5
_GIVE_UP = 6e9  # The work beyond its own at which even a search of one guess a move is abandoned.
PROMISED_WORK = 8e9  # For finding a safe line that is known to be there.


class Effort(NamedTuple):
    first_width: int  # Guesses tried for the move at hand.
    width: int  # Guesses tried for each later move.
    work: float  # When it is spent, later moves try one guess each.
    safety_work: float = 8e9  # For finding out whether a loss can be ruled out.
    # With many words, estimates and not floors pick the first guesses to try. This is how far, in
    # guesses a game, one may be wrong; or 0 where floors pick them.
    estimate_error: float = 0
    work_on_others: float = 5e8  # Once one safe guess is known, others are only worth so much.


UNLIMITED = Effort(1 << 30, 1 << 30, float("inf"), float("inf"))


class TooLargeError(Exception):
    """Even the narrowest search would take too long."""


class Budget:
    """An effort as it is spent."""

    def __init__(self, effort: Effort) -> None:
        self.effort = effort
        self.is_unlimited = effort == UNLIMITED
        self.work, self.spent = effort.work, 0
        self.limit = effort.work + _GIVE_UP
        self.tried_all = True  # No guess has been left untried that might have been better.

    @classmethod
    def for_safety(cls, effort: Effort) -> "Budget":
        budget = cls(effort)
        budget.limit = effort.safety_work
        return budget

    def restart(self, share: float) -> None:
        """Start again, with a share of the effort's work."""
        self.work, self.spent = self.effort.work * share, 0

    def spend(self, work: int) -> None:
        self.spent += work
        heartbeat()
        if self.spent > self.limit:
            raise TooLargeError

    def allows_another(self, tried: float, width: int, is_risky: bool) -> bool:
        """Whether to try one more guess, after `tried` of them."""
        widening, overtime = (_WIDENING, _OVERTIME) if is_risky else (1, 1)
        if tried < width * widening and self.spent < self.work * overtime:
            return True
        self.tried_all = False
        return False
