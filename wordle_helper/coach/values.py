"""Computes the value of a position and the cost of a guess, both measured in guesses.

A position's *value* is the mean number of guesses needed to finish from it, with fair chances
(which ignore past answers) and the best of the everyday words. A loss counts as one guess more than
the limit. A guess's *cost* is how many more guesses the position needs on average if that guess is
played. Its *extra risk* is how much more often it loses the game than the guess that careful advice
would choose.

A guess that is as good as the helper's own advice has no cost and no extra risk. The advice takes
the past answers into account and weighs risk heavily, so it may differ from the quickest guess.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ..advice import Settings
from ..advice.adviser import Adviser
from ..advice.suggestion import WORTH_A_WORD, Suggestion
from ..advice.table import Array
from ..rules.colours import Word
from ..rules.game import USUAL_GUESSES, Game
from ..words.dictionary import Dictionary
from ..words.english import hard_openers
from . import opening
from .outlook import Outlook

AS_GOOD = 0.05  # Two guesses are equally good if their expected guesses differ by at most this.
RISK_IN_GUESSES = 3  # In a grade, 10% of extra risk weighs as much as 0.3 guesses of cost.
_ANY_RISK = 0.002  # A chance of losing below this is ignored.
# With at least _MANY_WORDS likely words and _GUESSES_TO_SPARE guesses left, a guess is taken to be
# worse than the advice if its estimate is more than _FAR_WORSE above the best guess's estimate. In
# 332 real positions, the estimate for the advice itself was at most 0.07 above.
_MANY_WORDS, _GUESSES_TO_SPARE, _FAR_WORSE = 20, 4, 0.15
_RIVALS = 4  # An opener is compared with this many top openers, using the day's chances.
_NEVER_THE_ADVICE = 0.15  # An opener that costs at least this much is not the best on any day.


class AdviceContext(NamedTuple):
    """What the helper would have known during the game."""

    dictionary: Callable[[], Dictionary]  # Builds the dictionary, only when a guess needs it.
    knows_the_day: bool = False  # If this is false, the dictionary has the fair chances.
    has_grids: bool = False  # Friends' grids can make any word the best opener.


class Assessment(NamedTuple):
    """The player's guess compared with the best guess.

    `value` and `cost` are None if the position was too large to search to the game's end.
    """

    mine: Suggestion
    best: Suggestion  # The guess that the review names as the better choice.
    value: float | None
    cost: float | None
    extra_risk: float = 0
    notices: tuple[str, ...] = ()

    @property
    def is_fine(self) -> bool:
        if self.cost is None:
            return self.mine.bits >= self.best.bits
        return not self.cost and self.extra_risk < WORTH_A_WORD

    @property
    def is_chiefly_risky(self) -> bool:
        """Whether the guess's extra risk is large enough to mention, and outweighs its cost."""
        return self.extra_risk >= WORTH_A_WORD and RISK_IN_GUESSES * self.extra_risk > (
            self.cost or 0
        )


class Valuer:
    """Assesses guesses with one dictionary's chances, which should be the fair chances."""

    def __init__(self, dictionary: Dictionary, settings: Settings) -> None:
        self._dictionary, self._settings = dictionary, settings
        careful = settings._replace(guards_plausible=False)
        self._careful = Adviser(dictionary, careful)
        self._quickest = self._careful.variant(dictionary, careful._replace(avoids_risk=False))
        # Openers are cached, because many games start with the same guess.
        self._openers: dict[tuple[Game, Word], Assessment] = {}

    def value_of(self, game: Game, boards: Sequence[Outlook]) -> float | None:
        picks = self._quickest.compare(game, _words(boards), [], with_best_known=True).suggestions
        return _within_the_limit(picks[0].expected_guesses, game)

    def assess(
        self, game: Game, boards: Sequence[Outlook], guess: Word, advised: AdviceContext
    ) -> Assessment:
        """Assess a guess in a game that is not yet won. `boards` holds each board's candidates."""
        if not game.moves and (game, guess) not in self._openers:
            assess = self._by_estimate if self._has_an_estimate(game) else self._by_search
            self._openers[game, guess] = assess(game, boards, guess)
        found = self._openers.get((game, guess)) or self._by_search(game, boards, guess)
        if not game.guesses_left:  # The game is already lost, so the guess costs nothing.
            return found._replace(cost=0.0, extra_risk=0)
        if not (found.cost or found.extra_risk) or game.unsolved[1:]:
            return found
        if self._has_an_estimate(game) and not advised.has_grids:
            is_as_good = self._is_an_advised_opener(game, boards[0], found, advised)
        elif self._is_far_from_the_advice(game, boards[0], found, advised):
            is_as_good = False
        else:
            is_as_good = self._is_as_good_as_the_advice(game, boards, guess, advised)
        return found._replace(cost=0.0, extra_risk=0) if is_as_good else found

    def _by_search(self, game: Game, boards: Sequence[Outlook], guess: Word) -> Assessment:
        advice = self._quickest.compare(game, _words(boards), [guess], with_best_known=True)
        best, mine = advice.suggestions
        value, with_mine = (_within_the_limit(pick.expected_guesses, game) for pick in (best, mine))
        if value is None or with_mine is None:
            return Assessment(mine, best, None, None, notices=advice.notices)
        found = Assessment(mine, best, value, _cost(with_mine - value), notices=advice.notices)
        if max(mine.loss_chance or 0, best.loss_chance or 0) < _ANY_RISK:
            return found
        # The quickest play takes risks later on that a careful player would avoid, so compare the
        # guesses again. `with_care` is the player's guess, followed by careful play.
        safest, with_care = best, mine
        if not game.unsolved[1:]:
            picks = self._careful.compare(game, _words(boards), [guess], True).suggestions
            if picks[0].expected_guesses is not None:  # This search may be too large on its own.
                safest, with_care = picks
        if with_care.cost() <= safest.cost() + AS_GOOD:
            return found._replace(cost=0.0)
        more_risk = (with_care.loss_chance or 0) - (safest.loss_chance or 0)
        found = found._replace(extra_risk=max(0, more_risk))
        is_quicker_too = (safest.expected_guesses or 0) < with_mine - AS_GOOD
        names_the_safe_one = found.is_chiefly_risky or (best.is_risky and is_quicker_too)
        return found._replace(best=safest) if names_the_safe_one else found

    def _is_far_from_the_advice(
        self, game: Game, board: Outlook, found: Assessment, advised: AdviceContext
    ) -> bool:
        """Return whether an estimate shows, without a search, that the day's advice is far better.

        The estimate ignores risk, so it is used only in normal mode and with guesses to spare.
        """
        has_room = not game.rules.hard and game.guesses_left >= _GUESSES_TO_SPARE
        if not (self._dictionary.modelled and has_room and len(board.likely) >= _MANY_WORDS):
            return False
        weights = _weights_of(board, advised)
        picks = found.mine, found.best
        mine, best = (_estimate(game, board, pick.word, weights) for pick in picks)
        return mine > best + _FAR_WORSE

    def _is_as_good_as_the_advice(
        self, game: Game, boards: Sequence[Outlook], guess: Word, advised: AdviceContext
    ) -> bool:
        dictionary = advised.dictionary()
        adviser = self._careful.variant(dictionary, self._settings)
        weights, column = dictionary.weights, adviser.setup.table.column
        fitting = [
            sorted(words, key=lambda word: (-weights[word], column.get(word, 0)))
            for words in _words(boards)
        ]
        # In normal mode it is enough to compare with the best everyday word, since a rarer word is
        # advised only if it is better. In hard mode a slower word may be advised for safety, so
        # compare with the advice itself.
        advice, mine = adviser.compare(game, fitting, [guess], not game.rules.hard).suggestions
        # With no day, the advice uses the fair chances, by which the guess has already been found
        # to have a cost. That cost is then dropped only if the guess is the very word advised.
        if not advised.knows_the_day:
            return advice.word == guess
        return mine.expected_guesses is not None and mine.cost() <= advice.cost() + AS_GOOD

    def _has_an_estimate(self, game: Game) -> bool:
        """Return whether the next guess is the opener of an ordinary game of Wordle."""
        rules = game.rules
        is_ordinary = rules.boards == 1 and rules.max_guesses >= USUAL_GUESSES
        is_wordles = self._dictionary.modelled and not self._settings.exact
        return is_ordinary and is_wordles and not game.moves and bool(self._best_openers(game))

    def _best_openers(self, game: Game) -> list[Word]:
        fitted = opening.fitted(game.rules.hard)
        listed = fitted.best_everyday if self._settings.everyday else fitted.best_of_all
        return [word for word in listed if word in self._careful.setup.table.column]

    def _by_estimate(self, game: Game, boards: Sequence[Outlook], guess: Word) -> Assessment:
        (start,) = boards

        def rated(word: Word) -> Suggestion:
            chance = self._dictionary.weights.get(word, 0) / float(start.weights.sum())
            guesses = _estimate(game, start, word, start.weights)
            return Suggestion(word, guesses, 0, 0, 0, chance, loss_chance=None, proven=False)

        best, mine = rated(self._best_openers(game)[0]), rated(guess)
        return Assessment(mine, best, best.cost(), _cost(mine.cost() - best.cost()))

    def _is_an_advised_opener(
        self, game: Game, start: Outlook, found: Assessment, advised: AdviceContext
    ) -> bool:
        """Return whether the opener is as good as the day's best, or is safe in hard mode."""
        guess = found.mine.word
        if game.rules.hard and guess in hard_openers():
            return True
        if (found.cost or 0) >= _NEVER_THE_ADVICE:
            return False
        weights = _weights_of(start, advised)
        best = min(
            _estimate(game, start, word, weights) for word in self._best_openers(game)[:_RIVALS]
        )
        return _estimate(game, start, guess, weights) <= best + AS_GOOD


def _estimate(game: Game, board: Outlook, guess: Word, weights: Array) -> float:
    constants = opening.fitted(game.rules.hard).constants
    return opening.expected_guesses(board.codes(guess), weights, constants)


def _weights_of(board: Outlook, advised: AdviceContext) -> Array:
    return np.fromiter(map(advised.dictionary().weights.__getitem__, board.words), float)


def _words(boards: Sequence[Outlook]) -> list[list[Word]]:
    return [board.words for board in boards]


def _within_the_limit(guesses: float | None, game: Game) -> float | None:
    """Cap the guesses at what a loss counts as. The estimate for several boards can exceed it."""
    return None if guesses is None else min(guesses, game.guesses_left + 1)


def _cost(more_guesses: float) -> float:
    """Return the cost, rounded as the journal stores it, or 0 if it is at most `AS_GOOD`."""
    return round(more_guesses, 3) if more_guesses > AS_GOOD else 0.0
