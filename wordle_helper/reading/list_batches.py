"""A word list's lines and entries, a batch at a time, so that memory stays flat."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ..errors import WordleError
from .text import Source

_CHUNK = 1 << 18
_MAX_LINE = 8 << 20
COMMENT_STARTS = ("#", "//", "```")
WORD_COLUMNS = ("word", "words", "answer", "answers", "solution", "solutions", "guess", "guesses")


Chunk = tuple[range, list[str]]  # Some lines, and their numbers.


class Batch(NamedTuple):
    """Entries as written, and where they stand. `weights` is empty if the list has none."""

    lines: Sequence[int]
    words: list[str]
    weights: Sequence[str] = ()


def in_batches(entries: Iterable[tuple[int, str, str]], weighted: bool) -> Iterator[Batch]:
    """Single (line, word, weight) entries, gathered."""
    stream = iter(entries)
    while gathered := list(islice(stream, 20_000)):
        lines, words, weights = zip(*gathered, strict=True)
        yield Batch(lines, list(words), weights if weighted else ())


def chunks_of(source: Source) -> Iterator[Chunk]:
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


def numbered_lines(chunks: Iterable[Chunk]) -> Iterator[tuple[int, str]]:
    """The lines that are neither empty nor comments."""
    for numbers, lines in chunks:
        for number, line in zip(numbers, lines, strict=True):
            if line and not line.lstrip().startswith(COMMENT_STARTS):
                yield number, line
