"""The copy from a migration, and the files of unfinished games."""

import os
import shutil
import sqlite3
import stat
import sys
import time
from contextlib import closing

import pytest
from support import ROOT

from wordle_helper.errors import WordleError
from wordle_helper.home import forgetting, journal, preferences, store, unfinished
from wordle_helper.rules.days import date_of, today


@pytest.mark.parametrize(
    ("game", "is_held"),
    [
        ((1, "", 1700, 3, True), True),
        ((1, "", 1701, 3, True), True),  # It has been given another day since.
        ((2, "", 1700, 3, True), True),  # It has been stored afresh since.
        ((2, "", 1701, 3, True), False),
        ((1, "Nora", 1700, 3, True), False),
    ],
)
def test_forgetting_names_the_old_copy_only_if_it_holds_the_game(player, home, game, is_held):
    home.mkdir()
    path = store.copy_of_format_1(player.home)
    with closing(sqlite3.connect(path, isolation_level=None)) as copy:
        copy.execute("CREATE TABLE games AS SELECT 1 id, 1700 day, 3 turns, 1 won")
    removal = forgetting.Removal([forgetting.StoredGame(*game)])
    assert forgetting.copy_that_holds(player.home, removal) == (path if is_held else None)


@pytest.mark.parametrize("content", [None, b"damaged" * 99])
def test_an_old_copy_that_is_missing_or_damaged_is_not_named_or_touched(player, home, content):
    home.mkdir()
    if content:
        (home / "journal-version-1.sqlite3").write_bytes(content)
    removal = forgetting.Removal([forgetting.StoredGame(1, "", 1700, 3, True)])
    assert forgetting.copy_that_holds(player.home, removal) is None
    assert [path.read_bytes() for path in home.iterdir()] == ([content] if content else [])


def test_an_upgrade_that_cannot_save_its_copy_names_the_copy(player, home):
    path = store.copy_of_format_1(player.home)
    os.makedirs(path)
    shutil.copy(ROOT / "tests/released/journal-version-1.sqlite3", home / "journal.sqlite3")
    with pytest.raises(WordleError) as caught:
        player.add("date: 2026-03-01\nabbey ggggg")
    assert caught.value.place == path
    os.rmdir(path)
    assert journal.games(player.home)


MINUTE, WEEK = 60, 7 * 86_400


def left_behind(home, days_ago, untouched_for, name="1"):
    """The file of an unfinished game that no program holds."""
    home.mkdir(exist_ok=True)
    path = home / f"unfinished-{date_of(today() - days_ago)}-{name}.txt"
    path.write_text("crane bbyby\n")
    os.utime(path, (time.time() - untouched_for,) * 2)
    return path


def play_and_leave(home):
    game = unfinished.Unfinished.new(home, today())
    game.write("crane bbyby\n")
    game.let_go()


@pytest.mark.parametrize(
    ("days_ago", "untouched_for", "stays"),
    [
        (0, 4 * WEEK, True),
        (-1, 4 * WEEK, True),
        (30, WEEK - MINUTE, True),
        (1, WEEK + MINUTE, False),
    ],
)
def test_an_unfinished_game_goes_once_its_day_is_past_and_it_lay_for_a_week(
    player, home, days_ago, untouched_for, stays
):
    path = left_behind(home, days_ago, untouched_for)
    play_and_leave(player.home)
    assert path.exists() == stays


def test_an_old_game_stays_while_another_program_has_it_open(player, home):
    path = left_behind(home, 30, 4 * WEEK)
    theirs = unfinished.Unfinished(str(path))
    assert theirs.hold()
    play_and_leave(player.home)
    assert path.exists()
    theirs.let_go()


def test_a_days_unfinished_games_come_latest_first(player, home):
    paths = [left_behind(home, 0, n * MINUTE, name) for n, name in enumerate("bca")]
    left_behind(home, 1, 0)
    left_behind(home, 0, 0, "a.txt.copy")
    games = unfinished.of_day(player.home, today())
    assert [game.path for game in games] == list(map(str, paths))
    assert [games[0].is_for(today() - ago) for ago in (0, 1)] == [True, False]


def test_a_game_is_held_from_its_first_write_until_it_is_let_go(player, home):
    mine = unfinished.Unfinished.new(player.home, today())
    mine.write("crane bbyby\n")
    mine.write("crane bbyby\nkebab bygyy\n")
    (theirs,) = unfinished.of_day(player.home, today())
    assert not theirs.hold()
    theirs.let_go()  # That frees nothing, since they never had it.
    assert not theirs.hold()
    mine.let_go()
    assert [path.read_text() for path in home.iterdir()] == ["crane bbyby\nkebab bygyy\n"]
    assert theirs.hold()
    assert not mine.hold()
    theirs.remove()
    assert not list(home.iterdir())


def test_a_game_that_cannot_be_written_says_so(write):
    game = unfinished.Unfinished(str(write("a file") / "home" / "game.txt"))
    assert game.hold()
    with pytest.raises(WordleError, match="not saved"):
        game.write("crane bbyby\n")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such permissions")
@pytest.mark.parametrize("keep", [play_and_leave, lambda home: preferences.put(home, "hard", "on")])
def test_a_new_home_is_private(player, home, keep):
    keep(player.home)
    assert stat.S_IMODE(home.stat().st_mode) == 0o700
