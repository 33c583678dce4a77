"""Whose games a chat, a score sheet or an export holds."""

from ..reading.logs.games import Log
from ..rules.finished import FriendGame
from ..wording import counted

YOU = "You"


def everyones_games(log: Log, but: str | None = None) -> tuple[list[FriendGame], list[str]]:
    """The games of all but one sender, and notices. A share that cannot be read is left out."""
    if not (log.senders or log.is_personal):
        raise log.with_no_sender()
    log = log if log.is_personal else log.without_the_nameless()
    games = [
        record.as_friends(record.friend or record.sender or YOU, record.day)
        for record in log.games
        if record.day is not None and record.result and (record.friend or record.sender != but)
    ]
    left_out = f"left out {counted(len(log.faults), 'game')} that could not be read"
    return games, [*log.notices, *(f"{left_out}, such as {error}" for error in log.faults[:1])]
