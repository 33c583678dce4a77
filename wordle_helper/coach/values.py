"""What a position is worth, and what a guess costs there, both in guesses.

A position's *value* is the number of guesses that it needs on average, with fair chances and the
best words that people know. A loss counts as one guess more than the limit. A guess's *cost* is how
many more the position needs with that guess. Its *extra risk* is how much more often it loses the
game than the safest sensible guess would.

A guess that is as good as the helper's own advice has no cost and no extra risk. That advice knows
the past answers and weighs risk heavily, so it may differ from the quickest guess.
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

AS_GOOD = 0.05  # A guess within so many guesses of another is as good as it.
RISK_IN_GUESSES = 3  # In a grade, 10% of extra risk weighs as much as 0.3 guesses of cost.
_ANY_RISK = 0.002  # A smaller chance of losing is not looked into.
# With so many likely words and guesses left, a guess whose estimate is this much above another's is
# not as good as the advice. In 332 real positions, the advice's own was at most 0.07 above.
_MANY_WORDS, _GUESSES_TO_SPARE, _FAR_WORSE = 20, 4, 0.15
_RIVALS = 4  # An opener is compared with so many of the best, under the day's chances.
_NEVER_THE_ADVICE = 0.15  # An opener that costs this much is not the best on any day.


class Advised(NamedTuple):
    """What the helper would have known during the game."""

    dictionary: Callable[[], Dictionary]  # It is made only if some guess needs it.
    knows_the_day: bool = False  # If it does not, the dictionary has the fair chances.
    has_grids: bool = False  # Friends' grids can make any word the best opener.


class Assessment(NamedTuple):
    """One guess against the best. With no look-ahead, the value and the cost are None."""

    mine: Suggestion
    best: Suggestion  # The guess to name as the better one.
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
        """Whether its extra risk is large enough to speak of, and outweighs its cost."""
        return self.extra_risk >= WORTH_A_WORD and RISK_IN_GUESSES * self.extra_risk > (
            self.cost or 0
        )


class Valuer:
    """It assesses guesses with one dictionary's chances, which should be the fair ones."""

    def __init__(self, dictionary: Dictionary, settings: Settings) -> None:
        self._dictionary, self._settings = dictionary, settings
        careful = settings._replace(guards_plausible=False)
        self._careful = Adviser(dictionary, careful)
        self._quickest = self._careful.variant(dictionary, careful._replace(avoids_risk=False))
        self._openers: dict[tuple[Game, Word], Assessment] = {}  # Many games share one.

    def value_of(self, game: Game, boards: Sequence[Outlook]) -> float | None:
        picks = self._quickest.compare(game, _words(boards), [], with_best_known=True).suggestions
        return _within_the_limit(picks[0].expected_guesses, game)

    def assess(
        self, game: Game, boards: Sequence[Outlook], guess: Word, advised: Advised
    ) -> Assessment:
        """The guess in a game that has not been won. `boards` has the words of each board."""
        if not game.moves and (game, guess) not in self._openers:
            assess = self._by_estimate if self._has_an_estimate(game) else self._by_search
            self._openers[game, guess] = assess(game, boards, guess)
        found = self._openers.get((game, guess)) or self._by_search(game, boards, guess)
        if not game.guesses_left:  # The game was lost already, so no guess can add to that.
            return found._replace(cost=0.0, extra_risk=0)
        if found.cost is None or not (found.cost or found.extra_risk) or game.unsolved[1:]:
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
        # The quickest lines take risks that a careful player would avoid later, so look again.
        # `with_care` is the player's guess, followed by careful play.
        safest, with_care = best, mine
        if not game.unsolved[1:]:
            safest, with_care = self._careful.compare(
                game, _words(boards), [guess], True
            ).suggestions
        if with_care.cost() <= safest.cost() + AS_GOOD:
            return found._replace(cost=0.0)
        more_risk = (with_care.loss_chance or 0) - (safest.loss_chance or 0)
        found = found._replace(extra_risk=max(0, more_risk))
        is_quicker_too = (safest.expected_guesses or 0) < with_mine - AS_GOOD
        names_the_safe_one = found.is_chiefly_risky or (best.is_risky and is_quicker_too)
        return found._replace(best=safest) if names_the_safe_one else found

    def _is_far_from_the_advice(
        self, game: Game, board: Outlook, found: Assessment, advised: Advised
    ) -> bool:
        """Whether an estimate shows that the day's advice is far better, with no need to search.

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
        self, game: Game, boards: Sequence[Outlook], guess: Word, advised: Advised
    ) -> bool:
        dictionary = advised.dictionary()
        adviser = self._careful.variant(dictionary, self._settings)
        weights, column = dictionary.weights, adviser.setup.table.column
        fitting = [
            sorted(words, key=lambda word: (-weights[word], column.get(word, 0)))
            for words in _words(boards)
        ]
        # In normal mode the best everyday word will do, since a rarer one is advised only if it is
        # better. In hard mode a slower one may be advised for safety, so ask for the advice itself.
        advice, mine = adviser.compare(game, fitting, [guess], not game.rules.hard).suggestions
        if not advised.knows_the_day:  # Other guesses have been compared by these chances already.
            return advice.word == guess
        return mine.expected_guesses is not None and mine.cost() <= advice.cost() + AS_GOOD

    def _has_an_estimate(self, game: Game) -> bool:
        """Whether this is the first guess of an ordinary game of Wordle."""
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
        self, game: Game, start: Outlook, found: Assessment, advised: Advised
    ) -> bool:
        """Whether the opener is as good as the day's best, or is one of hard mode's safe ones."""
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


def _weights_of(board: Outlook, advised: Advised) -> Array:
    return np.fromiter(map(advised.dictionary().weights.__getitem__, board.words), float)


def _words(boards: Sequence[Outlook]) -> list[list[Word]]:
    return [board.words for board in boards]


def _within_the_limit(guesses: float | None, game: Game) -> float | None:
    """Cap the guesses at what a loss counts as. The estimate for several boards can exceed it."""
    return None if guesses is None else min(guesses, game.guesses_left + 1)


def _cost(more_guesses: float) -> float:
    """The cost, to as many decimals as the journal keeps."""
    return round(more_guesses, 3) if more_guesses > AS_GOOD else 0.0
