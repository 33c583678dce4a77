"""A typical player's games against one answer, which `fit_crowd` fits to the real crowd's.

The player draws an opener as the crowd does. After that they draw among the words that fit every
clue, each by its *pull*: how readily it comes to mind. No game here is ever won by luck of the
draw. Each goes on with a miss, and carries the chance that it has not been won so far. That gives
the same means as plain games do, with far less noise.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordle_helper.advice.table import Array, ColourTable
from wordle_helper.rules.game import USUAL_GUESSES


class Played(NamedTuple):
    """Means over a typical player's games."""

    guesses: float  # A loss counts as one over the limit.
    greens: float  # The letters that were known in place before each later guess, added up.
    misses: Array  # How often each word was a later guess that did not win.


class TypicalPlayer:
    def __init__(self, words: Sequence[str], as_opener: Array) -> None:
        self.words = words
        self._codes = ColourTable(words).rows(words).T.copy()  # A row for each guess.
        self._openers = np.cumsum(as_opener) / as_opener.sum()
        self._opener_shares = as_opener / as_opener.sum()
        digits = np.arange(3**5)[:, None] // 3 ** np.arange(5) % 3
        self._is_green, self._tiles_lit = digits == 2, (digits > 0).sum(axis=1)

    def lit_by_openers(self) -> Array:
        """For each answer, the mean number of an opener's tiles that turn green or yellow."""
        lit = np.zeros(len(self.words))
        for codes, share in zip(self._codes, self._opener_shares, strict=True):
            lit += share * self._tiles_lit[codes]
        return lit

    def play(self, answer: int, pulls: Array, games: int) -> Played:
        """So many games against the word with this index. They are the same in every run."""
        rng = np.random.default_rng(answer)
        guesses = self._openers.searchsorted((np.arange(games) + 0.5) / games)
        guesses = guesses[guesses != answer]
        unsolved = np.full(len(guesses), (1 - self._opener_shares[answer]) / len(guesses))
        colours = self._codes[guesses, answer]
        # Each pair of a game and a word says that the word still fits in that game.
        game, word = np.nonzero(self._codes[guesses] == colours[:, None])
        game, word = game[word != answer], word[word != answer]
        greens = np.zeros((len(guesses), 5), bool)
        turns, known_in_place, misses = 1.0, 0.0, np.zeros(len(self.words))
        for _ in range(1, USUAL_GUESSES):
            greens |= self._is_green[colours]
            others = np.bincount(game, pulls[word], len(guesses))
            fitting = others + pulls[answer]
            turns += unsolved.sum()
            known_in_place += unsolved @ greens.sum(axis=1)
            misses += np.bincount(word, (unsolved / fitting)[game] * pulls[word], len(misses))
            unsolved = unsolved * others / fitting
            if not len(word):
                break
            drawn = np.cumsum(others) - others * rng.random(len(others))
            guesses = word[np.cumsum(pulls[word]).searchsorted(drawn).clip(0, len(word) - 1)]
            colours = self._codes[guesses, answer]
            still_fits = self._codes[guesses[game], word] == colours[game]
            game, word = game[still_fits], word[still_fits]
        return Played(turns + unsolved.sum(), known_in_place, misses)
