"""Which column of a table holds the words, and which their weights, dates or marks of use."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple
from unicodedata import normalize

from ...wording import counted, quoted
from ..text import Source
from . import Entries, Rows, column_names
from .column_names import WORD_NAMES
from .weights import is_number

_SAMPLE = 200
_MISSING = re.compile(r"(?i)nan|n/?a|null|none|-?inf(inity)?|#.*|<.*>|\W*")
_DATE = re.compile(r"(19|20)\d\d[01]\d[0-3]\d|\d{1,4}([-./])\d\d?\2\d+(?:[T ].*)?|.*\d,? 20\d\d")
_YES = ("true", "<true>", "yes", "y", "1", "x", "t", "wahr", "✓")
_NO = ("false", "<false>", "no", "n", "0", "", "f", "falsch", "-")


class Columns(NamedTuple):
    word: int | None  # None if every cell is a word.
    width: int = 0
    weight: int | None = None
    date: int | None = None
    used: int | None = None
    used_marks: tuple[str, ...] = _YES


def entries(
    parts: Iterator[Rows], source: Source, length: int, notices: list[str]
) -> Iterator[Entries]:
    """The first rows show what the columns are."""
    lines: list[int] = []
    rows: list[list[str]] = []
    for part in parts:
        filled = [pair for pair in zip(*part, strict=True) if any(pair[1])]
        lines += (line for line, _ in filled)
        rows += (row for _, row in filled)
        if len(rows) >= _SAMPLE:
            break
    sample = rows[:_SAMPLE]
    top = _header_index(sample)
    start = _titles(sample) if top is None else top + 1
    header = [] if top is None else [name.lower() for name in rows[top]]
    if skipped := start - bool(header):
        above = "above the header" if header else f"as a title ({quoted(' '.join(rows[0]))})"
        notices.append(f"{source.place(lines[0])}: skipped {counted(skipped, 'line')} {above}")
    remarks: list[str] = []
    columns = _find_columns(header, sample[start:], length, remarks)
    notices += (f"{source.name}: {remark}" for remark in remarks)
    for part in chain([Rows(lines[start:], rows[start:])], parts):
        yield _picked(part, columns, source)


def _is_word(cell: str) -> bool:
    return cell.isalpha() or (not cell.isascii() and not re.search(r"[\s\d!-@]", cell))


def _lengths(cells: Iterator[str] | list[str]) -> set[int]:
    """The lengths of the filled cells, with 0 for any that is not a word."""
    return {len(normalize("NFC", cell)) * _is_word(cell) for cell in cells if cell}


def _all_alike(rows: list[list[str]]) -> bool:
    lengths = _lengths(chain.from_iterable(rows))
    return len(lengths) == 1 and 0 not in lengths


def _column(rows: list[list[str]], index: int) -> list[str]:
    return [row[index] for row in rows if index < len(row) and row[index]]


def _header_index(rows: list[list[str]]) -> int | None:
    """The row that names the columns. WORD and GUESS are words too, so it must differ from them."""
    for index, row in enumerate(rows[:20]):
        if any(map(is_number, row)) and index and len(row) == len(rows[index - 1]) > 1:
            pairs = zip(rows[index - 1], row, strict=True)
            over_numbers = any(is_number(c) and not _MISSING.fullmatch(n) for n, c in pairs)
            return index - 1 if over_numbers and not any(map(is_number, rows[index - 1])) else None
        if len(row) < 2 or not column_names.names_words(row) or any(map(is_number, row)):
            continue
        names, body = [name.lower() for name in row], rows[index + 1 :]
        below = _lengths(_column(body, next(i for i, n in enumerate(names) if n in WORD_NAMES)))
        follows_words = (
            index and len(rows[index - 1]) >= len(row) and 0 not in _lengths(rows[index - 1])
        )
        known = all(map(column_names.is_known, filter(None, names)))
        mixed = 0 in _lengths(chain.from_iterable(body)) or 0 in _lengths(row)
        narrow = len(row) <= 4 and len(below) == 1 and all(len(r) <= len(row) for r in body)
        narrow = narrow and sum(name in WORD_NAMES for name in names) == 1
        differs = (mixed or narrow) and not follows_words and not _titles([row, *body])
        if not _all_alike([row, *body]) and (known or differs):
            return index
    return None


def _titles(rows: list[list[str]]) -> int:
    """How many first lines are a title: unlike the words below them, in length or in case."""
    for count in range(min(3, len(rows) - 1), 0, -1):
        above, body = rows[:count], rows[count:]
        cells = [cell for row in body for cell in row if cell]
        if len(cells) < 3 or len(cells) == len(body) or 0 in _lengths(cells):
            continue
        one_case = all(map(str.islower, cells)) or all(map(str.isupper, cells))
        if all(
            (one_case and " ".join(row).strip()[:1].isupper() and not " ".join(row).isupper())
            or (
                _all_alike(body)
                and not _all_alike([row, *body])
                and row[0]
                and len(body[0]) != len(row)
            )
            for row in above
        ):
            return count
    return 0


def _find_columns(
    header: list[str], body: list[list[str]], length: int, remarks: list[str]
) -> Columns:
    width = len(header) or max(map(len, body), default=0)
    columns = [_column(body, index) for index in range(min(width, 100))]
    if not header and _only_words(body, columns):
        return Columns(None)
    flags = [i for i, c in enumerate(columns) if all(cell.lower() in _YES + _NO for cell in c)]
    numeric = [i for i, c in enumerate(columns) if c and sum(map(is_number, c)) * 2 >= len(c)]
    named = [header.index(name) for name in WORD_NAMES if name in header[:100]]
    holding = [i for i in named if i not in flags + numeric] or named[:1]
    word = (
        holding[0]
        if holding
        else max(range(len(columns)), key=lambda i: _wordiness(columns[i], length))
    )
    if header and not named:
        remarks.append(f"took {quoted(' '.join(header))} for a header")
    elif len(holding) > 1:
        remarks.append(f"took the column {quoted(header[word])}, not {quoted(header[holding[1]])}")
    dated = [
        i
        for i, c in enumerate(columns)
        if c and sum(bool(_DATE.fullmatch(d)) for d in c) * 2 > len(c)
    ]
    numeric = [index for index in numeric if index != word]
    if not header:
        if any(
            i != word and i not in flags and _wordiness(c, length)[1] * 2 > len(c)
            for i, c in enumerate(columns)
        ):
            remarks.append(f"took only the words of column {word + 1}")
        weight = _unnamed_weight(columns, word, numeric, remarks)
        return Columns(word, width, weight, dated[0] if len(dated) == 1 else None)
    date = next((i for i in dated if column_names.DATE.fullmatch(header[i])), None)
    found = Columns(word, width, _named_weight(header, word, numeric, flags, remarks), date)
    for index in flags:
        if used := column_names.USED.fullmatch(header[index]):
            remarks.append(f"the column {quoted(header[index])} says which words are used")
            return found._replace(used=index, used_marks=_NO if used["negated"] else _YES)
    return found


def _only_words(body: list[list[str]], columns: list[list[str]]) -> bool:
    """Whether the cells are all words of one list, rather than words beside facts about them."""
    if len(columns) < 2 or _all_alike(body):
        return True
    cells = [cell for row in body for cell in row if cell]
    if sum(map(_is_word, cells)) < 0.8 * len(cells):
        return False
    if len(body) == 1 or len(columns) > 4:
        return True
    # A column stands out if its words have one length, or if it repeats itself as labels do.
    filled = [column for column in columns if len(column) > 1]
    return not any(len(_lengths(c)) == 1 or len(set(c)) * 2 <= len(c) for c in filled)


def _wordiness(column: list[str], length: int) -> tuple[int, int]:
    words = {normalize("NFC", cell) for cell in column if _is_word(cell)}
    return len(words), sum(len(word) == length for word in words)


def _named_weight(
    header: list[str], word: int, numeric: list[int], flags: list[int], remarks: list[str]
) -> int | None:
    possible = [
        index
        for index, name in enumerate(header)
        if index != word and not column_names.NOT_A_WEIGHT.search(name)
    ]
    if weights := [index for index in possible if column_names.WEIGHT.search(header[index])]:
        remarks += [f"took the weights from {quoted(header[weights[0]])}"] * (len(weights) > 1)
        return weights[0]
    if unknown := [header[i] for i in possible if i in numeric and i not in flags and header[i]]:
        remarks.append(
            f"ignored the column {quoted(unknown[0])}; name it 'weight' if it holds weights"
        )
    return None


def _unnamed_weight(
    columns: list[list[str]], word: int, numeric: list[int], remarks: list[str]
) -> int | None:
    """Numbers are weights only where they can be nothing else."""
    if not numeric:
        return None
    column = columns[numeric[0]]
    if sum(map(bool, columns)) != 2 or _is_numbering(column, before_word=numeric[0] < word):
        remarks.append(
            "did not take its numbers for weights; add a header such as 'word,weight' if they are"
        )
        return None
    if "1" in column and len(set(column)) == len(column) and all(map(str.isdigit, column)):
        remarks.append("took its numbers for weights; add the header 'word,rank' if they are ranks")
    return numeric[0]


def _is_numbering(column: list[str], before_word: bool) -> bool:
    """Whether unnamed numbers look like dates, ranks, line numbers or puzzle numbers."""
    if all(_DATE.fullmatch(cell) or cell.endswith(".") for cell in column):
        return True
    numbers = [int(cell) for cell in column if cell.isdecimal() and len(cell) < 19]
    if len(numbers) < len(column) - 1 or len(numbers) < 2:
        return False
    steps = {after - before for before, after in pairwise(numbers)}
    if before_word:
        return min(steps) > 0 or steps == {-1}
    ranks = min(steps) > 0 and len(numbers) > 2 and (numbers[0] <= 1 or len(numbers) > 9)
    unbroken = sorted(numbers) == list(range(min(numbers), min(numbers) + len(numbers)))
    return ranks or (
        unbroken and (len(numbers) > 9 or min(numbers) > 9 or (steps == {1} and len(numbers) > 2))
    )


def _picked(part: Rows, columns: Columns, source: Source) -> Entries:
    lines, rows = part
    if columns.word is None:
        places = [line for line, row in zip(lines, rows, strict=True) for _ in row]
        return Entries(places, list(chain.from_iterable(rows)))
    if set(map(len, rows)) != {columns.width}:
        for line, row in zip(lines, rows, strict=True):
            if columns.weight is not None and any(map(is_number, row[columns.width :])):
                cause = "more cells than columns: put quotes around a number that has a comma"
                raise source.error(cause, line)
            row += [""] * (columns.width - len(row))

    def column(index: int | None) -> list[str]:
        return [] if index is None else [row[index] for row in rows]

    words = column(columns.word)
    if not all(words):  # Then the whole row stands for it, to be skipped with a notice.
        words = [word or " ".join(row).strip() for word, row in zip(words, rows, strict=True)]
    used = [cell.lower() in columns.used_marks for cell in column(columns.used)]
    return Entries(lines, words, column(columns.weight), column(columns.date), used)
