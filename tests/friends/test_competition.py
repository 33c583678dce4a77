"""The options and the output of `league`, and what the prompts keep of a paste."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from group import SHEET
from support import ROOT, said, share, whatsapp

from wordle_helper.app import Home, league
from wordle_helper.rules.days import date_of, today


@pytest.fixture
def table(run):
    return lambda *options, sheet=SHEET: run("league", "-", "--json", *options, stdin=sheet).json


def column(result, key):
    return {player["name"]: player[key] for player in result["players"]}


def test_a_days_card(run, table):
    card = table("--date", "2025-03-30")
    assert (card["winners"], card["missing"]) == (["Ivo", "Nora"], ["Pia"])
    assert column(card, "rank") == {"Ivo": 1, "Nora": 1}
    assert table("--date", "2025-04-09")["missing"] == ["Nora"]
    text = run("league", "-", "--date", "2025-03-29", stdin=SHEET).out
    assert "Winners: Ivo and Nora\n\n1. Ivo: 3/6\n1. Nora: 3/6\n3. Pia: X/6" in text


def test_a_month_as_a_period_and_both_streaks(table):
    assert table("--since", "2025-03", "--until", "2025-03")["days"] == 3
    assert table("--since", "2021-06", "--until", "2025-04")["days"] == 5
    assert column(table(), "current_streak") == {"Nora": 1, "Ivo": 4, "Pia": 0}
    assert column(table(), "max_streak") == {"Nora": 3, "Ivo": 4, "Pia": 1}


@pytest.mark.parametrize("options", [[], ["--by", "week"], ["--puzzle", 1380], ["--missed", 7]])
def test_it_all_fits_a_phone(run, options):
    sheet = SHEET.replace("Nora", "Nora Annabelle Featherstonehaugh-Smythe")
    assert max(map(len, run("league", "-", *options, stdin=sheet).out.splitlines())) <= 32


def test_two_names_for_one_player(run, table, home):
    merged = table("--same", "pia=Ivo")
    assert column(merged, "games") == {"Nora": 5, "Ivo": 4}
    assert "left out 2 games" in merged["warnings"][-1]
    assert "'Zed' has no game" in run("league", "-", "--same", "Zed=Ivo", stdin=SHEET).err
    assert not home.exists()
    league.remember_names(Home.at(home), {"Pia": "Ivo"})
    assert table() == merged
    assert len(table("--same", "Pia=Pia")["players"]) == 3


GRID = share(100, "bbyby ggggg")
CHAT = whatsapp([("Nora", share(99, "ggggg")), ("Nora", GRID), ("Me", share(100, "ybbbb ggggg"))])


def kept(run):
    return column(run("league", "--json").json, "games")


@pytest.mark.parametrize(
    ("reply", "games"),
    [("", {}), ("y\n", {"Nora": 2, "Me": 1}), ("nora\n", {"Nora": 2}), ("y\n/undo\n", {})],
)
def test_a_pasted_chat_is_kept_only_as_far_as_the_player_agrees(run, write, reply, games):
    assert "With the grids of" in said(
        run, f"/friend\n{write(CHAT)}\n{reply or 'n'}", "--puzzle", 100
    )
    assert kept(run) == games


def test_nothing_is_kept_with_keep_games_off(run, write):
    run("config", "keep-games", "off")
    text = said(run, f"/friend Ivo\n{GRID}\n/friend\n{write(CHAT)}\n", "--puzzle", 100)
    assert "Keep them" not in text
    assert not kept(run)


def test_a_paste_is_an_import_that_can_be_taken_back(run):
    said(run, f"/friend Ivo\n{GRID}\n", "--puzzle", 100)
    before = run("export").out
    said(run, f"/friend Ivo\n{share(100, 'ggggg')}\n", "--puzzle", 100)
    assert run("export").out != before
    run("forget", "--last-import")
    assert run("export").out == before


def test_forget_names_the_copy_from_a_migration_that_still_holds_the_game(run, home):
    home.mkdir()
    shutil.copy(ROOT / "tests/released/journal-version-1.sqlite3", home / "journal.sqlite3")
    old = next(line[6:] for line in run("export").out.splitlines() if line.startswith("date: "))
    run("import", "-", stdin=share(5, "ggggg"))
    assert not run("forget", date_of(5)).err
    assert "journal-version-1.sqlite3: this copy" in run("forget", old).err


def test_a_table_that_differs_from_its_one_week_says_why(run):
    text = run("league", "-", stdin="Date,Nora,Ivo\n2025-03-31,3,2\n2025-04-01,3,\n").out
    assert "1. Ivo" in text
    assert "with a missed day as 7, the week goes to Nora." in " ".join(text.split())


def test_runners_up_and_titles(table):
    result = table("--by", "week", "--missed", 7)
    assert [one["start"] for one in result["periods"]] == ["2025-03-24", "2025-03-31"]
    assert [one["runners_up"] for one in result["periods"]] == [["Pia"], ["Ivo"]]
    assert result["titles"] == {"Nora": 2, "Ivo": 1}


@pytest.mark.parametrize(
    "options",
    ["--by week --versus Nora Ivo", "--by week --puzzle 1380", "--missed 7 --puzzle 1380"],
)
def test_an_option_that_does_not_apply_is_refused(run, options):
    result = run("league", "-", *options.split(), stdin=SHEET)
    assert (result.status, result.err.split(":")[0]) == (2, options.split()[0])


def test_a_new_emoji_in_a_name_is_shown(run):
    assert "Nora \U0001fabf" in run("league", "-", stdin="Puzzle,Nora \U0001fabf\n7,3\n").out


def test_a_forgotten_friend_leaves_no_trace_in_the_file(run, home):
    run("import", "--friends", "-", stdin=SHEET)
    league.remember_names(Home.at(home), {"Pia": "Ivo"})
    with closing(sqlite3.connect(home / "journal.sqlite3")) as store:  # As older releases left it.
        store.executescript(
            """PRAGMA secure_delete = OFF; CREATE TABLE old AS SELECT * FROM friend_games;
            DROP TABLE old"""
        )
    run("forget", "--player", "Pia")
    data = (home / "journal.sqlite3").read_bytes()
    assert b"Pia" not in data
    assert b"Nora" in data


def test_an_earlier_days_card_gives_par_where_its_answer_is_stored(run, write):
    days = [0, 1400, today()]
    sheet = write("Puzzle,Ann,Max\n" + "".join(f"{day},3,4\n" for day in days), "sheet.csv")
    run("used", "geode", "--on", "today")
    pars = [run("league", sheet, "--puzzle", day, "--json").json["par"] for day in days]
    assert pars == [run("review", "cigar", "--json").json["par"], None, None]
    assert f"Estimated par: {pars[0]:.1f}" in run("league", sheet, "--puzzle", 0).out
    assert "par" not in run("league", sheet, "--date", "today").out
