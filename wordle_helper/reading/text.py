r"""Files turned into text, within limits.

>>> source = decode("crane\r\nfågel\r\n".encode("utf-16"), "list.txt")
>>> source.text, source.place(2)
('crane\nfågel\n', 'list.txt:2')
"""

import codecs
import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from typing import IO, NamedTuple
from unicodedata import normalize

from ..errors import WordleError, error_location

MAX_CLUE_BYTES = 2 << 20
MAX_LIST_BYTES = 100 << 20
STDIN_NAME = "<stdin>"
_BLOCK = 1 << 20  # Bytes that are read at a time.
QUOTES = "\"'`“”‘’"

_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]
_BLOCK, _MAX_LINE = 1 << 17, 8 << 20
SAVE_AS_UTF_8 = "save it as UTF-8, or convert it, as with: iconv -f ITS-ENCODING -t UTF-8"
_NOT_TEXT = {
    b"PK\x03\x04": "a zip file or a workbook; save it as CSV or plain text",
    b"\x1f\x8b": "compressed; unpack it first",
    b"%PDF-": "a PDF; copy its text into a plain file",
    b"{\\rtf": "rich text (RTF); save it as plain text",
}
# Marks that show nothing: soft hyphen, zero widths, direction marks, variation selectors, BOM.
_INVISIBLE = "[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff]"


def _cut_off(error: UnicodeError) -> tuple[str, int]:
    """Read half a character at the very end as an unknown one. Any other fault is raised."""
    reasons = ("unexpected end of data", "truncated data")
    if isinstance(error, UnicodeDecodeError) and error.reason in reasons:
        return "\ufffd", error.end
    raise error


_MAY_BE_CUT_OFF = "wordle-helper-cut-off"
codecs.register_error(_MAY_BE_CUT_OFF, _cut_off)


class Source(NamedTuple):
    """Some input, under the name that messages give it. It is decoded as it is read."""

    name: str
    data: bytes
    encoding: str = "utf_8"
    notices: tuple[str, ...] = ()

    @classmethod
    def of(cls, text: str, name: str = "") -> "Source":
        return cls(name, text.encode(errors="backslashreplace"))

    def place(self, line: int) -> str:
        return f"{self.name}:{line}" if self.name else ""

    def error(self, cause: str, line: int = 0) -> WordleError:
        return WordleError(cause, self.place(line) if line else self.name)

    @property
    def text(self) -> str:
        return "".join(self.blocks(whole_lines=False))

    @property
    def head(self) -> str:
        """Enough of the start to tell the format by."""
        return next(self.blocks(whole_lines=False), "")

    def blocks(self, whole_lines: bool = True) -> Iterator[str]:
        """The tidy text, a part at a time, so that a long one never fills the memory."""
        file = io.TextIOWrapper(io.BytesIO(self.data), self.encoding, _MAY_BE_CUT_OFF)
        try:
            while block := file.read(_BLOCK):
                rest = file.readline(_MAX_LINE) if whole_lines else ""
                if len(rest) == _MAX_LINE:
                    raise self.error(f"a line longer than the limit of {_MAX_LINE >> 20} MiB")
                if "\0" in block + rest:
                    raise self.error(f"a NUL byte: this is a binary file; if not, {SAVE_AS_UTF_8}")
                yield tidy(block + rest)
        except UnicodeError:
            raise self.error(f"some of it is not {self.encoding} text: {SAVE_AS_UTF_8}") from None

    def check_lines(self) -> None:
        """Raise at once if a line is too long, which it can be only if few line ends are near."""
        step = _MAX_LINE // 2
        starts = range(0, len(self.data) - step, step)
        if any(self.data.find(b"\n", start, start + step) < 0 for start in starts):
            for _ in self.blocks():
                pass

    def lines(self) -> Iterator[str]:
        for block in self.blocks():
            yield from block.removesuffix("\n").split("\n")


def name_of(path: str) -> str:
    return STDIN_NAME if path == "-" else path or "''"


def read_bytes(path: str, limit: Callable[[bytes], int]) -> bytes:
    """A file's bytes; `-` is standard input. `limit` gives the most allowed, from the first few."""
    with error_location(name_of(path)):
        if os.path.isdir(path):  # Windows would say "permission denied".
            raise WordleError("this is a folder, not a file")
        try:
            if path != "-":
                with open(path, "rb") as file:
                    return read_within(file, limit)
            if sys.stdin is None:
                raise WordleError("standard input is closed")
            return read_within(sys.stdin.buffer, limit)
        except OSError as error:
            raise WordleError((error.strerror or "cannot be read").lower()) from None


def read_within(file: IO[bytes], limit: Callable[[bytes], int]) -> bytes:
    data = io.BytesIO()
    size = data.write(file.read(_BLOCK))
    most = limit(data.getvalue())
    # A short block is the last. To read again would make a terminal wait for a second Ctrl-D.
    while size == _BLOCK and data.tell() <= most:
        size = data.write(file.read(_BLOCK))
    if data.tell() > most:
        raise WordleError(f"larger than the limit of {most >> 20} MiB")
    return data.getvalue()


def decode(data: bytes, name: str) -> Source:
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise WordleError(f"this is {kind}", name)
    import chardet  # It takes most of NumPy's time to load, so only a user's file waits for it.

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_LIST_BYTES)
    encoding = found["encoding"]
    if encoding is None:
        raise WordleError(f"this is a binary file; if not, {SAVE_AS_UTF_8}", name)
    notice = f"{name}: not UTF-8, so read as Windows-1252; if letters look wrong, {SAVE_AS_UTF_8}"
    return Source(name, data, encoding, (notice,) if encoding == "Windows-1252" else ())


def tidy(text: str) -> str:
    """The text with one kind of line end, spaces for no-break spaces, and no invisible marks."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if text.isascii():
        return text
    text = re.sub(_INVISIBLE, "", text).replace("\xa0", " ")
    return text.replace("\u2028", "\n").replace("\u2029", "\n")


def unquoted(text: str) -> str:
    """The text without the space and the pair of quotes around it."""
    text = text.strip()
    if len(text) > 1 and text[0] in QUOTES and text[-1] in QUOTES:
        return text[1:-1].strip()
    return text


def clean_name(text: str) -> str:
    """A person's name, the same however an app or a JSON escape has spelled it."""
    text = tidy(text.encode(errors="replace").decode()).replace("\0", "")
    return " ".join(normalize("NFC", text).split()).strip("~ ")
