"""A line on standard error that shows that long work is going on. Short work shows nothing."""

import sys
from time import monotonic

from ..system import is_terminal, write_error

_PATIENCE, _REDRAW = 1, 0.2  # Seconds.
_BAR = 20


class Progress:
    """Use it in a `with`, which clears the line. `total` is the number of steps, if it is known."""

    def __init__(self, label: str, total: int = 0) -> None:
        self.label, self.total, self.done = label, total, 0
        self._start = monotonic()
        self._due = self._start + _PATIENCE if is_terminal(sys.stderr) else float("inf")
        self._drawn = 0

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        if self._drawn:
            write_error(f"\r{' ' * self._drawn}\r")

    def advance(self, steps: int) -> None:
        self.done += steps
        self.beat()

    def beat(self) -> None:
        if (now := monotonic()) >= self._due:
            line = f"{self.label}... {now - self._start:.0f} s"
            if self.total:
                bar = ("#" * (_BAR * self.done // self.total)).ljust(_BAR, ".")
                line = f"{bar} {self.done:,}/{self.total:,}"
            write_error(f"\r{line.ljust(self._drawn)}")
            self._due, self._drawn = now + _REDRAW, max(self._drawn, len(line))
