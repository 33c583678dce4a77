r"""The word length that clues show, which is needed before a word list can be read.

A row, a grid or the greens show a length by being a clue at that length, and not at any length.

>>> clue_length(Source.of("green: e2\nplanet bbybyb\n", "game.txt"))
Shape(length=6, place='game.txt:2', guess='planet')
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ...rules.alphabet import LENGTHS, Alphabet
from ...rules.game import Turn
from ...rules.scripts import possible_tilings
from ..letters import green_slots
from ..marks import BLANKS, SQUARES, row_fields
from ..notation import Notation
from ..text import Source
from .doubts import NAME_AND_NUMBER, NUMBERED_TITLE
from .headings import Heading
from .kinds import Letters, Other, Squares
from .lines import Line, LineReader

_NO_LENGTH = r"grey: .*|yellow: [a-z\d ,]*|green: [a-z ,]*\d.*"  # As an option's letters often are.
_LINES = 60  # Only this many lines are looked at.


class Shape(NamedTuple):
    """The length of word that some clues show, and a guess of that length if they have one."""

    length: int
    place: str
    guess: str = ""


def shows_plainly(text: str, length: int) -> bool:
    """Whether the text has colours or greens of that length, in their usual form. This is quick."""
    runs = (run for run in text[:2000].split() if len(run) == length)
    return any(not run.strip(f"gybGYB{SQUARES}") or "_" in run for run in runs)


def clue_length(
    source: Source, fold_accents: bool = False, lengths: Sequence[int] = LENGTHS
) -> Shape | None:
    """The first of these `lengths` that a line shows."""
    if re.fullmatch(_NO_LENGTH, source.head):
        return None
    start = Source.of("\n".join(source.head.split("\n")[:_LINES]), source.name)
    # For each line, the lengths at which it can be read.
    readings: dict[int, set[int]] = defaultdict(set)
    guesses: dict[int, str] = {}
    for tiling in possible_tilings(start.text):
        for length in lengths:
            alphabet = Alphabet(fold_accents=fold_accents, tiling=tiling)
            lines = LineReader(Notation(length, alphabet)).read(start)
            last = next((line for line in reversed(lines) if line.text), None)
            for line in lines:
                if _is_clue(line, length, is_last=line is last):
                    readings[line.number].add(length)
                    guesses[line.number] = _guess_in(line)
    for number, found in sorted(readings.items()):
        if len(found) <= 2:  # The dash in `Green - _e__d` could be a blank.
            return Shape(min(found), source.place(number), guesses[number])
    return None


def _guess_in(line: Line) -> str:
    words = row_fields(line.text) if isinstance(line.kind, Turn | Squares) else []
    return next((word for word in words if word[0].isalpha()), "")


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
        has_slots = kind.label == "green" or bool(kind.clue.not_at)
        return has_slots and not re.search(r"\d", text[2:])
    may_be_a_title = re.match(NUMBERED_TITLE, text) or re.fullmatch(NAME_AND_NUMBER, text)
    return isinstance(kind, Turn) and not may_be_a_title
