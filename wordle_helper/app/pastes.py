"""Recognise pasted text as a share, the contents of a clue file, or the path of a file."""

import os
import re
from urllib.parse import unquote

from ..errors import WordleError
from ..reading.clues import guesses
from ..reading.clues.board_shares import GAME_NAME
from ..reading.clues.games import read_game
from ..reading.clues.headings import read_heading
from ..reading.clues.kinds import Other
from ..reading.clues.lines import LineReader
from ..reading.marks import FOREIGN_SQUARES, SQUARES
from ..reading.notation import Notation
from ..reading.prompts import is_prose
from ..reading.record import Record
from ..reading.text import Source, tidy, unquoted
from ..rules.game import Turn
from ..wording import quoted

_SIGN_OF_A_SHARE = f"[{SQUARES}{FOREIGN_SQUARES}🟢🟡⚫⚪\u20e3]|_square:"


def read_paste(text: str, notation: Notation, boards: int = 1) -> Record:
    return read_game(Source.of(text), notation, boards)


def is_paste(text: str, notation: Notation) -> bool:
    """Whether the text must be parsed as a clue file, because the prompts would misread it."""
    lines = tidy(text).split("\n")
    if text.strip().isalpha() or any(re.match(r"/[a-z]", line) for line in lines):
        return False  # The text is a slash command, or plain letters (even if they spell `hard`).
    if is_share(text) or GAME_NAME.search(text) or re.search(r"#|//|^\s*[|`{]", text):
        return True
    read = LineReader(notation).read(Source.of(text))
    if not {line.strip() for line in lines if line.strip(" ,;")} <= {line.text for line in read}:
        return True  # A table, a link or a time stamp.
    titled = is_prose(lines[0]) and len(lines) > 1
    return titled or any(not isinstance(line.kind, Other | Turn) for line in read)


def is_share(text: str) -> bool:
    """Whether the text is, or is a line of, a share."""
    return bool(re.search(_SIGN_OF_A_SHARE, text) or read_heading(text))


def dragged_path(text: str) -> str | None:
    """Return the path of the existing file that the text names, or None.

    Terminals quote a dragged path in different ways, so each form of quoting is tried.
    """
    if not re.search(r"[/\\.]\w", text) or "\n" in text:
        return None
    bare = unquoted(text.removeprefix("& "))  # PowerShell puts & before a quoted path.
    options = [text, bare, bare.replace("'\\''", "'"), bare.replace("''", "'")]
    if not re.match(r"[A-Za-z]:\\|\\\\", bare):
        options.append(re.sub(r"\\(.)", r"\1", text))
    if url := re.match(r"file://(?:localhost)?(?:/(?=[A-Za-z]:))?(.*)", bare):
        options.append(unquote(url[1]))
    return next(filter(os.path.isfile, map(os.path.expanduser, options)), None)


def path_typed(text: str) -> str:
    """Return a typed path with any quotes removed and `~` expanded."""
    if not text.isprintable():
        raise WordleError(f"{quoted(text)} is not a file name")
    return os.path.expanduser(unquoted(text))


def words_in(text: str, notation: Notation) -> list[str]:
    """Return the guesses in the text, ignoring links and time stamps, or [] if parsing fails."""
    try:
        lines = LineReader(notation).read(Source.of(text))
        found = [word for line in lines for word in guesses.on_a_line(line.text, notation)]
        return [notation.word(w) for w in found if notation.is_listed(w) or not w.istitle()]
    except WordleError:
        return []
