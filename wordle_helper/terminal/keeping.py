"""The journal, as the prompts use it."""

from contextlib import suppress
from typing import NamedTuple

from ..errors import WordleError
from ..home import journal
from ..home.played import Played, played
from ..home.preferences import OFF, ON
from ..insight.stats import sum_up
from ..reading.record import Record, Result
from .console import yes_or_no
from .session import Session
from .setting import remember
from .views import stats as stats_view


class Kept(NamedTuple):
    game: Played
    streak: int
    notices: list[str]


def is_wanted(session: Session) -> bool:
    """The first game's reply is remembered, unless the player has chosen to be asked each time."""
    chosen = session.preferences.values.get("keep-games")
    if chosen in (ON, OFF):
        return chosen == ON
    if chosen:
        return session.ask(yes_or_no("Keep it in your journal?", default=True))
    wanted = session.ask(yes_or_no("Keep your games in a journal?", default=True))
    remember(session, "keep-games", ON if wanted else OFF)
    return wanted


def keep(session: Session, guesses: int, answer: str | None) -> Kept:
    game = session.game
    record = Record.of(game, session.day)._replace(result=Result(guesses, game.won))
    if len(game.moves) == len(game.turns) != guesses:  # Some rows were never entered.
        record = record._replace(moves=())
    finished = played(record._replace(answer=answer, archive=session.is_archive))
    notices = journal.keep(finished).notices
    return Kept(finished, sum_up(journal.games(), session.day).current_streak, notices)


def rate(kept: Kept, answer: str | None, skill: int, luck: int) -> None:
    with suppress(WordleError):
        journal.rate([kept.game._replace(answer=answer, skill=skill, luck=luck)])


def show_stats(session: Session, _: str) -> None:
    session.show(stats_view.stats(session.screen, sum_up(journal.games(), session.day)))
