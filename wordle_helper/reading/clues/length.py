"""The word length that clues show, which is needed before a word list can be read."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...rules.alphabet import LENGTHS, Alphabet
from ...rules.scripts import possible_tilings
from ..letters import green_slots
from ..marks import BLANKS, SQUARES, are_marks, fields, joined_marks, row_fields
from ..notation import Notation
from ..text import Source
from .doubts import is_known_title
from .kinds import LABELLED
from .lines import clue_lines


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
                words = (word for word in row_fields(line.text) if word[0].isalpha())
                return Shape(length, source.place(line.number), next(words, ""))
        above = "".join(row_fields(line.text))
    return None


def _lengths(text: str, above: str, last: bool) -> Iterator[int]:
    """The lengths at which the line is a grid row, a row, a word's marks or the greens."""
    yield from map(len, re.findall(f"[{SQUARES}]{{3,}}|^[{SQUARES}]+$", text))
    if len(above) > 2 and above.isalpha() and are_marks(joined_marks(fields(text)), len(above)):
        yield len(above)
    label = LABELLED.fullmatch(text)
    words = row_fields(text)
    if words and not is_known_title(words) and not (label and ":" in text):
        for size in (len(words[0]), len(words) // 2, len(words[-1]), *map(len, words[1:2])):
            notations = (Notation(size, Alphabet(tiling=t)) for t in possible_tilings(text))
            if any(notation.is_row(text) or notation.boards_in(text) for notation in notations):
                yield size
    slots = green_slots(re.sub(r"^\s*[-–—]\s(?=\S\S)", "", label["value"]) if label else text)
    if label:
        greens = label["colour"].lower() == "green" and "".join(slots).lower() not in (
            "none",
            "nothing",
        )
    else:
        mistyped_row = len(words) == 2 and len(words[0]) > 1
        greens = last and not mistyped_row and any(slot in BLANKS for slot in slots)
    if greens and all(slot.isalpha() or slot in BLANKS for slot in slots):
        yield len(slots)
