import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from support import DIARY, ROOT, SHARE, WON, cases, stats


@pytest.mark.parametrize(("path", "expected"), cases("journal"))
def test_sample_files(run, path, expected):
    expected = dict(expected)
    options = expected.pop("import")
    assert run("import", path, *options, "--json").json["added"] == expected["games"]
    assert run("import", path, *options, "--json").json["added"] == 0
    found = stats(run, *expected.pop("stats"))
    assert {key: found[key] for key in expected} == expected


def test_a_review_rates_a_game_that_the_journal_holds(run, write):
    path = write(f"date: 2026-03-01\n{WON}")
    run("import", path)
    rated = run("review", path, "--json").json
    assert (stats(run)["skill"], stats(run)["luck"]) == (rated["skill"], rated["luck"])


def test_a_version_1_store_opens_and_its_export_reads_back(run, home, tmp_path, monkeypatch):
    home.mkdir()
    shutil.copy(ROOT / "tests/released/journal-version-1.sqlite3", home / "journal.sqlite3")
    text, summed = run("export").out, stats(run)
    assert text == (ROOT / "tests/released/journal-version-1.txt").read_text("utf-8")
    assert run("config", "openers").out == "stare,doily\n"
    assert run("used", "geode").status == 0
    monkeypatch.setenv("WORDLE_HELPER_HOME", str(tmp_path / "another"))
    assert run("import", "-", stdin=text).status == 0
    assert (run("export").out, stats(run)) == (text, summed)


def newer(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 5")


def cut_short(path):
    path.write_bytes(path.read_bytes()[:5000])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (newer, "newer release"),
        (cut_short, "damaged"),
        (lambda p: p.write_text("notes" * 99), "damaged"),
    ],
)
def test_a_store_that_cannot_be_used_is_left_untouched(run, home, spoil, cause):
    run("import", DIARY)
    spoil(path := home / "journal.sqlite3")
    before = path.read_bytes()
    for arguments in (
        ["import", DIARY],
        ["stats"],
        ["config", "hard", "on"],
        ["used", "abode", "--on", "today"],
    ):
        result = run(*arguments)
        assert result.status == 2
        assert cause in result.err
    result = run("--count")
    assert result[:2] == (0, "14855\n")
    assert cause in result.err
    assert "Not kept" in run("-i", stdin=f"{WON}y\nn\nn\n").out
    assert path.read_bytes() == before


def test_nothing_is_written_until_something_is_kept(run, home):
    for arguments in (
        ["--count"],
        ["stats"],
        ["export"],
        ["config"],
        ["config", "--unset", "hard"],
        ["-i"],
    ):
        assert run(*arguments).status == 0
    assert run("review", stdin=WON).status == 0
    assert not home.exists()


def test_a_home_that_cannot_be_made_stops_nothing(run, write, monkeypatch):
    monkeypatch.setenv("WORDLE_HELPER_HOME", str(write("a file") / "home"))
    result = run("-i", stdin=f"/set hard off\n{WON}y\nn\nn\n")
    assert result.status == 0
    assert "Solved in 3" in result.out
    assert "Not kept" in result.out


def test_programs_at_once_lose_nothing(run, write):
    files = [
        write("".join(map(SHARE.format, range(n * 100, n * 100 + 200))), f"{n}.txt")
        for n in range(4)
    ]
    command = [sys.executable, ROOT / "helper.py", "import", "--json"]
    running = [subprocess.Popen([*command, file], stdout=subprocess.PIPE) for file in files]
    assert sum(json.loads(one.communicate()[0])["added"] for one in running) == 500
    assert stats(run)["games"] == stats(run)["max_streak"] == 500


def test_a_kill_in_mid_write_loses_nothing(run, home):
    run("import", DIARY)
    before, stored = run("export").out, (home / "journal.sqlite3").read_bytes()
    script = """
import time
from wordle_helper.home import Home, store
with store.writing(Home.find()) as connection:
    connection.execute("PRAGMA cache_size = 1")
    connection.execute("DELETE FROM games")
    connection.executemany("INSERT INTO answers VALUES (?, 'abode')", [[n] for n in range(50000)])
    print(flush=True)
    time.sleep(60)
"""
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=ROOT
    ) as child:
        child.stdout.readline()
        child.kill()
    assert (home / "journal.sqlite3").read_bytes() != stored  # It was caught half done.
    assert run("export").out == before
    assert run("used", "abode").status == 1


def test_the_reply_on_keeping_games_is_remembered(run):
    text = run("-i", stdin=f"{WON}\n/new\nabode ggggg\n").out
    assert text.count("journal?") == 1
    assert "Your streak is 1 day" in text
    assert stats(run)["histogram"] == {"1": 1, "3": 1}
    assert stats(run)["skill"] > 0
    run("config", "keep-games", "ask")
    assert run("-i", stdin="geode ggggg\nn\n/new\ngeode ggggg\nn\n").out.count("journal?") == 2
    run("config", "--unset", "keep-games")
    assert run("-i", stdin="geode ggggg\nn\n/new\ngeode ggggg\n").out.count("journal?") == 1
    assert stats(run)["games"] == 2


@pytest.mark.parametrize("keys", ["crane\nwatch\ny\n", "\ny\n/review watch\n"])
def test_a_lost_game_is_kept_with_its_answer(run, keys):
    lost = "".join(f"{letter}atch bgggg\n" for letter in "bchlmp")
    assert "What was the answer?" in run("-i", stdin=lost + keys).out
    assert (stats(run)["games"], stats(run)["won"]) == (1, 0)
    assert "answer: watch" in run("export").out


def test_five_greens_end_a_game_of_letter_clues(run):
    text = run("-i", stdin="stil\na\n_e__d\n/left 3\n\n\nbeard\n\ny\n").out
    assert "Solved in 4 guesses!" in text
    assert stats(run)["histogram"] == {"4": 1}


def test_an_unfinished_game_is_offered_on_its_day_only(run):
    run("-i", stdin="crane bbyby\n")
    assert "unfinished" not in run("-i", "--date", "yesterday").out
    assert "unfinished" not in run("-i", "--boards", 2).out
    assert "55 likely words fit" in run("-i", stdin="y\n").out
    assert "505" not in run("-i", stdin="n\n").out
    assert "unfinished" not in run("-i").out


def test_preferences_apply_at_the_prompts_unless_a_flag_overrides_them(run):
    for name, value in {"hard": "on", "no-spoilers": "on", "keep-games": "off"}.items():
        assert run("config", name, value).status == 0
    text = run("-i", stdin="crane bbyby\n").out
    assert "Hard mode" in text
    assert "\nPlay " not in text
    text = run("-i", "--no-hard", "--spoilers", stdin="crane bbyby\n").out
    assert "Hard mode" not in text
    assert "\nPlay " in text
    assert "in hard mode" in run("play").out
    assert not run("--json", "--top", 0).json["hard"]
    assert run("config", "--unset", "hard").out == "off\n"
    assert "Your opener: ADIEU" in run("-i", stdin="/set openers adieu\n/set no-spoilers off\n").out
    assert run("config", "--json").json["openers"] == "adieu"


@pytest.mark.parametrize("arguments", [["colour"], ["hard", "maybe"], ["openers", "qqqqq"]])
def test_bad_preferences_are_refused(run, home, arguments):
    result = run("config", *arguments)
    assert result.status == 2
    assert arguments[-1] in result.err
    assert not home.exists()


def test_stats_and_the_advice_on_senders_name_the_commands_flags(run):
    assert "pick one with --player NAME" in run("import", DIARY.with_name("chat.txt")).err
    run("import", DIARY)
    assert "5 games, 4 won (80%)" in run("stats").out
    assert run("forget", "--last-import", "--json").json["removed"] == 5
    assert run("forget", "--last-import").status == 1
