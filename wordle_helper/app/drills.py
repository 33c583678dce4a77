"""Drills: positions from the player's costly turns, each to be tried again with one guess."""

from collections.abc import Callable, Iterator
from itertools import chain
from random import Random
from typing import NamedTuple

from ..coach.rated import WEAK_COST, RatedTurn
from ..coach.typical import typical_game
from ..errors import WordleError
from ..home import journal
from ..rules.colours import Word
from ..rules.days import today
from ..rules.finished import JournalGame
from ..rules.game import Game, combined_rules
from ..rules.hard import hard_mode_fault
from ..words.dictionary import Dictionary
from .grading import LatestGames
from .reviews import Reviewer, as_stored
from .setup import Setup
from .state import State

DRILLS_IN_A_SET = 5
_RECENT_GAMES = 30
_MOST_WORDS = 60  # A typical player's position has at most so many likely words.


class Drill(NamedTuple):
    state: State  # The game before the costly turn.
    guess: Word  # What was then played.
    cost: float
    is_own: bool  # False for a typical player's position.


class Drills:
    """It sets each of the player's costly turns once, and after them a typical player's."""

    def __init__(self, setup: Setup, seed: int | None) -> None:
        if not setup.lexicon.is_wordles:
            raise WordleError("drills need Wordle's own word list, so do not choose another")
        self._setup, self._rng, self._reviewer = setup, Random(seed), Reviewer(setup)
        used = setup.lexicon.history.before(today()).last_uses()
        todays = {word for day, word in setup.lexicon.history.dated if day >= today()}
        # Today's game would give its answer away. One with no day may be today's too.
        earlier = {
            key: game
            for key, game in journal.by_key(setup.home).items()
            if game.answer not in todays
            and (game.answer in used if game.day is None else game.day < today())
        }
        self._latest = LatestGames(setup.home, earlier, _RECENT_GAMES)
        self.to_grade = len(self._latest.ungraded)

    def prepare(self, on_each_graded: Callable[[], None]) -> Iterator[Drill]:
        """An endless run of drills. Games that lack a grade get it first."""
        own = [d for game in self._latest.graded(on_each_graded).values() for d in self._in(game)]
        # A costlier turn tends to come sooner.
        own.sort(key=lambda drill: self._rng.expovariate(drill.cost))
        return chain(own, self._typical())

    def _in(self, game: JournalGame) -> list[Drill]:
        """The game's costly turns after the opener, which has no position to think about."""
        (settled,), costs = as_stored(self._setup, [game]), game.rating.costs if game.rating else ()
        return [
            Drill(settled.state._replace(game=settled.game.before(index)), turn.guess, cost, True)
            for index, (turn, cost) in enumerate(zip(settled.game.turns, costs, strict=False))
            if index and cost >= WEAK_COST
        ]

    def _typical(self) -> Iterator[Drill]:
        dictionary = self._reviewer.coach().dictionary
        rules = combined_rules(preferred=self._setup.preferences.rules)
        while True:
            rows = typical_game(dictionary, self._rng)
            for index in range(1, len(rows)):
                state = State(Game(rules).add(*rows[:index]), today())
                if len(state.game.board.candidates(dictionary.plausible)) <= _MOST_WORDS:
                    cost = self._reviewer.rate_guess(state, rows[index].guess).cost or 0
                    if cost >= WEAK_COST:
                        yield Drill(state, rows[index].guess, cost, False)
                        break

    def legal_guess(self, drill: Drill, text: str) -> Word:
        """The typed word, or an error that says why the game would refuse it."""
        notation = self._setup.notation
        word = notation.word(text)
        if not notation.is_listed(word):
            raise WordleError(f"{word.upper()} is not in the word list")
        if fault := hard_mode_fault(drill.state.game, word, notation.alphabet):
            raise WordleError(f"{word.upper()} is not legal, since {fault}")
        return word

    def rate(self, drill: Drill, guess: Word) -> RatedTurn:
        return self._reviewer.rate_guess(drill.state, guess)

    @property
    def dictionary(self) -> Dictionary:
        return self._reviewer.coach().dictionary


class Attempt(NamedTuple):
    drill: Drill
    cost: float

    @property
    def is_better(self) -> bool:
        """Whether it costs less than the game's guess did, to the decimals that are shown."""
        return round(self.cost, 2) < round(self.drill.cost, 2)
