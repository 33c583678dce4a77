"""Live feedback while a clue for one board is typed: tile colours, and how many words fit."""

import re
from contextlib import suppress
from functools import lru_cache

from ..app.entries import at_the_first_prompt
from ..app.position import Position
from ..app.session import Session
from ..errors import WordleError
from ..reading.marks import MARKS, fields
from ..reading.notation import Notation
from ..rules.clues import LetterClue, Round
from ..rules.colours import Colours, Word, by_colours
from .views.candidates import count_text

_COLOURS_HELP = "g green, y yellow, b grey."


def _typed_row(text: str, notation: Notation) -> tuple[str, str] | None:
    """Split a partly typed row into its word and the text after the word.

    Returns None until a whole word and a separator have been typed.
    """
    word, *rest = re.split(r"[\s=:,;]", text, maxsplit=1)
    return (word, rest[0]) if rest and notation.is_word(word) else None


def mark_tiles(text: str) -> list[str]:
    """Return the colour that each character stands for, or "" if it is not a colour mark."""
    return [MARKS.get(char, "") for char in text]


def row_tiles(notation: Notation, text: str) -> list[str]:
    """Return the colour of each character in a partly typed row, such as `crane bby`.

    Each colour mark is shown in its own colour, and so is the letter that the mark belongs to.
    """
    if not (row := _typed_row(text, notation)):
        return []
    word, rest = row
    # If some tile is typed as several characters, only the marks are coloured.
    marks = "".join(rest.split()) if len(word) == notation.length else ""
    return [*mark_tiles(marks[: len(word)].ljust(len(word))), "", *mark_tiles(rest)]


def of_first_prompt(session: Session, text: str) -> str:
    notation = session.notation
    with suppress(WordleError):
        if row := _typed_row(text, notation):
            return of_colours(session, notation.word(row[0]), row[1])
        may_be_guesses = all(map(notation.is_listed, fields(text)[:1]))
        if not may_be_guesses and isinstance(entry := at_the_first_prompt(session, text), Round):
            return _count(session, _fitting(session.position, entry.letters))
    return ""


def of_colours(session: Session, word: Word, marks: str) -> str:
    typed = mark_tiles("".join(marks.split()))
    if not (typed and all(typed) and len(typed) <= len(word)):
        return _COLOURS_HELP
    groups, start = _groups(session.position, word), "".join(typed)
    words = [word for colours in groups if colours.startswith(start) for word in groups[colours]]
    return _count(session, words, so_far=len(typed) < len(word))


def of_letters(session: Session, so_far: Round, label: str, text: str) -> str:
    if not text:
        length = session.notation.length
        yellow, green = f"ar, or {'_ar':_<{length}} by place", f"{'_e':_<{length}} or e2"
        return f"Such as {yellow if label == 'yellow' else green}; Enter for none."
    with suppress(WordleError):
        letters = so_far.letters | session.notation.letter_clue(label, text)
        return _count(session, _fitting(session.position, letters))
    return ""


def _count(session: Session, words: list[Word], so_far: bool = True) -> str:
    likely = session.position.dictionary.likely_among(words)
    return f"{count_text(len(likely), len(words), so_far)}."


# The prompt is redrawn after every key press, so the next two functions cache their results.
@lru_cache(8)
def _groups(position: Position, guess: Word) -> dict[Colours, list[Word]]:
    return by_colours(guess, position.report.board.words)


@lru_cache(16)
def _fitting(position: Position, clue: LetterClue) -> list[Word]:
    return position.game.add(clue).board.candidates(position.dictionary.answers)
