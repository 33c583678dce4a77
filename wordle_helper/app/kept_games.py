"""The journal's entries for the games of one session."""

from ..home import journal
from ..home.journal import Entry
from ..home.played import is_same
from .keeping import Offer
from .session import Session
from .state import State


class KeptGames:
    """Stores a session's games in the journal, and removes a stored game if it is corrected."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._entries: dict[int, Entry] = {}  # By each game's number in the session.
        session.watchers.append(self._take_back_if_corrected)

    @property
    def has_this_game(self) -> bool:
        return self._session.state.number in self._entries

    def keep(self, offer: Offer, replace: bool = False) -> list[str]:
        """Put the session's game in the journal. Returns any notices for the player."""
        entry = offer.accept(replace)
        self._entries.setdefault(self._session.state.number, entry)
        return list(filter(None, [offer.contradiction, *entry.notices]))

    def add_answer(self, offer: Offer) -> None:
        """Replace the game's journal entry, now that the player has named the answer."""
        journal.take_back(offer.home, old := self._entries.pop(self._session.state.number))
        replaced = {key: game for key, game in old.copies.items() if not is_same(game, offer.game)}
        self.keep(offer._replace(other_versions=replaced), replace=True)

    def _take_back_if_corrected(self, old: State, new: State) -> None:
        if old.number == new.number and old.number in self._entries and old.outcome != new.outcome:
            journal.take_back(self._session.setup.home, self._entries[old.number])
            del self._entries[old.number]
