"""Whatever holds clues: a text or a picture, known by its content and not by its name."""

import re
from typing import NamedTuple

from ..errors import error_location
from .clues import ParsedClues
from .clues.files import read_clues
from .notation import Notation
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


def is_picture(data: bytes | bytearray) -> bool:
    return bool(re.match(_PICTURES, bytes(data[:16]), re.DOTALL))


def read_document(path: str, text_limit: int = MAX_CLUE_BYTES) -> Document:
    data = read_bytes(path, lambda start: MAX_PICTURE_BYTES if is_picture(start) else text_limit)
    if is_picture(data):
        return Picture(name_of(path), bytes(data))
    return decode(data, name_of(path))


def parse(
    document: Document, notation: Notation, boards: int | None = None, answer: str | None = None
) -> ParsedClues:
    if isinstance(document, Source):
        return read_clues(document, notation, boards, answer)
    from .pictures.board import read_picture  # Pillow and NumPy take longer than all the rest.

    with error_location(document.name):
        return read_picture(document.data, document.name, notation)
