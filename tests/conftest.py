import hashlib
import io
import json
import os
import pickle
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

# As in the program. It must be set before NumPy is imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from core import Player
from support import ROOT

from wordle_helper import load_dictionary
from wordle_helper.advice import parallel
from wordle_helper.advice.adviser import Adviser
from wordle_helper.commands.main import main
from wordle_helper.home import Home
from wordle_helper.rules.alphabet import Alphabet
from wordle_helper.saving import save
from wordle_helper.words import loading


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
def home(monkeypatch):
    """Every test has a home of its own, which does not exist yet, and no proxy."""
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # Processes start sooner so.
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with TemporaryDirectory(ignore_cleanup_errors=True) as user:
        folder = Path(user).resolve() / "home"
        monkeypatch.setenv("WORDLE_HELPER_HOME", str(folder))
        yield folder


@pytest.fixture(scope="session", autouse=True)
def default_list_read_once():
    """Reading `wordle.txt` again would take most of the time of a short test."""
    read, path, known = loading.read_words, loading.default_list(), {}

    def remembering(source, alphabet, length=None):
        if source.name != path or vars(alphabet) != vars(Alphabet()):
            return read(source, alphabet, length)
        if length not in known:
            known[length] = read(source, alphabet, length)
        return known[length]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(loading, "read_words", remembering)
        yield


@pytest.fixture(scope="session")
def english():
    return load_dictionary()


@pytest.fixture(scope="session")
def folder_of_the_run(tmp_path_factory, worker_id):
    """One folder for all the processes of this run of the tests."""
    base = tmp_path_factory.getbasetemp()
    return base if worker_id == "master" else base.parent


@pytest.fixture
def shared_cache(folder_of_the_run, monkeypatch):
    """Build each language's list once in a run of the tests."""
    find, shared = Home.find, str(folder_of_the_run / "cache")
    monkeypatch.setattr(Home, "find", lambda: find()._replace(cache=shared))


@pytest.fixture
def remembered_searches(folder_of_the_run, monkeypatch):
    """Search each position of the default list once in a run of the tests, whichever process asks.

    Advice depends only on the position, and tests of the front ends come to the same few again
    and again. Tests that make an `Adviser` themselves do without this.
    """
    folder = folder_of_the_run / "searches"
    folder.mkdir(exist_ok=True)

    def remembering(search):
        def call(adviser, game, fitting, *more, **named):
            if not adviser.dictionary.modelled:
                return search(adviser, game, fitting, *more, **named)
            weights = [list(map(adviser.dictionary.weights.get, words)) for words in fitting]
            unlikely = [list(filter(adviser.dictionary.is_unlikely, w[:300])) for w in fitting]
            asked = search.__name__, game, adviser.settings, [m for m in more if not callable(m)]
            key = repr((asked, named, fitting, unlikely)).encode() + pickle.dumps(weights)
            path = folder / hashlib.sha256(key).hexdigest()
            if not path.exists():
                save(str(path), pickle.dumps(search(adviser, game, fitting, *more, **named)))
            return pickle.loads(path.read_bytes())

        return call

    monkeypatch.setattr(parallel, "cores", lambda: 1)  # Other tests are running on the rest.
    for name in ("advise", "choose", "compare", "saved_by"):
        monkeypatch.setattr(Adviser, name, remembering(getattr(Adviser, name)))


@pytest.fixture
def player(home, remembered_searches):
    return Player(home)


@pytest.fixture
def open_game(player):
    """A session as the prompts open it, with these rows."""
    return lambda *rows, **options: player.game("\n".join(rows), at_the_prompts=True, **options)


@pytest.fixture
def run(capsys, monkeypatch, remembered_searches):
    """The program, in this process."""
    monkeypatch.setattr("wordle_helper.commands.main._look_for_libraries", lambda: None)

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
