"""The best console that this terminal and the installed packages allow."""

import sys

from .console import Console
from .screen import Screen, is_capable


def open_console(screen: Screen) -> Console:
    if not (sys.stdin.isatty() and is_capable()):
        return Console(screen)
    try:
        from .live import LiveConsole
    except ImportError:
        console = Console(screen)
        console.say("For live tiles and completion: pip install prompt_toolkit")
        return console
    return LiveConsole(screen)
