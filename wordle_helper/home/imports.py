"""One import: many games, added together so that they can be taken back together."""

from collections.abc import Sequence

from ..rules.days import Day
from ..rules.finished import FriendGame, JournalGame
from . import Home, friends, journal, store
from .journal import Added


def add(
    home: Home, own: Sequence[JournalGame], others: Sequence[FriendGame], day: Day | None
) -> Added:
    """Add all the games, or none. `day` is for a game of one's own that has none."""
    if not (own or others or store.exists(home)):
        return Added(0, 0, [])
    with store.writing(home) as connection:
        import_id = connection.execute("INSERT INTO imports DEFAULT VALUES").lastrowid or 0
        added, known, notices = journal.add(connection, own, import_id, day)
        new = friends.add(connection, others, import_id)
    return Added(added + new, known + len(others) - new, notices)
