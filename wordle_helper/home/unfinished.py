"""Games in progress. Each is a clue file of its own, which one program at a time may hold."""

import os
import re
import time
from contextlib import suppress

from filelock import FileLock, Timeout

from ..rules.days import Day, date_of, today
from ..saving import save
from . import Home

_NAME = re.compile(r"unfinished-(\d{4}-\d\d-\d\d)-\w+\.txt")
_DAYS_KEPT = 7


class Unfinished:
    """One game's file. It is replaced whole on each write, so its lock is a file beside it."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._lock = FileLock(f"{path}.lock", blocking=False)

    @classmethod
    def new(cls, home: Home, day: Day) -> "Unfinished":
        name = f"unfinished-{date_of(day)}-{os.urandom(4).hex()}.txt"
        return cls(os.path.join(home.folder, name))

    def is_for(self, day: Day) -> bool:
        return date_of(day) in os.path.basename(self.path)

    def hold(self) -> bool:
        """Take the game for this program. False if another that is running has it."""
        try:
            self._lock.acquire()
        except Timeout:
            return False
        except OSError:
            pass  # In a read-only home, nobody can change the game anyway.
        return True

    def let_go(self) -> None:
        if self._lock.is_locked:
            self._lock.release(force=True)
            with suppress(OSError):
                os.remove(self._lock.lock_file)

    def write(self, text: str) -> None:
        folder = os.path.dirname(self.path)
        with suppress(OSError):  # Then `save` names the cause.
            os.makedirs(folder, 0o700, exist_ok=True)
        self.hold()
        save(self.path, text)
        _remove_old_ones(folder)

    def remove(self) -> None:
        with suppress(OSError):
            os.remove(self.path)
        self.let_go()


def of_day(home: Home, day: Day) -> list[Unfinished]:
    """The day's unfinished games, latest first."""
    return [Unfinished(path) for _, date, path in _all(home.folder) if date == date_of(day)]


def _all(folder: str) -> list[tuple[float, str, str]]:
    """Each file's time of change, date and path, latest first."""
    found = []
    with suppress(OSError):
        for entry in os.scandir(folder):
            if name := _NAME.fullmatch(entry.name):
                found.append((entry.stat().st_mtime, name[1], entry.path))
    return sorted(found, reverse=True)


def _remove_old_ones(folder: str) -> None:
    for changed, date, path in _all(folder):
        is_old = date < date_of(today()) and changed < time.time() - _DAYS_KEPT * 24 * 3600
        if is_old and (game := Unfinished(path)).hold():
            game.remove()
