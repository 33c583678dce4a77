"""The one place where a command is run, and where errors become a message and an exit status."""

import atexit
import gc
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from .. import advice, system
from ..errors import WordleError
from . import language
from .options import COMMANDS, PROGRAM
from .request import Request, read_request

BAD_INPUT = 2


def run(arguments: Sequence[str]) -> int:
    # Only small matrices are multiplied, and a thread for each core would slow NumPy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    atexit.register(gc.freeze)  # No cycles need be found on the way out.
    system.prepare_streams()
    # As an exception, a request to end lets the workers be stopped and the terminal be restored.
    with suppress(ValueError):  # Only the main thread may ask for that.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        request = read_request(arguments)
        if language.asks_for_the_list(request):
            status = language.print_list(request)
        else:
            status = _run_command(language.with_preferred_language(request))
        sys.stdout.flush()
    except WordleError as error:
        return _fail(error)
    except MemoryError:
        return _fail(WordleError("out of memory: try a smaller list", PROGRAM))
    except OSError as error:
        system.discard(sys.stdout)
        if system.is_closed_pipe(error):
            return 0  # The reader has all that it wants, as with `| head`.
        return _fail(WordleError((error.strerror or str(error)).lower(), error.filename or PROGRAM))
    return status


def _run_command(request: Request) -> int:
    command = COMMANDS[request.command]
    if command.needs_numpy:
        advice.require()
    module, _, function = command.runner.partition(":")
    status: int = getattr(import_module(f".{module}", __package__), function or "run")(request)
    return status


def _fail(error: WordleError) -> int:
    system.write_error(f"{error}\n")
    return BAD_INPUT
