"""One suggested guess, and what a risk of losing is worth."""

from dataclasses import dataclass

from ..rules.colours import Word

GUESSES_FOR_A_LOSS = 100  # So 1% of risk is worth one guess.
WORTH_A_WORD = 0.01  # A smaller risk is weighed, but never spoken of.


def cost_of(expected_guesses: float | None, loss_chance: float | None) -> float:
    """What the advice keeps low: the guesses to go, and the price of the risk."""
    return (expected_guesses or 0) + GUESSES_FOR_A_LOSS * (loss_chance or 0)


@dataclass(frozen=True)
class Suggestion:
    """A guess and its figures, as in the JSON. Those that need a look-ahead may be None."""

    word: Word
    expected_guesses: float | None
    expected_left: float
    worst_left: int
    bits: float
    chance: float
    loss_chance: float | None
    proven: bool
    everyday: bool = True
    uncounted: float = 0.0

    @property
    def is_risky(self) -> bool:
        """Whether its chance of losing is large enough to tell a player of."""
        return (self.loss_chance or 0) >= WORTH_A_WORD

    def is_riskier_than(self, other: "Suggestion") -> bool:
        return self.is_risky and (self.loss_chance or 0) > (other.loss_chance or 0)

    def cost(self) -> float:
        return cost_of(self.expected_guesses, self.loss_chance)
