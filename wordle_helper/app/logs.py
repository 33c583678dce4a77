"""Open a log (a chat, a score sheet or an export), and work out who played each game."""

import shlex
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress

from ..errors import Option, StoreError, WordleError, option_named
from ..home import Home, answers
from ..reading.documents import from_clipboard
from ..reading.logs.files import open_log
from ..reading.logs.games import Log, read_log
from ..reading.logs.sheet_columns import GivenColumns, Role
from ..reading.notation import Notation
from ..rules.days import Day
from ..rules.finished import FriendGame
from ..wording import counted, listed, name_among, quoted
from ..words.english import past_answers

YOU = "You"


class OpenLog:
    """An opened chat, sheet, diary or picture, which can be reread with more column roles given."""

    def __init__(self, home: Home, path: str, notation: Notation, given: GivenColumns) -> None:
        self._document, self._notation = open_log(path, given), notation
        self._known, self.given = _known_answers(home), dict(given)

    def read(self) -> Log:
        """Read the games. Raises `UnclearSheetError` if the column for a role is in doubt."""
        return read_log(self._document, self._notation, self._known, self.given)


def log_on_the_clipboard(notation: Notation) -> Log:
    return read_log(from_clipboard(), notation)


def given_columns(texts: Sequence[str]) -> GivenColumns:
    """Parse texts such as `score=Guesses` into the column headers for each role.

    An empty header, as in `score=`, says that no column has that role.
    """
    given: dict[Role, list[str]] = {}
    for text in texts:
        name, sign, header = text.partition("=")
        role = next((role for role in Role if role.value == name.strip().lower()), None)
        if not (sign and role):
            roles = listed(role.value for role in Role)
            cause = f"{quoted(text)} is not a role and a header, as in score=Guesses"
            raise WordleError(f"{cause}: the roles are {roles}", Option("column"))
        given.setdefault(role, []).extend(filter(None, [header.strip()]))
        if len(given[role]) > {Role.SCORE: len(texts), Role.DAY: 2}.get(role, 1):
            raise WordleError(f"too many columns have the role {role.value}", Option("column"))
    return given


def check_columns_were_used(given: GivenColumns, logs: Sequence[Log]) -> None:
    if given and not any(log.is_a_sheet for log in logs):
        raise WordleError("no file is a score sheet with those headers", Option("column"))


def _known_answers(home: Home) -> dict[Day, str]:
    with suppress(StoreError):  # The next code that needs the store will report the error.
        return answers.by_day(home)
    return dict(past_answers().dated)


def namesake_notices(pairs: Iterable[tuple[str, str]]) -> list[str]:
    """Return a notice for each pair of names that seem to belong to the same player."""
    return [
        f"{quoted(poster)} and {quoted(recapped)} have the same score on every day that they "
        f"share, and only recaps name {quoted(recapped)}: if they are one player, give the "
        f"league {option_named('same')} {shlex.quote(f'{poster}={recapped}')}"
        for poster, recapped in pairs
    ]


def own_name(others: Collection[str]) -> str:
    """Return the name to show for the user: "You", unless another player has that name."""
    return f"{YOU} (yourself)" if name_among(YOU, others) else YOU


def everyones_games(
    log: Log, but: str | None = None, user: str = YOU
) -> tuple[list[FriendGame], list[str]]:
    """Return the games of every sender except `but`, and any notices.

    In a personal log, a game with no sender belongs to `user`. A share that cannot be read is left
    out, with a notice.
    """
    if not (log.senders or log.is_personal):
        raise log.with_no_sender()
    log = log if log.is_personal else log.without_the_nameless()
    games = [
        record.as_friends(record.friend or record.sender or user, record.day)
        for record in log.games
        if record.day is not None and record.result and (record.friend or record.sender != but)
    ]
    left_out = f"left out {counted(len(log.faults), 'game')} that could not be read"
    on_faults = [f"{left_out}, such as {log.faults[0]}"] if log.faults else []
    return games, [*log.notices, *on_faults]
