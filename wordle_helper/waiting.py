"""How long work lets its caller show progress, or stop it."""

from collections.abc import Callable

# Long work calls its heartbeat often. The caller may raise `StoppedError` from it.
Heartbeat = Callable[[], None]


class StoppedError(Exception):
    """The caller no longer wants what was being worked out."""


def unwatched() -> None:
    """The heartbeat of work that nobody watches."""
