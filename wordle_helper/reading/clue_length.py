"""The word length that clues show, which is needed before a word list can be read."""

import re
from collections.abc import Iterator

from ..rules.letters import LENGTHS
from .clue_files import LABELLED
from .lines import SQUARES, clue_lines
from .notation import BLANKS, Notation, are_marks, fields, green_slots, row_fields
from .text import Source
from .unlabelled import is_known_title


def clue_length(source: Source) -> tuple[int, str] | None:
    """The length that the first telling clue shows, and that clue's place."""
    lines = [line for line in clue_lines(source) if line.text][:200]
    above = ""
    for line in lines:
        for length in _lengths(line.text, above, last=line is lines[-1]):
            if length in LENGTHS:
                return length, source.place(line.number)
        above = "".join(row_fields(line.text))
    return None


def _lengths(text: str, above: str, last: bool) -> Iterator[int]:
    """The lengths at which the line is a grid row, a row, a word's marks or the greens."""
    yield from map(len, re.findall(f"[{SQUARES}]{{3,}}|^[{SQUARES}]+$", text))
    if len(above) > 2 and above.isalpha() and are_marks("".join(fields(text)), len(above)):
        yield len(above)
    label = LABELLED.fullmatch(text)
    words = row_fields(text)
    if words and not is_known_title(words) and not (label and ":" in text):
        sizes = (len(words[0]), len(words) // 2, len(words[-1]))
        yield from (size for size in sizes if Notation(size).is_row(text))
    slots = green_slots(label["value"] if label else text)
    if label:
        greens = label["colour"].lower() == "green" and "".join(slots).lower() != "none"
    else:
        mistyped_row = len(words) == 2 and len(words[0]) > 1
        greens = last and not mistyped_row and any(slot in BLANKS for slot in slots)
    if greens and all(slot.isalpha() or slot in BLANKS for slot in slots):
        yield len(slots)
