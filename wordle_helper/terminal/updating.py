"""Past answers at the prompts: `/update`, the daily fetch, and a word when they are old."""

from contextlib import suppress

from ..errors import WordleError
from ..home import answers, journal, preferences
from ..rules.days import date_of, today
from ..words.english import BUNDLED_THROUGH
from .session import Session

_STALE_AFTER = 7  # Days.
_DAILY_TIME_OUT = 4  # Seconds, since the player is waiting to start.
_LAST_UPDATE = "last-update"  # Kept beside the preferences.


def keep_current(session: Session) -> None:
    if not session.lexicon.has_wordles_past or session.game.rules.boards > 1:
        return
    preferred = session.preferences
    if preferred.is_on("daily-update") and preferred.values.get(_LAST_UPDATE) != str(today()):
        try:
            preferences.put(_LAST_UPDATE, str(today()))
            update(session, "", _DAILY_TIME_OUT)
        except WordleError as error:
            session.say(f"The daily update failed: {error}.")
    days = [BUNDLED_THROUGH]
    with suppress(WordleError):
        # The player's own games do not show that the days between them are known.
        own = {(game.day, game.answer) for game in journal.games()}
        days += [answers.last_day() or 0, *(day for day, _ in session.lexicon.history.dated - own)]
    if max(days) < min(session.day, today()) - _STALE_AFTER:
        session.say(f"Past answers end on {date_of(max(days))}: /update fetches the newer ones.")


def update(session: Session, source: str, time_out: float = 0) -> None:
    from ..home.update import DEFAULT_SOURCE, update  # urllib takes 30 ms.

    session.say("Fetching the past answers...")
    result = update(
        source or session.preferences["update-source"] or DEFAULT_SOURCE, None, time_out
    )
    session.say(" ".join([*(f"{notice}." for notice in result.notices), result.text]))
    session.learn(answers.known())
