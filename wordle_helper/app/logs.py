"""Whose games a chat, a score sheet or an export holds."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from ..errors import StoreError
from ..home import Home, answers
from ..reading.documents import from_clipboard
from ..reading.logs.files import open_log
from ..reading.logs.games import Log, read_log
from ..reading.notation import Notation
from ..rules.days import Day
from ..rules.finished import FriendGame
from ..wording import counted, name_among
from ..words.english import past_answers

YOU = "You"


def logs_in(home: Home, paths: Sequence[str], notation: Notation, clipboard: bool) -> list[Log]:
    """The games in chats, sheets, diaries and pictures. One picture may be on the clipboard."""
    known = _known_answers(home)
    logs = [read_log(open_log(path), notation, known) for path in paths]
    return logs + ([read_log(from_clipboard(), notation)] if clipboard else [])


def _known_answers(home: Home) -> dict[Day, str]:
    with suppress(StoreError):  # Whatever needs the store next will report that.
        return answers.by_day(home)
    return dict(past_answers().dated)


def own_name(others: Collection[str]) -> str:
    """What the user is called among these players, one of whom may be called You."""
    return f"{YOU} (yourself)" if name_among(YOU, others) else YOU


def everyones_games(
    log: Log, but: str | None = None, user: str = YOU
) -> tuple[list[FriendGame], list[str]]:
    """The games of all but one sender, and notices. Those that name nobody are the `user`'s.

    A share that cannot be read is left out.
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
