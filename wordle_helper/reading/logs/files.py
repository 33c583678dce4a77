"""A log's file made into a text, even if it is a zip or a workbook. Nothing is unpacked to disk."""

import io
import os
import zipfile
import zlib

from ...errors import WordleError, error_location
from ..documents import MAX_PICTURE_BYTES, Document, Picture, is_picture
from ..text import MAX_LIST_BYTES, Source, decode, name_of, read_bytes, read_within
from .score_tables import find_score_table
from .sheet_columns import NONE_GIVEN, GivenColumns
from .workbooks import sheets_of

_ZIP, _OLD_WORKBOOK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_DAMAGED_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, UnicodeError)


def open_log(path: str, given: GivenColumns = NONE_GIVEN) -> Document:
    name = name_of(path)
    with error_location(name):
        if path != "-" and os.path.isfile(path) and _starts_as_a_zip(path):
            return _unzipped(
                path, name, given
            )  # With its photos it may be huge, so it is not read whole.
        data = read_bytes(path, lambda s: MAX_PICTURE_BYTES if is_picture(s) else MAX_LIST_BYTES)
        if data.startswith(_ZIP):
            return _unzipped(io.BytesIO(data), name, given)
        if data.startswith(_OLD_WORKBOOK):
            return _score_sheet_in(data, name, given)
    return Picture(name, data) if is_picture(data) else decode(data, name)


def _starts_as_a_zip(path: str) -> bool:
    try:
        with open(path, "rb") as file:
            return file.read(len(_ZIP)) == _ZIP
    except OSError:
        return False  # The error is reported when the file is read.


def _unzipped(file: str | io.BytesIO, name: str, given: GivenColumns) -> Source:
    try:
        with zipfile.ZipFile(file) as archive:
            if _WORKBOOK_PARTS.isdisjoint(archive.namelist()):
                with archive.open(_chat_in(archive.namelist())) as member:
                    return decode(read_within(member, lambda _: MAX_LIST_BYTES), name)
            if sum(part.file_size for part in archive.infolist()) > MAX_LIST_BYTES:
                raise WordleError(f"larger than the limit of {MAX_LIST_BYTES >> 20} MiB, unpacked")
    except _DAMAGED_ZIP:
        raise WordleError("this zip is damaged or has a password: give the chat in it") from None
    data = read_bytes(file, lambda _: MAX_LIST_BYTES) if isinstance(file, str) else file.getvalue()
    return _score_sheet_in(data, name, given)


def _chat_in(members: list[str]) -> str:
    """The zip's member that holds the chat.

    WhatsApp calls it `_chat.txt`, or puts its own name in it.
    """
    texts = [m for m in members if m.lower().endswith((".txt", ".json", ".csv"))]
    # These hold the file attributes of macOS.
    texts = [m for m in texts if not os.path.basename(m).startswith("._")]
    names = {member: os.path.basename(member).lower() for member in texts}
    chats = [m for m in texts if names[m] == "_chat.txt" or "whatsapp" in names[m]] or texts
    if len(chats) != 1:
        held = "several texts" if chats else "no text"
        raise WordleError(f"this zip holds {held}: unpack it, and give the chat's file")
    return chats[0]


def _score_sheet_in(workbook: bytes, name: str, given: GivenColumns) -> Source:
    texts = sheets_of(workbook)
    if isinstance(texts, str):
        raise WordleError(texts)
    scores = [s for s in (Source.of(text, name) for text in texts) if find_score_table(s, given)]
    if len(scores) != 1:
        cause = "several of its sheets hold scores: save each as CSV"
        raise WordleError(cause if scores else "no sheet has columns such as Date and Guesses")
    return scores[0]
