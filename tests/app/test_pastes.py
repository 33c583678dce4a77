"""Which texts are pastes, paths or lists of guesses, and which the prompts read themselves."""

import os

import pytest
from support import whatsapp

from wordle_helper import WordleError
from wordle_helper.app import pastes
from wordle_helper.reading.notation import Notation

NOTATION = Notation(words=frozenset(["crane", "moist"]))


@pytest.mark.parametrize(
    "text",
    [
        "⬛⬛🟨⬛🟨",
        "nice one 🟩",
        "Wordle 1,400 3/6",
        "my quordle",
        "slte # a poor start",
        "slte // a poor start",
        "`slte`",
        "guess,colours\ncrane,bbyby",
        "crane bbyby www.example.com",
        whatsapp([("Nora", "crane bbyby")]),
        "My game\ncrane bbyby",
        "grey: slte",
        "hard\ncrane bbyby",
    ],
)
def test_what_the_prompts_would_misread_is_a_paste(text):
    assert pastes.is_paste(text, NOTATION)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "hard",
        " quordle ",
        "crane bbyby",
        "crane bbyby\n,\nmoist bbbbb",
        "slte\na\n__r__",
        "My game",
        "/save game#1",
        "grey: slte\n/undo",
    ],
)
def test_what_a_player_types_ahead_is_no_paste(text):
    assert not pastes.is_paste(text, NOTATION)


@pytest.mark.parametrize(
    "text", ["🟩", "🟪🟪", "🟢⚫", "4\ufe0f\u20e3", ":large_green_square:", "Wordle 1,400 3/6"]
)
def test_any_line_of_a_share_shows_it_to_be_one(text):
    assert pastes.is_share(text)


def test_a_row_of_letters_is_no_share():
    assert not pastes.is_share("crane bbyby")


def test_a_dragged_file_may_come_as_an_address(write):
    path = write("", "my game.txt")
    for address in (path.as_uri(), path.as_uri().replace("//", "//localhost", 1)):
        assert os.path.samefile(pastes.dragged_path(address), path)


def test_only_a_file_that_exists_and_looks_like_a_path_is_dragged(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("slate", "slate.txt"):
        write("", name)
    assert pastes.dragged_path("slate.txt") == "slate.txt"
    for text in ("slate", "crane.txt", "slate.txt\n", str(tmp_path)):
        assert pastes.dragged_path(text) is None


def test_a_path_may_start_from_the_users_folder(write, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    path = write("", "my game.txt")
    assert os.path.samefile(pastes.dragged_path("~/my game.txt"), path)
    assert os.path.samefile(pastes.path_typed("'~/my game.txt'"), path)


def test_a_typed_path_cannot_have_control_characters():
    with pytest.raises(WordleError, match=r"'game\\x00' is not a file name"):
        pastes.path_typed("game\0")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("CRANE moist", ["crane"]),  # A word in capitals, and then a remark.
        ("crane\nMOIST https://example.com/games", ["crane", "moist"]),
        ("Crane", ["crane"]),
        ("qajaq", ["qajaq"]),
        ("Sarah", []),
        ("see you", []),
        ('{"guess": "crane"}', []),
    ],
)
def test_the_guesses_in_a_reply_leave_out_names_links_and_talk(text, words):
    assert pastes.words_in(text, NOTATION) == words
