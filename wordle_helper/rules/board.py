"""A board: the clues about one answer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from .clues import Clue, LetterClue, Placed, Row
from .colours import Word


class _Clues(NamedTuple):
    clues: tuple[Clue, ...] = ()


class Board(_Clues):  # A subclass, so that it can cache what follows from them.
    """The clues about one answer, and what follows from them.

    >>> Board((Row("crane", "bbyby"),)).candidates(["abbey", "cable", "medal"])
    ['abbey', 'medal']
    """

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return tuple(clue for clue in self.clues if isinstance(clue, Row))

    def has_letters_above(self, row: Row) -> bool:
        """Whether a letter clue came before the row.

        The screen numbers letter clues too, so a message must not call such a row by its number.
        """
        return row in self.rows and self.clues.index(row) != self.rows.index(row)

    @cached_property
    def answer(self) -> str | None:
        """The guess that was all green, if there was one."""
        return next((row.guess for row in self.rows if row.won), None)

    @property
    def solved(self) -> bool:
        return self.answer is not None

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

    @cached_property
    def absent(self) -> frozenset[str]:
        """The letters that were grey and never anything else."""
        greys = frozenset(letter for clue in set(self.clues) for letter in clue.grey)
        return greys.difference(self.revealed)

    @cached_property
    def letters(self) -> frozenset[str]:
        """Every letter that has had a colour."""
        return self.absent.union(self.revealed)

    def accounts_for(self, other: "Board") -> bool:
        """Whether these clues show every letter and every green that the others do."""
        has_the_found = self.revealed.keys() >= other.revealed.keys()
        return has_the_found and self.letters >= other.letters and self.green >= other.green

    @cached_property
    def letter_clue(self) -> LetterClue:
        """All the letter clues in one, less the greys that only marked a spare copy."""
        merged = LetterClue()
        for clue in set(self.clues):
            if isinstance(clue, LetterClue):
                merged |= clue
        return merged._replace(grey=merged.grey & self.absent) if merged.grey else merged

    def candidates(self, words: Sequence[Word], later: "Board | None" = None) -> list[str]:
        """The words that can still be the answer, in the order given.

        A `later` stage of the board tells which greys only marked a spare copy.
        """
        letter_clue = self.letter_clue
        if later:
            letter_clue -= LetterClue(grey=frozenset(later.revealed))
        return letter_clue.candidates(fitting_all(dict.fromkeys(self.rows), words))


def fitting_all(clues: Iterable[Clue], words: Sequence[Word]) -> Sequence[str]:
    """The words that fit every one of the clues."""
    for clue in clues:
        if not words:
            break
        words = clue.candidates(words)
    return words
