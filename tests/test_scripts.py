import os
import subprocess

import pytest
from conftest import ROOT

AB = ["abbey", "babel", "babes", "abbes", "abbed"]
EXAMPLES = {
    "hard_mode.txt": (10, "fight"),
    "loose.txt": (36, "beard"),
    "mistyped_tile.txt": (0, None),
    "repeated_letter.txt": (4, "abode"),
    "rows.txt": (5, "abbey"),
    "share.txt": (1, "those"),
    "three_prompts.txt": (13, "beard"),
}


@pytest.mark.parametrize("path", sorted((ROOT / "clues").iterdir()), ids=lambda path: path.name)
def test_example_files(run, path):
    count, first = EXAMPLES[path.name]
    result = run(path)
    assert (len(result.words), next(iter(result.words), None)) == (count, first)
    assert result.status == (0 if count else 1)
    assert run(stdin=path.read_bytes()).out == result.out


def test_a_pipe_gets_one_word_a_line_and_nothing_else(process):
    assert process(ROOT / "clues/rows.txt") == (0, "".join(f"{word}\n" for word in AB), "")


def test_files_and_flags_add_up(run, write):
    assert run(write("crane bbyby"), "-", stdin="kebab bygyy").words == AB
    assert run("--row", "kebab bygyy", write("crane bbyby"), "--gray", "sd").words == AB[:2]
    flags = run("--grey", "st", "--grey", "il", "--yellow", "a", "--green", "-e--d")
    assert flags.out == run(ROOT / "clues/three_prompts.txt").out


def test_count(run):
    assert run("--count")[:2] == (0, "14855\n")
    assert run("--count", "--green", "qqqq_")[:2] == (1, "0\n")
    assert run("--no-spoilers", ROOT / "clues/rows.txt").out == "5\n"


def test_json(run):
    result = run("--json", "--hard", "--top", 2, ROOT / "clues/rows.txt").json
    assert (result["format"], result["hard"], result["count"]) == (1, True, 5)
    assert result["rows"][1] == {"guess": "kebab", "colours": "bygyy"}
    assert [candidate["word"] for candidate in result["candidates"]] == AB
    assert sum(candidate["chance"] for candidate in result["candidates"]) == pytest.approx(1)
    assert [pick["word"] for pick in result["suggestions"]] == AB[:2]
    assert list(result["suggestions"][0]) == [
        *("word", "expected_guesses", "expected_left", "worst_left"),
        *("bits", "chance", "loss_chance", "proven", "everyday", "uncounted"),
    ]
    assert result["corrections"] == result["warnings"] == []


def test_an_unlisted_guess_gets_a_warning(run):
    result = run("--row", "aeiou bbbbb", "--json", "--top", 0)
    assert result.status == 0
    assert "AEIOU is not in the word list" in result.err
    assert "AEIOU" in result.json["warnings"][0]


def test_an_empty_file_gets_a_notice(run, write):
    path = write("# nothing yet\n")
    assert run("--count", path) == (0, "14855\n", f"{path}: no clues in it\n")


def test_a_bad_line_is_named(run, write):
    path = write("crane bbyby\n\nkebab bygyq\n")
    assert run(path) == (
        2,
        "",
        f"{path}:3: 'q' in 'bygyq' is not a colour: use g for green, y for yellow and b for grey\n",
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--row", "crane"], "--row: 'crane' has no colours"),
        (["--green", "_e_"], "--green: the greens '_e_' have 3 places, not 5"),
        (["--top", "-1"], "'-1' is not a whole number from 0"),
        (["--length", "16"], "from 2 to 15"),
        (["--length", "6"], "no word of 6 letters"),
        (["--bogus"], "unrecognized arguments"),
        (["missing.txt"], "missing.txt: no such file"),
        (["--why", "abc"], "--why: 'abc' has 3 letters"),
        (["-", "--words", "-"], "only once"),
        (["solve", "qqqqq"], "'qqqqq' is not in the word list"),
        (["bench", "--opener", "qqqqq"], "--opener: 'qqqqq' is not in the word list"),
        (["solve", "--sample", "99999"], "--sample: the list has only 14,855 words"),
        (["play", "--classic", "--hard"], "--hard: the classic game"),
    ],
)
def test_bad_usage(run, arguments, message):
    result = run(*arguments)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_a_closed_pipe_is_quiet(process):
    reader, writer = os.pipe()
    os.close(reader)
    assert process(stdout=writer) == (0, None, "")
    os.close(writer)


def test_filtering_imports_neither_numpy_nor_prompt_toolkit(process):
    imported = process(ROOT / "clues/mistyped_tile.txt", python=["-X", "importtime"]).err
    assert "wordle_helper.rules" in imported
    assert "numpy" not in imported and "prompt_toolkit" not in imported


def test_without_numpy_it_says_what_to_install(process):
    result = process("--json", ROOT / "clues/rows.txt", python=["-S"]).json
    assert (result["count"], result["suggestions"]) == (5, [])
    assert "pip install numpy" in result["warnings"][0]
    assert process("solve", python=["-S"]) == (2, "", "advice needs NumPy: pip install numpy\n")


def test_a_broken_numpy_counts_as_a_missing_one(process, write):
    broken = {**os.environ, "PYTHONPATH": str(write("raise ImportError", "numpy.py").parent)}
    assert process("openers", env=broken) == (2, "", "advice needs NumPy: pip install numpy\n")


def test_output_survives_a_console_that_cannot_encode_it(process, write):
    ascii_only = {**os.environ, "PYTHONIOENCODING": "ascii"}
    words = write("größe\nkäfig\n")
    assert process("--words", words, env=ascii_only).words == ["gr\\xf6\\xdfe", "k\\xe4fig"]
    assert "#" in process("bench", "--words", words, env=ascii_only).out


def test_control_characters_never_reach_the_terminal(run, write):
    for result in (
        run(write("crane \x1b[2Jby\n", "a\x9b.txt")),
        run(write("My \x1b]0;title\x07 game\ncrane bbyby\n")),
        run("--words", write("crane\n\x9b2J\n")),
    ):
        assert result.err and result.err.replace("\n", "").isprintable()


@pytest.mark.parametrize("command", ["", "openers", "solve", "bench", "review", "play"])
def test_help(process, command):
    result = process(*command.split(), "--help", stdin=subprocess.DEVNULL)
    assert result.status == 0 and "--words FILE" in result.out
