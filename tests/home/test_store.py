"""The store's formats, and homes that cannot be used."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from support import ROOT

from wordle_helper.errors import WordleError
from wordle_helper.home import Home, answers, store

OLD = ROOT / "tests/released/journal-version-1.sqlite3"
EXPORT = OLD.with_suffix(".txt").read_text("utf-8")


@pytest.fixture
def path(home):
    home.mkdir()
    return shutil.copy(OLD, home / "journal.sqlite3")


def query(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def test_everything_comes_through_and_a_copy_is_kept(run, path, home, tmp_path):
    assert run("export").out == EXPORT
    assert query(path, "PRAGMA user_version") == [(4,)]
    assert (home / "journal-version-1.sqlite3").read_bytes() == OLD.read_bytes()
    old = shutil.copy(OLD, tmp_path)
    for table in ("answers", "preferences", "games"):
        before, after = (query(file, f"SELECT * FROM {table}") for file in (old, path))
        assert before
        assert before == [row[: len(before[0])] for row in after]


def test_after_an_upgrade_only_games_whose_clues_agree_give_past_answers(player, path):
    query(path, "DELETE FROM answers")
    query(path, "DELETE FROM games")
    columns = "day, turns, won, hard, max_guesses, guesses, colours, letters, answer"
    for day, answer in ((1700, "abbey"), (1701, "abode")):
        values = f"{day}, 1, 1, 0, 6, 'abbey', 'ggggg', '', '{answer}'"
        query(path, f"INSERT INTO games ({columns}) VALUES ({values})")
    assert answers.known(player.home) == [(1700, "abbey")]


def test_a_kill_in_the_middle_leaves_format_1(run, path):
    script = """
import time
from wordle_helper.home import Home, journal, schema
upgrade = schema.upgrade
def interrupted(connection):
    connection.execute("PRAGMA cache_size = 1")
    upgrade(connection)
    connection.executemany("INSERT INTO answers VALUES (?, 'zzzzz')", [[n] for n in range(50000)])
    print(flush=True)
    time.sleep(60)
schema.upgrade = interrupted
journal.games(Home.find())
"""
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=ROOT
    ) as child:
        child.stdout.readline()
        child.kill()
    assert path.read_bytes() != OLD.read_bytes()  # It was caught half done.
    assert query(path, "PRAGMA user_version") == [(1,)]
    assert run("export").out == EXPORT


def test_an_old_store_that_cannot_be_written_is_still_read(run, path, monkeypatch):
    def fail(place, _):
        raise WordleError("not saved: permission denied", place)

    monkeypatch.setattr(store, "save", fail)
    assert run("export").out == EXPORT
    assert path.read_bytes() == OLD.read_bytes()
    assert "permission denied" in run("config", "hard", "on").err


@pytest.mark.parametrize("upgraded", [False, True])
@pytest.mark.parametrize(
    "change",
    [
        *(f"games SET {value}" for value in ("day = 1e12", "day = -99999999", "turns = 'x'")),
        *(f"games SET {value}" for value in ("colours = 'purple'", "skill = 1e99", "answer = 'a'")),
        *("games SET guesses = 'ab'", "games SET letters = 'x'", "games SET max_guesses = 0"),
        "answers SET day = day + 99999999999",
    ],
)
def test_impossible_values_give_a_message(run, path, upgraded, change):
    if upgraded:
        run("stats")
    query(path, f"UPDATE {change}")
    results = [run(*call) for call in (["stats"], ["export"], ["used", "geode"], ["--count"])]
    assert any("impossible value" in result.err for result in results)
    assert results[-1][:2] == (0, "14855\n")


@pytest.fixture
def usual_folders(monkeypatch, tmp_path):
    monkeypatch.delenv("WORDLE_HELPER_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))


@pytest.mark.skipif(sys.platform != "linux", reason="XDG is for Linux")
@pytest.mark.parametrize(("xdg", "base"), [("data", "{}/.local/share"), ("{}/data", "{}/data")])
def test_only_an_absolute_xdg_folder_counts(usual_folders, monkeypatch, tmp_path, xdg, base):
    monkeypatch.setenv("XDG_DATA_HOME", xdg.format(tmp_path))
    assert Home.find().folder == f"{base.format(tmp_path)}/wordle-helper"


@pytest.mark.skipif(sys.platform == "win32", reason="HOME means nothing there")
def test_a_macs_home_is_found_even_if_xdg_names_another(usual_folders, monkeypatch, tmp_path):
    (folder := tmp_path / "Library/Application Support/wordle-helper").mkdir(parents=True)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr("wordle_helper.home.sys", SimpleNamespace(platform="darwin"))
    assert Home.find().folder == str(folder)


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="XDG is not the rule there")
def test_a_macs_folder_is_ignored_on_other_systems(usual_folders, monkeypatch, tmp_path):
    (tmp_path / "Library/Application Support/wordle-helper").mkdir(parents=True)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    assert Home.find().folder == str(tmp_path / "data/wordle-helper")


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="XDG is not the rule there")
def test_a_mac_with_no_home_yet_follows_xdg(usual_folders, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr("wordle_helper.home.sys", SimpleNamespace(platform="darwin"))
    assert Home.find() == tuple(str(tmp_path / f"{n}/wordle-helper") for n in ("data", "cache"))
