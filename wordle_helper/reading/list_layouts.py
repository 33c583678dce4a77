"""The layouts of word lists, each turned into batches of entries, so that memory stays flat."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ..errors import WordleError
from .lines import unquoted
from .text import Source

_CHUNK = 1 << 18
_MAX_LINE = 8 << 20
_COMMENT_STARTS = ("#", "//", "```")
WORD_COLUMNS = ("word", "words", "answer", "answers", "solution", "solutions", "guess", "guesses")


class Batch(NamedTuple):
    """Entries as written, and where they stand. `weights` is empty if the list has none."""

    lines: Sequence[int]
    words: list[str]
    weights: Sequence[str] = ()


def batches(source: Source, length: int, notices: list[str]) -> Iterator[Batch]:
    """The entries of a list in any layout. `length` helps to find a table's column of words."""
    head = source.text[:_CHUNK]
    if "".join(head.split("\n")).isalpha():
        return _plain(source)
    from . import list_json, list_tables  # The bundled list needs neither, and start-up counts.

    if (start := list_json.start(head)) is not None:
        return list_tables.entries(list_json.rows(source, start), source, length, notices)
    lines = [line for line in _unbracketed(head).split("\n") if line.strip()]
    sample = [line for line in lines if not line.lstrip().startswith(_COMMENT_STARTS)][:200]
    flagged = source.name.lower().endswith(".dic") or any("/" in line for line in sample)
    if flagged and sample and sample[0].strip().isdigit():
        return _hunspell(source)
    if delimiter := list_tables.find_delimiter(sample):
        rows = list_tables.split(_numbered_lines(source), delimiter)
        return list_tables.entries(rows, source, length, notices)
    return _plain(source)


def in_batches(entries: Iterable[tuple[int, str, str]], weighted: bool) -> Iterator[Batch]:
    """Single (line, word, weight) entries, gathered."""
    stream = iter(entries)
    while gathered := list(islice(stream, 20_000)):
        lines, words, weights = zip(*gathered, strict=True)
        yield Batch(lines, list(words), weights if weighted else ())


def _chunks(source: Source) -> Iterator[tuple[range, list[str]]]:
    text, start, number = source.text, 0, 1
    while start < len(text):
        end = text.find("\n", start + _CHUNK)
        end = len(text) if end < 0 else end
        if end - start > _MAX_LINE:
            line = number + text.count("\n", start, end)
            raise WordleError(
                f"a line longer than the limit of {_MAX_LINE >> 20} MiB", source.place(line)
            )
        lines = _unbracketed(text[start:end]).split("\n")
        yield range(number, number + len(lines)), lines
        start, number = end + 1, number + len(lines)


def _unbracketed(text: str) -> str:
    """A list copied from source code, such as `WORDS = ['crane', 'moist'];`, less its brackets."""
    if "[" not in text and "]" not in text:
        return text
    return re.sub(r"""(?m)^(?:[\w ]{1,40}= ?)?\[(?=["']|$)|(?:^|(?<=["']))\];?$""", "", text)


def _numbered_lines(source: Source) -> Iterator[tuple[int, str]]:
    for numbers, lines in _chunks(source):
        for number, line in zip(numbers, lines, strict=True):
            if line and not line.lstrip().startswith(_COMMENT_STARTS):
                yield number, line


def _plain(source: Source) -> Iterator[Batch]:
    for numbers, lines in _chunks(source):
        yield Batch(
            numbers, [line if line.isalpha() or not line else _bare(line) for line in lines]
        )


def _bare(line: str) -> str:
    """A plain line's entry, less its comment, its quotes and a separator after it."""
    line = line.strip()
    if line.startswith(_COMMENT_STARTS):
        return ""
    return unquoted((re.split(r"\s#", line)[0] if "#" in line else line).rstrip(",; \t"))


def _hunspell(source: Source) -> Iterator[Batch]:
    """The stems of a `.dic` file: after a count, `word/FLAGS`; an indented line is a comment."""
    entries = (
        (number, line.partition("/")[0].partition("\t")[0].split(" po:")[0].strip(), "")
        for number, line in islice(_numbered_lines(source), 1, None)
        if not line[0].isspace()
    )
    return in_batches(entries, weighted=False)
