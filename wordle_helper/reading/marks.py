"""The signs that people use for colours and for unknown letters, and the fields of an entry.

>>> row_fields("Guess 2: crane, bbyby"), joined_marks(["green", "grey"])
(['crane', 'bbyby'], 'gb')
"""

import re

from ..rules.colours import GREEN, GREY, YELLOW
from .text import QUOTES

SQUARES = "🟩🟧🟨🟦⬛⬜"
FOREIGN_SQUARES = "🟪🟥🟫"  # Those of other games.
# Other pictures of a tile, each with the square that it stands for.
LOOK_ALIKES = dict(
    zip("✅🟢🟠🟡🔵⚫⚪❌✖◼◻▪▫◾◽🔲🔳", "🟩🟩🟧🟨🟦⬛⬜⬛⬛⬛⬜⬛⬜⬛⬜⬛⬜", strict=True)
)
MARKS = {
    **dict.fromkeys("gG2^🟩🟧", GREEN),
    **dict.fromkeys("yY1+🟨🟦", YELLOW),
    **dict.fromkeys("bBxX.-_0⬛⬜", GREY),
}
MARKS |= {sign: MARKS[square] for sign, square in LOOK_ALIKES.items()}
COLOUR_WORDS = {
    **dict.fromkeys(["green", "correct"], GREEN),
    **dict.fromkeys(["yellow", "present"], YELLOW),
    **dict.fromkeys(["grey", "gray", "black", "white", "absent"], GREY),
}
BLANKS = "_.-?*"

_FIELD = re.compile(f"[^\\s=:,;|{QUOTES}]+")
_NUMBERING = re.compile(r"\(?#?\d[\d/.-]*\)?|[-*•>◦–—·‣▪●○]")


def fields(text: str) -> list[str]:
    """The text cut at spaces, separators and quotes."""
    return _FIELD.findall(text)


def are_marks(text: str, length: int) -> bool:
    return len(text) == length and MARKS.keys() >= set(text)


def joined_marks(parts: list[str]) -> str:
    """The fields as one run of marks. Colours that are all written out count as their letters."""
    if parts[1:] and all(part.lower() in COLOUR_WORDS for part in parts):
        return "".join(COLOUR_WORDS[part.lower()] for part in parts)
    return "".join(parts)


def row_fields(text: str) -> list[str]:
    """The fields of a row, less the number, date or bullet before them."""
    found = fields(re.sub(r"^(\d+[.)]|[•◦–—·‣])(?=[^\W\d])", r"\1 ", text.strip()))
    words = (index for index, field in enumerate(found) if not _NUMBERING.fullmatch(field))
    start = next(words, 0)
    if start == 1 and len(found) == 2 and are_marks(found[0], len(found[1])):
        return found  # The colours, as digits, stand before the word.
    named = found[3:] and found[0].lower() in ("guess", "row", "turn", "try", "attempt", "word")
    if named and found[1].strip("#.)").isdigit() and found[2][1:] and found[2][0].isalpha():
        start = 2 if not are_marks("".join(found[1:]), len(found[0])) else start
    return found[start:]
