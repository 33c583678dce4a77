"""Plant small faults in the package, one at a time, and list those that the tests do not catch.

A *mutant* is the package with one such fault. It is *caught* if a test fails, and otherwise it is a
*survivor*. One run of all the tests records which of them each fault could affect. A mutant then
gets only those tests, the quickest first, for a limited time. Faults are planted in memory, so a
test that starts the program as a process of its own catches none. It needs `fork`.
"""

import argparse
import gc
import importlib
import os
import pickle
import pkgutil
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, NamedTuple, TypeVar, cast

import pytest

import wordle_helper

from .mutants import ROOT, Mutant, Program, mutants_of

FOLDERS = [ROOT / "wordle_helper" / name for name in ("app", "rounds", "coach", "home")]
_PYTEST = "-n0 -qq --tb=no --capture=sys --timeout=0 -o tmp_path_retention_policy=none"
_TESTS_IN_A_FORK = 150
# Tests of the mutant's own folder or module go early: their times are divided by this for sorting.
_NEAR = 10
# A test counts as hung, and so as failed, after this number times (its usual seconds + 1).
_HANGS_AFTER = 10
T = TypeVar("T")


def in_forks(jobs: Sequence[Callable[[], T]]) -> Iterator[tuple[int, T | None]]:
    """Each job's number and result, as it ends. The result is None if its process died."""
    running: dict[int, tuple[int, IO[bytes]]] = {}
    waiting = list(enumerate(jobs))[::-1]
    while waiting or running:
        while waiting and len(running) < (os.cpu_count() or 1):
            number, job = waiting.pop()
            result: IO[bytes] = TemporaryFile()  # noqa: SIM115
            if not (process := os.fork()):
                try:
                    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
                    os.write(result.fileno(), pickle.dumps(job()))
                finally:
                    os._exit(0)
            running[process] = number, result
        number, result = running.pop(os.wait()[0])
        with result:
            result.seek(0)
            yield number, pickle.loads(data) if (data := result.read()) else None


def passes(test: pytest.Item) -> bool:
    session, failed = test.session, test.session.testsfailed
    # Passing pytest's session as the next test stops it from tearing down the session's fixtures.
    test.ihook.pytest_runtest_protocol(item=test, nextitem=cast(pytest.Item, session))
    return session.testsfailed == failed


class Watched(NamedTuple):
    """A test that passed with no fault planted."""

    name: str
    seconds: float
    disturbed: frozenset[int]  # The numbers of the mutants that could have changed its course.


class Trial:
    """A plugin for pytest, which runs the collected tests against each mutant."""

    def __init__(self, mutants: Sequence[Mutant], seconds: float) -> None:
        self.mutants, self.seconds = mutants, seconds

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            pytest.exit("Some tests could not be collected.")
        self.prepare(session)
        watched, caught = self.watch(), 0
        print(f"{len(watched):,} of {len(self.tests):,} tests pass with no fault, and are used.")
        jobs = [partial(self.survives, number, watched) for number in range(len(self.mutants))]
        for number, survived in in_forks(jobs):
            caught += not survived
            print("SURVIVED" if survived else "caught  ", self.mutants[number], flush=True)
        print(f"The tests caught {caught} of {len(self.mutants)} mutants.")
        return True

    def prepare(self, session: pytest.Session) -> None:
        """Do once what every fork would otherwise do for itself."""
        for module in pkgutil.walk_packages(wordle_helper.__path__, "wordle_helper."):
            if not module.name.endswith("__main__"):
                importlib.import_module(module.name)
        wordle_helper.load_dictionary()
        session.config._tmp_path_factory.getbasetemp()  # type: ignore[attr-defined]
        self.tests = {test.nodeid: test for test in session.items}
        self.program = Program()
        gc.freeze()

    def watch(self) -> list[Watched]:
        def run(names: list[str]) -> list[Watched]:
            disturbed, passed = self.program.watch(self.mutants), []
            for name in names:
                disturbed.clear()
                began = time.monotonic()
                if passes(self.tests[name]):
                    passed.append(Watched(name, time.monotonic() - began, frozenset(disturbed)))
            return passed

        names = list(self.tests)
        starts = range(0, len(names), _TESTS_IN_A_FORK)
        jobs = [partial(run, names[start : start + _TESTS_IN_A_FORK]) for start in starts]
        return [test for _, passed in in_forks(jobs) for test in passed or ()]

    def survives(self, number: int, watched: list[Watched]) -> bool:
        mutant = self.mutants[number]

        def price(test: Watched) -> tuple[float, str]:
            is_near = mutant.path.stem in test.name or f"/{mutant.path.parent.name}/" in test.name
            return test.seconds / (_NEAR if is_near else 1), test.name

        self.program.plant(mutant)
        left = self.seconds
        for test in sorted((test for test in watched if number in test.disturbed), key=price):
            signal.setitimer(signal.ITIMER_REAL, _HANGS_AFTER * (test.seconds + 1))  # It kills.
            if not passes(self.tests[test.name]):
                return False
            if (left := left - test.seconds) < 0:
                break
        return True

    def run(self, tests: Sequence[str] = ()) -> None:
        # Another run of pytest could remove the usual folder, and every test would then fail.
        with TemporaryDirectory() as folder:
            pytest.main([*_PYTEST.split(), f"--basetemp={folder}", *tests], plugins=[self])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="plant faults only in these")
    parser.add_argument("--tests", nargs="+", default=(), help="run only these files of tests")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=200, help="the most mutants to draw")
    parser.add_argument("--seconds", type=float, default=20, help="of tests for each mutant")
    options = parser.parse_args()
    paths = options.files or sorted(path for folder in FOLDERS for path in folder.glob("*.py"))
    every = [mutant for path in paths for mutant in mutants_of(path.resolve())]
    sample = Random(options.seed).sample(every, min(options.count, len(every)))
    print(f"Drew {len(sample):,} of {len(every):,} mutants.")
    Trial(sample, options.seconds).run(options.tests)


if __name__ == "__main__":
    main()
