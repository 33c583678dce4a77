"""The player's finished games. No game is ever kept twice."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from sqlite3 import Connection
from typing import NamedTuple

from ..errors import WordleError
from ..rules.days import Day, date_of
from ..rules.finished import UNKNOWN, JournalGame
from ..wording import counted
from . import Home, store
from .played import fault, is_same, merged

_RECENT_GAMES = 30
_COLUMNS = ", ".join(JournalGame._fields)
STORED_COLUMNS = f"id, import_id, trusted, {_COLUMNS}"


class Added(NamedTuple):
    added: int
    known: int
    notices: list[str]


class Entry(NamedTuple):
    """A game that was kept, with all that is needed to take it back."""

    key: int
    copies: dict[int, JournalGame]  # The games that it was merged with or replaced, by their ids.
    notices: list[str]


def games(home: Home) -> list[JournalGame]:
    """The journal's games, in order of their days. Those with no day come first."""
    found = store.read(home, "games", f"SELECT {_COLUMNS} FROM games ORDER BY day, id")
    return list(map(JournalGame._make, found))


def recent_openers(home: Home) -> list[str]:
    """The first guesses of the latest games that have them, one for each game."""
    query = """SELECT substr(guesses, 1, 5) FROM games WHERE letters = '' AND guesses != ''
        AND guesses NOT LIKE ? ORDER BY day DESC, id DESC LIMIT ?"""
    return [word for (word,) in store.read(home, "games", query, [f"{UNKNOWN}%", _RECENT_GAMES])]


def by_key(home: Home) -> dict[int, JournalGame]:
    """The journal's games by their ids, in order of their days."""
    found = store.read(home, "games", f"SELECT id, {_COLUMNS} FROM games ORDER BY day, id")
    return {key: JournalGame._make(values) for key, *values in found}


def keep(home: Home, game: JournalGame, replacing: Collection[int] = ()) -> Entry:
    """Add a game that has just been played, in place of the games with those ids."""
    with store.writing(home) as connection:
        journal = OpenJournal(connection)
        before = dict(journal.games)
        journal.remove(replacing)
        notices = journal.add([game]).notices
    key = journal.key_of(game)
    assert key is not None
    copies = {old: copy for old, copy in before.items() if old == key or old not in journal.games}
    return Entry(key, copies, notices)


def replace(home: Home, key: int, old: JournalGame, new: JournalGame) -> None:
    """Put a fuller version in place of the game with that id, unless it has changed meanwhile."""
    with store.writing(home) as connection:
        journal = OpenJournal(connection)
        if journal.games.get(key) != old:
            raise WordleError("another program has changed this game meanwhile")
        journal.remove([key])
        _insert(connection, key, None, not fault(new), new)


def take_back(home: Home, entry: Entry) -> None:
    """Leave the journal as it was before a game was kept, since that game had not ended so."""
    with store.writing(home) as connection:
        if not connection.execute("DELETE FROM games WHERE id = ?", [entry.key]).rowcount:
            return  # It has been forgotten since.
        connection.execute("DELETE FROM replaced_games WHERE successor = ?", [entry.key])
        for key, copy in entry.copies.items():
            _insert(connection, key, None, not fault(copy), copy)


def _insert(
    connection: Connection,
    key: int | None,
    import_id: int | None,
    trusted: bool,
    game: JournalGame,
) -> int:
    values = [key, import_id, trusted, *game]
    statement = f"INSERT INTO games ({STORED_COLUMNS}) VALUES ({', '.join('?' * len(values))})"
    return connection.execute(statement, values).lastrowid or 0


def _days(days: list[Day | None]) -> str:
    others = len(set(days)) - 1
    more = f" and {counted(others, 'more day')}" if others else ""
    return ("no date" if days[0] is None else date_of(days[0])) + more


def rate(home: Home, rated: Mapping[int, JournalGame]) -> None:
    """Store the ratings of the games with those ids. One that has changed since is left alone."""
    with store.writing(home) as connection:
        stored = OpenJournal(connection).games
        for key, game in rated.items():
            if key in stored and stored[key].with_rating(game.rating) == game:
                columns = "skill = ?, luck = ?, costs = ?, luck_guesses = ?"
                values = [game.skill, game.luck, game.costs, game.luck_guesses, key]
                connection.execute(f"UPDATE games SET {columns} WHERE id = ?", values)


class OpenJournal:
    """The stored games by their ids, within one transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.games: dict[int, JournalGame] = {}
        self._by_day: dict[Day | None, list[int]] = defaultdict(list)
        self._by_colours: dict[tuple[bool, str, str], list[int]] = defaultdict(list)
        for key, *values in store.rows(connection, "games", f"SELECT id, {_COLUMNS} FROM games"):
            self._note(key, JournalGame._make(values))

    def _note(self, key: int, game: JournalGame) -> None:
        self.games[key] = game
        self._by_day[game.day].append(key)
        self._by_colours[game.day is None, game.guesses, game.colours].append(key)

    def key_of(self, game: JournalGame) -> int | None:
        return next((key for key in self._near(game) if is_same(self.games[key], game)), None)

    def remove(self, keys: Iterable[int]) -> None:
        for key in keys:
            self._connection.execute("DELETE FROM games WHERE id = ?", [key])
            self._connection.execute("DELETE FROM replaced_games WHERE successor = ?", [key])
            self.games.pop(key, None)

    def add(
        self, new: Iterable[JournalGame], import_id: int | None = None, day: Day | None = None
    ) -> Added:
        """Add games to the journal, and merge those that it has.

        A game that is known may bring its words, day or rating. `day` is for one that has none.
        """
        added = known = 0
        remarks: dict[str, list[Day | None]] = defaultdict(list)
        for given in new:
            game = given._replace(day=day) if given.day is None else given
            copies: list[int] = []
            for key in self._near(game):
                old = self.games[key]
                if is_same(old, game) or (old.day is None and not copies and is_same(old, given)):
                    game = merged(old, game)
                    copies.append(key)
            if copies:
                known += 1
            else:
                added += 1
                if game.day is not None and self.games.keys() & self._by_day[game.day]:
                    remarks["two different games for {}: both are kept"].append(game.day)
            if wrong := fault(game):
                remarks[f"the game of {{}} {wrong}, so it gives no past answer"].append(game.day)
            self._replace(sorted(copies), game, not wrong, import_id)
        return Added(added, known, [text.format(_days(days)) for text, days in remarks.items()])

    def _near(self, game: JournalGame) -> list[int]:
        """Those that may be copies of the game: of its day, or with its rows where a day lacks."""
        undated = self._by_colours[True, game.guesses, game.colours]
        if game.day is None:
            keys = undated + self._by_colours[False, game.guesses, game.colours]
        else:
            keys = self._by_day[game.day] + undated
        return [key for key in dict.fromkeys(keys) if key in self.games]

    def _replace(
        self, copies: list[int], game: JournalGame, trusted: bool, import_id: int | None
    ) -> None:
        """The game takes the place of its copies, and the id of the first."""
        execute, key = self._connection.execute, copies[0] if copies else None
        if import_id is not None and [self.games[copy] for copy in copies] == [game]:
            return
        for copy in copies:
            if import_id is None:  # The game was played, so no import's undoing may touch it.
                execute("DELETE FROM replaced_games WHERE successor = ?", [copy])
            else:
                execute(
                    "INSERT OR IGNORE INTO replaced_games "
                    f"(replaced_by, successor, {STORED_COLUMNS}) "
                    f"SELECT ?, ?, {STORED_COLUMNS} FROM games WHERE id = ? AND import_id IS NOT ?",
                    [import_id, key, copy, import_id],
                )
                execute("UPDATE replaced_games SET successor = ? WHERE successor = ?", [key, copy])
            execute("DELETE FROM games WHERE id = ?", [copy])
            del self.games[copy]
        self._note(_insert(self._connection, key, import_id, trusted, game), game)
