"""Games in progress. Each is a clue file of its own, which one program at a time may hold."""

import os
import re
import time
from contextlib import suppress
from typing import IO

from ..rules.days import Day, date_of, today
from ..saving import save
from ..system import try_to_lock
from . import folder

_NAME = re.compile(r"unfinished-(\d{4}-\d\d-\d\d)-\w+\.txt")
_DAYS_KEPT = 7


class Unfinished:
    """The file is replaced whole on each write, so its lock is on an empty one beside it."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._lock: IO[bytes] | None = None

    @classmethod
    def new(cls, day: Day) -> "Unfinished":
        return cls(os.path.join(folder(), f"unfinished-{date_of(day)}-{os.urandom(4).hex()}.txt"))

    def hold(self) -> bool:
        """False if a running program has this game."""
        if self._lock is None:
            with suppress(OSError):  # In a read-only home, nobody can change the game anyway.
                lock = open(f"{self.path}.lock", "ab")  # noqa: SIM115 (`let_go` closes it)
                if not try_to_lock(lock):
                    lock.close()
                    return False
                self._lock = lock
        return True

    def let_go(self) -> None:
        if self._lock:
            self._lock.close()
            with suppress(OSError):
                os.remove(self._lock.name)
        self._lock = None

    def write(self, text: str) -> None:
        with suppress(OSError):  # Then `save` names the cause.
            os.makedirs(folder(), 0o700, exist_ok=True)
        self.hold()
        save(self.path, text)
        _remove_old_ones()

    def remove(self) -> None:
        with suppress(OSError):
            os.remove(self.path)
        self.let_go()


def of_day(day: Day) -> list[Unfinished]:
    """Latest first."""
    return [Unfinished(path) for _, date, path in _all() if date == date_of(day)]


def _all() -> list[tuple[float, str, str]]:
    """Each file's time of change, date and path, latest first."""
    found = []
    with suppress(OSError):
        for entry in os.scandir(folder()):
            if name := _NAME.fullmatch(entry.name):
                found.append((entry.stat().st_mtime, name[1], entry.path))
    return sorted(found, reverse=True)


def _remove_old_ones() -> None:
    for changed, date, path in _all():
        is_old = date < date_of(today()) and changed < time.time() - _DAYS_KEPT * 24 * 3600
        if is_old and (game := Unfinished(path)).hold():
            game.remove()
