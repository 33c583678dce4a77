"""What is said of a store that cannot be used, and what counts as a sound one."""

import sqlite3
from contextlib import closing, suppress
from itertools import count

import pytest
from stored_games import WHOLE

from wordle_helper.errors import StoreError
from wordle_helper.home import Home, journal, preferences, store

LEFT_ALONE = "so it is left as it is: move it away to start afresh"


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "journal.sqlite3"


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(store, "_PATIENCE", 0)


def change(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)


def refusal(action, home, *arguments):
    """The cause of the action's error, which must name the store."""
    with pytest.raises(StoreError) as caught:
        action(home, *arguments)
    assert caught.value.place == home.store
    return caught.value.cause


def test_an_empty_file_is_a_store_with_nothing_in_it(player, path):
    path.touch()
    assert journal.games(player.home) == []
    assert path.read_bytes() == b""
    journal.keep(player.home, WHOLE)
    assert journal.games(player.home) == [WHOLE]


@pytest.mark.parametrize("version", [0, -1])
def test_another_programs_database_is_left_as_it_is(player, path, version):
    change(path, "CREATE TABLE recipes (name)")
    change(path, f"PRAGMA user_version = {version}")
    before, cause = path.read_bytes(), f"damaged (it is another program's database), {LEFT_ALONE}"
    assert refusal(journal.games, player.home) == refusal(journal.keep, player.home, WHOLE) == cause
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("value", "detail"),
    [
        *(
            (value, "its games hold an impossible value")
            for value in ("turns = 0", "day = -1", "skill = 100", "luck = -1", "costs = 'x'")
        ),
        ("answer = CAST(x'61626265ff' AS TEXT)", "Could not decode"),
    ],
)
def test_a_value_that_no_game_can_have_is_damage(player, path, value, detail):
    journal.keep(player.home, WHOLE)
    change(path, f"UPDATE games SET {value}")
    cause = refusal(journal.games, player.home)
    assert cause.startswith(f"damaged ({detail}")
    assert cause.endswith(LEFT_ALONE)


def test_a_store_whose_pages_do_not_add_up_is_not_written_to(player, path):
    journal.keep(player.home, WHOLE)
    damaged = bytearray(path.read_bytes())
    damaged[39] += 1  # The header's count of free pages.
    path.write_bytes(damaged)
    cause = refusal(preferences.put, player.home, "hard", "on")
    assert cause == f"damaged (it fails SQLite's check), {LEFT_ALONE}"
    assert path.read_bytes() == damaged


def test_the_least_and_greatest_values_of_a_game_are_sound(player):
    least = WHOLE._replace(day=0, turns=1, max_guesses=1, skill=0, luck=0)
    games = [least, WHOLE._replace(skill=99, luck=99)]
    for game in games:
        journal.keep(player.home, game)
    assert journal.games(player.home) == games


def test_a_home_that_cannot_be_made_is_named(write):
    home = Home.at(write("a file"))
    with pytest.raises(StoreError) as caught:
        preferences.put(home, "hard", "on")
    assert caught.value.place == home.folder
    assert caught.value.cause.startswith("cannot be made: ")
    assert "exists" in caught.value.cause


def test_a_store_that_cannot_be_opened_is_not_called_damaged(player, path):
    path.mkdir()
    assert refusal(journal.games, player.home).startswith("cannot be used: ")


def test_a_store_that_stays_busy_is_not_called_damaged(player, impatient):
    with store.writing(player.home):
        assert refusal(journal.keep, player.home, WHOLE) == "cannot be used: database is locked"


@pytest.mark.parametrize(
    ("limit", "cause"), [("query_only = ON", "readonly"), ("max_page_count = 1", "disk is full")]
)
def test_a_store_that_is_full_or_read_only_says_so_and_keeps_what_it_had(player, limit, cause):
    def write_much(home):
        with store.writing(home) as connection:
            connection.execute("DELETE FROM preferences")
            connection.execute(f"PRAGMA {limit}")
            connection.execute("INSERT INTO preferences VALUES ('openers', ?)", ["x" * 50_000])

    preferences.put(player.home, "hard", "on")
    told = refusal(write_much, player.home)
    assert told.startswith("cannot be used: ")
    assert cause in told
    assert preferences.stored(player.home) == {"hard": "on"}


@pytest.fixture
def on_connecting(monkeypatch):
    """Have a function called with the next connection to any database."""
    connect = sqlite3.connect

    def arrange(prepare):
        def connect_once(*arguments, **options):
            monkeypatch.setattr(sqlite3, "connect", connect)
            prepare(connection := connect(*arguments, **options))
            return connection

        monkeypatch.setattr(sqlite3, "connect", connect_once)

    return arrange


def test_what_is_replaced_is_overwritten_whatever_sqlites_default(player, path, on_connecting):
    preferences.put(player.home, "update-source", "a private place" * 9)
    preferences.put(player.home, "hard", "on")
    on_connecting(lambda connection: connection.execute("PRAGMA secure_delete = OFF"))
    preferences.put(player.home, "update-source", "elsewhere")
    assert b"private" not in path.read_bytes()


@pytest.mark.parametrize("moment", range(3))
def test_a_store_that_another_program_makes_in_mid_read_is_not_called_damaged(
    player, path, impatient, on_connecting, moment
):
    statements = count()

    def interrupt(_):
        if next(statements) == moment:
            with suppress(StoreError):  # The other program may have to wait.
                preferences.put(player.home, "hard", "on")

    path.touch()
    on_connecting(lambda connection: connection.set_trace_callback(interrupt))
    assert preferences.stored(player.home) in ({}, {"hard": "on"})
