"""Costs that are already known, since many lines of play meet in the same position."""

from .position import Position


class Memo:
    def __init__(self) -> None:
        self._costs: dict[Position, int] = {}
        self._floors: dict[Position, int] = {}

    def recall(self, position: Position, bound: int) -> int | None:
        """The position's cost, or a floor that reaches the bound, if either is known."""
        if position in self._costs:
            return self._costs[position]
        floor = self._floors.get(position, 0)
        return floor if floor >= bound else None

    def remember(self, position: Position, result: int, bound: int) -> None:
        """Keep what a search found out about a position.

        A result below the bound is the cost. Any other is only a floor.
        """
        (self._costs if result < bound else self._floors)[position] = result
