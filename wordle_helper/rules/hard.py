"""What a guess must be like.

In hard mode greens stay, and each revealed letter appears as often as it was revealed. Ultra-hard
mode also forbids whatever the clues have ruled out.
"""

from ..wording import counted
from .alphabet import Alphabet
from .board import Board
from .clues import Clue, Row
from .colours import Word
from .facts import Fact, facts
from .game import Game

Demands = frozenset[Fact]  # The facts that must hold for a guess to be legal.


def demands(known: Board | Row, ultra: bool = False) -> list[Fact]:
    """What these clues ask of later guesses.

    Greens come first. The demands of several rows add up, as sets, to those of their board.
    """
    found = [Fact("at", letter, place) for place, letter in sorted(known.green)]
    for letter, revealed in sorted(known.revealed.items()):
        found += (Fact("least", letter, copies) for copies in range(revealed, 0, -1))
    if ultra:
        clues: list[Clue] = [known] if isinstance(known, Row) else [*known.rows, known.letter_clue]
        for clue in clues:
            shown, greys = list(facts(clue)), clue.grey
            found += (fact for fact in shown if fact.kind == "most")
            found += (fact for fact in shown if fact.kind == "not at" and fact.letter not in greys)
    return found


def demands_of(game: Game) -> list[Fact]:
    return demands(game.board, game.rules.ultra_hard) if game.rules.hard else []


def hard_mode_fault(game: Game, guess: Word, alphabet: Alphabet) -> str | None:
    """Why the game would refuse `guess` as the next row, or None if it is legal."""
    for demand in demands_of(game):
        if not demand.holds(guess):
            return f"{game.rules.mode} {_in_words(demand, alphabet.upper(demand.letter))}"
    return None


def _in_words(demand: Fact, letter: str) -> str:
    if demand.kind == "least":
        times = f" {counted(demand.number, 'time')}" if demand.number > 1 else ""
        return f"needs {letter}{times} in every guess"
    if demand.kind == "most":
        return f"allows only {demand.number} {letter}" if demand.number else f"allows no {letter}"
    return f"keeps {letter} {'in' if demand.kind == 'at' else 'out of'} place {demand.number + 1}"
