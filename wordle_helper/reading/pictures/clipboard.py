"""The picture on the clipboard."""

import io
import os
import shutil
import sys

from PIL import ImageGrab

from ...errors import WordleError
from ..text import read_bytes


def read_clipboard(limit: int) -> bytes:
    """The clipboard's picture, or the bytes of a copied file up to `limit`.

    It is empty if there is neither.
    """
    if sys.platform not in ("win32", "darwin"):
        _require_a_program()
    try:
        found = ImageGrab.grabclipboard()
    # Pillow raises many kinds of error here, from other programs and from its decoders.
    except Exception as error:
        raise WordleError(f"the clipboard gave no picture: {str(error)[:200].strip()}") from None
    if isinstance(found, list):  # Windows gives the names of copied files.
        return b"".join(read_bytes(path, lambda _: limit) for path in found[:1])
    file = io.BytesIO()
    if found is not None:
        found.convert("RGB").save(file, "PNG", compress_level=1)
    return file.getvalue()


def _require_a_program() -> None:
    """On Linux, Pillow reads the clipboard through another program."""
    if "WAYLAND_DISPLAY" in os.environ:
        if not shutil.which("wl-paste"):
            raise WordleError("reading the clipboard needs wl-paste, from the package wl-clipboard")
        return
    may_use_wayland = "DISPLAY" not in os.environ and shutil.which("wl-paste")
    if not (may_use_wayland or shutil.which("xclip")):
        raise WordleError("reading the clipboard needs xclip (or on Wayland, wl-paste)")
