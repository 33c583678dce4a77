"""The best next guess. The values here need no NumPy; the modules that compute them do."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from .. import libraries
from ..home.preferences import Preferences
from ..reading.marks import fields
from ..reading.notation import Notation

if TYPE_CHECKING:
    from .suggestion import Suggestion

STRATEGIES = ("lookahead", "remaining", "entropy", "minimax")
VOCABULARIES = ("everyday", "all")
OWN_OPENER, BEST_OF_ALL, BEST_ANSWER = "your opener", "best of all", "best answer"
NEEDS_NUMPY = libraries.how_to_get("numpy")

# Long work calls this often, so that its caller can show progress, or raise `StoppedError`.
Heartbeat = Callable[[], None]


class Settings(NamedTuple):
    strategy: str = STRATEGIES[0]
    top: int = 5
    exact: bool = False
    everyday: bool = False  # Whether to prefer the words that most players know.
    openers: tuple[str, ...] = ()  # The player's own first guesses.
    banned: frozenset[str] = frozenset()

    def preferring(self, preferences: Preferences, notation: Notation) -> "Settings":
        """With the vocabulary and the openers that are set, unless those are another list's."""
        vocabulary = preferences.values.get("vocabulary")
        openers = tuple(map(notation.alphabet.tiles, fields(preferences["openers"])))
        return self._replace(
            everyday=self.everyday if vocabulary is None else vocabulary == "everyday",
            openers=openers if all(opener in notation.words for opener in openers) else (),
        )


class Advice(NamedTuple):
    """Suggestions, the one to play first, and anything that the player should know about them."""

    suggestions: "tuple[Suggestion, ...]" = ()
    notices: tuple[str, ...] = ()
    marks: tuple[tuple[str, str], ...] = ()  # A word, and what it is the best of.
    words_uncounted: int = 0
    likeliest: "Suggestion | None" = None  # If a player would wonder why it is not first.


class StoppedError(Exception):
    """The caller no longer wants the advice that was being worked out."""


def unwatched() -> None:
    """The heartbeat of work that nobody watches."""


def available() -> bool:
    return libraries.has("numpy")


def require() -> None:
    libraries.require("numpy")
