"""The copy from a migration, and the files of unfinished games."""

import os
import shutil
import sqlite3
import time
from contextlib import closing

import pytest
from support import ROOT

from wordle_helper.errors import WordleError
from wordle_helper.home import forgetting, journal, store, unfinished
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


def test_an_upgrade_that_cannot_save_its_copy_names_the_copy(player, home):
    path = store.copy_of_format_1(player.home)
    os.makedirs(path)
    shutil.copy(ROOT / "tests/released/journal-version-1.sqlite3", home / "journal.sqlite3")
    with pytest.raises(WordleError) as caught:
        player.add("date: 2026-03-01\nabbey ggggg")
    assert caught.value.place == path
    os.rmdir(path)
    assert journal.games(player.home)


@pytest.mark.parametrize(
    ("days_ago", "untouched_for", "stays"),
    [(0, 30, True), (-1, 30, True), (30, 6.9, True), (1, 7.1, False)],
)
def test_an_unfinished_game_goes_once_its_day_is_past_and_it_lay_for_a_week(
    player, home, days_ago, untouched_for, stays
):
    home.mkdir()
    path = home / f"unfinished-{date_of(today() - days_ago)}-1.txt"
    path.write_text("crane bbyby\n")
    os.utime(path, (time.time() - untouched_for * 86_400,) * 2)
    another = unfinished.Unfinished.new(player.home, today())
    another.write("crane bbyby\n")
    another.let_go()
    assert path.exists() == stays
