"""The clues that operands give: files, or rows as in `wordle-helper stare bbybg`."""

import os
import re
from collections.abc import Sequence

from ..reading.documents import Document, from_clipboard, read_document
from ..reading.marks import are_marks
from ..reading.text import Source

_FILE_NAME = r"(?i).*[/\\]|.+\.\w*[^\W_bgxy]\w*$"  # A path, or an ending that is no run of colours.


def documents_in(operands: Sequence[str], clipboard: bool) -> list[Document]:
    rows = rows_in(operands)
    found: list[Document] = [rows] if rows else list(map(read_document, operands))
    return [*found, from_clipboard()] if clipboard else found


def rows_in(operands: Sequence[str]) -> Source | None:
    """The operands as a clue file, if they are a word and a try at its colours, and not files.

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
