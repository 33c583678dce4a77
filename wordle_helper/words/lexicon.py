"""Word lists and their history, from which each day's dictionary is made."""

from collections.abc import Iterable
from math import fsum
from typing import NamedTuple

from ..reading.notation import Notation
from ..rules.alphabet import Alphabet
from ..rules.days import Day
from . import likelihood
from .dictionary import Dictionary
from .english import English
from .history import Answer, History
from .languages import Language

_USED = 0.08  # What is left of a used word's weight, in a list that the model does not cover.
# Games of several boards draw mostly on Wordle's original answers, and ignore its past. About one
# of Dordle's answers in nine is an outsider, and one of Quordle's in sixty.
_OUTSIDERS_ON_TWO_BOARDS, _OUTSIDERS_ON_MORE = 0.11, 0.02


class Lexicon(NamedTuple):
    guesses: tuple[str, ...]  # Best known first.
    weights: dict[str, float] | None  # The list's own; None where the model gives them.
    notation: Notation
    notices: tuple[str, ...]
    history: History
    english: English | None = None
    has_wordles_past: bool = False  # Whether the real game's past answers apply.
    language: Language | None = None  # If the words are from `--language`.
    common: frozenset[str] = frozenset()  # As in `Dictionary`.

    @property
    def alphabet(self) -> Alphabet:
        return self.notation.alphabet

    @property
    def is_wordles(self) -> bool:
        """Whether these are Wordle's own words, any of which may be the answer."""
        return self.weights is None

    def with_answers(self, answers: Iterable[Answer]) -> "Lexicon":
        return self._replace(history=self.history.with_answers(answers))

    def on(self, day: Day) -> Dictionary:
        """The dictionary for that day's Wordle."""
        used = self.history.before(day).last_uses()
        if self.weights is None:
            assert self.english
            weights = likelihood.chances(self.english.model, self.history, day)
        else:
            lighter = {word: _USED * self.weights[word] for word in used.keys() & self.weights}
            weights = self.weights | lighter
        return self._dictionary(weights, used)

    def answers_by_day(self) -> dict[Day, str]:
        """The real Wordle's known answers. It is empty for any other game."""
        return dict(sorted(self.history.dated)) if self.is_wordles and self.has_wordles_past else {}

    def fair(self) -> Dictionary:
        """The dictionary with *fair* chances: those that need no day and no past answer."""
        if self.weights is not None:
            return self._dictionary(self.weights, {})
        assert self.english
        return self._dictionary(self.english.fair_weights, {})

    def for_boards(self, boards: int) -> Dictionary:
        """The dictionary for a game of several boards."""
        if self.weights is not None:
            return self._dictionary(self.weights, {})
        assert self.english
        originals, outsiders, *_ = self.english.model
        share = _OUTSIDERS_ON_TWO_BOARDS if boards == 2 else _OUTSIDERS_ON_MORE
        scale = share / (1 - share) * len(originals) / (fsum(outsiders.values()) or 1)
        weights = {word: min(1, score * scale) for word, score in outsiders.items()}
        return self._dictionary(weights | dict.fromkeys(originals, 1.0), {})

    def _dictionary(self, weights: dict[str, float], used: dict[str, Day | None]) -> Dictionary:
        return Dictionary(
            self.guesses,
            weights,
            self.alphabet,
            self.notices,
            used,
            self.english,
            self.is_wordles,
            self.common,
        )
