import io
import json
import os
import subprocess
import sys
from typing import NamedTuple

import pytest
from support import ROOT

from wordle_helper import load_dictionary
from wordle_helper.app import Home
from wordle_helper.app.options import Options, WordOptions
from wordle_helper.app.preferences import PREFERENCES
from wordle_helper.app.session import Session
from wordle_helper.app.setup import set_up
from wordle_helper.app.state import starting_state
from wordle_helper.commands.main import main


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def words(self):
        return self.out.split()

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test has a home of its own, which does not exist yet, and no proxy."""
    folder = tmp_path_factory.mktemp("user") / "home"
    monkeypatch.setenv("WORDLE_HELPER_HOME", str(folder))
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # Processes start sooner so.
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    return folder


@pytest.fixture(scope="session")
def english():
    return load_dictionary()


@pytest.fixture
def open_game(home):
    """A session as the prompts open it, with no terminal. `lists` are the options for its words."""

    def call(*rows, lists=(), **options):
        options = Options(WordOptions(**dict(lists)), remembered=PREFERENCES, **options)
        setup = set_up(Home.at(home), options)
        state = starting_state(setup, entries=[("row", row) for row in rows])
        return Session(setup, state, uses_kept_grids=True)

    return call


@pytest.fixture
def run(capsys, monkeypatch):
    """The program, in this process."""

    def call(*arguments, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        status = main([str(argument) for argument in arguments])
        return Result(status, *capsys.readouterr())

    return call


@pytest.fixture
def process():
    """The program as a whole process. `python` holds options for the interpreter."""

    def call(*arguments, python=(), **options):
        command = [sys.executable, *python, ROOT / "helper.py", *arguments]
        options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, **options}
        done = subprocess.run(command, stderr=subprocess.PIPE, text=True, timeout=120, **options)
        return Result(done.returncode, done.stdout, done.stderr)

    return call


@pytest.fixture
def write(tmp_path):
    def call(content, name="list.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return call
