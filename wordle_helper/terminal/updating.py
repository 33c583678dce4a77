"""Update the past answers at the prompts: `/update`, the daily fetch and the out-of-date notice."""

from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING

from ..app import past
from ..app.preferences import OFF, ON
from ..errors import WordleError
from ..rules.days import Day, date_of, today
from ..system import is_present
from .console import Console, yes_or_no
from .dialogue import Dialogue
from .preferences import remember

if TYPE_CHECKING:
    from ..app.past import Updated

_PATIENCE_ON_LEAVING = 2  # Seconds.


def ask_about_daily_update(console: Console, host: str) -> str:
    console.say(f"The prompts can fetch the past answers once a day, from {host}.")
    return ON if console.ask(yes_or_no("Fetch them each day?", default=False)) else OFF


class Updater:
    """Runs the daily fetch of past answers on a thread, and applies the result between turns."""

    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue, self._session = dialogue, dialogue.session
        self._home = dialogue.session.setup.home
        self._fetching: Thread | None = None
        self._fetched: Updated | None = None
        # The last day on which this run of the program started a fetch.
        self._last_day: Day | None = None

    def start(self) -> None:
        if not self.fetch_if_due() and (last := past.stale_since(self._session)) is not None:
            date = date_of(last)
            self._dialogue.say(f"Past answers end on {date}: /update fetches the newer ones.")

    def fetch_if_due(self) -> bool:
        if self._last_day == today() or self._fetching or not past.is_fetch_due(self._session):
            return False
        self._last_day, self._fetched = today(), None
        self._fetching = Thread(target=self._fetch, daemon=True)
        self._fetching.start()
        return True

    def _fetch(self) -> None:
        self._fetched = past.daily_fetch(self._home)

    def take_result(self, patience: float = 0) -> None:
        if not self._fetching:
            return
        self._fetching.join(patience)
        if self._fetching.is_alive():
            return
        self._fetching = None
        if not self._fetched:
            self._dialogue.say("The past answers could not be fetched today; /update says why.")
        elif self._fetched.added or self._fetched.changed:
            self._dialogue.say(self._fetched.text)
            with suppress(WordleError):
                past.take_stored_answers(self._session)

    def finish(self) -> None:
        with suppress(KeyboardInterrupt):
            self.take_result(_PATIENCE_ON_LEAVING)

    def update(self, source: str) -> None:
        self._dialogue.say("Fetching the past answers...")
        result = past.update(self._home, source)
        self._dialogue.say(" ".join([*(f"{notice}." for notice in result.notices), result.text]))
        self._last_day = today()
        self.ask_once()
        past.take_stored_answers(self._session)

    def ask_once(self) -> None:
        """Ask for consent to the daily fetch, if the player is at a terminal and has not chosen."""
        if not (is_present() and past.applies_to(self._session)):
            return
        with suppress(WordleError):
            if host := past.host_to_ask_about(self._home):
                reply = ask_about_daily_update(self._dialogue.console, host)
                remember(self._dialogue, "daily-update", reply)
                self.fetch_if_due()
