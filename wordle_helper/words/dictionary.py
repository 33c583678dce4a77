"""The words of one game: those that may be guessed, and those that may be the answer."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate

from ..reading.notation import Notation
from ..rules.alphabet import USUAL_LENGTH, Alphabet
from ..rules.colours import Word
from ..rules.days import Day
from . import crowd
from .english import English

LIKELY, USED_BEFORE, UNLIKELY = "likely", "used before", "unlikely"

# In a list with weights of its own, a word is unlikely if it weighs less than this share of the
# heaviest word, and is also among the lightest words that hold this share between them.
_UNLIKELY = 0.02
_RARE_PULL = 0.05  # Of a word that is not everyday, in a list that the crowd's model lacks.


@dataclass(eq=False, repr=False)
class Dictionary:
    """Accepted words and their likelihoods, as `load_dictionary` makes them."""

    guesses: tuple[Word, ...]  # Best known first; every answer is among them.
    weights: dict[Word, float]  # Of the possible answers; all above zero.
    alphabet: Alphabet = field(default_factory=Alphabet)
    notices: tuple[str, ...] = ()
    # Each past answer, with its last day if that is known.
    used: dict[Word, Day | None] = field(default_factory=dict)
    english: English | None = None  # If the words are mostly English.
    modelled: bool = False  # Whether the weights come from `english`, and not from a list.
    # If the list has junk in it, as a language's has: the real, common words. Else it is empty.
    common: frozenset[Word] = frozenset()
    first_weights: dict[Word, float] | None = None  # From before it was reweighted, if it was.
    doubted: frozenset[Word] = frozenset()  # Made unlikely by the rounds of a game.
    own_openers: Sequence[Word] = ()  # Those of the player's recent games, one a game.

    @property
    def length(self) -> int:
        return len(self.guesses[0])

    @cached_property
    def answers(self) -> list[Word]:
        """The possible answers, likeliest first, and among equals best known first."""
        possible = filter(self.weights.__contains__, self.guesses)
        return sorted(possible, key=self.weights.__getitem__, reverse=True)

    @cached_property
    def accepted(self) -> frozenset[str]:
        return frozenset(self.guesses)

    @cached_property
    def one_a_line(self) -> str:
        """The guesses as one text, which a pattern can search far sooner than word by word."""
        return "\n".join(self.guesses)

    @cached_property
    def letters(self) -> frozenset[str]:
        return frozenset("".join(self.common or self.guesses))

    @cached_property
    def pulls(self) -> Mapping[Word, float]:
        """How readily each guess comes to a player's mind, against a usual word."""
        if self._is_the_crowds:
            return self._with_every_guess(crowd.pulls())
        known = self.common or (self.english.everyday if self.english else self.accepted)
        return dict.fromkeys(self.guesses, _RARE_PULL) | dict.fromkeys(known, 1.0)

    @cached_property
    def opener_pulls(self) -> Mapping[Word, float]:
        """The same for a first guess."""
        return self._with_every_guess(crowd.openers()) if self._is_the_crowds else self.pulls

    @property
    def _is_the_crowds(self) -> bool:
        """Whether these are English words of five letters, like those that the crowd plays."""
        return self.english is not None and not self.common and self.length == USUAL_LENGTH

    def _with_every_guess(self, pulls: Mapping[Word, float]) -> Mapping[Word, float]:
        if pulls.keys() == self.accepted:
            return pulls
        return {word: pulls.get(word, 1) for word in self.guesses}

    @cached_property
    def notation(self) -> Notation:
        return Notation(self.length, self.alphabet, self.accepted)

    def group(self, word: Word) -> str:
        """Whether a possible answer is shown as likely, as used before or as unlikely."""
        if word in self.doubted:
            return UNLIKELY
        if word in self.used:
            return USED_BEFORE
        if self.modelled and self.english:
            return LIKELY if word in self.english.likely_if_unused else UNLIKELY
        return LIKELY if self._grouped_by.get(word, 0) >= self._least_likely else UNLIKELY

    def chances(self, words: Sequence[Word]) -> dict[Word, float]:
        """The chance that each of these words is the answer, given that one of them is."""
        total = self.weight_of(words)
        return {word: self.weights[word] / total for word in words}

    def weight_of(self, words: Iterable[Word]) -> float:
        return sum(map(self.weights.__getitem__, words))

    def is_likely(self, word: Word) -> bool:
        return self.group(word) == LIKELY

    def is_unlikely(self, word: Word) -> bool:
        return self.group(word) == UNLIKELY

    def likely_among(self, words: Iterable[Word]) -> list[Word]:
        """Those of the words that are not unlikely. A word that was used before is among them."""
        return [word for word in words if not self.is_unlikely(word)]

    @cached_property
    def plausible(self) -> list[Word]:
        """The answers that are likely, or were used before."""
        if self.modelled and self.english:
            plausible = self.english.likely_if_unused.union(self.used) - self.doubted
            return list(filter(plausible.__contains__, self.answers))
        return self.likely_among(self.answers)

    def must_win(self, word: Word) -> bool:
        """Whether the answer is plausible enough, however light, that advice must not risk it."""
        on_the_list = self.modelled and self.english and word in self.english.plausible
        return (on_the_list and word not in self.doubted) or not self.is_unlikely(word)

    def is_everyday(self, word: Word) -> bool:
        """Whether most players know the word. In a named list, all may count as known."""
        if self.common:
            return word in self.common
        return self.english is None or word in self.english.everyday

    def may_offer(self, word: Word) -> bool:
        """Whether the helper may bring the word up itself: it is neither junk nor offensive."""
        return (word in self.common or not self.common) and word not in self.offensive

    def near(self, word: Word) -> list[Word]:
        """The words that an unlisted one may be a typo for: two letters swapped, or one wrong."""
        if word in self.accepted:
            return []
        swaps = {word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1)}
        half = len(word) // 2
        alike = (w for w in self.guesses if w[:half] == word[:half] or w[half:] == word[half:])
        mistyped = [other for other in alike if sum(map(str.__ne__, other, word)) == 1]
        near = [*sorted(swaps & self.accepted, key=self.guesses.index), *mistyped]
        return [other for other in near if other not in self.offensive]

    @cached_property
    def offensive(self) -> frozenset[str]:
        return self.english.offensive if self.english else frozenset()

    @property
    def _grouped_by(self) -> dict[Word, float]:
        return self.first_weights or self.weights

    @cached_property
    def _least_likely(self) -> float:
        if self.common:  # Junk weighs too much in all for the second test.
            return _UNLIKELY * max(self._grouped_by.values())
        weights = sorted(self._grouped_by.values())
        tail = _UNLIKELY * sum(weights)
        edge = next(
            w for w, below in zip(weights, accumulate(weights), strict=True) if below > tail
        )
        return min(edge, _UNLIKELY * weights[-1])

    def only(self, words: Collection[Word]) -> "Dictionary":
        """A dictionary of just these possible answers."""
        weights = {word: self.weights[word] for word in words}
        guesses, common = tuple(filter(weights.get, self.guesses)), self.common.intersection(words)
        return replace(self, guesses=guesses, weights=weights, common=common, first_weights=None)

    def reweighted(
        self, weights: dict[Word, float], doubted: frozenset[Word] = frozenset()
    ) -> "Dictionary":
        """The same words with other chances. Each stays in its group, unless it is `doubted`."""
        return replace(self, weights=weights, first_weights=self._grouped_by, doubted=doubted)

    def including(self, answer: Word) -> "Dictionary":
        """The dictionary with one more possible answer, as unlikely as any."""
        guesses = self.guesses if answer in self.accepted else (*self.guesses, answer)
        weights = {answer: min(self.weights.values())} | self.weights
        return replace(self, guesses=guesses, weights=weights, first_weights=None)
