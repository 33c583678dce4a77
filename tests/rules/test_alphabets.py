from unicodedata import normalize

import pytest

from wordle_helper import (
    find_candidates,
    has_all_letters,
    has_any_letter,
    has_positioned_letters,
    load_dictionary,
    score,
    suggest,
)
from wordle_helper.reading.record import Record
from wordle_helper.reading.writing import as_text
from wordle_helper.rules.game import Game

HEBREW = "מחברת\nשולחן\nספרים\nכדורי\n"
KOREAN = "사람\n바람\n하늘\n구름\n"
FIVE_CODE_POINTS = ["किताब", "कहानी", "बारिश", "दीवार", "अजनबी", "हमसफर"]
THREE_CLUSTERS = ["किताब", "कहानी", "कमल", "परीक्षा"]


def test_hebrew_final_forms_are_the_same_letters(run, write):
    result = run("--words", write(HEBREW), "--row", "ילדים bbbby", "--json").json
    assert [candidate["word"] for candidate in result["candidates"]] == ["מחברת"]
    assert result["rows"][0]["guess"] == "ילדים"
    assert run("--words", write(HEBREW), "--green", "____נ").words == ["שולחן"]


def test_a_list_in_jamo_plays_in_the_keyboards_jamo(run, write):
    jamo = write(normalize("NFD", KOREAN))
    result = run("--words", jamo, "--row", "ㅅㅏㄹㅏㅁ bgggg")
    assert result.words == [normalize("NFD", "바람")]
    assert "each tile is one jamo" in result.err
    assert run("--words", jamo, "--row", "사람 bgggg").words == result.words
    assert load_dictionary(jamo).length == 5


def test_a_list_in_syllables_plays_in_syllables_unless_the_clues_show_jamo(run, write):
    assert run("--words", write(KOREAN), "--row", "사람 bg").words == ["바람"]
    assert run("--words", write(KOREAN), "--row", "ㅅㅏㄹㅏㅁ bgggg").words == ["바람"]


@pytest.mark.parametrize(
    ("words", "length", "tile"),
    [
        (FIVE_CODE_POINTS, 5, "one code point"),
        (THREE_CLUSTERS, 3, "a cluster"),
        (["বা\u09dcির", "আমাকে", "সম\u09dfের"], 5, "with any dot below"),
    ],
)
def test_the_lists_shape_decides_the_tiles(run, write, words, length, tile):
    path = write("\n".join(words))
    result = run("--words", path)
    assert sorted(result.words) == sorted(words)
    assert tile in result.err
    rows = run("solve", words[1], "--words", path, "--json").json["rows"]
    assert rows[-1] == {"guess": words[1], "colours": "g" * length}


def test_the_clues_decide_the_tiles_of_a_mixed_list(run, write):
    path = write("\n".join([*FIVE_CODE_POINTS, *THREE_CLUSTERS, "नमक", "शहर", "सफर", "नहर"]))
    assert run("--words", path, "--row", "कमल gbb", "--yellow", "हा").words == ["कहानी"]
    assert run("--words", path, "--row", "किताब ggg").words == ["किताब"]
    assert run("--words", path, "--row", "किताब ggggg").words == ["किताब"]


@pytest.mark.parametrize(
    ("words", "row", "grey", "green"),
    [
        (FIVE_CODE_POINTS, "अजनबी bbybg", "श ि", "___न_"),
        (THREE_CLUSTERS, "कमल gbb", "कि री", "_हा_"),
    ],
)
def test_a_game_with_marks_saves_and_reopens(run, write, words, row, grey, green):
    path = write("\n".join(words))
    dictionary = load_dictionary(path)
    notation = dictionary.notation
    letters = notation.letter_clue("grey", grey) | notation.letter_clue("green", green)
    game = Game().add(notation.row(row), letters)
    text = as_text(Record.of(game, None), notation.length, notation.alphabet)
    assert run("--words", path, stdin=text).words == ["कहानी"]


def test_folding_joins_the_forms_of_alef(run, write):
    options = ["--words", write("أسبوع\nإبريق\nاجتهد\nمدرسة\n"), "--green", "ا____", "--count"]
    assert (run(*options).out, run(*options, "--fold-accents").out) == ("1\n", "3\n")


def test_words_print_as_the_list_spells_them(run, write):
    path = write("ΛΌΓΟΣ\nνερού\n")
    assert run("--words", path).words == ["λόγος", "νερού"]
    assert run("--words", path, "--fold-accents").words == ["λογοσ", "νερου"]
    dictionary = load_dictionary(path)
    assert find_candidates([], dictionary=dictionary)[0].word == "λόγος"
    assert suggest([], dictionary=dictionary)[0].word == "λόγος"


@pytest.mark.parametrize(
    ("word", "letter"), [("ας", "σ"), ("שם", "מ"), ("añ", "N\u0303"), ("ai", "İ")]
)
def test_the_filters_compare_letters_as_score_does(word, letter):
    assert score(word, f"x{letter}") == "bg"
    assert has_any_letter(word, letter)
    assert has_all_letters(word, [letter])
    assert has_positioned_letters(word, [None, letter])


def test_a_list_that_loses_most_of_its_words_to_its_tiles_says_so(run, write):
    path = write("\n".join([*THREE_CLUSTERS, "नमक", "शहर", "सफर", "परीक्षाएं"]))
    assert "only 2 of the first 8 have 5 such tiles; --length 3 would" in run("--words", path).err
