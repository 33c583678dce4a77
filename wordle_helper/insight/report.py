"""One value for all that the clues say, which feeds both the text and the JSON."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..rules.game import Game
from ..rules.hard import hard_mode_fault
from ..words.dictionary import Dictionary

if TYPE_CHECKING:
    from .mistakes import Mend

MENDS_SHOWN = 3
_CHECKED_ROWS = 30  # Warnings stop here, so that a huge file cannot bury its result in them.


@dataclass(frozen=True)
class Candidate:
    """A word that can still be the answer, and the chance that it is."""

    word: str
    chance: float


@dataclass(frozen=True)
class Report:
    game: Game
    dictionary: Dictionary
    words: list[str]  # Likeliest first.
    warnings: tuple[str, ...] = ()
    trouble: str = ""  # Why no word, or no likely word, fits.
    mends: "tuple[Mend, ...]" = ()

    def candidates(self) -> list[Candidate]:
        weights = self.dictionary.weights
        total = sum(map(weights.__getitem__, self.words))
        return [Candidate(word, weights[word] / total) for word in self.words]


def examine(game: Game, dictionary: Dictionary) -> Report:
    words = game.keep(dictionary.answers)
    warnings = _warnings(game, dictionary)
    if words and (game.won or dictionary.is_likely(words[0])):
        return Report(game, dictionary, words, warnings)
    from .mistakes import diagnose  # Most runs have no mistake, and start-up counts.

    if not words:
        trouble, mends = diagnose(game, dictionary, dictionary.answers)
        return Report(game, dictionary, words, warnings, trouble, tuple(mends))
    _, mends = diagnose(game, dictionary, list(filter(dictionary.is_likely, dictionary.answers)))
    trouble = "Only unlikely words are left, and one change would bring back likely ones."
    return Report(game, dictionary, words, warnings, trouble if mends else "", tuple(mends))


def _warnings(game: Game, dictionary: Dictionary) -> tuple[str, ...]:
    warnings = []
    rows = game.rows[:_CHECKED_ROWS]
    for index, row in enumerate(rows):
        called = f"row {index + 1}: {dictionary.alphabet.upper(row.guess)}"
        if row.guess not in dictionary.accepted:
            warnings.append(f"{called} is not in the word list; its colours count all the same")
        if fault := hard_mode_fault(game.with_clues(rows[:index]), row.guess, dictionary.alphabet):
            warnings.append(f"{called} is not legal, since {fault}")
    return tuple(warnings)
