"""Whole processes, timed against `python -c "import numpy"` in the same run."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
IMPORT_NUMPY = [sys.executable, "-c", "import numpy"]
# No benchmark sees the user's home. This one is removed at the end.
HOME = tempfile.TemporaryDirectory()
os.environ["WORDLE_HELPER_HOME"] = HOME.name


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    status: int
    output: str

    @property
    def json(self) -> Any:
        return json.loads(self.output)


def run(command: Sequence[object], stdin: str = "", repeats: int = 1) -> Run:
    """The median time, and the greatest peak memory, of some runs."""
    runs = [_run_once([str(part) for part in command], stdin) for _ in range(repeats)]
    seconds = statistics.median(one.seconds for one in runs)
    return Run(seconds, max(one.megabytes for one in runs), runs[0].status, runs[0].output)


def _run_once(command: list[str], stdin: str) -> Run:
    start = time.perf_counter()
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as child:
        assert child.stdin
        assert child.stdout
        child.stdin.write(stdin.encode())
        child.stdin.close()
        output = child.stdout.read().decode()
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    megabytes = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return Run(time.perf_counter() - start, megabytes, child.returncode, output)


def helper(*arguments: object, stdin: str = "", repeats: int = 1) -> Run:
    return run([sys.executable, ROOT / "helper.py", *arguments], stdin, repeats)


def in_yardsticks(*arguments: object, stdin: str = "", repeats: int = 9) -> float:
    """A run's median time in T. The two take turns, so that a change in load falls on both."""
    pairs = [(helper(*arguments, stdin=stdin), run(IMPORT_NUMPY)) for _ in range(repeats)]
    return statistics.median(ours.seconds / unit.seconds for ours, unit in pairs)


def yardstick() -> float:
    """T, in seconds."""
    seconds = run(IMPORT_NUMPY, repeats=15).seconds
    print(f"T = {seconds:.3f} s")
    return seconds
