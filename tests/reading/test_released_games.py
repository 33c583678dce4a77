"""Games that released versions saved. Never edit the files in `released/`."""

import json

import pytest
from support import ROOT

RELEASED = ROOT / "tests/released"
GAMES, LATER_GAMES = (
    json.loads((folder / "games.json").read_text("utf-8"))
    for folder in (RELEASED, RELEASED / "abf93cc")
)


@pytest.mark.parametrize("name", GAMES)
def test_saved_games_open_whole(run, name):
    expected, path = GAMES[name], RELEASED / "games" / name
    words = ["--words", RELEASED / expected["list"]] if expected["list"] else []
    result = run(path, *words, "--json", "--top", 0).json
    assert (result["hard"], len(result["rows"]), result["count"]) == (
        expected["hard"],
        expected["rows"],
        expected["count"],
    )


def test_a_saved_guess_limit_holds(run):
    def risk(*options):
        result = run(RELEASED / "games/hard.txt", "--json", *options).json
        return result["suggestions"][0]["loss_chance"]

    assert risk() == risk("--max-guesses", 8) < risk("--max-guesses", 6)


@pytest.mark.parametrize("name", LATER_GAMES)
def test_saved_games_of_several_boards_and_other_scripts_open_whole(run, name):
    expected = LATER_GAMES[name]
    words = ["--words", RELEASED / "abf93cc" / expected["list"]] if expected["list"] else []
    result = run(RELEASED / "abf93cc" / "games" / name, *words, "--json", "--top", 0).json
    boards = [[len(board["rows"]), board["count"]] for board in result.get("boards", [result])]
    assert (result["hard"], boards) == (expected["hard"], expected["boards"])


def test_its_export_reads_back_whole(run):
    export = ROOT / "tests/released/journal-version-1.txt"
    assert run("import", export, "--json").json["added"] == 10
    assert run("export").out == export.read_text("utf-8")
