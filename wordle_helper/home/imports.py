"""One import: many games, added together so that they can be taken back together."""

from collections.abc import Sequence

from ..rules.days import Day
from . import friends, journal, store
from .friends import FriendGame
from .journal import Added
from .played import Played


def add(own: Sequence[Played], others: Sequence[FriendGame], day: Day | None) -> Added:
    """All or none. `day` is for a game of one's own that has none."""
    if not (own or others or store.exists()):
        return Added(0, 0, [])
    with store.writing() as connection:
        import_id = connection.execute("INSERT INTO imports DEFAULT VALUES").lastrowid or 0
        added, known, notices = journal.add(connection, own, import_id, day)
        new = friends.add(connection, others, import_id)
    return Added(added + new, known + len(others) - new, notices)
