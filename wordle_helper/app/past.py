"""The real game's past answers: fetching them, and looking one up."""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from ..errors import Option, WordleError
from ..home import Home, answers, journal
from ..home import preferences as store
from ..home.answers import STALE_AFTER
from ..rules.days import Day, date_of, today
from ..words.english import BUNDLED_THROUGH
from ..words.lexicon import Lexicon
from .session import Session

if TYPE_CHECKING:
    from ..home.update import Updated as Updated

_LAST_UPDATE = "last-update"  # The day of the last daily fetch, kept beside the preferences.


class Uses(NamedTuple):
    """When a word was the answer."""

    used: bool
    days: list[Day]  # The days on which the word is known to have been the answer.
    known_through: Day


def update(home: Home, source: str = "", before: Day | None = None) -> "Updated":
    """Fetch and store the past answers, by default from the preferred source."""
    from ..home.update import update  # Imported late, because importing urllib takes 30 ms.

    return update(home, source or store.stored(home).get("update-source", ""), before)


def host_to_ask_about(home: Home) -> str | None:
    """Return the host that a daily fetch would contact, so that the player can be asked.

    Returns None if the player has already accepted or declined the daily fetch.
    """
    from ..home.update import host_of

    stored = store.stored(home)
    return None if "daily-update" in stored else host_of(stored.get("update-source", ""))


def applies_to(session: Session) -> bool:
    return session.is_wordle and session.setup.lexicon.has_wordles_past


def stored_answers(session: Session) -> list[str]:
    """Return a list of the game's answer if it is a stored past Wordle, or else an empty list."""
    day, dated = session.state.day, session.setup.lexicon.history.dated
    return [word for then, word in dated if then == day < today() and session.is_wordle]


def take_stored_answers(session: Session) -> None:
    """Recompute the chances of the game's words, after more past answers have been stored."""
    setup = session.setup
    if setup.lexicon.has_wordles_past:
        lexicon = setup.lexicon.with_answers(answers.known(setup.home))
        session.take_setup(setup._replace(lexicon=lexicon))


def is_fetch_due(session: Session) -> bool:
    """Whether the player has agreed to a daily fetch, and today's fetch has not been tried yet."""
    with suppress(WordleError):
        is_wanted = applies_to(session) and session.preferences.is_on("daily-update")
        return is_wanted and store.stored(session.setup.home).get(_LAST_UPDATE) != str(today())
    return False


def daily_fetch(home: Home) -> "Updated | None":
    """Run today's fetch. Returns None on failure, and the fetch is not due again until tomorrow."""
    fetched = None
    with suppress(WordleError):
        fetched = update(home)
    with suppress(WordleError):
        store.put(home, _LAST_UPDATE, str(today()))
    return fetched


def stale_since(session: Session) -> Day | None:
    """Return the last day whose answer is known, if that is over a week before the game's day."""
    home, days = session.setup.home, [BUNDLED_THROUGH]
    with suppress(WordleError):
        # Answers that come from the player's own games are ignored, since they may leave gaps.
        own = {(game.day, game.answer) for game in journal.games(home)}
        others = session.setup.lexicon.history.dated - own
        days += [answers.last_day(home) or 0, *(day for day, _ in others)]
    is_stale = max(days) < min(session.state.day, today()) - STALE_AFTER
    return max(days) if is_stale and applies_to(session) else None


def record_answer(home: Home, lexicon: Lexicon, word: str, day: Day) -> list[str]:
    """Store one day's answer. Returns any notices for the player."""
    lexicon.notation.listed_words(word)
    if day > today():
        raise WordleError(f"{date_of(day)} has not come yet", Option("on"))
    notices = answers.check({day: word})
    if answers.put(home, {day: word}).changed:
        notices.append(f"that takes the place of the answer stored for {date_of(day)}")
    return notices


def uses(lexicon: Lexicon, word: str, before: Day) -> Uses:
    history = lexicon.history.before(before)
    through = min(before - 1, max([BUNDLED_THROUGH, *(day for day, _ in history.dated)]))
    return Uses(word in history.last_uses(), history.days_of(word), through)
