"""The program's entry: the one place where errors become a message and an exit status."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from .. import advice
from ..errors import WordleError
from .options import PROGRAM, parse

BAD_INPUT, INTERRUPTED = 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    # No matrix is ever multiplied, and starting a thread for each core only slows NumPy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.stdout is None:
        sys.stdout = io.StringIO()
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
    try:
        options = parse(argv)
        if options.command not in ("clues", "play"):
            advice.require()
        status: int = import_module(f".{options.command}", __package__).run(options)
        sys.stdout.flush()
    except WordleError as error:
        return _fail(error)
    except MemoryError:
        return _fail(WordleError("out of memory: try a smaller list", PROGRAM))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python would try the failed write again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0  # The reader has all that it wants, as with `| head`.
        return _fail(WordleError((error.strerror or str(error)).lower(), error.filename or PROGRAM))
    return status


def _fail(error: WordleError) -> int:
    print(error, file=sys.stderr)
    return BAD_INPUT
