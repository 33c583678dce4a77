"""Which layout a word list has, and the two simple ones: plain lines and hunspell."""

import re
from collections.abc import Iterator
from itertools import islice

from .lines import unquoted
from .list_batches import COMMENT_STARTS, Batch, chunks_of, in_batches, numbered_lines
from .text import Source

_HEAD = 1 << 16


def batches(source: Source, length: int, notices: list[str]) -> Iterator[Batch]:
    """The entries of a list in any layout. `length` helps to find a table's column of words."""
    head = source.text[:_HEAD]
    if head.replace("\n", "").isalpha():
        return _plain(source)
    from . import list_json, list_tables  # They take 15 ms, and the bundled list needs neither.

    if (start := list_json.start(head)) is not None:
        return list_tables.entries(list_json.rows(source, start), source, length, notices)
    lines = numbered_lines(islice(chunks_of(source), 1))
    sample = list(islice((line[:_HEAD] for _, line in lines if line.strip()), 200))
    flagged = source.name.lower().endswith(".dic") or any("/" in line for line in sample)
    if flagged and sample and sample[0].strip().isdigit():
        return _hunspell(source)
    if delimiter := list_tables.find_delimiter(sample):
        return list_tables.text_entries(source, delimiter, length, notices)
    return _plain(source)


def _plain(source: Source) -> Iterator[Batch]:
    for numbers, lines in chunks_of(source):
        clean = "".join(lines).isalpha()
        yield Batch(numbers, lines if clean else [w if w.isalpha() else _bare(w) for w in lines])


def _bare(line: str) -> str:
    """A plain line's entry, less its comment, its quotes and a separator after it."""
    line = line.strip()
    if line.startswith(COMMENT_STARTS):
        return ""
    return unquoted((re.split(r"\s#", line)[0] if "#" in line else line).rstrip(",; \t"))


def _hunspell(source: Source) -> Iterator[Batch]:
    """The stems of a `.dic` file: after a count, `word/FLAGS`; an indented line is a comment."""
    entries = (
        (number, line.partition("/")[0].partition("\t")[0].split(" po:")[0].strip(), "")
        for number, line in islice(numbered_lines(chunks_of(source)), 1, None)
        if not line[0].isspace()
    )
    return in_batches(entries, weighted=False)
