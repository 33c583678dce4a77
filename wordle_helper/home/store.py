"""The home's one SQLite file. A damaged one, or one from a newer release, is never written to."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any

from ..errors import WordleError
from . import folder

if TYPE_CHECKING:
    from sqlite3 import Connection

VERSION = 1
_PATIENCE = 30  # Seconds to wait for another program that is writing.
# A day is its puzzle number. A game's guesses and colours are split by spaces, with ? for a guess
# that is not known. Its `letters` are the lines of any letter clues, as in a clue file.
_TABLES = (
    "CREATE TABLE answers (day INTEGER NOT NULL, word TEXT NOT NULL, PRIMARY KEY (day, word))",
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY, day INTEGER, turns INTEGER NOT NULL, won INTEGER NOT NULL,
        hard INTEGER NOT NULL, max_guesses INTEGER NOT NULL, guesses TEXT NOT NULL,
        colours TEXT NOT NULL, letters TEXT NOT NULL, answer TEXT, skill INTEGER, luck INTEGER)""",
    "CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
)


class StoreError(WordleError):
    """The store cannot be used."""


def path() -> str:
    return os.path.join(folder(), "journal.sqlite3")


def read(query: str, types: tuple[Any, ...]) -> list[Any]:
    """The query's rows, whose columns have those types. A store that is not there has none."""
    if not os.path.exists(path()):
        return []
    with _connected() as connection:
        connection.execute("BEGIN")
        return rows(connection, query, types) if _has_tables(connection) else []


def rows(connection: "Connection", query: str, types: tuple[Any, ...]) -> list[Any]:
    found = connection.execute(query).fetchall()
    for column, wanted in zip(zip(*found, strict=True), types, strict=False):
        if not all(issubclass(kind, wanted) for kind in set(map(type, column))):
            raise _damaged("a value is of the wrong kind")
    return found


@contextmanager
def writing() -> Iterator["Connection"]:
    """One transaction: all of it is kept, or none, even if the program is killed."""
    try:
        os.makedirs(folder(), 0o700, exist_ok=True)
    except OSError as error:
        raise StoreError(f"cannot be made: {(error.strerror or '').lower()}", folder()) from None
    with _connected() as connection:
        connection.execute("BEGIN IMMEDIATE")
        if not _has_tables(connection):
            for table in _TABLES:
                connection.execute(table)
            connection.execute(f"PRAGMA user_version = {VERSION}")
        elif connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise _damaged("it fails SQLite's check")
        yield connection
        connection.execute("COMMIT")


@contextmanager
def _connected() -> Iterator["Connection"]:
    import sqlite3  # It takes 5 ms, and there may be no store.

    try:
        with closing(sqlite3.connect(path(), _PATIENCE, isolation_level=None)) as connection:
            yield connection
    except (sqlite3.Error, UnicodeDecodeError) as error:
        kind = getattr(error, "sqlite_errorname", "").split("_")[1:2]
        if kind and kind[0] in ("BUSY", "READONLY", "CANTOPEN", "FULL", "IOERR", "PERM"):
            raise StoreError(f"cannot be used: {error}", path()) from None
        raise _damaged(str(error)) from None


def _has_tables(connection: "Connection") -> bool:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        cause = "a newer release wrote this, so it is left as it is: upgrade wordle-helper"
        raise StoreError(cause, path())
    if version < 1 and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise _damaged("it is another program's database")
    return bool(version == VERSION)


def _damaged(detail: str) -> StoreError:
    cause = f"damaged ({detail}), so it is left as it is: move it away to start afresh"
    return StoreError(cause, path())
