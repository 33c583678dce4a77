"""The best console that this terminal and the installed packages allow."""

import sys

from .. import libraries
from ..errors import WordleError
from ..system import is_terminal, takes_escape_codes
from .console import Console
from .screen import Screen


def require_input() -> None:
    if sys.stdin is None:
        raise WordleError("standard input is closed, so there is nobody to ask")


def open_console(screen: Screen) -> Console:
    require_input()
    if not (is_terminal(sys.stdin) and takes_escape_codes()):
        return Console(screen)
    if not libraries.has("prompt_toolkit"):
        console = Console(screen)
        console.say("For live tiles and completion: pip install prompt_toolkit")
        return console
    from .live import LiveConsole

    return LiveConsole(screen)
