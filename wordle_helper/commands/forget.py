"""`forget`: take games out of the home."""

from contextlib import suppress

from ..errors import WordleError, error_location
from ..home import forgetting
from ..home.forgetting import Going, Removal
from ..rules.alphabet import Alphabet
from ..rules.days import date_of, read_day
from ..terminal.console import yes_or_no
from ..wording import counted, name_among
from .asking import console_for_questions
from .output import print_json
from .request import Request

_SHOWN = 10


def run(request: Request) -> int:
    removal = _removal(request)
    is_something = bool(removal.games) or removal.import_id is not None
    goes = is_something and _is_confirmed(removal)
    if goes:
        forgetting.carry_out(removal)
    removed = len(removal.games) if goes else 0
    if request.json:
        print_json({"removed": removed})
    elif goes:
        print(f"Removed {counted(removed, 'game')}{_restored(removal)}.")
    elif is_something:
        print("Nothing was removed.")
    else:
        print(f"There is no {'import to take back' if request.last_import else 'such game'}.")
    return 0 if goes else 1


def _removal(request: Request) -> Removal:
    if [bool(request.operands), request.last_import, request.player is not None].count(True) != 1:
        raise WordleError("give some dates, or --last-import, or --player NAME", "forget")
    if request.last_import:
        return forgetting.of_last_import()
    if request.player is not None:
        return forgetting.of_friend(name_among(request.player, forgetting.friends_names()) or "")
    with error_location("forget"):
        days = {None if text == "unknown" else read_day(text) for text in request.operands}
    return forgetting.of_days(days)


def _is_confirmed(removal: Removal) -> bool:
    console = console_for_questions(Alphabet())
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


def _described(game: Going) -> str:
    date = "No date" if game.day is None else date_of(game.day)
    whose = f", {game.name}" if game.name else ""
    return f"{date}{whose}: {f'won in {game.turns}' if game.won else 'lost'}"


def _restored(removal: Removal) -> str:
    return f", and put {removal.restored:,} back as before" if removal.restored else ""
