"""What a guess must be like.

In hard mode greens stay, and each revealed letter appears as often as it was revealed. Ultra-hard
mode also forbids whatever the clues have ruled out.
"""

from typing import NamedTuple

from ..wording import counted
from .alphabet import Alphabet
from .board import Board
from .clues import Clue, Row, ruled_out
from .colours import Word
from .game import Game


class Demand(NamedTuple):
    """What hard mode asks of a guess: a letter in its place, or else so many copies of it."""

    letter: str
    place: int | None = None
    copies: int = 1
    forbidden: bool = False  # Then it asks the opposite.

    def is_met_by(self, guess: Word) -> bool:
        if self.place is None:
            return (guess.count(self.letter) >= self.copies) != self.forbidden
        return (guess[self.place] == self.letter) != self.forbidden


Demands = frozenset[Demand]


def demands(known: Board | Row, ultra: bool = False) -> list[Demand]:
    """What these clues ask of later guesses.

    Greens first. Those of several rows add up, as sets, to those of their board.
    """
    found = [Demand(letter, place) for place, letter in sorted(known.green)] + [
        Demand(letter, None, copies)
        for letter, revealed in sorted(known.revealed.items())
        for copies in range(revealed, 0, -1)
    ]
    if ultra:
        clues: list[Clue] = [known] if isinstance(known, Row) else [*known.rows, known.letter_clue]
        for clue in clues:
            found += _forbidden(clue)
    return found


def _forbidden(clue: Clue) -> list[Demand]:
    capped, not_at = ruled_out(clue)
    return [Demand(letter, None, clue.revealed[letter] + 1, True) for letter in capped] + [
        Demand(letter, place, 1, True) for place, letter in not_at if letter not in clue.grey
    ]


def demands_of(game: Game) -> list[Demand]:
    return demands(game.board, game.rules.ultra_hard) if game.rules.hard else []


def hard_mode_fault(game: Game, guess: Word, alphabet: Alphabet) -> str | None:
    """Why the game would refuse `guess` as the next row, or None if it is legal."""
    for demand in demands_of(game):
        if not demand.is_met_by(guess):
            return f"{game.rules.mode} {_in_words(demand, alphabet.upper(demand.letter))}"
    return None


def _in_words(demand: Demand, letter: str) -> str:
    if demand.place is not None:
        return f"keeps {letter} {'out of' if demand.forbidden else 'in'} place {demand.place + 1}"
    if demand.forbidden:
        return f"allows {f'only {demand.copies - 1}' if demand.copies > 1 else 'no'} {letter}"
    times = f" {counted(demand.copies, 'time')}" if demand.copies > 1 else ""
    return f"needs {letter}{times} in every guess"
