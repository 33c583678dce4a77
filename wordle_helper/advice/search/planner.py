"""Which search a position needs. The aim is first not to lose, and then to finish soon."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property

from ...waiting import Heartbeat
from .effort import Budget, Effort
from .floors import Floors
from .lookahead import Costed, Lookahead, Outcome
from .position import Candidates, Position
from .safety import Hint, Safety


def apart_from(found: list[Costed], among: Callable[[str], bool]) -> Callable[[str], bool]:
    taken = {entry.word for entry in found}
    return (lambda word: among(word) and word not in taken) if taken else among


class Planner:
    """Finds the best guesses for a position, by whichever search it needs.

    `usual` tells the guesses that later moves keep to, unless a loss threatens. None is all.
    """

    def __init__(
        self,
        candidates: Candidates,
        start: Position,
        effort: Effort,
        heartbeat: Heartbeat,
        usual: Callable[[str], bool] | None = None,
        hints: Sequence[Hint] = (),
    ) -> None:
        self.candidates, self.start, self.effort, self.usual = candidates, start, effort, usual
        self.hints = hints
        self.budget = Budget(effort, heartbeat)
        self.safety = Safety(candidates, Budget.for_safety(effort, heartbeat))
        self.floors = Floors(candidates, start, self.budget)

    @cached_property
    def _quick(self) -> Lookahead:
        """The usual search.

        It takes no special care, which outside hard mode is nearly always enough.
        """
        return Lookahead(
            self.floors.keeping_to(self.usual), widens=bool(self.effort.estimate_error)
        )

    @cached_property
    def _careful(self) -> Lookahead | None:
        """The search that plays only safe guesses; or None if none is known."""
        if self.safety.find(self.start, self.hints) is None:
            return None
        return Lookahead(self.floors.keeping_to(self.usual), self.safety)

    @cached_property
    def _least_losing(self) -> Lookahead:
        """The search that tries many more guesses, of any kind, to lose as little as it can."""
        return Lookahead(self.floors, widens=True)

    @cached_property
    def _settled(self) -> list[Costed]:
        """The quick search's best guess, if that leaves no need for the other searches."""
        if self.start.demands is not None:
            return []
        best = self._quick.best(1, self.usual or bool, self.candidates.infinite)
        return [c for c in best if c.cost < self.candidates.penalty or self.budget.is_unlimited]

    @cached_property
    def _searches(self) -> list[Lookahead]:
        """The search that settles the best guess, and any that adds those that it cannot rate."""
        if not self.effort.safety_work or self._settled:
            return [self._quick]
        return [self._careful, self._least_losing] if self._careful else [self._least_losing]

    def first(self, among: Callable[[str], bool]) -> list[Costed]:
        """The best guess `among` some, with no second search where the first has found it."""
        found = self._settled if self.effort.safety_work else []
        return [guess for guess in found if among(guess.word)] or self.best(1, among)

    def best(
        self, top: int, among: Callable[[str], bool], bound: int | None = None
    ) -> list[Costed]:
        """The best guesses `among` some, with costs below the bound. Each call gets fresh work."""
        bound = self.candidates.infinite if bound is None else bound
        found: list[Costed] = []
        for search in self._searches:
            found += search.best(top - len(found), apart_from(found, among), bound)
            if len(found) == top or bound <= self.candidates.penalty:
                break
        return found

    def to_beat(self, cost: int, margin: float) -> int:
        """The bound for a guess that must lose less than this cost, or save `margin` guesses."""
        lost, guesses = divmod(cost, self.candidates.penalty)
        saving = max(1, math.ceil(margin * self.candidates.total_weight))
        return lost * self.candidates.penalty + max(0, guesses - saving + 1)

    def rate(self, guess: str) -> Outcome:
        """What any one guess costs, whether or not it is listed, legal or useful."""
        if not self.effort.safety_work:
            return self.outcome(guess, self._quick.rate(guess))
        cost = self._quick.rate(guess) if self.start.demands is None else None
        if (cost is None or cost >= self.candidates.penalty) and self._careful:
            careful = self._careful.rate(guess)
            cost = careful if careful < self.candidates.penalty else cost
        return self.outcome(guess, self._least_losing.rate(guess) if cost is None else cost)

    def outcome(self, guess: str, cost: int) -> Outcome:
        lost, guesses = divmod(cost, self.candidates.penalty)
        weight = self.candidates.total_weight
        proven = self.budget.tried_all and self.safety.budget.tried_all
        return Outcome(guess, guesses / weight, lost / weight, proven)
