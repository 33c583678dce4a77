"""The words that fit one board at one moment of a game, with the figures that a review needs."""

from functools import cached_property

import numpy as np

from ..advice.table import Array, ColourTable, code_of
from ..rules.clues import Row
from ..rules.colours import Word
from ..words.dictionary import Dictionary


class Outlook:
    """The words that fit a board, likeliest first, and how a guess would split them."""

    def __init__(self, words: list[Word], dictionary: Dictionary) -> None:
        self.words, self.dictionary = words, dictionary
        self._codes: dict[Word, Array] = {}

    @cached_property
    def chances(self) -> dict[Word, float]:
        return self.dictionary.chances(self.words)

    @cached_property
    def likely(self) -> list[Word]:
        is_every_word = self.words is self.dictionary.answers
        return (
            self.dictionary.plausible if is_every_word else self.dictionary.likely_among(self.words)
        )

    @cached_property
    def weights(self) -> Array:
        return np.fromiter(map(self.dictionary.weights.__getitem__, self.words), float)

    @cached_property
    def _table(self) -> ColourTable:
        return ColourTable(self.words)

    def codes(self, guess: Word) -> Array:
        """Return the code of the colours that the guess gets against each word."""
        if guess not in self._codes:
            self._codes[guess] = self._table.codes_of(guess)
        return self._codes[guess]

    def after(self, row: Row) -> "Outlook":
        places = np.flatnonzero(self.codes(row.guess) == code_of(row.colours)) if self.words else ()
        return Outlook([self.words[place] for place in places], self.dictionary)

    def luck(self, row: Row) -> int:
        """Return the chance, scaled to 0-99, that the guess would leave more words than it did.

        Colours that leave the same number of words count half.
        """
        codes, groups, sizes = np.unique(
            self.codes(row.guess), return_inverse=True, return_counts=True
        )
        sizes[codes == self._table.all_green] = 0  # A win leaves no words.
        chances = np.bincount(groups, self.weights) / self.weights.sum()
        got = sizes[codes == code_of(row.colours)].sum()
        return round(99 * float(chances[sizes > got].sum() + chances[sizes == got].sum() / 2))

    def usually_left(self, guess: Word) -> int:
        """Return the median number of likely words that the guess leaves. A win leaves 0."""
        _, groups = np.unique(self.codes(guess), return_inverse=True)
        is_likely = np.fromiter(
            map(frozenset(self.likely).difference([guess]).__contains__, self.words), float
        )
        sizes, chances = np.bincount(groups, is_likely), np.bincount(groups, self.weights)
        order = np.argsort(sizes, kind="stable")
        middle = np.searchsorted(np.cumsum(chances[order]), chances.sum() / 2)
        return int(sizes[order[middle]])
