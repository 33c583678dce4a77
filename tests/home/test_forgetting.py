"""`forget`, and a journal that holds only what was played."""

import os
import time

import pytest
from support import DIARY, WON, stats

from wordle_helper.home import Home, unfinished
from wordle_helper.rules.days import date_of, today


def test_forgetting_a_day_takes_its_answer_unless_a_source_gave_it(run):
    for date, word in (("2026-01-01", "abode"), ("2026-01-02", "geode"), ("2026-01-03", "gofer")):
        run("import", "-", "--date", date, stdin=f"{word} ggggg")
    run("used", "geode", "--on", "2026-01-02")
    assert run("forget", "2026-01-01", "2026-01-02", "--json").json["removed"] == 2
    assert [run("used", word).status for word in ("abode", "geode", "gofer")] == [1, 0, 0]
    assert run("forget", "2026-01-01").status == 1
    assert run("forget").status == run("forget", "soon").status == 2


def test_at_a_terminal_it_shows_what_will_go_and_asks(run):
    pytest.importorskip("pty")
    from tools.virtual_terminal import Terminal

    run("import", DIARY)
    for keys, left in (("\r", 5), ("y\r", 0)):
        terminal = Terminal("forget", "--last-import")
        terminal.wait_for("2026-02-13: won in 3", prompt="Remove 5 games? (y/N):")
        terminal.finish(keys)
        assert stats(run)["games"] == left


def test_a_failed_save_keeps_the_recovery_file(run, home):
    home.mkdir()
    (home / "journal.sqlite3").write_text("damaged" * 99)
    assert "Not kept" in run("-i", stdin=f"{WON}y\n/new\n").out
    (home / "journal.sqlite3").unlink()
    run("-i", stdin="y\ny\n")
    assert WON in run("export").out
    assert not list(home.glob("unfinished*"))


def test_a_second_terminal_leaves_the_first_ones_game(run, home):
    first = unfinished.Unfinished.new(Home.at(home), today())
    first.write("crane bbyby\n")
    assert "unfinished" not in run("-i", stdin="n\n\n\n/new\n").out
    assert os.path.exists(first.path)
    first.let_go()
    assert "55 likely words fit" in run("-i", stdin="y\n").out


def test_only_old_unfinished_games_are_removed(run, home):
    home.mkdir()
    for age in (2, 9):
        path = home / f"unfinished-{date_of(today() - age)}-{age}.txt"
        path.write_text("crane bbyby\n")
        os.utime(path, (time.time() - age * 86_400,) * 2)
    run("-i", stdin="crane bbyby\n")
    dates = sorted(path.name[11:21] for path in home.glob("unfinished*"))
    assert dates == [date_of(today() - 2), date_of(today())]


@pytest.mark.parametrize(
    "options", ["--no-past", "--max-guesses 8", "--hard", "--ban plate", "--vocabulary all"]
)
def test_a_review_by_other_rules_or_chances_leaves_the_rating(run, options):
    run("import", "-", stdin=f"date: 2026-03-01\n{WON}rating: skill 1, luck 2")
    before = run("export").out
    assert run("review", "--date", "2026-03-01", *options.split(), stdin=WON).status == 0
    assert run("export").out == before
