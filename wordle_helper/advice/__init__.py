"""The best next guess. Only the modules that compute these values load NumPy."""

from typing import TYPE_CHECKING, NamedTuple

from ..rules.colours import Word

if TYPE_CHECKING:
    from .suggestion import Suggestion

STRATEGIES = ("lookahead", "remaining", "entropy", "minimax")
VOCABULARIES = ("everyday", "all")
OWN_OPENER, BEST_OF_ALL, BEST_ANSWER = "your opener", "best of all", "best answer"


class Settings(NamedTuple):
    strategy: str = STRATEGIES[0]
    top: int = 5
    exact: bool = False
    everyday: bool = False  # Whether to prefer the words that most players know.
    openers: tuple[Word, ...] = ()  # The player's own first guesses.
    banned: frozenset[str] = frozenset()
    played: tuple[str, ...] = ()  # What the rounds were probably played with. They are banned too.
    may_be_last: bool = False  # Whether the count is in doubt, and this may be the last guess.
    # A review's figures have no price for risk: a loss is just one guess more than the limit.
    avoids_risk: bool = True
    guards_plausible: bool = True  # Whether hard mode keeps to lines that win every plausible word.


class Advice(NamedTuple):
    """Suggestions, the one to play first, and anything that the player should know about them."""

    suggestions: "tuple[Suggestion, ...]" = ()
    notices: tuple[str, ...] = ()
    marks: tuple[tuple[str, str], ...] = ()  # A word, and what it is the best of.
    words_uncounted: int = 0
    rival: "Suggestion | None" = None  # A likelier or a quicker word, which a player may prefer.
    at_risk: tuple[str, ...] = ()  # Some words that the rival would lose, and the first saves.
