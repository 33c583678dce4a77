"""Open a console: live prompts if the terminal supports them, and plain prompts otherwise."""

import sys

from ..app.session import Session
from ..errors import WordleError
from ..system import is_terminal, takes_escape_codes
from .console import Console
from .dialogue import Dialogue
from .screen import Screen


def require_input() -> None:
    if sys.stdin is None:
        raise WordleError("standard input is closed, so there is nobody to ask")


def open_console(screen: Screen) -> Console:
    require_input()
    if not (is_terminal(sys.stdin) and takes_escape_codes()):
        return Console(screen)
    from .live import LiveConsole

    return LiveConsole(screen)


def open_dialogue(session: Session) -> Dialogue:
    screen = Screen.of(session.setup)
    return Dialogue(open_console(screen), session)
