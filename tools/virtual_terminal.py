"""The program in a real pseudo-terminal, with its screen kept by pyte. The tests use it too."""

import os
import signal
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import pexpect
import pyte

HELPER = Path(__file__).resolve().parent.parent / "helper.py"
_PATIENCE = 30  # Seconds. It only bounds a hang: nothing is timed.
_CTRL_C = "\x03"


def _heed_ctrl_c() -> None:
    """A job that a shell starts in the background ignores Ctrl-C, and so would its children."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Terminal:
    def __init__(
        self,
        *arguments: object,
        columns: int = 80,
        lines: int = 24,
        python: Sequence[str] = (),
        **environment: str,
    ) -> None:
        self.screen = pyte.Screen(columns, lines)
        self.stream = pyte.Stream(self.screen)
        self.output = ""  # All that the program has written, escape codes included.
        self._text = ""
        inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        self.child = pexpect.spawn(
            sys.executable,
            [*python, str(HELPER), *map(str, arguments)],
            env={**inherited, "TERM": "xterm-256color", "PYTHONUTF8": "1", **environment},
            dimensions=(lines, columns),
            encoding="utf-8",
            preexec_fn=_heed_ctrl_c,
        )
        self.child.delaybeforesend = None

    @property
    def text(self) -> str:
        if self.screen.dirty:  # Turning the screen into text is slow, so do it only after a change.
            self._text = "\n".join(line.rstrip() for line in self.screen.display).rstrip()
            self.screen.dirty.clear()
        return self._text

    def _read(self) -> bool:
        """Take in any new output. False once the program has ended."""
        try:
            data = self.child.read_nonblocking(65536, timeout=0.05)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.output += data
        self.stream.feed(data)
        return True

    def wait_for(self, *texts: str, prompt: str = "") -> str:
        """The screen, once it shows all of `texts` and ends with `prompt`."""
        deadline = time.monotonic() + _PATIENCE
        while True:
            screen = self.text
            if screen.endswith(prompt) and all(text in screen for text in texts):
                return screen
            if not self._read() or time.monotonic() > deadline:
                raise TimeoutError(f"no {texts} before {prompt!r} in:\n{screen}")

    def type(self, keys: str, *texts: str, prompt: str = "") -> str:
        self.child.send(keys)
        return self.wait_for(*texts, prompt=prompt)

    def read_to_the_end(self) -> None:
        """Take in the output until the program ends, or until the time is up."""
        deadline = time.monotonic() + _PATIENCE
        while self._read() and time.monotonic() < deadline:
            pass

    def finish(self, keys: str = "") -> int | None:
        """The exit status, after any last keys."""
        if _CTRL_C in keys:
            # Python misses a Ctrl-C that comes just after its prompt, before it starts to read.
            self._read()
        self.child.send(keys)
        self.read_to_the_end()
        self.child.close(force=True)
        return self.child.exitstatus
