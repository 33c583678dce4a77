"""A line on standard error that shows that long work is going on. Short work shows nothing."""

import sys
from contextlib import ExitStack
from time import monotonic
from typing import Any

from ..system import is_terminal
from ..waiting import watched_by

_PATIENCE = 1  # Seconds.


class Progress:
    """It watches the work in a `with` block, and clears its line at the end.

    `total` is the number of steps, if it is known.
    """

    def __init__(self, label: str, total: int = 0, patience: float = _PATIENCE) -> None:
        self._label, self._total, self._done = label, total, 0
        self._due = monotonic() + patience if is_terminal(sys.stderr) else float("inf")
        self._bar: Any = None
        self._cleanup = ExitStack()

    def __enter__(self) -> "Progress":
        self._cleanup.enter_context(watched_by(self._show))
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def advance(self, steps: int = 1) -> None:
        self._done += steps
        self._show()

    def _show(self) -> None:
        if self._bar is not None:
            self._bar.update(self._done - self._bar.n)
        elif monotonic() >= self._due:
            from tqdm import tqdm

            tqdm.monitor_interval = 0  # With another thread running, workers could not be forked.
            shape = "{desc} {bar:20} {percentage:.0f}%" if self._total else "{desc}... {elapsed}"
            self._bar = tqdm(
                desc=self._label,
                total=self._total or None,
                initial=self._done,
                bar_format=shape,
                miniters=0,
                leave=False,
            )
            self._cleanup.callback(self._bar.close)
