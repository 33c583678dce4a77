r"""Tables, for clues and lists alike: rows of cells, under a header that names the columns.

>>> source = Source.of('My game\nGuess;Note\ncrane;"slow\nstart"\nkebab;\n')
>>> table = find_table(source, lambda names, below: "Guess" in names)
>>> table.names, list(table.rows())
(['Guess', 'Note'], [(3, ['crane', 'slow\nstart']), (5, ['kebab', ''])])
"""

import csv
import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from .text import Source, unquoted

Cells = list[str]
NumberedCells = tuple[int, Cells]  # A row, after the line on which it starts.

DELIMITERS = "\t;|,"
COMMENT_STARTS = ("#", "//", "```")
_HEADER_WITHIN = 50  # Lines.
_FILLER = r"sep=.?|[\s|:+=`-]*"  # Excel's first line, the line below a header, or a fence.
_JSON = r'\s*+(?:\[\s*(?:["\[\]{\d-]|null|$)|\{\s*(?:["}{\[]|$))'
_RECORD_A_LINE = r"\s*\{.*\}[ \t]*\n\s*\{"


class Table(NamedTuple):
    names: Cells  # Empty if there is no header.
    rows: Callable[[], Iterator[NumberedCells]]
    header_line: int = 0
    delimiter: str = ""

    def column(self, *patterns: str) -> int | None:
        """The column whose name fits the first of the patterns that any fits."""
        return find_column(self.names, *patterns)


def find_column(names: Cells, *patterns: str) -> int | None:
    for pattern in patterns:
        for index, name in enumerate(names):
            if re.fullmatch(pattern, name, re.IGNORECASE):
                return index
    return None


def find_table(
    source: Source,
    is_header: Callable[[Cells, list[Cells]], bool],
    delimiters: str = DELIMITERS,
    comments: tuple[str, ...] = COMMENT_STARTS,
) -> Table | None:
    """The table below the first line that `is_header`, given its cells and the next rows'."""
    lines = source.head.split("\n", 2 * _HEADER_WITHIN)[: 2 * _HEADER_WITHIN]
    holds_data = partial(_holds_data, comments=comments)
    for index, line in enumerate(lines[:_HEADER_WITHIN]):
        for delimiter in delimiters:
            if delimiter not in line:
                continue
            sample = _sample_rows(lines[index:], delimiter)
            if not holds_data(names := next(sample, [])):
                continue
            names = [name.strip("*") for name in names]
            if is_header(names, list(islice(filter(holds_data, sample), 5))):
                rows = partial(read_rows, source, delimiter, index + 1, comments)
                return Table(names, rows, index + 1, delimiter)
    return None


def _sample_rows(lines: list[str], delimiter: str) -> Iterator[Cells]:
    """The rows of what may be no table at all, so a stray quote is no error yet."""
    if delimiter == " ":
        return (cells(line, delimiter) for line in lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    return (list(map(unquoted, row)) for row in reader)


def cells(line: str, delimiter: str) -> Cells:
    """One line by itself. A space stands for any run of white space."""
    parts = line.split(None if delimiter == " " else delimiter)
    return [cell if cell.isalnum() else unquoted(cell) for cell in parts]


def read_rows(
    source: Source, delimiter: str, after: int = 0, comments: tuple[str, ...] = COMMENT_STARTS
) -> Iterator[NumberedCells]:
    """The rows below line `after`, less comments and empty ones."""
    lines = islice(source.lines(), after, None)
    rows: Iterator[NumberedCells]
    # A bare list of tokens and counts may hold a lone quote, which opens no cell.
    if delimiter == " " or not (after or delimiter in ",;"):
        rows = enumerate((cells(line, delimiter) for line in lines), after + 1)
    else:
        rows = _csv_rows(lines, source, delimiter, after)
    return (row for row in rows if _holds_data(row[1], comments))


def _csv_rows(
    lines: Iterator[str], source: Source, delimiter: str, after: int
) -> Iterator[NumberedCells]:
    ended = (line.rstrip(" ") + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    start = after + 1
    try:
        for row in reader:
            yield start, [cell if cell.isalnum() else unquoted(cell) for cell in row]
            start = after + reader.line_num + 1
    except csv.Error:
        cause = 'a quote in this row is not closed: write a cell as "text", with "" for a quote'
        raise source.error(cause, start) from None


def _holds_data(row: Cells, comments: tuple[str, ...]) -> bool:
    if row and row[0].isalnum():
        return True
    text = "".join(row)
    numbered = row[:1] == ["#"] and any(row[1:])  # A header may open with a column named #.
    is_comment = bool(row) and row[0].startswith(comments) and not numbered
    return not is_comment and not re.fullmatch(_FILLER, text)


def is_json(head: str) -> bool:
    return not head[:1].isalpha() and bool(re.match(_JSON, head))


def is_surely_json(head: str) -> bool:
    """Unlike `is_json`, this is false for a text that starts like [2026-03-01] or [08:10]."""
    return bool(re.match(r'\s*(\{\s*"|\[\s*[\[{])', head))


def read_json(source: Source, text: str, **options: Any) -> Any:
    """The text's value. A record on each line makes an array of them."""
    if not re.match(_RECORD_A_LINE, text):
        return _parsed(source, text, 0, options)
    lines = enumerate(text.split("\n"))
    return [_parsed(source, line, above, options) for above, line in lines if line.strip()]


def _parsed(source: Source, text: str, lines_above: int, options: dict[str, Any]) -> Any:
    try:
        return json.loads(text, **options)
    except RecursionError:
        raise source.error("the JSON is nested too deeply") from None
    except json.JSONDecodeError as error:
        cause = f"broken JSON: {error.msg.removesuffix(' at').lower()}"
        raise source.error(cause, lines_above + error.lineno) from None
