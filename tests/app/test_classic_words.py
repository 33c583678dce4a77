"""The words of the classic exercise."""

import pytest

from wordle_helper.app import classic
from wordle_helper.app.classic import check, createWordlist, random_answer, word_filter, words_in


def test_the_classic_list_has_only_words_of_letters(write):
    assert createWordlist(write("crane\ncr4ne\nx-ray\n")) == (["crane"], 1)


def test_the_list_keeps_its_capitals_and_the_game_does_not(write):
    path = write("Crane\nBOATS\nAroma\nstare\nhorse\nbanners\n")
    assert createWordlist(path) == (["Crane", "stare", "horse"], 3)
    assert words_in(str(path)) == ["crane", "stare", "horse"]


def test_a_file_called_dash_is_not_standard_input(write, monkeypatch):
    monkeypatch.chdir(write("crane\n", "-").parent)
    assert createWordlist("-") == (["crane"], 1)


def test_no_name_means_the_default_list_and_a_folder_is_no_list(write, tmp_path, monkeypatch):
    monkeypatch.setattr(classic, "default_list", lambda: str(write("crane\n")))
    assert words_in("") == ["crane"]
    assert words_in(str(tmp_path)) is None


def test_a_letter_that_can_be_written_as_two_characters_still_takes_one_place():
    assert check("İZMİR", "İZMİT") == ("İZMİ.", ".....")
    assert check("\u0958म", "म\u0958") == ("..", "\u0958म")


@pytest.mark.parametrize(
    ("match", "miss", "expected"),
    [
        ("s...", "....", {"SEAL", "seat", "SALE", "SE"}),
        ("...L", "....", {"SEAL", "MEAL"}),
        ("....", "...L", {"SALE"}),
        ("....", ".a..", {"SEAL", "seat", "MEAL"}),
        ("S...", "LA..", {"SEAL"}),
    ],
)
def test_the_filter_takes_either_case_and_words_of_any_length(match, miss, expected):
    assert word_filter(match, miss, ["SEAL", "seat", "MEAL", "SALE", "SE"]) == expected


def test_a_rude_word_is_the_answer_only_if_there_is_no_other():
    assert random_answer(["arsed"] * 1000 + ["crane"]) == "crane"
    assert random_answer(["arsed"]) == "arsed"
