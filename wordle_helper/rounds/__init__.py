"""Which word a round was played with, and what that says of the answer.

A *round* is one pass through the three prompts. It does not name its guess, but its letters nearly
spell it. What clues *amount to* is their absent letters, their found letters and their greens. A
guess *explains* a round, for some answer, if the earlier clues with that guess amount to the same
as they do with the round. So it does not matter whether the player types all of a guess's letters,
only the new ones, or everything so far.

`explaining` finds those guesses and weighs them. `recognising` turns that into a chance for each
answer and for each guess. Neither ever changes which words fit.
"""

from typing import NamedTuple

from ..rules.clues import Row

_MUCH_THE_LIKELIEST = 0.7


class Played(NamedTuple):
    """What one round was probably played with."""

    row: Row  # The likeliest guess, in its likeliest colours.
    chances: dict[str, float]  # Of each guess that explains the round, likeliest first.

    @property
    def chance(self) -> float:
        return self.chances[self.row.guess]

    @property
    def is_recognised(self) -> bool:
        """Whether one word is so much the likeliest that the round can be shown as its row."""
        return self.chance >= _MUCH_THE_LIKELIEST
