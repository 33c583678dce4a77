"""The games that `play` sets from the home: an earlier day's, or a weak turn to try again."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ..coach.habits import slips
from ..errors import WordleError
from ..rules.days import Day, date_of, today
from .reviews import Reviewer, from_the_journal
from .session import Session
from .setup import Setup
from .state import State

_RECENT_GAMES = 30
_AT_A_TIME = 6  # Games are reviewed in batches of this size, until one has a weak turn.


class NotStoredError(WordleError):
    """The day's answer is not among those that the home has."""


class Practice(NamedTuple):
    state: State  # The game before the weak turn.
    answer: str
    guess: str  # What the player then played.


def answer_on(setup: Setup, day: Day) -> str:
    """An earlier day's real answer."""
    if day >= today():
        raise WordleError(f"only earlier days can be played here, and {date_of(day)} is not one")
    if answer := dict(setup.lexicon.history.dated).get(day):
        return answer
    raise NotStoredError(f"the answer on {date_of(day)} is not stored")


def weak_turn(setup: Setup, seed: int | None) -> Practice:
    """One of the player's recent weak turns, with a fresh answer.

    A costlier turn is picked more often.
    """
    rng, recent = Random(seed), from_the_journal(setup, last=_RECENT_GAMES)
    # Today's game would give today's answer away to whoever is looking on.
    recent = [game for game in reversed(recent) if (game.state.given_day or 0) < today()]
    for start in range(0, len(recent), _AT_A_TIME):
        games = recent[start : start + _AT_A_TIME]
        results = zip(games, Reviewer(setup).review_each(games), strict=True)
        rated = [(game, result) for game, result in results if not isinstance(result, str)]
        weak = [slip for slip in slips([result for _, result in rated]) if slip.number > 1]
        if weak:
            (slip,) = rng.choices(weak, [(slip.turn.cost or 0) + 0.01 for slip in weak])
            _, state, answers, *_ = rated[slip.game][0]
            state = state._replace(game=state.game.before(slip.number - 1))
            answer = _fresh_answer(Session(setup, state), answers, rng)
            return Practice(state, answer, slip.turn.turn.guess)
    raise WordleError(
        "the journal's games before today have no weak turn after their first: "
        "keep some more games, or play a new one"
    )


def _fresh_answer(session: Session, known: Sequence[str | None], rng: Random) -> str:
    """A word that fits, picked by its chance.

    If possible it is a likely word, and not the real answer.
    """
    dictionary, words = session.position.dictionary, session.position.report.board.words
    todays = [word for day, word in session.setup.lexicon.history.dated if day >= today()]
    for is_wanted in (
        lambda word: word not in todays,
        dictionary.may_offer,
        lambda word: not dictionary.is_unlikely(word),
        lambda word: word not in known,
    ):
        words = list(filter(is_wanted, words)) or words
    return rng.choices(words, list(map(dictionary.weights.__getitem__, words)))[0]
