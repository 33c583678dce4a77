"""Whether a line that is no clue may be a mistyped one, and so must not be skipped as a title.

>>> [doubt_about(text, Notation()).name for text in ("Puzzle 1200", "stil", "gery: stil")]
['NONE', 'SOME', 'STRONG']
"""

import re
from difflib import get_close_matches
from enum import IntEnum
from unicodedata import category

from ...errors import WordleError
from ...wording import quoted
from ..letters import LABELS, green_slots
from ..marks import BLANKS, fields, row_fields
from ..notation import Notation

# A title such as `Puzzle 1200` or `Game 2020`, whose number would otherwise pass for colours.
NUMBERED_TITLE = (
    r"(?i)\W*((wordle|scoredle|puzzle|game|day|date|skill|luck)\W+|[^\W\d]+ (#|nr\.? ?|no\. ?))\d"
)
NAME_AND_NUMBER = r"[^\W\da-z][^\W\dA-Z]+ \d{1,4}"  # As `Ordle 1200`: likely a title too.
_PLACED_LETTER = r"[^\W\d]\d{0,3}|[\^+]"


class Doubt(IntEnum):
    NONE = 0
    SOME = 1  # Beside a grid, where people chat, it may still be skipped.
    STRONG = 2


def doubt_about(text: str, notation: Notation) -> Doubt:
    words = row_fields(text)
    if not words or re.match(NUMBERED_TITLE, text) or text.lower() in ("wordle", "scoredle"):
        return Doubt.NONE
    if re.fullmatch(NAME_AND_NUMBER, text):
        return Doubt.SOME
    has_a_near_label = ":" in text and _resembles_label(text.split(":")[0])
    if has_a_near_label or _resembles_a_row(text, words, notation):
        return Doubt.STRONG
    possible = (
        notation.resembles_row(text)
        or _resembles_label(words[0])
        or _resembles_greens(text, notation.length)
        or _resembles_letters(text, words, notation.length)
    )
    return Doubt.SOME if possible else Doubt.NONE


def _resembles_a_row(text: str, words: list[str], notation: Notation) -> bool:
    """Whether it has colours in it: ours, or pictures of some others."""
    signs = [char for char in text if category(char) == "So"]
    if len(signs) == notation.length and len(set(signs)) > 1 and len(words) < 3:
        return True
    return notation.resembles_row(text, strictly=True) and any(map(str.isalpha, text))


def _resembles_greens(text: str, length: int) -> bool:
    slots = green_slots(text)
    return abs(len(slots) - length) <= 1 and any(slot in BLANKS for slot in slots)


def _resembles_letters(text: str, words: list[str], length: int) -> bool:
    """Whether it may be letters: alone, or after a label that is not ours, as in `black: stil`."""
    value = "".join(fields(text.partition(":")[2])) if len(words) > 1 else words[0]
    return (
        all(re.fullmatch(_PLACED_LETTER, word) for word in words)
        or (len(value) == length and (len(words) == 1 or "_" in value))
        or _is_a_set_of_letters(value)
    )


def _resembles_label(word: str) -> bool:
    names = [*LABELS, "gray", "hard"]
    return len(word) < 10 and bool(get_close_matches(word.strip().lower(), names, cutoff=0.75))


def _is_a_set_of_letters(text: str) -> bool:
    """Whether the text is written as such a set is: in one case, and each letter once."""
    return text.isalpha() and (text.islower() or text.isupper()) and len(set(text)) == len(text)


def why_not_a_clue(text: str, notation: Notation) -> str:
    words = row_fields(text)
    if len(words) == 1:
        tries_a_row = notation.is_word(words[0])
    else:
        before_signs = len(words) == 2 and notation.is_word(words[0]) and not words[1][0].isalnum()
        tries_a_row = before_signs or notation.resembles_row(text)
    try:
        if tries_a_row:
            notation.row(text)
    except WordleError as error:
        return error.cause
    return (
        f"{quoted(text)} is not a clue: write a word and its colours, or letters after grey:, "
        "yellow: or green:"
    )
