"""Word lists with columns, as text or as JSON records."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ..errors import WordleError, error_location
from .lines import cells
from .list_batches import Batch, Chunk, chunks_of, in_batches, numbered_lines
from .list_columns import Cells, Columns, find_columns, is_header
from .list_weights import has_decimal_comma, is_number
from .text import Source

_SAMPLE = 200


def find_delimiter(sample: list[str]) -> str | None:
    """What separates the columns of these lines, or None if they have none."""
    for delimiter in "\t;|, ":
        rows = [_cells(line, delimiter) for line in sample]
        wide = sum(len(row) > 1 for row in rows)
        if wide * 2 > len(rows) or any(is_header(row, delimiter) for row in rows[:20]):
            return delimiter
    return None


def entries(
    rows: Iterator[Cells], source: Source, length: int, notices: list[str]
) -> Iterator[Batch]:
    """The words of rows that are already cut into cells."""
    sample = list(islice(rows, _SAMPLE))
    columns = find_columns(sample, source, length, notices)
    return _picked(chain(sample[columns.start :], rows), columns, source)


def text_entries(
    source: Source, delimiter: str, length: int, notices: list[str]
) -> Iterator[Batch]:
    """The words of a table in text."""
    chunks = chunks_of(source)
    first = list(_rows(next(chunks), delimiter))
    columns = find_columns(first[:_SAMPLE], source, length, notices)
    body = first[columns.start :]
    batches = chain(_picked(body, columns, source), _later(chunks, delimiter, columns, source))
    if (weight := columns.weight) is not None:
        with error_location(source.name):
            if has_decimal_comma([row[weight] for _, row in body if row[weight:]], delimiter):
                return map(_with_decimal_points, batches)
    return batches


def _with_decimal_points(batch: Batch) -> Batch:
    return batch._replace(weights=[n.replace(".", "").replace(",", ".") for n in batch.weights])


def _later(
    chunks: Iterator[Chunk], delimiter: str, columns: Columns, source: Source
) -> Iterator[Batch]:
    """The rest of a table. A chunk with nothing unusual in it is cut in one step."""
    _, word, weight, width = columns
    for numbers, lines in chunks:
        text = delimiter.join(lines)
        regular = {line.count(delimiter) for line in lines} == {width - 1}
        unusual = any(mark in text for mark in {*"\"'`#/ \t\xa0", delimiter * 2} - {delimiter})
        if regular and not unusual and word is not None:
            flat = text.split(delimiter)
            yield Batch(numbers, flat[word::width], () if weight is None else flat[weight::width])
        else:
            yield from _picked(_rows((numbers, lines), delimiter), columns, source)


def _cells(line: str, delimiter: str) -> list[str]:
    return cells(re.split(r"\s#(?![\dA-Z])", line)[0] if "#" in line else line, delimiter)


def _rows(chunk: Chunk, delimiter: str) -> Iterator[Cells]:
    for number, line in numbered_lines([chunk]):
        row = _cells(line, delimiter)
        if any(row) and not line.startswith("sep="):
            yield number, row


def _picked(rows: Iterable[Cells], columns: Columns, source: Source) -> Iterator[Batch]:
    _, word, weight, width = columns

    def each() -> Iterator[tuple[int, str, str]]:
        for number, row in rows:
            if word is None:
                yield from ((number, cell, "") for cell in row)
                continue
            if weight is not None and any(map(is_number, row[width:])):
                cause = "more cells than columns: put quotes around a number that has a comma"
                raise WordleError(cause, source.place(number))
            entry = row[word] if word < len(row) and row[word] else " ".join(row).strip()
            yield number, entry, row[weight] if weight is not None and weight < len(row) else ""

    return in_batches(each(), weighted=weight is not None)
