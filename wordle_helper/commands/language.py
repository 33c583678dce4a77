"""`--language list`, and the language that is preferred."""

from contextlib import suppress

from ..home import preferences
from ..home.store import StoreError
from ..words.languages import LANGUAGES
from .options import GAME_COMMANDS
from .output import print_json
from .request import Request


def asks_for_the_list(request: Request) -> bool:
    return (request.lists.language or "").lower() == "list"


def print_list(request: Request) -> int:
    if request.json:
        listed = [dict(zip(one._fields[:3], one, strict=False)) for one in LANGUAGES]
        print_json({"languages": listed})
        return 0
    for code, name, own_name, *_ in LANGUAGES:
        print(f"{code}  {name}" + ("" if own_name == name else f" ({own_name})"))
    return 0


def with_preferred_language(request: Request) -> Request:
    """It holds for a player, unless the flags name other words or Wordle's own grids."""
    lists = request.lists
    talks = request.interactive or request.command == "play"
    for_a_player = talks or request.is_watched
    is_settled = lists.language is not None or lists.words or lists.answers or request.friends
    if request.command in GAME_COMMANDS and for_a_player and not is_settled:
        with suppress(StoreError):  # Loading the past answers reports it.
            language = preferences.stored().get("language")
            return request._replace(lists=lists._replace(language=language))
    return request
