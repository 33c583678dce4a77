"""The journal, as the prompts use it. No fault in it ever stops the helper."""

from contextlib import suppress

from ..errors import WordleError
from ..home import journal
from ..insight.stats import sum_up
from ..reading.record import Record, Result
from ..wording import counted
from .console import Question, yes_or_no
from .session import Session
from .views import stats as stats_view


def keep(session: Session) -> journal.Played | None:
    """Keep the game that has just ended, if the player wants that."""
    game = session.game
    turns: int | None = len(game.moves)
    if not session.preferences.is_on("keep-games") or len(game.moves) > len(game.turns):
        turns = session.ask(_keep_question(len(game.turns), len(game.moves)))
    if not turns:
        return None
    try:
        kept = journal.played(Record.of(game, session.day)._replace(result=Result(turns, game.won)))
        notices = journal.add([kept]).notices
        streak = sum_up(journal.games(), session.day).current_streak
    except WordleError as error:
        session.say(f"Not kept: {error}.")
        return None
    notes = "".join(f" Note: {notice}." for notice in notices)
    session.say(f"Kept. Your streak is {counted(streak, 'day')}.{notes}")
    return kept


def rate(kept: journal.Played, answer: str | None, skill: int, luck: int) -> None:
    with suppress(WordleError):
        journal.add([kept._replace(answer=answer, skill=skill, luck=luck)], only_known=True)


def show_stats(session: Session, _: str) -> None:
    session.show(stats_view.stats(session.screen, sum_up(journal.games(), session.day)))


def _keep_question(rows: int, turns: int) -> Question[int | None]:
    guesses = "" if rows == turns else f", as {counted(turns, 'guess', 'guesses')}"
    asked = yes_or_no(f"Keep it in your journal{guesses}?", default=True)

    def parse(text: str) -> int | None:
        if guesses and text.isdecimal() and len(text) < 4 and int(text) >= rows:
            return int(text)
        return turns if asked.parse(text) else None

    return Question(asked.label, parse)
