"""The store's tables, the values that they can hold, and the way up from earlier formats."""

from sqlite3 import Connection

from ..rules.days import LAST_DAY
from ..rules.finished import JournalGame

VERSION = 4

# A day is its puzzle number. A game's guesses and colours are split by spaces, with ? for a guess
# that is not known. Its `letters` are the lines of any letter clues, as in a clue file. Only a
# `trusted` game gives a past answer. `import_id` names the last import that wrote the row.
_GAME = """day INTEGER, turns INTEGER NOT NULL, won INTEGER NOT NULL, hard INTEGER NOT NULL,
    max_guesses INTEGER NOT NULL, guesses TEXT NOT NULL, colours TEXT NOT NULL,
    letters TEXT NOT NULL, answer TEXT, skill INTEGER, luck INTEGER,
    ultra_hard INTEGER NOT NULL DEFAULT 0, archive INTEGER NOT NULL DEFAULT 0,
    trusted INTEGER NOT NULL DEFAULT 1, import_id INTEGER"""
_SINCE_1 = (
    "CREATE TABLE answers (day INTEGER NOT NULL, word TEXT NOT NULL, PRIMARY KEY (day, word))",
    "CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
)
_SINCE_2 = (
    f"CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, {_GAME})",
    "CREATE TABLE imports (id INTEGER PRIMARY KEY AUTOINCREMENT)",
    # Games as they were before an import changed them. `successor` is the game that each became.
    f"""CREATE TABLE replaced_games (replaced_by INTEGER NOT NULL, successor INTEGER NOT NULL,
        id INTEGER NOT NULL, {_GAME}, PRIMARY KEY (replaced_by, id))""",
    "CREATE INDEX successors ON replaced_games (successor)",
    """CREATE TABLE friend_games (name TEXT NOT NULL, day INTEGER NOT NULL, turns INTEGER NOT NULL,
        won INTEGER NOT NULL, colours TEXT NOT NULL, archive INTEGER NOT NULL, import_id INTEGER,
        PRIMARY KEY (day, name))""",
)
_SINCE_3 = (
    # Friends' games as they were before an import changed them. Some stores of format 2 have it.
    """CREATE TABLE IF NOT EXISTS replaced_friend_games (replaced_by INTEGER NOT NULL,
        name TEXT NOT NULL, day INTEGER NOT NULL, turns INTEGER NOT NULL, won INTEGER NOT NULL,
        colours TEXT NOT NULL, archive INTEGER NOT NULL, import_id INTEGER)""",
)
# A game's grade: each turn's cost in thousandths of a guess, split by spaces, and its luck in
# guesses. A game that has a skill but no costs was rated by an earlier release, in another way.
_SINCE_4 = tuple(
    f"ALTER TABLE {table} ADD COLUMN {column}"
    for table in ("games", "replaced_games")
    for column in ("costs TEXT", "luck_guesses REAL")
)


def _whole(column: str, least: int, most: int) -> str:
    return f"typeof({column}) = 'integer' AND {column} BETWEEN {least} AND {most}"


def _text(*columns: str) -> str:
    return " AND ".join(f"typeof({column}) = 'text'" for column in columns)


_DAY = _whole("day", 0, LAST_DAY)
_RESULT = f"""{_whole("turns", 1, 10**9)} AND won IN (0, 1) AND {_text("colours")}
    AND length(colours) % 6 IN (0, 5) AND colours NOT GLOB '*[^gyb ]*'"""
_ANSWER = (
    f"(day IS NULL OR {_DAY}) AND (answer IS NULL OR {_text('answer')} AND length(answer) = 5)"
)
_GAMES = f"""{_ANSWER} AND {_RESULT} AND {_text("guesses", "letters")}
    AND length(replace(guesses, '?', '12345')) = length(colours)
    AND (letters = '' OR letters GLOB 'grey: *')
    AND {_whole("max_guesses", 1, 10**9)} AND hard IN (0, 1)
    AND (skill IS NULL OR {_whole("skill", 0, 99)})
    AND (luck IS NULL OR {_whole("luck", 0, 99)})"""
_GRADE = f"{_text('costs')} AND costs NOT GLOB '*[^0-9 ]*' AND typeof(luck_guesses) = 'real'"
# For each thing that is read: its table, and what holds for every row of a sound store.
SOUND = {
    "answers": ("answers", f"{_DAY} AND {_text('word')}"),
    "preferences": ("preferences", _text("name", "value")),
    "imports": ("imports", "1"),
    "friend_games": ("friend_games", f"{_DAY} AND {_text('name')} AND {_RESULT}"),
    "answers of games": ("games", _ANSWER),
    "games of format 1": ("games", _GAMES),
    "games": ("games", f"{_GAMES} AND (costs IS NULL OR {_GRADE})"),
}


def create(connection: Connection) -> None:
    for statement in (
        *_SINCE_1,
        *_SINCE_2,
        *_SINCE_3,
        *_SINCE_4,
        f"PRAGMA user_version = {VERSION}",
    ):
        connection.execute(statement)


def upgrade(connection: Connection) -> None:
    """Bring a sound store up from an earlier format, as part of the caller's transaction."""
    if connection.execute("PRAGMA user_version").fetchone() == (1,):
        _from_format_1_to_2(connection)
    for statement in (*_SINCE_3, *_SINCE_4, f"PRAGMA user_version = {VERSION}"):
        connection.execute(statement)


def _from_format_1_to_2(connection: Connection) -> None:
    from .played import fault  # Few runs need the word list that it loads.

    old = "id, day, turns, won, hard, max_guesses, guesses, colours, letters, answer, skill, luck"
    games = connection.execute(f"SELECT {old} FROM games").fetchall()
    for statement in ("DROP TABLE games", *_SINCE_2):
        connection.execute(statement)
    connection.executemany(
        f"INSERT INTO games ({old}, trusted) VALUES ({', '.join('?' * 13)})",
        ([*game, not fault(JournalGame(*game[1:]))] for game in games),
    )
