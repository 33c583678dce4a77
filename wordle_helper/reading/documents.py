"""Whatever holds clues: a text or a picture, known by its content and not by its name."""

import re
from typing import NamedTuple

from ..errors import WordleError, error_location
from .clues.games import read_game
from .notation import Notation
from .record import Record
from .text import MAX_CLUE_BYTES, Source, decode, name_of, read_bytes

MAX_PICTURE_BYTES = 50 << 20
_PICTURES = (
    rb"\x89PNG\r\n|\xff\xd8\xff|RIFF....WEBP"
    # These are known only so that they can be refused by name: HEIC, AVIF, GIF, BMP and TIFF.
    rb"|....ftyp(?:hei|hev|mif1|msf1|avi)|GIF8[79]a|BM....\0\0\0\0|II\*\0|MM\0\*"
)


class Picture(NamedTuple):
    name: str
    data: bytes


Document = Source | Picture


def is_picture(data: bytes) -> bool:
    return bool(re.match(_PICTURES, data[:16], re.DOTALL))


def read_document(path: str) -> Document:
    data = read_bytes(
        path, lambda start: MAX_PICTURE_BYTES if is_picture(start) else MAX_CLUE_BYTES
    )
    if is_picture(data):
        return Picture(name_of(path), data)
    return decode(data, name_of(path))


def from_clipboard() -> Picture:
    from .pictures.clipboard import read_clipboard  # It needs Pillow.

    data = read_clipboard(MAX_PICTURE_BYTES)
    if not is_picture(data):
        raise WordleError("there is no picture on the clipboard")
    return Picture("the clipboard", data)


def parse(
    document: Document, notation: Notation, boards: int = 1, answer: str | None = None
) -> Record:
    if isinstance(document, Source):
        return read_game(document, notation, boards, answer)
    from .pictures.board import read_picture  # Pillow and NumPy take longer than all the rest.

    with error_location(document.name):
        return read_picture(document.data, document.name, notation)
