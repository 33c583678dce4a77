"""Bytes turned into text. Text that would come out as gibberish is refused."""

import codecs
import os
import re

from ..errors import WordleError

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
_SAMPLE = 1 << 18
_SAVE_AS_UTF_8 = "save it as UTF-8, or convert it, as with: iconv -f ITS-ENCODING -t UTF-8"


def decode(data: bytes | bytearray, name: str, encoding: str = "") -> tuple[str, tuple[str, ...]]:
    """The text and any notice: in `encoding`, UTF-8, UTF-16 or UTF-32, or else Windows-1252."""
    for magic, kind in _CONTAINERS.items():
        if data.startswith(magic):
            raise WordleError(f"this is {kind}", name)
    head = data[:4096]
    encoding = next((wide for bom, wide in _BOMS if data.startswith(bom)), encoding)
    if (0 in head[::2]) != (0 in head[1::2]) and head.count(0) * 4 > len(head):
        encoding = encoding or ("utf-16-be" if 0 in head[::2] else "utf-16-le")
    if not encoding and len(head) - len(head.translate(None, _CONTROLS)) > 8 + len(head) // 20:
        raise WordleError("this is a binary file, not text", name)
    notices = []
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            cause = f"this is a binary file, or damaged {encoding.upper()} text"
            raise WordleError(cause, name) from None
        place = f"{name}:{data.count(10, 0, error.start) + 1}"
        text, guessed = _as_windows_1252(data)
        if "\0" not in text and _is_another_code_page(guessed):
            cause = f"its encoding is neither UTF-8 nor Western European: {_SAVE_AS_UTF_8}"
            raise WordleError(cause, place) from None
        notices.append(f"{place}: not UTF-8, so read as Windows-1252")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise WordleError("a NUL byte: this is a binary file, not text", f"{name}:{line}")
    if not text.isascii() and _was_misread_before(text):
        cause = "its letters were garbled when it was saved (as Ã¤ for ä): get it again as UTF-8"
        raise WordleError(cause, name)
    return text, tuple(notices)


def declared_encoding(path: str) -> str:
    """The encoding of a hunspell `.dic`, as the `SET` line of the `.aff` beside it names it."""
    stem, suffix = os.path.splitext(path)
    if suffix.lower() != ".dic" or not os.path.isfile(f"{stem}.aff"):
        return ""
    with open(f"{stem}.aff", "rb") as affixes:
        found = re.search(
            rb"(?m)^(?:\xef\xbb\xbf)?SET\s+(?:microsoft-)?([\w-]+)", affixes.read(_SAMPLE)
        )
    try:
        name = codecs.lookup(found[1].decode()).name if found else "utf-8"
        b"".decode(name)
    except LookupError:
        raise WordleError(f"its .aff file names an unknown encoding: {_SAVE_AS_UTF_8}") from None
    return "" if name == "utf-8" else name


def _as_windows_1252(data: bytes | bytearray) -> tuple[str, str]:
    """The text, and the part of it that is not UTF-8. A file that mixes the two goes by line."""
    if data.decode("utf-8", "ignore").isascii() or len(data) > 8 << 20:
        text = data.decode("cp1252", "replace")
        return text, text
    lines, guessed = [], []
    for line in data.removeprefix(codecs.BOM_UTF8).splitlines():
        try:
            lines.append(line.decode("utf-8"))
        except UnicodeDecodeError:
            lines.append(line.decode("cp1252", "replace"))
            guessed.append(lines[-1])
    return "\n".join(lines), "\n".join(guessed)


def _uncommented(text: str) -> str:
    return re.sub(r"(?m)(^|\s)(#|//).*", "", text[:_SAMPLE])


def _is_another_code_page(text: str) -> bool:
    """Western words are mostly plain letters, and have no signs such as ± or ³ among them."""
    text = _uncommented(text)
    accented = len(re.findall("[À-ÿ]", text))
    in_runs = sum(map(len, re.findall("[À-ÿ]{4,}", text)))
    signs = len(
        re.findall("[¡-¬®¯±-³µ¶¸¹¼-¾×÷\ufffd](?=[a-z])(?<![¡«µ])|(?<=[a-z])[±³¹¶¼¾¿\ufffd]", text)
    )
    return in_runs * 2 > len(re.findall("[A-Za-zÀ-ÿ]", text)) or signs > 1 + accented // 10


def _was_misread_before(text: str) -> bool:
    """Whether most of what is not ASCII is UTF-8 that some program took for Windows-1252."""
    if not any(mark in text[:_SAMPLE] for mark in "ÃÄÅÎÐÑ×ØÙð\ufffd"):
        return False
    text = _uncommented(text)
    trailing = bytes(range(0x80, 0xC0)).decode("cp1252", "ignore") + "\x80-\x9f"
    garbled = re.findall(f"[ÃÄÅÎÏÐÑ×ØÙâð][{trailing}]+|\ufffd{{3,}}", text)
    return len(garbled) > 1 and len("".join(garbled)) > 0.8 * len(re.findall("[^\0-\x7f]", text))
