"""Files and bytes turned into text, within limits."""

import codecs
import re
import sys
from typing import BinaryIO, NamedTuple

from ..errors import WordleError, error_location

MAX_CLUE_BYTES = 2 << 20
MAX_LIST_BYTES = 100 << 20
STDIN_NAME = "<stdin>"

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTAINERS = {
    b"PK\x03\x04": "a zip file or a workbook; save it as CSV or plain text",
    b"\x1f\x8b": "compressed; unpack it first",
    b"%PDF-": "a PDF; copy its text into a plain file",
    b"{\\rtf": "rich text (RTF); save it as plain text",
}
_CONTROLS = bytes([*range(8), *range(14, 26), *range(28, 32)])
# Marks that show nothing: soft hyphen, zero widths, direction marks, variation selectors, BOM.
_INVISIBLE = "[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff]"


class Source(NamedTuple):
    """Some input as text with `\\n` line ends, under the name that messages give it."""

    name: str
    text: str
    notices: tuple[str, ...] = ()

    def place(self, line: int) -> str:
        return f"{self.name}:{line}" if self.name else ""


def read_source(path: str, limit: int) -> Source:
    """The text of a file of at most `limit` bytes. `-` is standard input."""
    name = STDIN_NAME if path == "-" else path or "''"
    with error_location(name):
        try:
            if path != "-":
                with open(path, "rb") as file:
                    return decode(_read(file, limit), name)
            if sys.stdin is None:
                raise WordleError("standard input is closed")
            return decode(_read(sys.stdin.buffer, limit), name)
        except IsADirectoryError:
            raise WordleError("this is a folder, not a file") from None
        except OSError as error:
            raise WordleError((error.strerror or "cannot be read").lower()) from None


def _read(file: BinaryIO, limit: int) -> bytearray:
    data = bytearray()
    while block := file.read(1 << 20):
        data += block
        if len(data) > limit:
            raise WordleError(f"larger than the limit of {limit >> 20} MiB")
    return data


def decode(data: bytes | bytearray, name: str) -> Source:
    """UTF-8, UTF-16 or UTF-32 as text, or else Latin-1 with a notice."""
    for magic, kind in _CONTAINERS.items():
        if data.startswith(magic):
            raise WordleError(f"this is {kind}", name)
    head = data[:4096]
    encoding = next((wide for bom, wide in _BOMS if data.startswith(bom)), None)
    if encoding is None and (0 in head[::2]) != (0 in head[1::2]) and head.count(0) * 4 > len(head):
        encoding = "utf-16-be" if 0 in head[::2] else "utf-16-le"
    if encoding is None and len(head) - len(head.translate(None, _CONTROLS)) > 8 + len(head) // 20:
        raise WordleError("this is a binary file, not text", name)
    notices = []
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            cause = f"this is a binary file, or damaged {encoding.upper()} text"
            raise WordleError(cause, name) from None
        line = data.count(b"\n", 0, error.start) + 1
        notices.append(f"{name}:{line}: not UTF-8, so read as Latin-1")
        text = _as_latin_1(data)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise WordleError("a NUL byte: this is a binary file, not text", f"{name}:{line}")
    return Source(name, tidy(text), tuple(notices))


def _as_latin_1(data: bytes | bytearray) -> str:
    """Line by line where the file mixes encodings, so that its UTF-8 lines stay whole."""
    if data.decode("utf-8", "ignore").isascii() or len(data) > 8 << 20:
        return data.decode("latin-1")
    lines = []
    for line in data.removeprefix(codecs.BOM_UTF8).splitlines():
        try:
            lines.append(line.decode("utf-8"))
        except UnicodeDecodeError:
            lines.append(line.decode("latin-1"))
    return "\n".join(lines)


def tidy(text: str) -> str:
    """The text with one kind of line end and no invisible marks."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if text.isascii():
        return text
    return re.sub(_INVISIBLE, "", text).replace("\u2028", "\n").replace("\u2029", "\n")
