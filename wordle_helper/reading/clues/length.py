r"""The word length that clues show, which is needed before a word list can be read.

A row, a grid or the greens show a length by being a clue at that length, and not at any length.

>>> clue_length(Source.of("green: e2\nplanet bbybyb\n", "game.txt"))
Shape(length=6, place='game.txt:2', guess='planet')
"""

import re
from collections import defaultdict
from typing import NamedTuple

from ...rules.alphabet import LENGTHS, Alphabet
from ...rules.game import Turn
from ...rules.scripts import possible_tilings
from ..letters import green_slots
from ..marks import BLANKS, SQUARES, row_fields
from ..notation import Notation
from ..text import Source
from .doubts import NUMBERED_TITLE
from .headings import Heading
from .kinds import Letters, Other, Squares
from .lines import Line, LineReader

_LINES = 60  # Only so many are looked at.


class Shape(NamedTuple):
    """The tiles in a word, where that is shown, and a guess that has so many if there is one."""

    length: int
    place: str
    guess: str = ""


def clue_length(source: Source, fold_accents: bool = False) -> Shape | None:
    start = Source.of("\n".join(source.head.split("\n")[:_LINES]), source.name)
    readings: dict[tuple[int, str], set[int]] = defaultdict(set)  # Each line's lengths.
    for tiling in possible_tilings(start.text):
        for length in LENGTHS:
            alphabet = Alphabet(fold_accents=fold_accents, tiling=tiling)
            lines = LineReader(Notation(length, alphabet)).read(start)
            last = next((line for line in reversed(lines) if line.text), None)
            for line in lines:
                if _is_clue(line, length, is_last=line is last):
                    readings[line.number, line.text].add(length)
    for (number, text), lengths in sorted(readings.items()):
        if len(lengths) <= 2:  # The dash in `Green - _e__d` could be a blank.
            words = (word for word in row_fields(text) if word[0].isalpha())
            return Shape(min(lengths), source.place(number), next(words, ""))
    return None


def _is_clue(line: Line, length: int, is_last: bool) -> bool:
    kind, text = line.kind, line.text
    if isinstance(kind, Squares):
        return length in map(len, kind.runs) and (length > 2 or text in kind.runs)
    if isinstance(kind, Heading):
        return length in map(len, re.findall(f"[{SQUARES}]{{3,}}", kind.after))
    if isinstance(kind, Other) and is_last and len(row_fields(text)) != 2:  # Perhaps bare greens.
        slots = green_slots(text)
        blanks = [slot for slot in slots if not slot.isalpha()]
        return len(slots) == length and bool(blanks) and all(slot in BLANKS for slot in blanks)
    if isinstance(kind, Letters):
        return kind.label == "green" and not re.search(r"\d", text[2:])
    return isinstance(kind, Turn) and not NUMBERED_TITLE.match(text)
