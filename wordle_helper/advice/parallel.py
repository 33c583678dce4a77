"""Independent jobs spread over the processor's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_MAX_PROCESSES = 8
_inherited: Callable[[Any], Any]  # Set in each worker process.


def each(work: Callable[[Job], Result], jobs: Sequence[Job], worthwhile: bool) -> Iterator[Result]:
    """The results in order. Workers are forked, so that they share the tables built so far.

    That is safe only on Linux and with no other thread running; elsewhere the jobs take turns.
    """
    processes = min(os.cpu_count() or 1, _MAX_PROCESSES, len(jobs))
    if not worthwhile or processes < 2 or sys.platform != "linux" or threading.active_count() > 1:
        yield from map(work, jobs)
        return
    with multiprocessing.get_context("fork").Pool(processes, _start_worker, [work]) as pool:
        yield from pool.imap(_run, jobs)


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _inherited
    _inherited = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.


def _run(job: Any) -> Any:
    return _inherited(job)
