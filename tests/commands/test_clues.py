import os

import pytest
from support import ROOT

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
        (["--length", "8"], "have 4 to 7 letters, not 8"),
        (["--hard", "review", "game.txt"], "a command comes before its options"),
        (["--bogus"], "--bogus"),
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
    assert "numpy" not in imported
    assert "prompt_toolkit" not in imported


@pytest.mark.parametrize("arguments", [[], ["--count"], ["stats"]])
def test_without_its_libraries_it_gives_the_readmes_command(process, arguments):
    status, out, err = process(*arguments, python=["-S"])
    assert (status, out) == (2, "")
    assert err.split("\n")[-2].strip() in (ROOT / "README.md").read_text("utf-8").splitlines()


def test_a_broken_library_counts_as_a_missing_one(process, write):
    broken = {**os.environ, "PYTHONPATH": str(write("raise ImportError", "numpy.py").parent)}
    result = process("openers", env=broken)
    assert result.status == 2
    assert "pip install" in result.err


@pytest.mark.parametrize(
    ("typed", "expected"), [("le", "league"), ("--ha", "--hard"), ("league --ver", "--versus")]
)
def test_a_shell_gets_completions(run, monkeypatch, typed, expected):
    monkeypatch.setenv("_WORDLE_HELPER_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"wordle-helper {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert f"plain,{expected}" in run().words


def test_several_answers_for_one_board_are_refused(run):
    for command in (["review"], ["play"], ["play", "--classic"]):
        result = run(*command, "--answer", "watch", "--answer", "patch", stdin="batch bgggg")
        assert result.status == 2
        assert result.err.startswith("--answer: ")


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
        assert result.err
        assert result.err.replace("\n", "").isprintable()


@pytest.mark.parametrize("command", ["", "openers", "solve", "bench", "review", "play"])
def test_help(run, command):
    result = run(*command.split(), "--help")
    assert result.status == 0
    assert "--words FILE" in result.out
