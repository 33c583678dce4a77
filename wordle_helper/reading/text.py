"""Files turned into text, within limits, and text cut into lines and cells."""

import csv
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import BinaryIO, NamedTuple

from ..errors import WordleError, error_location
from . import encodings

MAX_CLUE_BYTES = 2 << 20
MAX_LIST_BYTES = 100 << 20
STDIN_NAME = "<stdin>"
QUOTES = "\"'`“”‘’"

# The first chunk holds an ordinary list whole. Later ones are small, which reads twice as fast.
_CHUNK, _LATER_CHUNK = 1 << 18, 1 << 14
_MAX_LINE = 8 << 20
# Marks that show nothing: soft hyphen, zero widths, direction marks, variation selectors, BOM.
_INVISIBLE = "[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff]"


class Source(NamedTuple):
    """Some input as text with `\\n` line ends, under the name that messages give it."""

    name: str
    text: str
    notices: tuple[str, ...] = ()

    def place(self, line: int) -> str:
        return f"{self.name}:{line}" if self.name else ""

    def error(self, cause: str, line: int = 0) -> WordleError:
        return WordleError(cause, self.place(line) if line else self.name)


def name_of(path: str) -> str:
    return STDIN_NAME if path == "-" else path or "''"


def read_source(path: str, limit: int) -> Source:
    """The text of a file of at most `limit` bytes. `-` is standard input."""
    data = read_bytes(path, lambda _: limit)
    with error_location(name_of(path)):
        return decode(data, name_of(path), encodings.declared_encoding(path))


def read_bytes(path: str, limit: Callable[[bytearray], int]) -> bytearray:
    """`limit` gives the most bytes allowed, from those at the start."""
    with error_location(name_of(path)):
        if os.path.isdir(path):  # Windows would say "permission denied".
            raise WordleError("this is a folder, not a file")
        try:
            if path != "-":
                with open(path, "rb") as file:
                    return _read(file, limit)
            if sys.stdin is None:
                raise WordleError("standard input is closed")
            return _read(sys.stdin.buffer, limit)
        except OSError as error:
            raise WordleError((error.strerror or "cannot be read").lower()) from None


def _read(file: BinaryIO, limit: Callable[[bytearray], int]) -> bytearray:
    data = bytearray()
    while block := file.read(1 << 20):
        data += block
        check_size(data, limit(data))
    return data


def check_size(data: bytes | bytearray, limit: int) -> None:
    if len(data) > limit:
        raise WordleError(f"larger than the limit of {limit >> 20} MiB")


def decode(data: bytes | bytearray, name: str, encoding: str = "") -> Source:
    text, notices = encodings.decode(data, name, encoding)
    return Source(name, tidy(text), notices)


def tidy(text: str) -> str:
    """The text with one kind of line end and no invisible marks."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if text.isascii():
        return text
    return re.sub(_INVISIBLE, "", text).replace("\u2028", "\n").replace("\u2029", "\n")


def in_chunks(source: Source, quotes: bool = False) -> Iterator[tuple[range, str]]:
    """Whole lines, many at a time, with their numbers. With `quotes`, a quoted cell stays whole."""
    text, start, number = source.text, 0, 1
    while start < len(text):
        size = _LATER_CHUNK if start else _CHUNK
        is_last = len(text) - start < size + _LATER_CHUNK  # So closing rows never stand alone.
        end = -1 if is_last else text.find("\n", start + size)
        if quotes and end > 0 and text.count('"', start, end) % 2:
            closing = text.find('"', end, end + _CHUNK)
            end = end if closing < 0 else text.find("\n", closing)
        end = len(text) if end < 0 else end
        count = text.count("\n", start, end) + 1
        if end - start > _MAX_LINE:
            cause = f"a line longer than the limit of {_MAX_LINE >> 20} MiB"
            raise source.error(cause, number + count - 1)
        yield range(number, number + count), text[start:end]
        start, number = end + 1, number + count


def cells(line: str, delimiter: str) -> list[str]:
    """One line of a table, cut into unquoted cells. A space stands for any run of white space."""
    found = line.split(None if delimiter == " " else delimiter)
    if '"' in line and delimiter != " ":
        with suppress(csv.Error):
            found = next(
                csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True)
            )
    return [cell if cell.isalnum() else unquoted(cell) for cell in found]


def unquoted(text: str) -> str:
    """The text without the space and the pair of quotes around it."""
    text = text.strip()
    return (
        text[1:-1].strip() if len(text) > 1 and text[0] in QUOTES and text[-1] in QUOTES else text
    )
