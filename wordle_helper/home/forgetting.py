"""Games taken out of the home. What would go is looked up first, so that it can be shown."""

import os
import sqlite3
from collections.abc import Collection
from contextlib import closing, suppress
from typing import NamedTuple

from ..rules.days import Day
from . import Home, friends, store
from .journal import STORED_COLUMNS


class StoredGame(NamedTuple):
    """A game that would be removed."""

    key: int
    name: str  # A friend's; empty for the player's own.
    day: Day | None
    turns: int
    won: bool


class Removal(NamedTuple):
    games: list[StoredGame]
    import_id: int | None = None  # If an import is to be taken back.
    restored: int = 0  # The games that it changed, and that would be as they were.


def _own(home: Home, condition: str, *values: object) -> list[StoredGame]:
    query = f"SELECT id, '', day, turns, won FROM games WHERE {condition} ORDER BY day, id"
    return list(map(StoredGame._make, store.read(home, "games", query, values)))


def _friends(home: Home, condition: str, *values: object) -> list[StoredGame]:
    query = f"SELECT rowid, name, day, turns, won FROM friend_games WHERE {condition} ORDER BY day"
    return list(map(StoredGame._make, store.read(home, "friend_games", query, values)))


def of_days(home: Home, days: Collection[Day | None]) -> Removal:
    return Removal([game for game in _own(home, "1") if game.day in days])


def of_friend(home: Home, name: str) -> Removal:
    return Removal(_friends(home, "name = ?", name))


def of_last_import(home: Home) -> Removal:
    latest = store.read(home, "imports", "SELECT id FROM imports ORDER BY id DESC LIMIT 1")
    if not latest:
        return Removal([])
    (import_id,) = latest[0]
    changed = "SELECT successor FROM replaced_games WHERE replaced_by = ?"
    own = _own(home, f"import_id = ? AND id NOT IN ({changed})", import_id, import_id)
    restored = len(store.read(home, "imports", changed, [import_id]))
    replaced = _replaced_friends_games(home, import_id)
    others = [
        g for g in _friends(home, "import_id = ?", import_id) if (g.name, g.day) not in replaced
    ]
    return Removal(own + others, import_id, restored + len(replaced))


def _replaced_friends_games(home: Home, import_id: int) -> set[tuple[str, Day]]:
    query = "SELECT name, day FROM replaced_friend_games WHERE replaced_by = ?"
    return set(store.read(home, "imports", query, [import_id]))


def copy_that_holds(home: Home, removal: Removal) -> str | None:
    """The path of the copy from a migration, if it holds one of these games."""
    path = store.copy_of_format_1(home)
    if not os.path.isfile(path):
        return None
    own = [game for game in removal.games if not game.name]
    keys, results = {game.key for game in own}, {game[2:] for game in own}
    with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as copy:
        rows = copy.execute("SELECT id, day, turns, won FROM games")
        return path if any(row[0] in keys or row[1:] in results for row in rows) else None
    return None


def carry_out(home: Home, removal: Removal) -> None:
    """Remove the games, and leave no trace of them or of a friend who has none left."""
    _delete(home, removal)
    gone = {game.name for game in removal.games}.difference(friends.names(home))
    pairs = friends.other_names(home).items()
    friends.keep_other_names(home, {old: old for old, new in pairs if gone & {old, new}})
    store.scrub(home)


def _delete(home: Home, removal: Removal) -> None:
    own = [[game.key] for game in removal.games if not game.name]
    others = [(game.name, game.day) for game in removal.games if game.name]
    with store.writing(home) as connection:
        connection.executemany("DELETE FROM games WHERE id = ?", own)
        connection.executemany("DELETE FROM replaced_games WHERE successor = ?", own)
        for table in ("friend_games", "replaced_friend_games"):
            connection.executemany(f"DELETE FROM {table} WHERE name = ? AND day = ?", others)
        if removal.import_id is None:
            return
        for statement in (
            "DELETE FROM games WHERE import_id = ?",
            f"""INSERT INTO games ({STORED_COLUMNS})
            SELECT {STORED_COLUMNS} FROM replaced_games WHERE replaced_by = ?""",
            "DELETE FROM replaced_games WHERE replaced_by = ?",
            "DELETE FROM friend_games WHERE import_id = ?",
            f"""INSERT OR IGNORE INTO friend_games ({friends.STORED_COLUMNS})
            SELECT {friends.STORED_COLUMNS} FROM replaced_friend_games WHERE replaced_by = ?""",
            "DELETE FROM replaced_friend_games WHERE ? IN (replaced_by, import_id)",
            "DELETE FROM imports WHERE id = ?",
        ):
            connection.execute(statement, [removal.import_id])
        # Games that this import had merged are apart again, and each is its own successor.
        connection.execute(
            "UPDATE replaced_games SET successor = id WHERE id IN (SELECT id FROM games)"
        )
