"""The one place where a command is run, and where errors become a message and an exit status."""

import atexit
import gc
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress

import click

from .. import system
from ..app import Home
from ..errors import BAD_INPUT, WordleError
from ..reading.letters import LABELS
from .output import print_languages
from .program import PROGRAM, Program

_COMPLETE = "_WORDLE_HELPER_COMPLETE"  # A shell sets this to ask for completions.


def run(arguments: Sequence[str]) -> int:
    # Only small matrices are multiplied, and a thread for each core would slow NumPy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    atexit.register(gc.freeze)  # No cycles need be found on the way out.
    system.prepare_streams()
    # As an exception, a request to end lets the workers be stopped and the terminal be restored.
    with suppress(ValueError):  # Only the main thread may ask for that.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        status = _run_command(list(arguments))
        sys.stdout.flush()
    except click.UsageError as error:
        where = error.ctx.command_path if error.ctx else PROGRAM
        return _fail(WordleError(f"{error.format_message()} (see {where} --help)", PROGRAM))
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


def _run_command(arguments: list[str]) -> int:
    program = Program(PROGRAM)
    if instruction := os.environ.get(_COMPLETE):
        from click.shell_completion import shell_complete

        return shell_complete(program, {}, PROGRAM, _COMPLETE, instruction)
    try:
        context = program.make_context(PROGRAM, arguments, obj=Home.find())
    except click.exceptions.Exit as done:  # After --help or --version.
        return done.exit_code
    paths = (value for name, value in context.params.items() if name not in LABELS)
    given = [part for value in paths for part in (value if isinstance(value, tuple) else [value])]
    if given.count("-") > 1:
        raise WordleError("standard input (-) can be read only once", PROGRAM)
    if (context.params.get("language") or "").lower() == "list":
        print_languages(context.params.get("as_json", False))
        return 0
    with context:
        return int(context.command.invoke(context) or 0)


def _fail(error: WordleError) -> int:
    system.write_error(f"{error.with_flags()}\n")
    return BAD_INPUT
