"""A line on standard error that shows that long work is going on. Short work shows nothing."""

import sys
from time import monotonic
from typing import Any

from ..system import is_terminal

_PATIENCE = 1  # Seconds.


class Progress:
    """Shows that long work is going on.

    Use it in a `with`, which clears the line. `total` is the number of steps, if it is known.
    """

    def __init__(self, label: str, total: int = 0, patience: float = _PATIENCE) -> None:
        self._label, self._total, self._done = label, total, 0
        self._due = monotonic() + patience if is_terminal(sys.stderr) else float("inf")
        self._bar: Any = None

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()

    def advance(self, steps: int) -> None:
        self._done += steps
        self.beat()

    def beat(self) -> None:
        if self._bar is not None:
            self._bar.update(self._done - self._bar.n)
        elif monotonic() >= self._due:
            from tqdm import tqdm

            tqdm.monitor_interval = 0  # With another thread running, workers could not be forked.
            self._bar = tqdm(
                desc=self._label,
                total=self._total or None,
                initial=self._done,
                bar_format="{desc} {bar:20} {percentage:.0f}%"
                if self._total
                else "{desc}... {elapsed}",
                miniters=0,
                leave=False,
            )
