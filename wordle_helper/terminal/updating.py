"""Past answers at the prompts: `/update`, the daily fetch, and a word when they are old."""

import sys
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING

from ..errors import WordleError
from ..home import answers, journal, preferences
from ..home.answers import STALE_AFTER
from ..home.preferences import OFF, ON
from ..rules.days import Day, date_of, today
from ..system import is_terminal
from ..words.english import BUNDLED_THROUGH
from .console import Console, yes_or_no
from .session import Session
from .setting import remember

if TYPE_CHECKING:
    from ..home.update import Updated

_LAST_UPDATE = "last-update"  # Kept beside the preferences.
_PATIENCE_ON_LEAVING = 2  # Seconds.


def ask_about_daily_update(console: Console, source: str) -> str:
    from ..home.update import host_of  # urllib takes 30 ms.

    console.say(f"The prompts can fetch the past answers once a day, from {host_of(source)}.")
    return ON if console.ask(yes_or_no("Fetch them each day?", default=False)) else OFF


class Updater:
    """The daily fetch runs on a thread. Its result is taken between turns."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._fetching: Thread | None = None
        self._fetched: Updated | None = None
        self._last_day: Day | None = None  # On which this program began a fetch.

    @property
    def _applies(self) -> bool:
        return self._session.lexicon.has_wordles_past and self._session.game.rules.boards == 1

    def start(self) -> None:
        if self._applies and not self.fetch_if_due():
            self._say_if_stale()

    def fetch_if_due(self) -> bool:
        preferred = self._session.preferences
        is_done = self._last_day == today() or preferred.values.get(_LAST_UPDATE) == str(today())
        if is_done or self._fetching or not (self._applies and preferred.is_on("daily-update")):
            return False
        self._last_day, self._fetched = today(), None
        self._fetching = Thread(target=self._fetch, args=[preferred["update-source"]], daemon=True)
        self._fetching.start()
        return True

    def _fetch(self, source: str) -> None:
        from ..home.update import update

        with suppress(WordleError):
            self._fetched = update(source)
        with suppress(WordleError):
            preferences.put(_LAST_UPDATE, str(today()))

    def take_result(self, patience: float = 0) -> None:
        if not self._fetching:
            return
        self._fetching.join(patience)
        if self._fetching.is_alive():
            return
        self._fetching, session = None, self._session
        if not self._fetched:
            session.say("The past answers could not be fetched today; /update says why.")
        elif self._fetched.added or self._fetched.changed:
            session.say(self._fetched.text)
            with suppress(WordleError):
                session.learn(answers.known())

    def finish(self) -> None:
        with suppress(KeyboardInterrupt):
            self.take_result(_PATIENCE_ON_LEAVING)

    def update(self, source: str) -> None:
        from ..home.update import update

        session = self._session
        session.say("Fetching the past answers...")
        result = update(source or session.preferences["update-source"])
        session.say(" ".join([*(f"{notice}." for notice in result.notices), result.text]))
        self._last_day = today()
        self.ask_once()
        session.learn(answers.known())

    def ask_once(self) -> None:
        session = self._session
        is_present = is_terminal(sys.stdin) and is_terminal(sys.stdout)
        if is_present and self._applies and "daily-update" not in session.preferences.values:
            reply = ask_about_daily_update(session.console, session.preferences["update-source"])
            remember(session, "daily-update", reply)
            self.fetch_if_due()

    def _say_if_stale(self) -> None:
        session, days = self._session, [BUNDLED_THROUGH]
        with suppress(WordleError):
            # The player's own games do not show that the days between them are known.
            own = {(game.day, game.answer) for game in journal.games()}
            days += [answers.last_day() or 0, *(d for d, _ in session.lexicon.history.dated - own)]
        if max(days) < min(session.day, today()) - STALE_AFTER:
            last = date_of(max(days))
            session.say(f"Past answers end on {last}: /update fetches the newer ones.")
