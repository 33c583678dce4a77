"""Homes and saved games that releases wrote. Never edit the files in `released/`."""

import json
import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from core import Player
from support import ROOT, said, stats

RELEASES = [ROOT / "tests/released" / commit for commit in ("178f083", "9ec4327", "c575042")]
FORMAT_2, WITH_ROUNDS, FORMAT_3 = RELEASES
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


@pytest.fixture
def released_home(home, release):
    shutil.copytree(release / "home", home, copy_function=shutil.copyfile)


def text_of(path):
    return path.read_text("utf-8")


@each_release
def test_its_games_open_whole(run, player, release, released_home):
    assert run("export").out == text_of(release / "export.txt")
    then = json.loads(text_of(release / "stats.json"))
    ratings = {name: then.pop(name) for name in ("skill", "luck", "rated")}
    assert ratings.items() <= player.stats()._asdict().items()
    now = stats(run, "--date", "2026-03-04")  # This grades the games anew.
    assert then == {name: now[name] for name in then}


@each_release
def test_its_store_is_raised_to_format_4_with_every_row(run, home, release, released_home):
    def contents():
        with closing(sqlite3.connect(home / "journal.sqlite3")) as store:
            rows = {line for line in store.iterdump() if line.startswith("INSERT")}
            return store.execute("PRAGMA user_version").fetchone()[0], rows

    version, rows = contents()
    run("export")
    with_no_grade = {
        re.sub(r'^(INSERT INTO "(replaced_)?games".*)\);', r"\1,NULL,NULL);", row, flags=re.S)
        for row in rows
    }
    assert (version, contents()) == (3 if release == FORMAT_3 else 2, (4, with_no_grade))
    assert run("import", "--friends", "-", stdin="Date,Zoe\n2025-04-19,3\n").status == 0


@pytest.mark.parametrize("release", [FORMAT_2])
def test_its_answers_and_preferences_hold(run, released_home):
    assert run("used", "geode", "--json").json["dates"] == ["2026-01-05"]
    assert run("config", "openers").out == "stare,doily\n"
    run("config", "language", "id")
    assert run("config", "openers").out == "tarik\n"


@each_release
def test_its_last_import_can_be_taken_back(run, release, released_home):
    run("forget", "--last-import")
    assert run("export").out == text_of(release / "export-before-last-import.txt")


@pytest.mark.parametrize(
    ("release", "row"),
    [(FORMAT_2, "M O I S (T)"), (WITH_ROUNDS, "S L (A) T E"), (FORMAT_3, "M O U N D")],
)
def test_its_unfinished_game_is_offered_with_its_count_of_guesses(run, released_home, row):
    text = said(run, "y\n", "--date", "2026-03-04")
    assert row in text
    assert "4 guesses left" in text


@each_release
def test_its_export_reads_back_whole(run, release):
    run("import", release / "export.txt")
    assert run("export").out == text_of(release / "export.txt")


@pytest.mark.parametrize(("name", "count", "left"), [("rounds", 52, 4), ("counted", 2, 2)])
def test_a_saved_game_of_rounds_keeps_its_words_and_its_count(run, name, count, left):
    path = WITH_ROUNDS / f"{name}.txt"
    assert run(path, "--count").out == f"{count}\n"
    assert f"{left} guesses left" in said(run, "", path)


def test_a_won_game_of_rounds_can_be_imported(run):
    run("import", WITH_ROUNDS / "won.txt")
    assert stats(run)["histogram"] == {"3": 1}


@pytest.mark.parametrize("release", [FORMAT_3])
def test_older_ratings_are_never_averaged_with_new_ones(player, run, released_home, tmp_path):
    assert player.stats().rated == 5
    rated = run("review", "--date", "2026-02-28", "--json").json
    assert (player.stats().rated, player.stats().skill) == (1, rated["skill"])
    export = player.export()
    assert "rating: skill 81, luck 65\n" in export
    assert re.search(r"costs( [\d.]+){4}, luck in guesses [-+]", export)
    (other := Player(tmp_path)).add(export)
    assert (other.export(), other.stats()) == (export, player.stats())
