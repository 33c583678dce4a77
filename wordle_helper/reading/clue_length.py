"""The word length that clues show, which is needed before a word list can be read."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..rules.alphabet import LENGTHS, Alphabet
from ..rules.scripts import possible_tilings
from .clue_files import LABELLED
from .lines import SQUARES, clue_lines
from .notation import BLANKS, Notation, are_marks, fields, green_slots, row_fields
from .text import Source
from .unlabelled import is_known_title


class Shape(NamedTuple):
    """The tiles in a word, where that is shown, and a guess that has so many if there is one."""

    length: int
    place: str
    guess: str = ""


def clue_length(source: Source) -> Shape | None:
    """The length that the first telling clue shows."""
    lines = [line for line in clue_lines(source) if line.text][:200]
    above = ""
    for line in lines:
        for length in _lengths(line.text, above, last=line is lines[-1]):
            if length in LENGTHS:
                return Shape(length, source.place(line.number), row_fields(line.text)[0])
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
        alphabets = [Alphabet(tiling=tiling) for tiling in possible_tilings(text)]
        yield from (n for n in sizes if any(Notation(n, a).is_row(text) for a in alphabets))
    slots = green_slots(label["value"] if label else text)
    if label:
        greens = label["colour"].lower() == "green" and "".join(slots).lower() != "none"
    else:
        mistyped_row = len(words) == 2 and len(words[0]) > 1
        greens = last and not mistyped_row and any(slot in BLANKS for slot in slots)
    if greens and all(slot.isalpha() or slot in BLANKS for slot in slots):
        yield len(slots)
