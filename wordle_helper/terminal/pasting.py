"""A share at the prompt: whole or a line at a time, and with or without its words."""

from collections.abc import Callable
from dataclasses import replace

from ..reading.clue_files import ParsedClues, read_clues
from ..reading.notation import Notation
from ..reading.shares import is_share, line_words
from ..reading.text import Source, tidy
from ..rules.clues import Row
from .console import Question

_STOP = "-"


def read_paste(text: str, notation: Notation) -> ParsedClues:
    return read_clues(Source("", tidy(text)), notation)


def complete_share(
    reading: ParsedClues,
    notation: Notation,
    ask: Callable[[Question[ParsedClues | str]], ParsedClues | str],
) -> ParsedClues:
    """The reading with all its rows, and a word for each.

    Where a terminal hands over a paste line by line, its later lines arrive as the answers here.
    So a line that is neither squares nor a word is passed over, and the question is asked again.
    """

    def parse(text: str) -> ParsedClues | str:
        return read_paste(text, notation) if is_share(text) else text

    clues = list(reading.clues)
    awaited = 0 if any(clues) else reading.rows_announced
    again = ""
    while True:
        rows = [(index, clue) for index, clue in enumerate(clues) if isinstance(clue, Row)]
        missing = [(n, index, row) for n, (index, row) in enumerate(rows, 1) if not row.guess]
        if missing:
            label = f"Word for row {missing[0][0]} ({missing[0][2].colours}){again}"
        elif len(rows) < awaited:
            label = f"Squares of row {len(rows) + 1} ({_STOP} if none)"
        else:
            return replace(reading, clues=clues)
        answer = ask(Question(label, parse))
        again = ""
        if isinstance(answer, ParsedClues):
            clues += answer.clues
        elif answer == _STOP:
            awaited = 0
        else:
            words = line_words(answer, notation)
            again = f", of {notation.length} letters" if answer and not words else ""
            for (_, index, row), word in zip(missing, words, strict=False):
                clues[index] = Row(notation.word(word), row.colours)
