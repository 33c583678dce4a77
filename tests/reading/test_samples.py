"""Small real-world files. `cases/files/expected.json` holds the commands and their results."""

import pytest
from support import assert_refused, cases

# Ambiguous files, which are refused with this cause. Every other must be read.
REFUSED = {
    "bot_log.csv": "The layouts that are known",
    "shifted_answers.csv": "the answer on 2021-09-27 was",
    "row_per_guess.csv": "Its columns are 'date', 'answer'",
    "game_counter.csv": "--column day=",
    "day_of_month.csv": "--column day=",
    "scores_turned_to_dates.csv": "taken 4/6 for a date",
    "letters_as_marks.txt": "may be the letters of 'BRINY'",
    "places_after_a_hash.txt": "'#1' may be a place or a comment",
    "count_in_words.txt": "a letter twice if it was yellow twice",
    "greens_in_words.txt": "'ends in h' are in words",
    "x_for_unknown.txt": "put _ for each unknown letter, not x",
}


@pytest.mark.parametrize(("path", "expected"), [c for c in cases("files") if "run" in c.values[1]])
def test_sample_files(run, shared_cache, monkeypatch, path, expected):
    monkeypatch.chdir(path.parent)
    result = run(*expected["run"], "--json")
    if path.name in REFUSED:
        assert_refused(result, expected, REFUSED[path.name])
        return
    assert result.status == 0, result.err
    found = run(*expected["then"], "--json").json if "then" in expected else result.json
    if "export_lacks" in expected:
        assert expected["export_lacks"] not in run("export").out
    if "boards" in expected:
        assert len(found["boards"]) == expected["boards"]
    elif "players" in expected:
        scores = {
            player["name"]: [
                n for n, count in enumerate(player["histogram"], 1) for _ in range(count)
            ]
            for player in found["players"]
        }
        assert scores == {name: sorted(own) for name, own in expected["players"].items()}
    else:
        assert {key: found[key] for key in expected["json"]} == expected["json"]


GRID = "⬛⬛🟨⬛🟨\n🟩🟩🟩🟩🟩\n"


@pytest.mark.parametrize(
    "heading",
    [
        *(f"Wordle 1{mark}400 2/6" for mark in ",. '’\xa0\u202f"),
        *(f"{marks}Wordle 1,400 2/6" for marks in ("#", "# ", "### ", "Got it! ", "so easy ")),
        *(
            "Wordle\n1,400 2/6",
            "Wordle 1,400\n\n2/6",
            "**Wordle #1400** 2/6",
            "NYT Wordle 1400 2/6",
        ),
    ],
)
def test_a_heading_however_it_is_written(run, heading):
    run("import", "-", stdin=f"{heading}\n\n{GRID}")
    assert f"date: 2025-04-19\n{GRID}" in run("export").out


@pytest.mark.parametrize("name", ["Daily Wordle+ #", "Not Wordle ", "Le Wordle ", "Wordle ES "])
def test_a_clone_is_not_wordle(run, name):
    share = f"{name}1700 2/6*\n{GRID}CRANE\nABBEY\n"
    result = run("import", "-", "--json", stdin=share)
    assert result.json["added"] == 0
    assert "skipped 2 rows" in result.err
    rated = run("review", "--json", stdin=share).json
    assert rated["date"] is None
    assert rated["share"].startswith("Wordle 2/6*")


def test_a_comment_above_plain_rows_stays_a_comment(run):
    assert not run("--json", "--top", 0, stdin="# Wordle 1,400 2/6*\ncrane bbyby").json["hard"]


def test_a_sequence_allows_as_many_guesses_as_its_game(run):
    for boards, guesses in ((2, 7), (4, 10), (8, 15)):
        assert f"in {guesses} guesses" in run("play", "--boards", boards, "--sequence").out


def test_a_mistyped_row_as_arguments_is_named(run):
    assert "'w' in 'gwwwy' is not a colour" in run("irate", "gwwwy").err
    assert "no such file" in run("monday.txt", "tuesday.txt").err
