"""What the clues say without a search: candidates, reasons, corrections and hints."""

from typing import NamedTuple

from ..rules.game import Game


class Correction(NamedTuple):
    """A change to the clues, called a mend on screen, and the game that it makes."""

    text: str
    game: Game
    row: int | None  # Counted from 1; None for letter clues.
    words_left: int
