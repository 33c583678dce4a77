"""A game: its clues in order, and its rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from .clues import Clue, Loose, Placed, Row

USUAL_GUESSES = 6


@dataclass(frozen=True)
class Game:
    """An immutable value: adding, undoing or editing a clue makes a new game."""

    clues: tuple[Clue, ...] = ()
    hard: bool = False
    max_guesses: int = USUAL_GUESSES

    def with_clues(self, clues: Iterable[Clue]) -> "Game":
        """The same rules with other clues. Loose clues that say nothing are left out."""
        return replace(self, clues=tuple(filter(None, clues)))

    def add(self, *clues: Clue) -> "Game":
        return self.with_clues(self.clues + clues)

    def swap(self, old: Clue, new: Clue) -> "Game":
        return self.with_clues(new if clue == old else clue for clue in self.clues)

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return tuple(clue for clue in self.clues if isinstance(clue, Row))

    @property
    def won(self) -> bool:
        return any(row.won for row in self.rows)

    @property
    def guesses_left(self) -> int:
        """Only rows use up guesses: loose clues do not tell how many were played."""
        return max(0, self.max_guesses - len(self.rows))

    @cached_property
    def green(self) -> Placed:
        return frozenset(pair for clue in set(self.clues) for pair in clue.green)

    @cached_property
    def revealed(self) -> Counter[str]:
        """The fewest copies of each letter that the clues have shown."""
        counts = Counter(letter for _, letter in self.green)
        for clue in set(self.clues):
            counts |= clue.revealed
        return counts

    @property
    def absent(self) -> frozenset[str]:
        """The letters that were grey and never anything else."""
        greys = frozenset(letter for clue in set(self.clues) for letter in clue.grey)
        return greys.difference(self.revealed)

    @cached_property
    def loose(self) -> Loose:
        """All the loose clues in one, less the greys that only marked a spare copy."""
        merged = Loose()
        for clue in set(self.clues).difference(self.rows):
            assert isinstance(clue, Loose)
            merged |= clue
        return replace(merged, grey=merged.grey & self.absent) if merged.grey else merged

    def keep(self, words: Sequence[str], known: "Game | None" = None) -> list[str]:
        """The words that can still be the answer, in the order given.

        A later stage of the game, as `known`, tells which greys only marked a spare copy.
        """
        loose = self.loose - Loose(grey=frozenset(known.revealed)) if known else self.loose
        return loose.keep(keep_all(dict.fromkeys(self.rows), words))


def keep_all(clues: Iterable[Clue], words: Sequence[str]) -> Sequence[str]:
    """The words that every one of the clues keeps."""
    for clue in clues:
        if not words:
            break
        words = clue.keep(words)
    return words
