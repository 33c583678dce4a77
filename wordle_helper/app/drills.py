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
from ..words.dictionary import Dictionary
from .grading import LatestGames
from .position import why_refused
from .reviews import Reviewer, as_stored
from .setup import Setup
from .state import State

DRILLS_IN_A_SET = 5
_RECENT_GAMES = 30
_MOST_WORDS = 60  # A drill from a simulated game has at most this many likely words left.


class Drill(NamedTuple):
    state: State  # The game before the costly turn.
    guess: Word  # The guess that was played on that turn.
    cost: float
    is_own: bool  # False for a position from a simulated game.


class Drills:
    """Makes a drill of each of the player's recent costly turns, and then of simulated games."""

    def __init__(self, setup: Setup, seed: int | None) -> None:
        if not setup.lexicon.is_wordles:
            raise WordleError("drills need Wordle's own word list, so do not choose another")
        self._setup, self._rng, self._reviewer = setup, Random(seed), Reviewer(setup)
        used = setup.lexicon.history.before(today()).last_uses()
        todays = {word for day, word in setup.lexicon.history.dated if day >= today()}
        # Skip today's game, which would give the answer away. An undated game may be today's too,
        # unless its answer is known to have been used before.
        earlier = {
            key: game
            for key, game in journal.by_key(setup.home).items()
            if game.answer not in todays
            and (game.answer in used if game.day is None else game.day < today())
        }
        self._latest = LatestGames(setup.home, earlier, _RECENT_GAMES)
        self.to_grade = len(self._latest.ungraded)

    def prepare(self, on_each_graded: Callable[[], None]) -> Iterator[Drill]:
        """Grade any recent games that lack a grade, and return an endless iterator of drills."""
        own = [d for game in self._latest.graded(on_each_graded).values() for d in self._in(game)]
        # A costlier turn tends to come sooner.
        own.sort(key=lambda drill: self._rng.expovariate(drill.cost))
        return chain(own, self._typical())

    def _in(self, game: JournalGame) -> list[Drill]:
        """Return a drill for each costly turn except the opener, which has no clues to use."""
        (settled,), costs = as_stored(self._setup, [game]), game.rating.costs if game.rating else ()
        return [
            Drill(settled.state._replace(game=settled.game.before(index)), turn.guess, cost, True)
            for index, (turn, cost) in enumerate(zip(settled.game.turns, costs, strict=False))
            if index and cost >= WEAK_COST
        ]

    def _typical(self) -> Iterator[Drill]:
        dictionary = self.dictionary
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
        """Return the typed word, or raise an error that says why the game would refuse it."""
        word = self._setup.notation.word(text)
        if fault := why_refused(drill.state.game, word, self.dictionary):
            raise WordleError(f"{word.upper()} {fault}")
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
        """Whether the new guess costs less than the original guess, to the two decimals shown."""
        return round(self.cost, 2) < round(self.drill.cost, 2)
