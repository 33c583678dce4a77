import io
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from wordle_helper import load_dictionary
from wordle_helper.commands.main import main

ROOT = Path(__file__).resolve().parent.parent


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
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    return folder


@pytest.fixture(scope="session")
def english():
    return load_dictionary()


@pytest.fixture
def run(capsys, monkeypatch):
    """The program, in this process."""

    def call(*arguments, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        status = main([str(argument) for argument in arguments])
        return Result(status, *capsys.readouterr())

    return call


def said(run, keys, *options):
    """What the prompts print for those keys, on one line."""
    return " ".join(run("-i", *options, stdin=keys).out.split())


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
