"""Independent jobs spread over the processor's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from ..errors import WordleError
from ..waiting import heartbeat, watched_by

Job = TypeVar("Job")
Result = TypeVar("Result")

_MAX_PROCESSES = 8
_BEAT = 0.1  # Seconds between heartbeats, while the workers are busy.
_work: Callable[[Any], Any]  # Set in each worker process.


def cores() -> int:
    """How many cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def each(work: Callable[[Job], Result], jobs: Sequence[Job], worthwhile: bool) -> Iterator[Result]:
    """The results in order. Where workers cannot be forked, `work` is pickled and sent to them."""
    processes = min(cores(), _MAX_PROCESSES, len(jobs))
    if not worthwhile or processes < 2 or multiprocessing.parent_process():
        yield from (work(job) for job in jobs)
        return
    # A fork starts at once and shares the tables, but is safe only on Linux with no other thread.
    may_fork = sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork" if may_fork else "spawn")
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(processes, context, _start_worker, (work,)) as pool:
        try:
            for future in [pool.submit(_run, job) for job in jobs]:
                while not wait([future], _BEAT).done:
                    heartbeat()
                yield future.result()
        except BrokenProcessPool:
            raise WordleError("a worker process died, perhaps for lack of memory") from None
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()  # Else the pool would wait for every job to end.
            raise


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed outright cannot end its workers, so they watch it."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(job: Any) -> Any:
    with watched_by(None):  # A forked worker would otherwise have its parent's watcher.
        return _work(job)
