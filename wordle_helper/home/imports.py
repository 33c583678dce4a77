"""One import: many games, added together so that they can be taken back together."""

from collections.abc import Sequence
from sqlite3 import Connection

from ..rules.days import Day
from ..rules.finished import FriendGame, JournalGame, on_clashing_games
from . import Home, friends, journal, store
from .journal import Added


def add(
    home: Home, own: Sequence[JournalGame], others: Sequence[FriendGame], day: Day | None
) -> Added:
    """Add all the games, or none. `day` is for a game of one's own that has none."""
    if not (own or others or store.exists(home)):
        return Added(0, 0, [])
    with store.writing(home) as connection:
        import_id = _begin(connection)
        added, known, notices = journal.OpenJournal(connection).add(own, import_id, day)
        new, clashing = friends.add(connection, others, import_id)
    notices += on_clashing_games(clashing, "another kept")
    return Added(added + new, known + len(others) - new, notices)


def add_paste(home: Home, games: Sequence[FriendGame]) -> int:
    """Store pasted grids, and give the import's id.

    A paste takes the place of an earlier one, so that a slip can be put right.
    """
    with store.writing(home) as connection:
        import_id = _begin(connection)
        friends.add(connection, games, import_id, replacing=True)
    return import_id


def _begin(connection: Connection) -> int:
    return connection.execute("INSERT INTO imports DEFAULT VALUES").lastrowid or 0
