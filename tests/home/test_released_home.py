"""A home of format 2, which release 178f083 wrote. Never edit the files in `released/`."""

import json
import shutil

import pytest
from support import ROOT, said

RELEASED = ROOT / "tests/released/178f083"
EXPORT = (RELEASED / "export.txt").read_text("utf-8")


@pytest.fixture
def released_home(home):
    shutil.copytree(RELEASED / "home", home)


def test_its_games_open_whole(run, released_home):
    assert run("export").out == EXPORT
    summed = run("stats", "--json", "--date", "2026-03-04").json
    assert json.loads((RELEASED / "stats.json").read_text()).items() <= summed.items()


def test_its_answers_and_preferences_hold(run, released_home):
    assert run("used", "geode", "--json").json["dates"] == ["2026-01-05"]
    assert run("config", "openers").out == "stare,doily\n"
    run("config", "language", "id")
    assert run("config", "openers").out == "tarik\n"


def test_its_last_import_can_be_taken_back(run, released_home):
    run("forget", "--last-import")
    assert run("export").out == (RELEASED / "export-before-last-import.txt").read_text("utf-8")


def test_its_unfinished_game_is_offered_with_its_count_of_guesses(run, released_home):
    text = said(run, "y\n", "--date", "2026-03-04")
    assert "M O I S (T)" in text
    assert "4 guesses left" in text


def test_its_export_reads_back_whole(run):
    run("import", RELEASED / "export.txt")
    assert run("export").out == EXPORT
