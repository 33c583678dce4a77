"""The standard streams, and what Windows does differently with them."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import Any

END_OF_INPUT = "Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"
_ESCAPE_CODES = 0x4  # Windows: ENABLE_VIRTUAL_TERMINAL_PROCESSING.


def prepare_streams(utf_8: bool = False) -> None:
    """Set up the standard streams.

    No character may stop the program, and what it writes to a file must read back.
    """
    if sys.stdout is None:
        sys.stdout = io.StringIO()
    # Windows gives a pipe or a file its code page, which lacks most letters.
    utf_8 = (utf_8 or sys.platform == "win32") and not os.environ.get("PYTHONIOENCODING")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            errors = "replace" if stream is sys.stdin else "backslashreplace"
            stream.reconfigure(encoding="utf-8" if utf_8 else None, errors=errors)


def is_terminal(stream: Any) -> bool:
    """Whether the stream is a terminal. On Windows, NUL claims to be one, but is no console."""
    return stream is not None and stream.isatty() and _console_mode(stream, 0)


def is_present() -> bool:
    """Whether somebody is there to read a question and to answer it."""
    return is_terminal(sys.stdin) and is_terminal(sys.stdout)


def takes_escape_codes() -> bool:
    """Whether standard output is a terminal that understands them. On Windows it turns them on."""
    capable = is_terminal(sys.stdout) and os.environ.get("TERM") not in ("dumb", "unknown")
    return capable and _console_mode(sys.stdout, _ESCAPE_CODES)


def _console_mode(stream: Any, turn_on: int) -> bool:
    """Whether the stream is a console that can turn the mode on. Off Windows, any is."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        if not kernel.GetConsoleMode(handle, ctypes.byref(mode)):
            return False
        return not turn_on or bool(kernel.SetConsoleMode(handle, mode.value | turn_on))
    return True


def is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def write_error(text: str) -> None:
    """Write to standard error. If that is closed or full, the result must not suffer."""
    if sys.stderr is not None:
        try:
            sys.stderr.write(text)
            sys.stderr.flush()
        except OSError:
            discard(sys.stderr)


def discard(stream: Any) -> None:
    """Drop all that is written from now on. Python would retry a failed write on its way out."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
