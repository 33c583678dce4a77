"""Games in progress. Each is a clue file of its own, so that two programs never share one."""

import os
import re
from contextlib import suppress

from ..rules.days import Day, date_of, today
from ..saving import save
from . import folder

_NAME = re.compile(r"unfinished-(\d{4}-\d\d-\d\d)-\w+\.txt")
_DAYS_KEPT = 7


def new_path(day: Day) -> str:
    return os.path.join(folder(), f"unfinished-{date_of(day)}-{os.urandom(4).hex()}.txt")


def _all() -> list[tuple[float, str, str]]:
    """Each file's time of change, date and path, latest first."""
    found = []
    with suppress(OSError):
        for entry in os.scandir(folder()):
            if name := _NAME.fullmatch(entry.name):
                found.append((entry.stat().st_mtime, name[1], entry.path))
    return sorted(found, reverse=True)


def paths(day: Day) -> list[str]:
    return [path for _, date, path in _all() if date == date_of(day)]


def write(path: str, text: str) -> None:
    with suppress(OSError):  # Then `save` names the cause.
        os.makedirs(folder(), 0o700, exist_ok=True)
    save(path, text)
    latest = _all()
    for changed, date, old in latest:
        if date < date_of(today()) and changed < latest[0][0] - _DAYS_KEPT * 24 * 3600:
            remove(old)


def remove(path: str) -> None:
    with suppress(OSError):
        os.remove(path)
