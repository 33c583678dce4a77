"""Friends' games. Only a name, a day and colours are kept."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..rules.days import LAST_DAY, Day
from ..rules.finished import FriendGame, first_of_each_day
from . import Home, store

if TYPE_CHECKING:
    from sqlite3 import Connection

_COLUMNS = ", ".join(FriendGame._fields)


def names(home: Home) -> list[str]:
    query = "SELECT DISTINCT name FROM friend_games ORDER BY name"
    return [name for (name,) in store.read(home, "friend_games", query)]


def games(home: Home, first: Day = 0, last: Day = LAST_DAY) -> list[FriendGame]:
    query = f"SELECT {_COLUMNS} FROM friend_games WHERE day BETWEEN ? AND ? ORDER BY day, name"
    return list(map(FriendGame._make, store.read(home, "friend_games", query, [first, last])))


def add(connection: "Connection", new: Iterable[FriendGame], import_id: int) -> int:
    """Store friends' games, and say how many were new. A known game may gain its colours."""
    rows = [(*game, import_id) for game in first_of_each_day(new)]
    connection.executemany(
        "UPDATE friend_games SET colours = ? "
        "WHERE (name, day, turns, won, colours) = (?, ?, ?, ?, '')",
        ([row[4], *row[:4]] for row in rows),
    )
    insert = (
        f"INSERT OR IGNORE INTO friend_games ({_COLUMNS}, import_id) VALUES (?, ?, ?, ?, ?, ?, ?)"
    )
    return max(0, connection.executemany(insert, rows).rowcount)


def keep(home: Home, pasted: Iterable[FriendGame]) -> None:
    """Store pasted games.

    A paste takes the place of an earlier one, so that a slip can be put right.
    """
    with store.writing(home) as connection:
        insert = f"INSERT OR REPLACE INTO friend_games ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)"
        connection.executemany(insert, pasted)
