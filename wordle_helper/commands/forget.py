"""`forget`: take games out of the home."""

from collections.abc import Sequence
from contextlib import suppress

import click

from ..app import Home, journal
from ..app.journal import Removal, StoredGame
from ..errors import WordleError, error_location
from ..rules.days import date_of, read_day
from ..terminal.console import yes_or_no
from ..wording import counted
from .options import JSON, command, switch
from .output import notify, print_json
from .starting import console_for_questions

_SHOWN = 10


@command(
    click.argument("dates", nargs=-1, metavar="[DATE ...]"),
    click.option("--player", metavar="NAME", help="remove this friend's games"),
    switch("--last-import", help="take back what the latest import added"),
    JSON,
)
def forget(
    home: Home, dates: Sequence[str], player: str | None, last_import: bool, as_json: bool
) -> int:
    """Take games out again.

    Each DATE is a day whose games are to go; 'unknown' is for those with none.
    """
    if [bool(dates), last_import, player is not None].count(True) != 1:
        raise WordleError("give some dates, or --last-import, or --player NAME", "forget")
    with error_location("forget"):
        days = {None if text == "unknown" else read_day(text) for text in dates}
    removal = journal.removal(home, days, player)
    is_something = bool(removal.games) or removal.import_id is not None
    goes = is_something and _is_confirmed(removal)
    notices = journal.forget(home, removal) if goes else []
    notify(notices)
    removed = len(removal.games) if goes else 0
    if as_json:
        print_json({"removed": removed, "warnings": notices})
    elif goes:
        print(f"Removed {counted(removed, 'game')}{_restored(removal)}.")
    elif is_something:
        print("Nothing was removed.")
    else:
        print(f"There is no {'import to take back' if last_import else 'such game'}.")
    return 0 if goes else 1


def _is_confirmed(removal: Removal) -> bool:
    console = console_for_questions()
    if console is None:
        return True
    for game in removal.games[:_SHOWN]:
        console.say(_described(game))
    if removal.games[_SHOWN:]:
        console.say(f"...and {len(removal.games) - _SHOWN:,} more")
    asked = f"Remove {counted(len(removal.games), 'game')}{_restored(removal)}?"
    with suppress(EOFError):
        return console.ask(yes_or_no(asked, default=False))
    return False


def _described(game: StoredGame) -> str:
    date = "No date" if game.day is None else date_of(game.day)
    whose = f", {game.name}" if game.name else ""
    return f"{date}{whose}: {f'won in {game.turns}' if game.won else 'lost'}"


def _restored(removal: Removal) -> str:
    return f", and put {removal.restored:,} back as before" if removal.restored else ""
