"""The home's one SQLite file. A damaged one, or one from a newer release, is never written to."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from sqlite3 import Connection
from typing import Any

from ..errors import StoreError, WordleError
from ..saving import save
from . import Home, schema

_PATIENCE = 30  # Seconds to wait for another program that is writing.


class _UnwritableError(StoreError):
    """The store is sound, but the disk or its permissions forbid a change."""


def exists(home: Home) -> bool:
    return os.path.exists(home.store)


def read(home: Home, what: str, query: str, values: Sequence[object] = ()) -> list[Any]:
    """The query's rows. `what` names them in `schema.SOUND`. A store that is not there has none."""
    if not exists(home):
        return []
    with _connected(home) as connection:
        connection.execute("BEGIN")
        version = _version(connection)
        if version in (0, schema.VERSION):
            return rows(connection, what, query, values) if version else []
    try:
        with writing(home) as connection:
            return rows(connection, what, query, values)
    except _UnwritableError:  # Then only a copy in memory is upgraded.
        with _connected(home) as connection, _connected(home, in_memory=True) as copy:
            connection.backup(copy)
            schema.upgrade(copy)
            return rows(copy, what, query, values)


def rows(connection: Connection, what: str, query: str, values: Sequence[object] = ()) -> list[Any]:
    _check(connection, what)
    return connection.execute(query, values).fetchall()


def _check(connection: Connection, what: str) -> None:
    table, sound = schema.SOUND[what]
    if connection.execute(f"SELECT 1 FROM {table} WHERE ({sound}) IS NOT 1").fetchone():
        raise _damaged(f"its {table} hold an impossible value")


@contextmanager
def writing(home: Home) -> Iterator[Connection]:
    """One transaction: all of it is kept, or none, even if the program is killed."""
    try:
        os.makedirs(home.folder, 0o700, exist_ok=True)
    except OSError as error:
        raise StoreError(f"cannot be made: {(error.strerror or '').lower()}", home.folder) from None
    with _connected(home) as connection:
        connection.execute("PRAGMA secure_delete = ON")  # What is deleted is overwritten.
        connection.execute("BEGIN IMMEDIATE")
        version = _version(connection)
        if not version:
            schema.create(connection)
        elif connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise _damaged("it fails SQLite's check")
        if version == 1:
            _keep_a_copy(home, connection)
        if 0 < version < schema.VERSION:
            schema.upgrade(connection)
        yield connection
        connection.execute("COMMIT")


def scrub(home: Home) -> None:
    """Rewrite the file, so that its unused space holds nothing that was ever deleted."""
    with _connected(home) as connection:
        connection.execute("VACUUM")


def copy_of_format_1(home: Home) -> str:
    """Where a store of format 1 is kept as it was, before it is upgraded."""
    return os.path.join(home.folder, "journal-version-1.sqlite3")


def _keep_a_copy(home: Home, connection: Connection) -> None:
    for what in ("games of format 1", "answers", "preferences"):
        _check(connection, what)
    try:
        save(copy_of_format_1(home), connection.serialize())
    except WordleError as error:
        raise _UnwritableError(error.cause, error.place) from None


@contextmanager
def _connected(home: Home, in_memory: bool = False) -> Iterator[Connection]:
    name = ":memory:" if in_memory else home.store
    try:
        with closing(sqlite3.connect(name, timeout=_PATIENCE, isolation_level=None)) as connection:
            yield connection
    except StoreError as error:
        error.place = error.place or home.store
        raise
    except (sqlite3.Error, UnicodeDecodeError) as error:
        kind = getattr(error, "sqlite_errorname", "").split("_")[1:2]
        if kind and kind[0] in ("BUSY", "READONLY", "CANTOPEN", "FULL", "IOERR", "PERM"):
            raise _UnwritableError(f"cannot be used: {error}", home.store) from None
        raise _damaged(str(error), home.store) from None


def _version(connection: Connection) -> int:
    """The store's format, or 0 for a file that is still empty."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > schema.VERSION:
        cause = "a newer release wrote this, so it is left as it is: upgrade wordle-helper"
        raise StoreError(cause)
    if version < 1 and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise _damaged("it is another program's database")
    return max(0, int(version))


def _damaged(detail: str, place: str = "") -> StoreError:
    cause = f"damaged ({detail}), so it is left as it is: move it away to start afresh"
    return StoreError(cause, place)
