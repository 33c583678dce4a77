"""The only code that deletes a game. What would go is looked up first, so that it can be shown."""

from collections.abc import Collection
from typing import NamedTuple

from ..rules.days import Day
from . import Home, store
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
    return Removal(own + _friends(home, "import_id = ?", import_id), import_id, restored)


def carry_out(home: Home, removal: Removal) -> None:
    own = [[game.key] for game in removal.games if not game.name]
    others = [(game.name, game.day) for game in removal.games if game.name]
    with store.writing(home) as connection:
        connection.executemany("DELETE FROM games WHERE id = ?", own)
        connection.executemany("DELETE FROM replaced_games WHERE successor = ?", own)
        connection.executemany("DELETE FROM friend_games WHERE name = ? AND day = ?", others)
        if removal.import_id is None:
            return
        for statement in (
            "DELETE FROM games WHERE import_id = ?",
            f"""INSERT INTO games ({STORED_COLUMNS})
            SELECT {STORED_COLUMNS} FROM replaced_games WHERE replaced_by = ?""",
            "DELETE FROM replaced_games WHERE replaced_by = ?",
            "DELETE FROM imports WHERE id = ?",
        ):
            connection.execute(statement, [removal.import_id])
        # Games that this import had merged are apart again, and each is its own successor.
        connection.execute(
            "UPDATE replaced_games SET successor = id WHERE id IN (SELECT id FROM games)"
        )
