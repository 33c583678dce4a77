"""The best next guess. The values here need no NumPy; the modules that compute them do."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import NamedTuple

from ..errors import WordleError

STRATEGIES = ("lookahead", "remaining", "entropy", "minimax")
NEEDS_NUMPY = "advice needs NumPy: pip install numpy"


class Settings(NamedTuple):
    strategy: str = STRATEGIES[0]
    top: int = 5
    exact: bool = False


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


class Advice(NamedTuple):
    """Suggestions, best first, and anything that the player should know about them."""

    suggestions: tuple[Suggestion, ...] = ()
    notices: tuple[str, ...] = ()


class StoppedError(Exception):
    """The caller no longer wants the advice that was being worked out."""


def never() -> bool:
    """The answer to "has the caller stopped?" for a caller that always waits."""
    return False


@cache
def available() -> bool:
    try:
        import_module("numpy")
    except ImportError:
        return False
    return True


def require() -> None:
    if not available():
        raise WordleError(NEEDS_NUMPY)
