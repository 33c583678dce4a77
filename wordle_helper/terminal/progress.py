"""A progress line on standard error, which appears only if the work takes long enough."""

import sys
from contextlib import ExitStack
from time import monotonic
from typing import Any

from ..system import is_terminal
from ..waiting import watched_by

_PATIENCE = 1  # Seconds.


class Progress:
    """A context manager that shows the progress of its `with` block, and then clears the line.

    `total` is the number of steps, or 0 if that is unknown. Nothing is shown for the first
    `patience` seconds, or if standard error is not a terminal.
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

            # Disable tqdm's monitor thread: workers cannot be forked while another thread runs.
            tqdm.monitor_interval = 0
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
