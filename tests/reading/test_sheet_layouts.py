"""Made-up layouts with misleading columns. Each is read right or asked about, never misread."""

import csv
import io
import json
from random import Random
from typing import NamedTuple

import pytest

from wordle_helper import WordleError
from wordle_helper.commands import starting
from wordle_helper.reading.logs import score_columns
from wordle_helper.reading.logs.games import read_log
from wordle_helper.reading.logs.sheet_columns import Role, UnclearSheetError
from wordle_helper.reading.notation import Notation
from wordle_helper.reading.text import Source
from wordle_helper.rules.days import date_of
from wordle_helper.words.english import past_answers

KNOWN = dict(past_answers().dated)
PLAYERS = ["Ann", "Max", "Li Min", "Maria", "April"]
WORDS = ["slate", "crony", "moist", "adieu", "house", "plumb", "fjord"]


class Row(NamedTuple):
    number: int  # Of the row, from 1.
    name: str
    day: int
    score: int  # A loss is 7.
    is_best: bool


def words_of(row):
    return "-".join(
        WORDS[:6] if row.score == 7 else [*WORDS[: row.score - 1], KNOWN.get(row.day, "geode")]
    )


# Columns that have no role, and that no reader could mind.
HARMLESS = {
    "Notes": lambda row, rng: rng.choice(
        ["", "", "so close", "ugh, again", f"took {row.number} min"]
    ),
    "Skill": lambda row, rng: rng.randint(40, 99),
    "Seconds": lambda row, rng: rng.randint(8, 99),
    "Hard mode": lambda row, rng: rng.choice(["TRUE", "FALSE"]),
    "Weekday": lambda row, rng: ["Sat", "Sun", "Mon", "Tue", "Wed", "Thu", "Fri"][row.day % 7],
}
MISLEADING = {
    "nerdleTurns": lambda row, rng: rng.randint(2, 6),
    "Minutes": lambda row, rng: rng.randint(1, 7),
    "Rank": lambda row, rng: rng.randint(1, 4),
    "Won": lambda row, rng: "yes" if row.is_best else "no",
    "Week of": lambda row, rng: date_of(row.day - (row.day - 2) % 7),
    "Logged": lambda row, rng: f"{date_of(row.day + 1)} 04:10",
    "Row": lambda row, rng: row.number,
    "id": lambda row, rng: rng.randint(100, 2000),
    "Day of month": lambda row, rng: int(date_of(row.day)[-2:]),
    "Opener": lambda row, rng: rng.choice(WORDS[:3]),
    "Device": lambda row, rng: rng.choice(["Phone", "Laptop"]),
}


def made_up_sheet(rng, extras):
    """A sheet's text, its true scores by player and day, and the headers of its true columns."""
    shape, first = rng.choice(["own", "long", "long", "wide"]), rng.choice([200, 1200, 1800])
    names = [""] if shape == "own" else rng.sample(PLAYERS, rng.randint(2, 4))
    days = range(first, first + rng.choice([3, 5, 12, 40]))
    truth = {
        (name, day): rng.choice([2, 3, 3, 4, 4, 4, 5, 5, 6, 7]) for day in days for name in names
    }
    best = {day: min(truth[name, day] for name in names) for day in days}
    games = [key for key in truth if shape != "wide" or key[0] == names[0]]
    rows = [
        Row(n, *key, truth[key], truth[key] == best[key[1]] < 7) for n, key in enumerate(games, 1)
    ]
    loss, is_english = rng.choice(["X", "7", "X/6"]), rng.random() < 0.7

    def shown(score):
        return loss if score == 7 else score

    day_name, day_cell = rng.choice(
        [
            ("Date" if is_english else "Fecha", date_of),
            ("Puzzle" if is_english else "Numéro", str),
        ]
    )
    columns, given = {day_name: lambda row, _: day_cell(row.day)}, {Role.DAY: [day_name]}
    if shape == "wide":
        columns |= {name: lambda row, _, name=name: shown(truth[name, row.day]) for name in names}
        given[Role.SCORE] = names
    else:
        score_name = rng.choice(["Guesses", "Score", "wordleTurns"] if is_english else ["Intentos"])
        columns[score_name], given[Role.SCORE] = (lambda row, _: shown(row.score)), [score_name]
        if rng.random() < 0.2:
            columns["Played"] = lambda row, _: words_of(row)
    if shape == "long":
        player = rng.choice(["Name", "username"] if is_english else ["Nombre"])
        columns[player], given[Role.PLAYER] = (lambda row, _: row.name), [player]
    columns |= {name: extras[name] for name in rng.sample(sorted(extras), rng.randint(0, 3))}
    headers = rng.sample(sorted(columns), len(columns))
    cells = [[columns[header](row, rng) for header in headers] for row in rows]
    return as_text(rng, headers, cells), truth, given


def as_text(rng, headers, rows):
    if rng.random() < 0.25:
        records = [dict(zip(headers, row, strict=True)) for row in rows]
        return json.dumps(rng.choice([records, {"version": 1, "entries": records}]))
    text = io.StringIO()
    csv.writer(text, delimiter=rng.choice(",;\t")).writerows([headers, *rows])
    return rng.choice(["", "Our scores\n\n"]) + text.getvalue()


def read(text, given=None):
    """The scores by player and day. One person's own sheet may be named after its column."""
    log = read_log(Source.of(text, "sheet"), Notation(), KNOWN, given or {})
    assert all(game.answer in (None, KNOWN.get(game.day, "geode")) for game in log.games), text
    own = {"Intentos": ""}
    return {
        (own.get(game.sender, game.sender), game.day): game.result.turns + (not game.result.won)
        for game in log.games
    }


@pytest.mark.parametrize("seed", range(4))
def test_a_plain_sheet_needs_no_question(seed):
    for number in range(50):
        text, truth, _ = made_up_sheet(Random(f"{seed} {number}"), HARMLESS)
        assert read(text) == truth, text


@pytest.mark.parametrize("seed", range(4))
def test_any_layout_is_read_right_or_asked_about_and_is_right_with_its_columns(seed):
    asked = 0
    for number in range(100):
        text, truth, given = made_up_sheet(Random(f"{seed} {number}"), HARMLESS | MISLEADING)
        assert read(text, given) == truth, text
        try:
            found = read(text)
        except UnclearSheetError:
            asked += 1
        else:
            assert found == truth, text
    assert asked < 25


UNCLEAR = "Date,Name,Mañana,Tarde\n2026-03-02,Ann,3,5\n2026-03-02,Max,4,2\n"


def test_a_script_gets_an_option_to_copy_and_is_told_what_was_read(run):
    refused = run("league", "-", stdin=UNCLEAR)
    assert (refused.status, refused.out) == (2, "")
    assert "--column score=Tarde" in refused.err
    result = run("league", "-", "--column", "score=tarde", "--json", stdin=UNCLEAR).json
    assert {player["name"]: player["mean"] for player in result["players"]} == {"Ann": 5, "Max": 2}
    assert result["warnings"] == [
        "<stdin>: read 'Date' as the day, 'Name' as the player, 'Tarde' as the score; "
        "did not use 'Mañana'"
    ]


def test_a_terminal_shows_the_columns_and_asks(run, write, monkeypatch):
    monkeypatch.setattr(starting, "is_present", lambda: True)
    text = run("import", write(UNCLEAR), "--player", "Ann", stdin="\n9\n4\n").out
    assert "4. Tarde: 5, 2" in text
    assert "'9' is no column" in text
    assert "--column score=Tarde" in text
    assert "won in 5" in run("export").out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["colour=Date"], "the roles are day, player, score"),
        (["score=Noche"], "names 'Noche', but its columns are 'Date'"),
        (["score=Tarde", "day=Tarde"], "names 'Tarde' twice"),
        (["player=Name", "player=Date"], "too many columns"),
        (["player=Name", "score=Tarde", "score=Mañana"], "only one can hold the score"),
        (["score=Tarde", "won=Mañana"], "does not say yes or no"),
    ],
)
def test_a_wrong_column_is_refused_with_its_cause(run, options, cause):
    result = run("league", "-", *(f"--column={option}" for option in options), stdin=UNCLEAR)
    assert result.status == 2
    assert cause in result.err


def test_a_column_that_may_mark_losses_is_asked_about_in_any_language():
    text = "Fecha,Intentos,Resuelto\n2026-03-02,3,sí\n2026-03-03,6,no\n2026-03-04,6,sí\n"
    with pytest.raises(UnclearSheetError, match="won=Resuelto"):
        read(text)
    assert list(read(text, {Role.WON: ["Resuelto"]}).values()) == [3, 7, 6]
    assert list(read(text, {Role.WON: []}).values()) == [3, 6, 6]


def test_a_second_header_that_renames_a_column_is_refused():
    text = "Date,Name,Guesses\n2026-03-02,Ann,3\nDate,Name,Tries\n2026-03-03,Ann,4\n"
    with pytest.raises(WordleError, match="sheet:3: this is a second header"):
        read(text)


def test_the_work_on_a_wide_sheet_grows_with_its_cells(monkeypatch):
    def cells_looked_at(players):
        rng, looked = Random(0), []
        monkeypatch.setattr(
            score_columns, "score_in", lambda text: looked.append(text) or score_in(text)
        )
        rows = [[date_of(1700 + day), *rng.choices("23456", k=players)] for day in range(20)]
        assert (
            len(
                read(
                    "\n".join(map(",".join, [["Date", *(f"P{n}" for n in range(players))], *rows]))
                )
            )
            == 20 * players
        )
        return len(looked)

    score_in = score_columns.score_in
    assert cells_looked_at(200) < 6 * cells_looked_at(50)


def test_a_column_of_losses_is_asked_about_even_once_the_scores_are_named():
    text = "Date,Essais,Gagné\n2026-03-01,4,oui\n2026-03-02,6,non\n2026-03-03,3,oui\n"
    with pytest.raises(UnclearSheetError, match="may mark lost games"):
        read(text, {Role.SCORE: ["Essais"]})
    assert sorted(read(text, {Role.WON: ["Gagné"]}).values()) == [3, 4, 7]


def test_a_second_column_for_each_player_is_asked_about():
    with pytest.raises(UnclearSheetError, match="may hold scores"):
        read("Date,Ann,Ann pts,Max,Max pts\n2026-03-01,4,3,3,4\n2026-03-02,5,2,6,1\n")


def test_an_average_with_a_fraction_is_no_player():
    text = "Tag;Ann;Max;Schnitt\n2026-03-01;4;3;3,5\n2026-03-02;X;5;6\n2026-03-03;3;-;3\n"
    assert {name for name, _ in read(text)} == {"Ann", "Max"}


@pytest.mark.parametrize(
    ("text", "given", "cause"),
    [
        ("Date,Ann,Max\n1 Dec,4,3\n2 Dec,5,2\n", {Role.DAY: ["Date"]}, "a date with its year"),
        (UNCLEAR, {Role.SCORE: ["Name"]}, "'Name' has no score"),
    ],
)
def test_a_named_column_that_cannot_have_its_role_is_refused(text, given, cause):
    with pytest.raises(WordleError, match=cause):
        read(text, given)


@pytest.mark.parametrize("form", ["2026年3月{}日", "2026年03月0{}日(火) 8:15", "2026년 3월 {}일"])
def test_dates_with_signs_for_year_month_and_day_are_read(form):
    sheet = "Date,Ann,Max\n{},4,3\n{},X,5\n"
    expected = read(sheet.format("2026-03-01", "2026-03-02"))
    assert len(expected) == 4
    assert read(sheet.format(form.format(1), form.format(2))) == expected


@pytest.mark.parametrize("days", ["1691,1692,1693", "2026-03-01,2026-03-02,2026-03-03"])
def test_a_sheet_with_a_column_for_each_day_is_told_to_turn_round(days):
    with pytest.raises(WordleError, match="its days run across the top"):
        read(f"Name,{days},Total\nAnn,4,X,3,14\nMax,3,5,6,14\n")


def test_players_who_are_known_by_numbers_are_no_days():
    games = read("Date,101,102,103\n2026-03-01,4,X,3\n2026-03-02,3,5,6\n")
    assert {name for name, _ in games} == {"101", "102", "103"}


def test_json_with_records_inside_records_is_told_what_is_needed():
    with pytest.raises(WordleError, match="no other records inside them"):
        read('[{"date": "2026-03-01", "scores": {"Ann": 4, "Max": 3}}]')
