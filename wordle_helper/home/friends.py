"""Friends' games. Only a name, a day and colours are kept."""

from collections.abc import Iterable, Mapping
from sqlite3 import Connection

from ..rules.days import LAST_DAY, Day
from ..rules.finished import FriendGame, first_of_each_day
from . import Home, preferences, store

_COLUMNS = ", ".join(FriendGame._fields)
STORED_COLUMNS = f"{_COLUMNS}, import_id"
_SAME = "same "  # Before a name, it is the preference that holds the player's other name.


def names(home: Home) -> list[str]:
    query = "SELECT DISTINCT name FROM friend_games ORDER BY name"
    return [name for (name,) in store.read(home, "friend_games", query)]


def games(home: Home, first: Day = 0, last: Day = LAST_DAY) -> list[FriendGame]:
    query = f"SELECT {_COLUMNS} FROM friend_games WHERE day BETWEEN ? AND ? ORDER BY day, name"
    return list(map(FriendGame._make, store.read(home, "friend_games", query, [first, last])))


def add(
    connection: Connection, new: Iterable[FriendGame], import_id: int, replacing: bool = False
) -> tuple[int, list[FriendGame]]:
    """Store friends' games. It gives how many were new, and those that clash with a known game.

    A known game may gain its colours. With `replacing`, any other game takes its place.
    """
    added, clashing = 0, []
    where = "FROM friend_games WHERE name = ? AND day = ?"
    for game in first_of_each_day(new):
        row = connection.execute(f"SELECT {_COLUMNS} {where}", game[:2]).fetchone()
        old = row and FriendGame._make(row)
        if old and not replacing:
            if (old.turns, old.won) != (game.turns, game.won):
                clashing.append(game)
                continue
            if old.colours or not game.colours:
                continue
        added += not old
        if old:
            connection.execute(
                f"INSERT INTO replaced_friend_games (replaced_by, {STORED_COLUMNS}) "
                f"SELECT ?, {STORED_COLUMNS} {where}",
                [import_id, *game[:2]],
            )
        connection.execute(
            f"INSERT OR REPLACE INTO friend_games ({STORED_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)",
            [*game, import_id],
        )
    return added, clashing


def other_names(home: Home) -> dict[str, str]:
    """For a name that a player also has, the name that they go by."""
    rows = preferences.stored(home).items()
    return {key.removeprefix(_SAME): name for key, name in rows if key.startswith(_SAME)}


def keep_other_names(home: Home, pairs: Mapping[str, str]) -> None:
    """A name that is paired with itself is its own again."""
    for old, new in pairs.items():
        preferences.put(home, _SAME + old, None if old == new else new)
