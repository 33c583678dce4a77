"""How long work lets its caller show progress, or stop it.

Long work calls `heartbeat` often. A caller who wants to hear of that does the work `watched_by` a
function of its own. Each thread has its own watcher.

>>> with watched_by(lambda: print("still going")):
...     heartbeat()
still going
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Watcher = Callable[[], None]

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


class StoppedError(Exception):
    """A watcher raises this when it no longer wants what is being worked out."""


def heartbeat() -> None:
    if watcher := _watcher.get():
        watcher()


@contextmanager
def watched_by(watcher: Watcher | None) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)
