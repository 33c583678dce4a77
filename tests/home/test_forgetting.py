"""`forget`, and a journal that holds only what was played."""

import os
import time

import pytest
from support import DIARY, SHARE, WON, stats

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


def test_imports_are_taken_back_one_by_one(run):
    states = [run("export").out]
    for text, options in (
        (WON, []),
        (SHARE.format(1600) + SHARE.format(1601), []),
        (WON, ["--puzzle", 1600]),
        (DIARY.read_text("utf-8"), []),
        (WON, []),
    ):
        run("import", "-", *options, stdin=text)
        states.append(run("export").out)
    removed = []
    while states.pop() and states:
        removed.append(run("forget", "--last-import", "--json").json["removed"])
        assert run("export").out == states[-1]
    assert removed == [0, 5, 0, 2, 1]
    assert run("forget", "--last-import").status == 1


def test_taking_back_an_import_spares_a_played_game_and_revives_no_forgotten_one(run):
    run("import", "-", stdin=SHARE.format(today()))
    run("-i", stdin=f"{WON}y\n")
    assert run("forget", "--last-import", "--json").json["removed"] == 0
    assert WON in run("export").out
    run("import", "-", stdin=SHARE.format(1600))
    run("import", "-", "--puzzle", 1600, stdin=WON)
    run("forget", date_of(1600))
    run("forget", "--last-import")
    assert stats(run)["games"] == 1


def test_at_a_terminal_it_shows_what_will_go_and_asks(run):
    pytest.importorskip("pty")
    from tools.virtual_terminal import Terminal

    run("import", DIARY)
    for keys, left in (("\r", 5), ("y\r", 0)):
        terminal = Terminal("forget", "--last-import")
        terminal.wait_for("2026-02-13: won in 3", prompt="Remove 5 games? (y/N):")
        terminal.finish(keys)
        assert stats(run)["games"] == left


@pytest.mark.parametrize(
    "game",
    [
        WON,
        "".join(f"{c}atch bgggg\n" for c in "bchlmp"),
        "⬛⬛🟨⬛🟨\n🟩🟩🟩🟩🟩\nresult: won in 2",
    ],
)
def test_giving_a_game_its_day_never_doubles_it(run, game):
    game = f"date: unknown\n{game}\ndate: 2026-01-01\nabode ggggg"
    run("import", "-", stdin=game)
    if WON in game:
        run("import", "-", stdin=SHARE.format(1700))
    run("import", "-", "--puzzle", 1700, stdin=game)
    assert stats(run)["games"] == 2
    assert "unknown" not in run("export").out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("date: 2026-01-01\ncrane ggbbb\nabode ggggg", "contradict its answer"),
        ("date: 2026-01-01\ngeode ggggg\nanswer: abode", "contradict its answer"),
        ("date: 2026-01-01\nmax-guesses: 2\ncrane gbbbb\nchime bbbbb", "contradict each other"),
        (f"date: {date_of(today() + 2)}\nabode ggggg", "in the future"),
    ],
)
def test_a_doubtful_game_gives_no_past_answer(run, text, cause):
    assert cause in run("import", "-", stdin=text).err
    assert stats(run)["games"] == 1
    assert run("used", "abode", "--puzzle", today() + 9).status == 1


@pytest.mark.parametrize(
    "heading", ["Archive February 14, 2026\nWordle", "Wordle Archive", "Archive Wordle"]
)
def test_an_archive_game_is_in_no_streak(run, tmp_path, monkeypatch, heading):
    archived = SHARE.format(1701).replace("Wordle", heading)
    run("import", "-", stdin=SHARE.format(1700) + archived + SHARE.format(1702))
    text = run("export").out
    monkeypatch.setenv("WORDLE_HELPER_HOME", str(tmp_path))
    run("import", "-", stdin=text)
    assert (stats(run)["games"], stats(run)["max_streak"]) == (3, 1)


def test_only_a_days_first_game_counts_in_the_streak(run):
    lost, won = "date: 2026-01-0{}\nresult: lost in 6\n", "date: 2026-01-0{}\nresult: won in 3\n"
    run("import", "-", stdin=won.format(1) + lost.format(2) + won.format(2) + won.format(3))
    assert stats(run)["max_streak"] == 1
    run("import", "-", stdin=won.format(4) + lost.format(4))
    assert stats(run)["max_streak"] == 2


def test_a_player_cannot_be_picked_where_none_is_named(run, home):
    result = run("import", DIARY, "--player", "Nora")
    assert result.status == 2
    assert "no sender" in result.err
    assert not home.exists()


def test_a_game_belongs_to_the_day_of_its_first_clue(run, monkeypatch):
    day, keys = [today() - 3], iter(["crane bbyby", "", "abbey ggggg", "y", "/new", "geode ggggg"])
    first = day[0]

    def typed(_):
        key = next(keys, "/quit")
        if not key:
            day[0] += 1  # Midnight.
        return key or next(keys)

    monkeypatch.setattr("wordle_helper.app.session.today", lambda: day[0])
    monkeypatch.setattr("builtins.input", typed)
    run("-i")
    text = run("export").out
    assert f"{date_of(first)}\ncrane" in text
    assert f"{date_of(first + 1)}\ngeode" in text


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


def test_a_review_with_no_day_leaves_a_rating(run):
    run("import", "-", stdin=f"date: 2026-03-01\n{WON}rating: skill 1, luck 2")
    run("review", stdin=WON)
    assert stats(run)["skill"] == 1
    run("review", "--date", "2026-03-01", stdin=WON)
    assert stats(run)["skill"] > 1


@pytest.mark.parametrize(
    "options", ["--no-past", "--max-guesses 4", "--hard", "--ban plate", "--vocabulary all"]
)
def test_a_review_by_other_rules_or_chances_leaves_the_rating(run, options):
    run("import", "-", stdin=f"date: 2026-03-01\n{WON}rating: skill 1, luck 2")
    before = run("export").out
    assert run("review", "--date", "2026-03-01", *options.split(), stdin=WON).status == 0
    assert run("export").out == before
