"""The clues on a command line: files, or rows as in `wordle-helper stare bbybg`."""

import os
import re
from collections.abc import Sequence

from ..errors import WordleError
from ..reading.documents import Document, from_clipboard, read_document
from ..reading.marks import are_marks, fields
from ..reading.text import Source

# Matches a path, or a name with an extension that cannot be a run of colour marks.
_FILE_NAME = r"(?i).*[/\\]|.+\.\w*[^\W_bgxy012]\w*$"


def documents_in(operands: Sequence[str], clipboard: bool) -> list[Document]:
    rows = rows_in(operands)
    found: list[Document] = [rows] if rows else list(map(read_document, operands))
    return [*found, from_clipboard()] if clipboard else found


def are_words(operands: Sequence[str]) -> bool:
    """Whether the operands are guesses with no colours, and not files or rows.

    >>> are_words(["stare,", "DOILY"]), are_words(["stare", "bbybb"]), are_words(["game.txt"])
    (True, False, False)
    """
    parts = fields(" ".join(operands))
    has_colours = any(are_marks(part, len(part)) for part in parts[1:2])
    if not parts or has_colours or any(map(os.path.exists, operands)):
        return False
    return not any(re.search(r"[\d./\\_-]", part) for part in parts)


def rows_in(operands: Sequence[str]) -> Source | None:
    """Return the operands as a clue file, or None if they look like file names and not rows.

    >>> rows_in(["crane", "bbyby", "irate", "gwwwy"]).text
    'crane bbyby\\nirate gwwwy'
    """
    parts = " ".join(operands).split()
    if len(parts) < 2 or not parts[0][0].isalpha() or "." in parts[0]:
        return None
    if os.path.exists(operands[0]) or any(re.match(_FILE_NAME, part) for part in parts[:2]):
        return None
    rows: list[list[str]] = []
    for part in parts:
        if not rows or (len(rows[-1]) > 1 and not are_marks(part, len(part))):
            rows.append([])
        rows[-1].append(part)
    return Source.of("\n".join(map(" ".join, rows)), "the arguments")


def are_clues(operands: Sequence[str]) -> bool:
    """Whether operands that start with a command's name are really clues.

    They are clues if a file has that name, or if colours follow the name, as in `solve bbybg`.
    """
    has_colours = len(operands) > 1 and are_marks(operands[1], len(operands[0]))
    return has_colours or os.path.exists(operands[0])


def piped() -> list[Document]:
    """Return standard input as a list of one document, or an empty list if the input is blank."""
    document = read_document("-")
    return [] if isinstance(document, Source) and not document.text.strip() else [document]


def each_file(operands: Sequence[str]) -> tuple[list[Document], list[str]]:
    """Read each named file, and each file in a named folder.

    Returns the documents, and an error message for each file that could not be read.
    """
    documents, failures = [], []
    for operand in operands:
        paths = [operand]
        if os.path.isdir(operand):
            paths = sorted(e.path for e in os.scandir(operand) if e.is_file() and e.name[0] != ".")
        for path in paths:
            try:
                documents.append(read_document(path))
            except WordleError as error:
                failures.append(str(error))
    return documents, failures
