"""The words of one game: those that may be guessed, and those that may be the answer."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate

from ..reading.notation import Notation
from ..rules.alphabet import Alphabet

# A word is unlikely if it weighs less than this share of the heaviest word, and is also among
# the lightest words that hold this share of the whole weight between them.
_UNLIKELY = 0.02


@dataclass(frozen=True, eq=False)
class Dictionary:
    """Accepted words and their likelihoods, as `load_dictionary` makes them."""

    guesses: tuple[str, ...] = field(repr=False)  # Best known first; every answer is among them.
    weights: dict[str, float] = field(repr=False)  # Of the possible answers; all above zero.
    alphabet: Alphabet = field(default_factory=Alphabet)
    notices: tuple[str, ...] = ()

    @property
    def length(self) -> int:
        return len(self.guesses[0])

    @cached_property
    def answers(self) -> list[str]:
        """The possible answers, likeliest first, and among equals best known first."""
        possible = filter(self.weights.__contains__, self.guesses)
        return sorted(possible, key=self.weights.__getitem__, reverse=True)

    @cached_property
    def accepted(self) -> frozenset[str]:
        return frozenset(self.guesses)

    @cached_property
    def notation(self) -> Notation:
        return Notation(self.length, self.alphabet, self.accepted)

    def is_likely(self, word: str) -> bool:
        return self.weights[word] >= self._least_likely

    @cached_property
    def _least_likely(self) -> float:
        weights = sorted(self.weights.values())
        tail = _UNLIKELY * sum(weights)
        edge = next(
            w for w, below in zip(weights, accumulate(weights), strict=True) if below > tail
        )
        return min(edge, _UNLIKELY * weights[-1])

    def only(self, words: Collection[str]) -> "Dictionary":
        """A dictionary of just these possible answers."""
        weights = {word: self.weights[word] for word in words}
        return replace(self, guesses=tuple(filter(weights.get, self.guesses)), weights=weights)

    def including(self, answer: str) -> "Dictionary":
        """The dictionary with one more possible answer, as unlikely as any."""
        guesses = self.guesses if answer in self.accepted else (*self.guesses, answer)
        return replace(
            self, guesses=guesses, weights={answer: min(self.weights.values())} | self.weights
        )
