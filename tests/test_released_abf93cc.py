"""What release abf93cc added. It wrote the files in `released/abf93cc/`: never edit them."""

import inspect
import json
from dataclasses import fields

import pytest
from conftest import ROOT

import wordle_helper

RELEASED = ROOT / "tests/released/abf93cc"
FLAGS, JSON_KEYS, PIPED, GAMES = (
    json.loads((RELEASED / f"{name}.json").read_text("utf-8"))
    for name in ("flags", "json_keys", "piped", "games")
)


def call_of(case):
    return " ".join(map(str, case["arguments"]))


def keys(value, above=""):
    if isinstance(value, dict):
        for key, item in value.items():
            yield above + key
            yield from keys(item, f"{above}{key}.")
    elif isinstance(value, list) and value:
        yield from keys(value[0], above)


@pytest.mark.parametrize("command", FLAGS)
def test_commands_and_flags(process, command):
    text = process(*([] if command == "clues" else [command]), "--help").out
    assert set(FLAGS[command].split()) <= set(text.replace(",", " ").split())


@pytest.mark.parametrize("case", JSON_KEYS, ids=call_of)
def test_json_keys(run, monkeypatch, case):
    monkeypatch.chdir(ROOT / "tests")
    result = run(*case["arguments"], "--json", stdin=case["stdin"]).json
    assert result["format"] == 1 and set(case["keys"].split()) <= set(keys(result))


@pytest.mark.parametrize("case", PIPED, ids=call_of)
def test_piped_output(run, case):
    assert run(*case["arguments"], stdin=case["stdin"])[:2] == (case["status"], case["stdout"])


@pytest.mark.parametrize("name", GAMES)
def test_saved_games_open_whole(run, name):
    expected = GAMES[name]
    words = ["--words", RELEASED / expected["list"]] if expected["list"] else []
    result = run(RELEASED / "games" / name, *words, "--json", "--top", 0).json
    boards = [[len(board["rows"]), board["count"]] for board in result.get("boards", [result])]
    assert (result["hard"], boards) == (expected["hard"], expected["boards"])


def test_its_export_reads_back_whole(run):
    export = ROOT / "tests/released/journal-version-1.txt"
    assert run("import", export, "--json").json["added"] == 10
    assert run("export").out == export.read_text("utf-8")


def test_the_librarys_additions():
    assert list(inspect.signature(wordle_helper.suggest).parameters)[7] == "vocabulary"
    assert [f.name for f in fields(wordle_helper.Candidate)][2:4] == ["used", "last_used"]
    assert [f.name for f in fields(wordle_helper.Suggestion)][8:10] == ["everyday", "uncounted"]
