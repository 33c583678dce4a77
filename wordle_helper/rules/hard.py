"""Hard mode: greens stay, and each revealed letter appears as often as it was revealed."""

from typing import NamedTuple

from ..wording import counted
from .alphabet import Alphabet
from .board import Board
from .clues import Row
from .game import Game


class Demand(NamedTuple):
    """What hard mode asks of a guess: a letter in its place, or else so many copies of it."""

    letter: str
    place: int | None = None
    copies: int = 1

    def is_met_by(self, guess: str) -> bool:
        if self.place is None:
            return guess.count(self.letter) >= self.copies
        return guess[self.place] == self.letter


Demands = frozenset[Demand]


def demands(known: Board | Row) -> list[Demand]:
    """Greens first. Those of several rows add up, as sets, to those of their board."""
    return [Demand(letter, place) for place, letter in sorted(known.green)] + [
        Demand(letter, None, copies)
        for letter, revealed in sorted(known.revealed.items())
        for copies in range(revealed, 0, -1)
    ]


def hard_mode_fault(game: Game, guess: str, alphabet: Alphabet) -> str | None:
    """Why the game would refuse `guess` as the next row, or None if it is legal."""
    for demand in demands(game.board) if game.rules.hard else ():
        if demand.is_met_by(guess):
            continue
        letter = alphabet.upper(demand.letter)
        if demand.place is not None:
            return f"hard mode keeps {letter} in place {demand.place + 1}"
        times = f" {counted(demand.copies, 'time')}" if demand.copies > 1 else ""
        return f"hard mode needs {letter}{times} in every guess"
    return None
