"""A file saved, whole or not at all."""

import os
from contextlib import suppress

from .errors import WordleError


def file_named(path: str) -> str:
    """The file that a save would write."""
    if os.path.basename(path) in ("", os.curdir, os.pardir):
        raise WordleError("not saved: this names a folder, not a file", path)
    return os.path.realpath(path)


def save(path: str, content: str | bytes) -> None:
    """Write the file whole or not at all, so that a failure leaves any old one as it was."""
    target = file_named(path)
    temporary = os.path.join(os.path.dirname(target), f".wordle-{os.urandom(6).hex()}.tmp")
    exists = os.path.exists(target)
    if exists and not (os.path.isfile(target) and os.access(target, os.W_OK)):
        raise WordleError("not saved: this is not a file that can be written", path)
    try:
        with open(temporary, "xb") as file:
            file.write(content if isinstance(content, bytes) else _as_bytes(content))
            file.flush()
            os.fsync(file.fileno())
        if exists:
            os.chmod(temporary, os.stat(target).st_mode & 0o7777)
        os.replace(temporary, target)
    except OSError as error:
        cause = (error.strerror or "cannot write").lower()
        raise WordleError(f"not saved: {cause}", path) from None
    finally:
        with suppress(OSError):
            os.remove(temporary)


def _as_bytes(text: str) -> bytes:
    return text.replace("\n", os.linesep).encode()
