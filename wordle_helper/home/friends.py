"""Friends' games. Only a name, a day and colours are kept."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from ..reading.record import Record, Result
from ..rules.colours import GREEN
from ..rules.days import LAST_DAY, Day
from ..rules.game import USUAL_GUESSES, Turn
from . import store

if TYPE_CHECKING:
    from sqlite3 import Connection


class FriendGame(NamedTuple):
    name: str
    day: Day
    turns: int
    won: bool
    colours: str  # The rows, split by spaces. Empty if only the score is known.
    archive: bool = False

    @classmethod
    def of(cls, name: str, day: Day, record: Record) -> "FriendGame":
        """A heading gives the score. Rows that do not agree with it are not kept."""
        rows = [turn.colours[0] for turn in record.turns]
        shown = Result(len(rows), bool(rows) and set(rows[-1]) == {GREEN})
        turns, won = result = record.result or shown
        colours = " ".join(rows) if result == shown else ""
        return cls(name, day, turns, won and turns <= USUAL_GUESSES, colours, record.archive)

    def record(self) -> Record:
        """The game as `import` reads it back."""
        moves = tuple(Turn("", (row,)) for row in self.colours.split())
        solved = bool(self.won) or self.colours.endswith(GREEN * 5)
        result = Result(self.turns, solved)
        return Record(moves, {}, self.day, None, result, None, bool(self.archive), self.name)


_COLUMNS = ", ".join(FriendGame._fields)


def first_of_each_day(games: Iterable[FriendGame]) -> list[FriendGame]:
    """A later copy of a game may bring its colours."""
    firsts: dict[tuple[str, Day], FriendGame] = {}
    for game in games:
        first = firsts.setdefault((game.name, game.day), game)
        if not first.colours and first == game._replace(colours=""):
            firsts[game.name, game.day] = game
    return list(firsts.values())


def games(first: Day = 0, last: Day = LAST_DAY) -> list[FriendGame]:
    query = f"SELECT {_COLUMNS} FROM friend_games WHERE day BETWEEN ? AND ? ORDER BY day, name"
    return list(map(FriendGame._make, store.read("friend_games", query, [first, last])))


def add(connection: "Connection", new: Iterable[FriendGame], import_id: int) -> int:
    """How many were new. A known game may gain its colours."""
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


def keep(pasted: Iterable[FriendGame]) -> None:
    """A paste takes the place of an earlier one, so that a slip can be put right."""
    with store.writing() as connection:
        insert = f"INSERT OR REPLACE INTO friend_games ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)"
        connection.executemany(insert, pasted)
