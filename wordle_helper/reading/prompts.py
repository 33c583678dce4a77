"""What is typed at the first of the three prompts: grey letters, or the words played so far.

`Notation` reads the yellows, the greens and whole rows.
"""

from ..errors import WordleError
from ..rules.clues import Round
from ..wording import quoted
from .marks import are_marks, fields, row_fields
from .notation import Notation


def grey_entry(text: str, notation: Notation) -> Round:
    """Read the grey letters. Raises if the text looks like a mistyped row or a title."""
    words = row_fields(text)
    if notation.resembles_row(text) or (len(words) > 1 and notation.is_listed(words[0])):
        if len(words) == 1:
            raise WordleError(f"{quoted(text)} needs a space between the word and its colours")
        notation.row(text)  # Raises the error that names what is wrong with it.
    if are_marks(text, notation.length) and len(set(text)) < len(text):
        raise WordleError(f"the colours {quoted(text)} need their word before them")
    if is_prose(text):
        raise WordleError(f"{quoted(text)} reads as a title, not as grey letters")
    return notation.letters("grey", text)


def guesses_in(text: str, notation: Notation) -> list[str]:
    """The words, if the text names two or more guesses with no colours. Otherwise it is empty."""
    parts = fields(text)
    if len(parts) < 2 or not all(map(notation.is_word, parts)):
        return []
    unlisted = [part for part in parts if not notation.is_listed(part)]
    may_be_colours = any(notation.resembles_row(f"{parts[0]} {part}", True) for part in unlisted)
    return [] if may_be_colours or unlisted == parts else list(notation.listed_words(text))


def is_prose(text: str) -> bool:
    """Whether the text is written as words are, like `My game`, and not as letters."""
    first, *others = fields(text) or [""]
    is_capitalised = len(first) > 1 and first.isalpha() and first.istitle()
    return bool(others) and is_capitalised and first != "None"
