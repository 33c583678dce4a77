"""Which column of a table holds the words, and which, if any, their weights."""

import re
from itertools import pairwise
from typing import NamedTuple
from unicodedata import normalize

from ..wording import counted, quoted
from .list_batches import WORD_COLUMNS
from .list_weights import is_number
from .text import Source

Cells = tuple[int, list[str]]  # A row's line number, and its cells.

_WEIGHT_NAME = re.compile(
    r"weight|count(?!ry)|fr[eé][qc]|occurr|prob|prior|likel|chance|score|popular"
    r"|anzahl|häufig|^[np]$"
)
_NOT_A_WEIGHT = re.compile(r"date|day|number|rank|index|puzzle|year|log|letter|length|\b(id|no)\b")
_MISSING = re.compile(r"(?i)nan|n/?a|null|none|-?inf(inity)?|#.*|<.*>|\W*")
_DATE = re.compile(r"(19|20)\d\d[01]\d[0-3]\d|\d\d?\.\d\d?\.\d+")


class Columns(NamedTuple):
    start: int  # The first row of the body.
    word: int | None  # None if every cell is a word.
    weight: int | None
    width: int


def find_columns(sample: list[Cells], source: Source, length: int, notices: list[str]) -> Columns:
    """What the first rows show. Numbers are weights only where they can be nothing else."""
    rows = [row for _, row in sample]
    top = _header_index(rows)
    start, header = (0, []) if top is None else (top + 1, [name.lower() for name in rows[top]])
    named = [header.index(name) for name in WORD_COLUMNS if name in header]
    if top:
        skipped = f"skipped {counted(top, 'line')} above the header"
        notices.append(f"{source.place(sample[0][0])}: {skipped}")
    if header and not named:
        taken = f"took {quoted(' '.join(header))} for a header"
        notices.append(f"{source.place(sample[start - 1][0])}: {taken}")
    body = rows[start:]
    if not header and _only_words(body):
        return Columns(0, None, None, 0)

    width = len(header) or max(map(len, body))
    columns = [[row[i] for row in body if i < len(row) and row[i]] for i in range(min(width, 100))]
    wordiest = max(range(len(columns)), key=lambda index: _wordiness(columns[index], length))
    word = named[0] if named else wordiest
    numeric = [i for i, column in enumerate(columns) if i != word and _mostly_numbers(column)]
    if header:
        weight, notice = _named_weight(header, word, numeric)
    else:
        weight, notice = _unnamed_weight(columns, word, numeric)
    notices += [f"{source.name}: {notice}"] if notice else []
    return Columns(start, word, weight, width)


def _named_weight(header: list[str], word: int, numeric: list[int]) -> tuple[int | None, str]:
    possible = [i for i, name in enumerate(header) if i != word and not _NOT_A_WEIGHT.search(name)]
    if weighty := [index for index in possible if _WEIGHT_NAME.search(header[index])]:
        chosen = f"took the weights from {quoted(header[weighty[0]])}"
        return weighty[0], chosen if len(weighty) > 1 else ""
    if unknown := [header[index] for index in possible if index in numeric and header[index]]:
        return (
            None,
            f"ignored the column {quoted(unknown[0])}; name it 'weight' if it holds weights",
        )
    return None, ""


def _unnamed_weight(
    columns: list[list[str]], word: int, numeric: list[int]
) -> tuple[int | None, str]:
    if not numeric:
        return None, ""
    if sum(map(bool, columns)) == 2 and not _is_numbering(columns[numeric[0]], numeric[0] < word):
        return numeric[0], ""
    return (
        None,
        "did not take its numbers for weights; add a header such as 'word,weight' if they are",
    )


def is_header(row: list[str], delimiter: str = ",") -> bool:
    names = [name.lower() for name in row]
    if len(names) < 2 or not set(names) & set(WORD_COLUMNS) or any(map(is_number, names)):
        return False
    if len(names) > 4 and len(set(map(len, names))) == 1:
        return False  # A line of words, one of which is GUESS or WORDS.
    known = any(_WEIGHT_NAME.search(name) or _NOT_A_WEIGHT.search(name) for name in names)
    return known or (delimiter != " " and len(set(map(len, filter(None, names)))) > 1)


def _header_index(rows: list[list[str]]) -> int | None:
    """The row that names a column of words, or else one of text above columns of numbers."""
    named = [index for index, row in enumerate(rows[:20]) if is_header(row)]
    if named and not _all_alike(rows[named[0] :]):
        return named[0]
    for index, row in enumerate(rows[:-1][:20]):
        below = rows[index + 1]
        if any(map(is_number, row)):
            break
        pairs = zip(row, below, strict=False)
        if len(row) == len(below) and any(
            is_number(cell) and not _MISSING.fullmatch(name) for name, cell in pairs
        ):
            return index if len(row) > 1 else None
    return None


def _all_alike(rows: list[list[str]]) -> bool:
    filled = [normalize("NFC", cell) for row in rows for cell in row if cell]
    return len(set(map(len, filled))) == 1 and all(map(str.isalpha, filled))


def _only_words(rows: list[list[str]]) -> bool:
    """Whether the cells are all words of one list, rather than words beside facts about them."""
    if all(len(row) < 2 for row in rows) or _all_alike(rows):
        return True
    filled = [cell for row in rows for cell in row if cell]
    mostly = sum(map(str.isalpha, filled)) >= 0.8 * len(filled)
    return mostly and (len(rows) == 1 or max(map(len, rows)) > 4)


def _wordiness(column: list[str], length: int) -> tuple[int, int]:
    words = {word for cell in column if (word := normalize("NFC", cell)).isalpha()}
    return len(words), sum(len(word) == length for word in words)


def _mostly_numbers(column: list[str]) -> bool:
    return bool(column) and sum(map(is_number, column)) * 2 >= len(column)


def _is_numbering(column: list[str], before_word: bool) -> bool:
    """Whether unnamed numbers look like dates, line numbers or puzzle numbers."""
    if all(_DATE.fullmatch(cell) or cell.endswith(".") for cell in column):
        return True
    numbers = [int(cell) for cell in column if cell.isdecimal() and len(cell) < 19]
    if len(numbers) < len(column) - 1 or len(numbers) < 2:
        return False
    steps = {after - before for before, after in pairwise(numbers)}
    if before_word:
        return min(steps) > 0 or steps == {-1}
    in_order = sorted(numbers) == list(range(min(numbers), min(numbers) + len(numbers)))
    return in_order and (
        len(numbers) > 9 or min(numbers) > 9 or (steps == {1} and len(numbers) > 2)
    )
