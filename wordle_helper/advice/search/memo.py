"""Costs that are already known, since many lines of play meet in the same position."""

from .node import Node


class Memo:
    def __init__(self) -> None:
        self._costs: dict[Node, int] = {}
        self._floors: dict[Node, int] = {}

    def recall(self, position: Node, bound: int) -> int | None:
        """The position's cost, or a floor that reaches the bound, if either is known."""
        if position in self._costs:
            return self._costs[position]
        floor = self._floors.get(position, 0)
        return floor if floor >= bound else None

    def remember(self, position: Node, result: int, bound: int) -> None:
        """Keep what a search found out about a position.

        A result below the bound is the cost. Any other is only a floor.
        """
        (self._costs if result < bound else self._floors)[position] = result
