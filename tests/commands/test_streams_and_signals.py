"""Streams that are closed or full, signals, and workers that die."""

import errno
import json
import os
import pickle
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support import ROOT

from wordle_helper import WordleError, system
from wordle_helper.advice import Settings, parallel
from wordle_helper.advice.adviser import Adviser
from wordle_helper.rules.game import Game

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs sh, /proc or /dev/full")
HELPER = f"'{sys.executable}' '{ROOT}/helper.py'"


def shell(command):
    return subprocess.run(command, shell=True, capture_output=True, text=True, timeout=120)


@on_linux
@pytest.mark.parametrize("arguments", ["", "-i", "play", "play --classic", "import -"])
def test_closed_standard_input(arguments):
    done = shell(f"{HELPER} {arguments} <&-")
    assert done.returncode == 2
    assert "standard input is closed" in done.stderr


@on_linux
@pytest.mark.parametrize("redirect", ["2>&-", "2>/dev/full"])
def test_a_useless_standard_error_changes_no_result(redirect):
    done = shell(f"{HELPER} --row 'aeiou bbbbb' --json --top 0 {redirect}")
    assert done.returncode == 0
    assert json.loads(done.stdout)["count"]
    assert [
        shell(f"{HELPER} --row crane {redirect}").__dict__[k] for k in ("returncode", "stdout")
    ] == [2, ""]


def test_ctrl_c_during_start_up(process, write):
    slow_start = write("raise KeyboardInterrupt", "click.py").parent
    assert process(env={**os.environ, "PYTHONPATH": str(slow_start)}) == (130, "", "")


def test_an_old_python_is_told_so():
    script = "import sys; sys.version_info = (3, 9); import helper"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode
    assert done.stderr.startswith("wordle-helper needs Python 3.11")


def die_on_two(job):
    return os._exit(1) if job == 2 else job


def test_a_dead_worker_is_an_error(monkeypatch):
    monkeypatch.setattr(parallel, "cores", lambda: 2)
    assert list(parallel.each(die_on_two, [3, 1, 4], True)) == [3, 1, 4]
    with pytest.raises(WordleError, match="worker process died"):
        list(parallel.each(die_on_two, [1, 2, 3], True))


def test_an_adviser_can_be_sent_to_a_worker_that_is_not_forked(english):
    adviser, fitting = Adviser(english, Settings(everyday=True)), [english.answers[:30]]
    expected = adviser.advise(Game(), fitting)
    assert pickle.loads(pickle.dumps(adviser)).advise(Game(), fitting) == expected


@on_linux
def test_workers_keep_to_the_cpu_affinity():
    script = "import os; from wordle_helper.advice.parallel import cores\n"
    script += "os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]); print(cores())"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT) == b"1\n"


def wait_until(condition):
    for _ in range(600):
        if found := condition():
            return found
        time.sleep(0.05)
    raise TimeoutError


@on_linux
@pytest.mark.skipif(parallel.cores() < 2, reason="one core has no workers")
@pytest.mark.parametrize("number", [15, 9])
def test_workers_end_with_the_program(number):
    def is_running(pid):
        try:
            return " Z " not in Path(f"/proc/{pid}/stat").read_text()
        except OSError:
            return False

    def children():
        stats = (path for path in Path("/proc").glob("[0-9]*") if is_running(path.name))
        found = [p.name for p in stats if f"PPid:\t{child.pid}\n" in (p / "status").read_text()]
        return found if len(found) > 1 else None

    command = [
        sys.executable,
        ROOT / "helper.py",
        "bench",
        "--hard",
        "--exact",
        "--opener",
        "fuzzy",
    ]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as child:
        workers = wait_until(children)
        child.send_signal(signal.Signals(number))
        assert child.wait(30) in (128 + number, -number)
        assert b"Traceback" not in child.stderr.read()
    assert wait_until(lambda: not any(map(is_running, workers)))


def test_windows_names_a_closed_pipe_differently(monkeypatch):
    error = OSError(errno.EINVAL, "Invalid argument")
    for platform, closed in (("linux", False), ("win32", True)):
        monkeypatch.setattr(sys, "platform", platform)
        assert system.is_closed_pipe(error) == closed


def test_the_null_device_is_no_terminal(process):
    with open(os.devnull) as nothing, open(os.devnull, "w") as nowhere:
        assert process(stdin=nothing, stdout=nowhere) == (0, None, "")


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere the locale decides")
def test_a_list_that_was_piped_to_a_file_reads_back(process, write, tmp_path):
    with open(tmp_path / "out.txt", "w") as file:
        process("--words", write("œuvre\nšašek\nкнига\n"), stdout=file)
    assert sorted((tmp_path / "out.txt").read_text("utf-8").split()) == ["œuvre", "šašek", "книга"]


@pytest.mark.parametrize("ending", ["/", "/.", "/../kept.txt"])
def test_a_save_never_overwrites_without_asking(run, write, ending):
    path = write("precious", "kept.txt")
    text = run("-i", stdin=f"crane bbyby\n/save {path}{ending}\n\n").out
    assert path.read_text() == "precious"
    assert "Saved" not in text
