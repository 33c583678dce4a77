"""The words of the classic exercise."""

from wordle_helper.app.classic import createWordlist


def test_the_classic_list_has_only_words_of_letters(write):
    assert createWordlist(write("crane\ncr4ne\nx-ray\n")) == (["crane"], 1)
