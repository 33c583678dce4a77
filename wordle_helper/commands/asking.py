"""The questions that a scripted command may ask, if somebody is there to answer them."""

import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from ..reading.notation import Notation
from ..reading.record import Record
from ..rules.alphabet import Alphabet
from ..system import is_terminal

if TYPE_CHECKING:
    from ..terminal.console import Console


def console_for_questions(alphabet: Alphabet) -> "Console | None":
    if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
        return None
    from ..terminal.opening import open_console
    from ..terminal.screen import Screen

    return open_console(Screen.detect(alphabet))


def completed(record: Record, notation: Notation) -> Record:
    """At a terminal, ask for what a grid or a picture lacks. A script must give it."""
    if not record.unsure:
        return record
    if console := console_for_questions(notation.alphabet):
        from ..terminal.pasting import complete

        with suppress(EOFError):
            return complete(record, notation, console.ask, console.say)
    raise record.unsure
