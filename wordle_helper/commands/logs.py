"""The files of many games that `import`, `league` and `--friends` take."""

import os
from collections.abc import Callable, Sequence

from ..errors import WordleError
from ..home.friends import FriendGame
from ..reading import documents
from ..reading.documents import Document
from ..reading.logs.files import open_log
from ..reading.logs.games import Log, read_log
from ..reading.notation import Notation
from ..reading.record import Record
from ..reading.text import Source
from ..rules.days import Day
from ..terminal.progress import Progress
from ..wording import counted
from .asking import completed

YOU = "You"


def read_logs(paths: Sequence[str], notation: Notation, clipboard: bool = False) -> list[Log]:
    with Progress("Reading") as progress:
        logs = [_read(open_log(path), notation, progress.beat) for path in paths]
    return [*logs, _read(documents.from_clipboard(), notation, bool)] if clipboard else logs


def _read(document: Document, notation: Notation, heartbeat: Callable[[], object]) -> Log:
    if isinstance(document, Source):
        return read_log(document, notation, heartbeat)
    return Log(document.name, [completed(documents.parse(document, notation), notation)], [])


def everyones_games(log: Log, but: str | None = None) -> tuple[list[FriendGame], list[str]]:
    """The games of all but one sender, and notices. A share that cannot be read is left out."""
    if not (log.senders or log.is_personal):
        raise log.unknown_layout("it names no sender of a Wordle game")
    log = log if log.is_personal else log.without_the_nameless()
    games = [
        FriendGame.of(record.friend or record.sender or YOU, record.day, record)
        for record in log.games
        if record.day is not None and record.result and (record.friend or record.sender != but)
    ]
    errors = [error for sender, error in log.faults if sender != but]
    left_out = f"left out {counted(len(errors), 'share')} that could not be read"
    return games, [*log.notices, *(f"{left_out}, such as {error}" for error in errors[:1])]


def grids_for(
    day: Day, paths: Sequence[str], notation: Notation
) -> tuple[list[FriendGame], list[str]]:
    """For `--friends`. A file that names nobody stands for one friend, or for several."""
    games: list[FriendGame] = []
    notices: list[str] = []
    for log in read_logs(paths, notation):
        if log.senders or any(record.friend for record in log.games):
            found, remarks = everyones_games(log, but="")
        else:
            found, remarks = _nameless_grids(log, day), list(log.notices)
        games, notices = games + found, notices + remarks
    return games, notices


def _nameless_grids(log: Log, day: Day) -> list[FriendGame]:
    for _, error in log.faults:
        raise error
    records: list[Record] = [record for record in log.games if record.turns]
    if not records:
        raise log.unknown_layout("it holds no Wordle grid")
    if any(len(turn.colours) > 1 for record in records for turn in record.turns):
        raise WordleError("a friend's grid is for one board", log.name)
    name = os.path.splitext(os.path.basename(log.name))[0]
    days = [day if record.day is None else record.day for record in records]
    is_one_friend = len(set(days)) == len(days)
    return [
        FriendGame.of(name if is_one_friend else f"{name} {number}", then, record)
        for number, (then, record) in enumerate(zip(days, records, strict=True), 1)
    ]
