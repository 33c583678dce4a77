"""Export or delete the games that are stored in the home."""

from collections.abc import Collection

from ..home import Home, forgetting, friends, journal
from ..home.forgetting import Removal, StoredGame
from ..home.played import record_of
from ..reading.record import EXPORT_TITLE, Record
from ..reading.writing import as_text
from ..rules.days import Day
from ..wording import name_among

__all__ = ["Removal", "StoredGame"]


def export(home: Home) -> str:
    """Return the player's and their friends' games as text that can be imported again."""
    records = [*map(record_of, journal.games(home)), *map(Record.of_friend, friends.games(home))]
    return "\n".join([f"{EXPORT_TITLE}\n", *map(as_text, records)])


def removal(home: Home, days: Collection[Day | None] = (), friend: str | None = None) -> Removal:
    """Return what `forget` would delete, without deleting anything.

    That is the games of `friend` if given, or else the games of `days`, or else the last import.
    """
    if friend is not None:
        return forgetting.of_friend(home, name_among(friend, friends.names(home)) or "")
    return forgetting.of_days(home, days) if days else forgetting.of_last_import(home)


def forget(home: Home, removal: Removal) -> list[str]:
    """Delete the games. Returns a notice if a backup from an upgrade still holds some of them."""
    forgetting.carry_out(home, removal)
    copy = forgetting.copy_that_holds(home, removal)
    cause = "this copy from an upgrade still holds some of that: delete the file to be rid of it"
    return [f"{copy}: {cause}"] if copy else []
