"""A table in text as rows of cells."""

import csv
import re
from collections.abc import Iterator

from ..text import Source, cells, in_chunks, unquoted
from . import COMMENT_STARTS, Rows
from .column_names import names_words

_RULE = re.compile(r"sep=.?|[\s|:+=-]+")  # Excel's first line, and the line below a header.


def find_delimiter(sample: list[str]) -> str | None:
    """What separates the columns of these lines, or None if they have none."""
    titled = len(sample) > 1 and re.fullmatch(r"[^\W\d][\w' ]* [\w' ]+:?|\w+:", sample[0].strip())
    for delimiter in "\t;|,: ":
        rows = [cells(_uncommented(line), delimiter) for line in sample]
        body = rows[1:] if titled else rows
        headed = delimiter not in ": " and any(row[1:] and names_words(row) for row in rows[:20])
        if headed or sum(len(row) > 1 for row in body) * 2 > len(body):
            if delimiter == ":" and any(re.search(r"\d:\d\d", line) for line in sample):
                continue  # Those are times of day.
            return delimiter
    return None


def rows(source: Source, delimiter: str) -> Iterator[Rows]:
    for numbers, text in in_chunks(source, quotes=delimiter != " "):
        marks = {*"\"'`#/ \t\xa0=“‘", "\n\n", "--"} - {delimiter}
        if any(mark in text for mark in marks):
            found = [(numbers[index], row) for index, row in _careful_rows(text, delimiter)]
            yield Rows([number for number, _ in found], [row for _, row in found])
        else:  # Nothing is unusual, so the quick way is right.
            separator = None if delimiter == " " else delimiter
            yield Rows(numbers, [line.split(separator) for line in text.split("\n")])


def _careful_rows(text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    """Each row with the index of its line. A quoted cell may run over several lines."""
    lines = [
        "" if line.lstrip().startswith(COMMENT_STARTS) or _RULE.fullmatch(line) else line
        for line in text.split("\n")
    ]
    lines = list(map(_uncommented, lines))
    if '"' in text and delimiter != " ":
        reader = csv.reader(
            (line.rstrip(" ") + "\n" for line in lines),
            delimiter=delimiter,
            skipinitialspace=True,
            strict=True,
        )
        try:
            return [(reader.line_num - 1, list(map(unquoted, row))) for row in reader if any(row)]
        except csv.Error:
            pass  # A stray quote must not swallow the lines after it.
    return [(i, row) for i, line in enumerate(lines) if any(row := cells(line, delimiter))]


def _uncommented(line: str) -> str:
    return re.split(r"\s#(?![\dA-Z])", line)[0] if "#" in line and '"' not in line else line
