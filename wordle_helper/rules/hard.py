"""Hard mode: greens stay, and each revealed letter appears as often as it was revealed."""

from ..errors import counted
from .game import Game
from .letters import Alphabet


def hard_mode_fault(game: Game, guess: str, alphabet: Alphabet) -> str | None:
    """Why the game would refuse `guess` as the next row, or None if it is legal."""
    if not game.hard:
        return None
    for place, letter in sorted(game.green):
        if guess[place] != letter:
            return f"hard mode keeps {alphabet.upper(letter)} in place {place + 1}"
    for letter, count in sorted(game.revealed.items()):
        if guess.count(letter) < count:
            times = f" {counted(count, 'time')}" if count > 1 else ""
            return f"hard mode needs {alphabet.upper(letter)}{times} in every guess"
    return None
