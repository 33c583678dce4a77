"""Whether a command line's operands are files, rows or words."""

import io
import os
from pathlib import Path

import pytest
from support import WON

from wordle_helper.app import operands
from wordle_helper.app.operands import are_clues, are_words, documents_in, each_file, piped, rows_in
from wordle_helper.reading.documents import Picture

PNG = b"\x89PNG\r\n\x1a\n"


@pytest.fixture(autouse=True)
def in_a_folder_with_one_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("games").write_text(WON)


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        (["crane", "bbyby"], "crane bbyby"),
        (["crane bbyby"], "crane bbyby"),
        (["crane:", "b.y.b"], "crane: b.y.b"),
        (["crane", "..Y.G"], "crane ..Y.G"),
        (["crane", "..1.2"], "crane ..1.2"),
        (["crane", "games"], "crane games"),
        (["c", "b"], "c b"),
        (["crane", *"bbyby", "moist", "bbbbb"], "crane b b y b y\nmoist bbbbb"),
        (["crane", "bbyby", "ir/te", "bbbbb"], "crane bbyby\nir/te bbbbb"),
    ],
)
def test_a_word_and_what_follows_it_are_a_row(typed, rows):
    source = rows_in(typed)
    assert (source.name, source.text) == ("the arguments", rows)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "crane",
        "games bbyby",
        "2nd third",
        "- monday",
        "monday.b tuesday",
        "old/monday tuesday",
        "monday old\\tuesday",
        "monday tuesday.TXT",
        "monday tuesday.3",
    ],
)
def test_operands_are_files_if_one_of_the_first_two_looks_like_a_file(typed):
    assert rows_in(typed.split()) is None


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("stare", True),
        ("stare,doily grill", True),
        ("stare doily ggggg", True),
        ("stare bbybb", False),
        ("", False),
        ("games", False),
        ("stare games", False),
        *((f"stare old{sign}game", False) for sign in "1./\\_-"),
    ],
)
def test_guesses_have_no_colours_and_do_not_look_like_files(typed, expected):
    assert are_words(typed.split()) == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("solve bbybg", True),
        ("solve bbybg crane bbbbb", True),
        ("games", True),
        ("solve", False),
        ("solve crane", False),
        ("solve bbyb", False),
        ("solve games", False),
    ],
)
def test_a_commands_name_is_a_clue_only_before_colours_or_as_a_file(typed, expected):
    assert are_clues(typed.split()) == expected


@pytest.mark.parametrize(
    ("typed", "clipboard", "names"),
    [
        ("games", False, ["games"]),
        ("games", True, ["games", "the clipboard"]),
        ("crane bbyby", True, ["the arguments", "the clipboard"]),
    ],
)
def test_the_clipboard_comes_after_the_operands(monkeypatch, typed, clipboard, names):
    monkeypatch.setattr(operands, "from_clipboard", lambda: Picture("the clipboard", PNG))
    assert [document.name for document in documents_in(typed.split(), clipboard)] == names


@pytest.mark.parametrize(("data", "count"), [(b"", 0), (b" \n\n", 0), (b"crane", 1), (PNG, 1)])
def test_a_blank_pipe_holds_no_document(monkeypatch, data, count):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert [document.data for document in piped()] == [data] * count


def test_a_folder_gives_its_visible_files_in_order_and_not_its_own_folders():
    os.makedirs("week/older")
    for name in ("c.txt", "a.txt", ".hidden", "b.txt"):
        Path("week", name).write_text(WON)
    documents, failures = each_file(["week", "games"])
    assert [Path(one.name).name for one in documents] == ["a.txt", "b.txt", "c.txt", "games"]
    assert failures == []


def test_a_file_that_cannot_be_read_is_named_and_the_others_are_still_read():
    documents, failures = each_file(["missing", "games"])
    assert [document.text for document in documents] == [WON]
    assert failures == ["missing: no such file or directory"]
