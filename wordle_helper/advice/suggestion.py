"""One suggested guess."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Suggestion:
    """A guess and its figures, as in the JSON. Those that need a look-ahead may be None."""

    word: str
    expected_guesses: float | None
    expected_left: float
    worst_left: int
    bits: float
    chance: float
    loss_chance: float | None
    proven: bool
    everyday: bool = True
    uncounted: float = 0.0

    def is_riskier_than(self, other: "Suggestion") -> bool:
        return (self.loss_chance or 0) > (other.loss_chance or 0)
