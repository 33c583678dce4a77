"""A finished game that is given only as its words, and the day for which it can be kept."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..coach.rated import Review
from ..errors import StoreError, WordleError
from ..home import Home, journal, preferences
from ..home.played import is_same, journal_game
from ..rules.days import Day, today
from ..rules.finished import JournalGame
from .preferences import OFF
from .reviews import FinishedGame, named_answers, rates_as_usual
from .setup import Setup
from .state import starting_state

_RECENT = 60  # Days. An answer that is this recent has not come again, so it shows the game's day.


def finished_game(setup: Setup, texts: Sequence[str], answer: Sequence[str]) -> FinishedGame:
    """The game of these guesses. The last is the answer, unless another is named or stored."""
    named = named_answers(setup, answer)
    words, state = setup.notation.listed_words(" ".join(texts)), starting_state(setup)
    boards = state.game.rules.boards
    if len(named or words[-1:]) != boards:
        raise WordleError(f"name one answer for each of the {boards} boards")
    answers = list(named or words[-1:])
    if setup.is_wordle(state.game.rules) and setup.lexicon.has_wordles_past:
        stored = dict(setup.lexicon.history.dated)
        day = _sure_day(answers[0], stored) if state.given_day is None else state.given_day
        state = state._replace(given_day=day)
        answers = [stored[day]] if day is not None and day in stored and not named else answers
    game = state.game
    for word in words:
        if game.won:
            shown = setup.notation.alphabet.upper(game.turns[-1].guess)
            raise WordleError(f"{shown} wins the game, so it must be the last word")
        game = game.played(word, answers)
    return FinishedGame("review", state._replace(game=game), [*answers])


def _sure_day(answer: str, stored: dict[Day, str]) -> Day | None:
    """The day that had this answer lately; or today, if no other day can have had it."""
    days = [day for day, word in stored.items() if word == answer and day <= today()]
    if days:
        return max(days) if max(days) > today() - _RECENT else None
    return today() if all(day in stored for day in range(today())) else None


class Offer(NamedTuple):
    """A game that could be added to the journal. Unless `is_sure`, its day is only assumed."""

    home: Home
    game: JournalGame
    is_sure: bool

    def accept(self) -> list[str]:
        """Keep the game. It gives notices."""
        return journal.keep(self.home, self.game).notices


def offer_to_keep(setup: Setup, finished: FinishedGame, rated: Review) -> Offer | None:
    """The offer; or None if the game is not one for the journal, or is already in it."""
    state, (answer, *_) = finished.state, finished.answers
    is_over = state.game.won or not state.game.guesses_left
    if not (is_over and setup.is_wordle(state.game.rules)):
        return None
    rating = (rated.skill, rated.luck) if rates_as_usual(setup) else None
    game = journal_game(state.record()._replace(day=state.day, answer=answer, rating=rating))
    with suppress(StoreError):  # It has been reported by now.
        kept = journal.games(setup.home)
        is_kept = any(is_same(old._replace(day=game.day), game) and old.is_whole for old in kept)
        is_taken = state.given_day is None and any(old.day == game.day for old in kept)
        is_wanted = preferences.stored(setup.home).get("keep-games") != OFF
        if is_wanted and not (is_kept or is_taken):
            return Offer(setup.home, game, is_sure=state.given_day is not None)
    return None
