"""The question that a scripted command may ask, if somebody is there to answer it."""

import sys

from ..reading.clue_files import ParsedClues
from ..words.dictionary import Dictionary


def is_attended() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def ask_for_words(parsed: ParsedClues, dictionary: Dictionary) -> ParsedClues | None:
    """At a terminal, ask for the words that a grid lacks. A script must give them."""
    if not is_attended():
        return None
    from ..terminal.opening import open_console
    from ..terminal.pasting import complete_share
    from ..terminal.screen import Screen

    console = open_console(Screen.detect(dictionary.alphabet, high_contrast=False))
    try:
        return complete_share(parsed, dictionary.notation, console.ask)
    except EOFError:
        return None
