"""The journal's entries for the games of one session."""

from ..home import journal
from ..home.journal import Entry
from ..rules.finished import JournalGame
from .session import Session
from .state import State


class KeptGames:
    """It keeps a session's games, and takes one out of the journal again if it is corrected."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._entries: dict[int, Entry] = {}  # By each game's number in the session.
        session.watchers.append(self._take_back_if_corrected)

    @property
    def has_this_game(self) -> bool:
        return self._session.state.number in self._entries

    def keep(self, game: JournalGame) -> list[str]:
        """Put the session's game in the journal. Returns any notices for the player."""
        entry = journal.keep(self._session.setup.home, game)
        self._entries.setdefault(self._session.state.number, entry)
        return entry.notices

    def _take_back_if_corrected(self, old: State, new: State) -> None:
        if old.number == new.number and old.number in self._entries and old.outcome != new.outcome:
            journal.take_back(self._session.setup.home, self._entries[old.number])
            del self._entries[old.number]
