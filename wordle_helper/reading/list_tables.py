"""Word lists with columns: which one holds the words, and which, if any, their weights."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise
from unicodedata import normalize

from ..errors import WordleError, counted, quoted
from .lines import cells
from .list_layouts import WORD_COLUMNS, Batch, in_batches
from .list_weights import is_number
from .text import Source

Cells = tuple[int, list[str]]

_WEIGHT_NAME = re.compile(
    r"weight|count(?!ry)|fr[eé][qc]|occurr|prob|prior|likel|chance|score|popular|anzahl|häufig|^[np]$"
)
_NOT_A_WEIGHT = re.compile(r"date|day|number|rank|index|puzzle|year|log|letter|length|\b(id|no)\b")
_MISSING = re.compile(r"(?i)nan|n/?a|null|none|-?inf(inity)?|#.*|<.*>|\W*")
_DATE = re.compile(r"(19|20)\d\d[01]\d[0-3]\d")


def find_delimiter(sample: list[str]) -> str | None:
    """What separates the columns of these lines, or None if they have none."""
    for delimiter in "\t;|, ":
        rows = [cells(re.split(r"\s#", line)[0], delimiter) for line in sample]
        wide = sum(len(row) > 1 for row in rows)
        if wide * 2 > len(rows) or any(_is_header(row, delimiter) for row in rows[:20]):
            return delimiter
    return None


def split(lines: Iterable[tuple[int, str]], delimiter: str) -> Iterator[Cells]:
    for number, line in lines:
        row = cells(re.split(r"\s#(?!\d)", line)[0] if " #" in line else line, delimiter)
        if any(row) and not line.startswith("sep="):
            yield number, row


def _is_header(row: list[str], delimiter: str = ",") -> bool:
    names = [name.lower() for name in row]
    if len(names) < 2 or not set(names) & set(WORD_COLUMNS) or any(map(is_number, names)):
        return False
    if len(names) > 4 and len(set(map(len, names))) == 1:
        return False  # A line of words, one of which is GUESS or WORDS.
    known = any(_WEIGHT_NAME.search(name) or _NOT_A_WEIGHT.search(name) for name in names)
    return known or (delimiter != " " and len(set(map(len, filter(None, names)))) > 1)


def entries(
    rows: Iterator[Cells], source: Source, length: int, notices: list[str]
) -> Iterator[Batch]:
    """The words of a table, with their weights where a column surely holds weights."""
    sample = list(islice(rows, 200))
    top = _header_index([row for _, row in sample])
    header = [] if top is None else [name.lower() for name in sample[top][1]]
    if top:
        notices.append(
            f"{source.place(sample[0][0])}: skipped {counted(top, 'line')} above the header"
        )
    if top is not None and not set(header) & set(WORD_COLUMNS):
        notices.append(
            f"{source.place(sample[top][0])}: took {quoted(' '.join(header))} for a header"
        )
    sample = sample[0 if top is None else top + 1 :]
    body = [row for _, row in sample]
    rows = chain(sample, rows)
    if not header and _only_words(body):
        return in_batches(((n, cell, "") for n, row in rows for cell in row or ["[]"]), False)

    width = max(map(len, [header, *body]))
    columns = [[row[i] for row in body if i < len(row) and row[i]] for i in range(min(width, 100))]
    named = [header.index(name) for name in WORD_COLUMNS if name in header]
    word = (
        named[0]
        if named
        else max(range(len(columns)), key=lambda i: _wordiness(columns[i], length))
    )
    numeric = [i for i, column in enumerate(columns) if i != word and _mostly_numbers(column)]
    if header:
        weighty = [
            index
            for index, name in enumerate(header)
            if index != word and _WEIGHT_NAME.search(name) and not _NOT_A_WEIGHT.search(name)
        ]
        unknown = [
            header[i] for i in numeric if i < len(header) and not _NOT_A_WEIGHT.search(header[i])
        ]
        if len(weighty) > 1:
            notices.append(f"{source.name}: took the weights from {quoted(header[weighty[0]])}")
        elif not weighty and any(unknown):
            notices.append(
                f"{source.name}: ignored the column {quoted(max(unknown, key=bool))}; "
                "name it 'weight' if it holds weights"
            )
    else:
        weighty = [i for i in numeric if not _is_numbering(columns[i], before_word=i < word)]
        if len(weighty) > 1 or sum(map(bool, columns)) > 2:
            weighty = []
        if numeric and not weighty:
            notices.append(
                f"{source.name}: did not take its numbers for weights; "
                "add a header such as 'word,weight' if they are"
            )
    weight = weighty[0] if weighty else None
    return in_batches(_picked(rows, word, weight, len(header) or width, source), weight is not None)


def _picked(
    rows: Iterator[Cells], word: int, weight: int | None, width: int, source: Source
) -> Iterator[tuple[int, str, str]]:
    for number, row in rows:
        if weight is not None and any(map(is_number, row[width:])):
            cause = "more cells than columns: put quotes around a number that has a comma"
            raise WordleError(cause, source.place(number))
        entry = row[word] if word < len(row) and row[word] else " ".join(row).strip()
        yield number, entry, row[weight] if weight is not None and weight < len(row) else ""


def _header_index(rows: list[list[str]]) -> int | None:
    """The row that names a column of words, or else one of text above columns of numbers."""
    named = [index for index, row in enumerate(rows[:20]) if _is_header(row)]
    if named and not _only_words(rows[named[0] :], uniform=True):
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


def _only_words(rows: list[list[str]], uniform: bool = False) -> bool:
    """Whether the cells are all words of one list, rather than words beside facts about them."""
    filled = [normalize("NFC", cell) for row in rows for cell in row if cell]
    same_length = len(set(map(len, filled))) == 1 and all(map(str.isalpha, filled))
    if uniform or same_length or all(len(row) < 2 for row in rows):
        return same_length or not uniform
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
