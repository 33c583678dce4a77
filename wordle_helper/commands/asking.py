"""The question that a scripted command may ask, if somebody is there to answer it."""

import sys

from ..reading.clues import ParsedClues
from ..reading.notation import Notation
from ..system import is_terminal


def ask_for_words(parsed: ParsedClues, notation: Notation) -> ParsedClues | None:
    """At a terminal, ask for what a grid or a picture lacks. A script must give it."""
    if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
        return None
    from ..terminal.opening import open_console
    from ..terminal.pasting import complete
    from ..terminal.screen import Screen

    console = open_console(Screen.detect(notation.alphabet, high_contrast=False))
    try:
        return complete(parsed, notation, console.ask, console.say)
    except EOFError:
        return None
