"""A player's whole history in a sheet: what each column is, and what a bad cell costs."""

import csv
import io
import json

import pytest
from support import share, stats, whatsapp

HEADER = "date,puzzle_id,status,guesses,hard_mode,board\n"
# As nytimes-games writes it. The answers were GRILL, MURKY, TRACE and three that do not matter.
EXPORT = f"""{HEADER}2026-08-19,1312,win,3,true,slate;drill;grill
2026-08-20,655,fail,,false,slate;crony;hurry;furry;curry;jumpy
2026-08-21,1740,played,,,slate;trace
2026-08-22,90,in progress,,false,slate
2026-08-23,2001,not played,,,
2026-08-24,17,not played,,,
"""
ANSWERS = "game_id,answer\n1887,grill\n1888,murky\n1889,trace\n"


def days(run):
    return [line[6:] for line in run("export").out.splitlines() if line.startswith("date: ")]


def scores(run, text):
    result = run("league", "-", "--json", stdin=text).json
    return {player["name"]: player["mean"] for player in result["players"]}


def as_json(text):
    rows = list(csv.DictReader(io.StringIO(text)))
    for row in rows:
        row["board"] = row["board"].split(";") if row["board"] else []
        row["guesses"] = int(row["guesses"]) if row["guesses"] else None
        row["hard_mode"] = json.loads(row["hard_mode"] or "null")
    return json.dumps(rows, indent=2)


@pytest.mark.parametrize("text", [EXPORT, as_json(EXPORT)], ids=["csv", "json"])
def test_the_nyt_history_comes_in_with_its_words(run, text):
    assert "Run update, and import again" in run("import", "-", stdin=text).err
    assert days(run) == ["2026-08-19", "2026-08-20", "2026-08-21"]
    assert (stats(run)["games"], stats(run)["won"]) == (3, 2)
    assert "jumpy" not in run("export").out
    run("update", "-", stdin=ANSWERS)
    run("import", "-", stdin=text)
    exported = run("export").out
    assert all(row in exported for row in ("drill bgggg", "jumpy bgybg", "trace ggggg", "hard"))
    assert stats(run)["games"] == 3


def test_words_beside_their_answer_need_no_score(run):
    lost = "slate crony hurry furry curry jumpy"
    sheet = f"puzzle,answer,guesses\n1887,grill,slate drill grill\n1888,murky,{lost}\n"
    assert scores(run, sheet) == {"You": 5}


def test_rows_of_colours_are_not_taken_for_words(run):
    run("import", "-", stdin="puzzle,guesses,rows\n1887,2,bbyby ggggg\n1888,2,bgbbb ggggg\n")
    assert stats(run)["histogram"] == {"2": 2}
    assert "ggggg" not in run("export").out


def test_a_number_that_is_far_from_its_date_gives_way_with_a_notice(run):
    sheet = "Date,Puzzle,Guesses\n2025-04-19,1400,3\n2025-04-20,1041,4\n2025-04-21,1402,2\n"
    assert ":3: in 1 row, the number in 'Puzzle' is more" in run("import", "-", stdin=sheet).err
    assert days(run) == ["2025-04-19", "2025-04-20", "2025-04-21"]


def test_a_number_settles_whether_the_day_or_the_month_comes_first(run):
    run("import", "-", stdin="Date,Puzzle,Guesses\n03/04/2025,1384,3\n")
    assert days(run) == ["2025-04-03"]


@pytest.mark.parametrize("header", ["Rätsel,Word,Guesses", "id,Word,Guesses"])
def test_numbers_that_known_answers_bear_out_are_the_puzzles(run, header):
    run("import", "-", stdin=f"Date,{header}\n2025-04-19,8,naval,3\n2025-04-19,1,rebut,4\n")
    assert days(run) == ["2021-06-20", "2021-06-27"]


def test_ids_with_no_dates_are_refused_unless_they_run_in_order(run):
    refused = run("import", "-", stdin="puzzle_id,guesses\n1312,3\n655,4\n1740,2\n")
    assert refused.status == 2
    assert "--column day=" in refused.err
    assert run("update", "-", stdin="id,answer\n1912,grill\n1655,murky\n1740,trace\n").status == 2
    run("import", "-", stdin="puzzle_id,guesses\n1400,3\n1401,4\n")
    assert days(run) == ["2025-04-19", "2025-04-20"]


def test_columns_under_names_in_another_language(run):
    rows = "19/04/2025;Nora;3\n19/04/2025;Ivo;4\n20/04/2025;Nora;2\n20/04/2025;Ivo;X\n"
    assert scores(run, f"Fecha;Nombre;Intentos\n{rows}") == {"Nora": 2.5, "Ivo": 5.5}
    run("update", "-", stdin="Fecha,Palabra\n2026-08-19,grill\n2026-08-20,murky\n")
    assert run("used", "murky", "--json").json["dates"] == ["2026-08-20"]


@pytest.mark.parametrize(
    "bad", ["2025-04-31,Nora,3,yes", "2025-04-22,,3,yes", "2025-04-22,Nora,3 lol,yes"]
)
def test_one_bad_cell_costs_one_game(run, bad):
    rows = f"2025-04-19,Nora,3,yes\n2025-04-20,Nora,,no\n{bad}\n2025-04-23,Nora,2,yes\n"
    sheet = f"Date,Name,Guesses,Solved\n{rows}"
    assert "<stdin>:4: left out 1 game" in run("league", "-", stdin=sheet).err
    assert scores(run, sheet) == {"Nora": 4}


def test_a_bad_cell_beside_a_clear_score_costs_only_itself(run):
    sheet = "Date,Guesses,Solved\n2025-04-19,3,yes\n2025-04-20,4,yess\n2025-04-21,2,yes\n"
    assert "<stdin>:3: left out 1 cell" in run("league", "-", stdin=sheet).err
    assert scores(run, sheet) == {"You": 3}


@pytest.mark.parametrize("top", ["Fecha,Nora,Ivo", "When,Scores,Scores\nFecha,Nora,Ivo"])
def test_a_spreadsheets_count_of_days_under_one_or_two_headers(run, top):
    assert scores(run, f"{top}\n45766,3,4\n45767,5,2\n45768,4,3\n") == {"Nora": 4, "Ivo": 3}


def test_a_chat_whose_shares_mostly_have_no_sender_is_refused(run):
    nameless = "".join(f"{share(day, 'bbyby ggggg')}\n" for day in (1397, 1398, 1399))
    result = run("league", "-", stdin=nameless + whatsapp([("Nora", share(1400, "ggggg"))]))
    assert result.status == 2
    assert "no sender is named for 3 of its 4 shares" in result.err


def test_a_line_past_the_limit_is_refused(run):
    assert "a line longer than the limit" in run("league", "-", stdin="Wordle " * 1_300_000).err


def test_an_nyt_game_with_no_guesses_is_kept_only_if_its_result_is_known(run):
    rows = "2026-08-19,1312,win,3,,slate;drill;grill\n"
    rows += "2026-08-20,655,played,,,\n2026-08-21,9,fail,,,\n"
    assert "left out 1 row: no score" in run("import", "-", stdin=HEADER + rows).err
    assert days(run) == ["2026-08-19", "2026-08-21"]
    assert "drill bgggg" in run("export").out
