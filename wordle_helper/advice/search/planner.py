"""Which search a position needs, and what its costs come to in guesses and in risk."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property

from ...rules.colours import Word
from ..suggestion import WORTH_A_WORD
from .effort import Budget, Effort
from .floors import Floors
from .lookahead import Costed, Lookahead, Outcome
from .node import Candidates, Node
from .safety import Hint, Safety


def apart_from(found: list[Costed], among: Callable[[str], bool]) -> Callable[[str], bool]:
    taken = {entry.word for entry in found}
    return (lambda word: among(word) and word not in taken) if taken else among


class Planner:
    """Finds the best guesses for a position, by whichever search it needs.

    `usual` tells the guesses that later moves keep to, unless a loss threatens. None is all.
    Where some line of play wins every word that `is_guarded`, only such lines come first.
    """

    def __init__(
        self,
        candidates: Candidates,
        start: Node,
        effort: Effort,
        usual: Callable[[str], bool] | None = None,
        is_guarded: Callable[[str], bool] | None = None,
        hints: Sequence[Hint] = (),
    ) -> None:
        self.candidates, self.start, self.usual = candidates, start, usual
        self._hints, self._safety = hints, None
        self.budget = Budget(effort)
        if is_guarded and effort.safety_work:
            self._safety = Safety(candidates, Budget.for_safety(effort), is_guarded)
        self.floors = Floors(candidates, start, self.budget)

    @cached_property
    def _careful(self) -> Lookahead | None:
        """The search that plays only safe guesses; or None if none is needed, or none is known."""
        if not self._safety or self._safety.find(self.start, self._hints) is None:
            return None
        return Lookahead(self.floors.keeping_to(self.usual), self._safety)

    @cached_property
    def _free(self) -> Lookahead:
        """The search that may lose any word, at its price.

        Its later moves keep to the usual guesses, unless that leaves a risk that matters.
        """
        quick = Lookahead(self.floors.keeping_to(self.usual))
        if quick.floors is self.floors or self._safety:
            return quick
        best = quick.best(1, self.usual or bool, self.candidates.infinite)
        is_enough = best and not quick.risk_matters(best[0].lost, self.start)
        return quick if is_enough or self.budget.effort.estimate_error else Lookahead(self.floors)

    def best(
        self, top: int, among: Callable[[str], bool], bound: int | None = None
    ) -> list[Costed]:
        """The best guesses `among` some, with costs below the bound. Each call gets fresh work."""
        bound = self.candidates.infinite if bound is None else bound
        if not self._careful:
            return self._free.best(top, among, bound)
        found, unsafe = self._careful.best(top, among, bound), self.candidates.unsafe
        if len(found) < top and bound > unsafe:
            others = self._free.best(top - len(found), apart_from(found, among), bound - unsafe)
            found += [other._replace(cost=other.cost + unsafe) for other in others]
        return found

    def to_beat(self, cost: int, margin: float) -> int:
        """The bound for a guess that must save `margin` guesses on this cost."""
        return cost - max(1, math.ceil(margin * self.candidates.total_weight)) + 1

    def saves_enough(self, rival: Costed, best: Costed, margin: float) -> bool:
        """Whether a rival saves `margin` guesses, a risk worth speaking of, or a guarded word."""
        its, bests = self.outcome(rival), self.outcome(best)
        return (
            (bests.expected_guesses or 0) - (its.expected_guesses or 0) >= margin
            or (bests.loss_chance or 0) - (its.loss_chance or 0) >= WORTH_A_WORD
            or best.cost >= self.candidates.unsafe > rival.cost
        )

    def is_needlessly_unsafe(self, guess: Word) -> bool:
        """Whether the guess can lose a guarded word, where another guess would not."""
        return self._careful is not None and self._careful.rate(guess) is None

    def rate(self, guess: Word) -> Outcome:
        """What any one guess costs, whether or not it is listed, legal or useful."""
        costed = (self._careful and self._careful.rate(guess)) or self._free.rate(guess)
        assert costed
        return self.outcome(costed)

    def outcome(self, costed: Costed) -> Outcome:
        guesses = costed.cost % self.candidates.unsafe - self.candidates.loss_price * costed.lost
        weight = self.candidates.total_weight
        proven = self.budget.tried_all and (not self._safety or self._safety.budget.tried_all)
        return Outcome(costed.word, guesses / weight, costed.lost / weight, proven)
