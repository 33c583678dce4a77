"""A small position of several boards, searched to the end. Boards are taken as independent."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import product
from math import prod

from ...rules.colours import Word, by_colours
from ...waiting import heartbeat

Group = tuple[str, ...]
OpenBoards = tuple[Group, ...]  # The unsolved boards, sorted.
Cost = tuple[float, float]  # The chance of losing, and then the guesses to go.

_DIGITS = 9  # Costs are rounded, so that equal ones tie.


class Endgame:
    """A search of several boards to the end of the game.

    `others` gives the guesses worth trying in a position, beside its possible answers.
    """

    def __init__(
        self, weights: Mapping[Word, float], others: Callable[[OpenBoards], Iterable[str]]
    ) -> None:
        self.weights, self.others = weights, others
        self.least = cache(self._least)
        self._outcomes = cache(self._compute_outcomes)

    def cost(self, position: OpenBoards, guesses_left: int, guess: Word) -> Cost:
        """The cost of making this guess, and then playing well."""
        heartbeat()
        loss, guesses = 0.0, 1.0
        for outcome in product(*(self._outcomes(group, guess) for group in position)):
            chance = prod(chance for chance, _ in outcome)
            after = tuple(sorted(group for _, group in outcome if group))
            # Beyond a guess for each word, more guesses change nothing.
            lost, more = self.least(after, min(max(0, guesses_left - 1), sum(map(len, after))))
            loss, guesses = loss + chance * lost, guesses + chance * more
        return round(loss, _DIGITS) if guesses_left > 0 else 1.0, round(guesses, _DIGITS)

    def teaches(self, position: OpenBoards, guess: Word) -> bool:
        return any(len(self._outcomes(group, guess)) > 1 for group in position)

    def _least(self, position: OpenBoards, guesses_left: int) -> Cost:
        certain = {group[0] for group in position if len(group) == 1}
        if all(len(group) == 1 for group in position):
            return float(len(certain) > guesses_left), len(certain)
        if certain:
            return self.cost(position, guesses_left, min(certain))
        answers = {word for group in position for word in group}
        best = min(self.cost(position, guesses_left, word) for word in answers)
        # Any other guess is wasted, so it cannot beat this.
        if best > (float(len(position) >= guesses_left), len(position) + 1):
            best = min(
                [best, *(self.cost(position, guesses_left, w) for w in self.others(position))]
            )
        return best

    def _compute_outcomes(self, group: Group, guess: Word) -> list[tuple[float, Group]]:
        """Each smaller group that the guess may leave, with its chance. A solved board is empty."""
        total = sum(map(self.weights.__getitem__, group))
        return [
            (
                sum(map(self.weights.__getitem__, part)) / total,
                () if part == [guess] else tuple(part),
            )
            for part in by_colours(guess, group).values()
        ]
