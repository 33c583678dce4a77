import random

import pytest
import slow

from helper import get_potential_words, has_all_letters, has_any_letter, has_positioned_letters
from wordle_helper import WordleError, find_candidates, score
from wordle_helper.rules.alphabet import Alphabet
from wordle_helper.rules.board import Board
from wordle_helper.rules.clues import LetterClue, Row
from wordle_helper.rules.game import Game, Rules
from wordle_helper.rules.hard import hard_mode_fault


def fitting(*rows):
    return {candidate.word for candidate in find_candidates(row.split() for row in rows)}


@pytest.mark.parametrize(
    ("guess", "answer", "colours"),
    [("ROWER", "GONER", "bgbgg"), ("speed", "abide", "bbyby"), ("geese", "those", "bbbgg")],
)
def test_greens_come_first_then_yellows_from_the_left(guess, answer, colours):
    assert score(guess, answer) == colours


def test_final_sigma_is_sigma():
    assert score("σοφος", "ΛΟΓΟΣ") == score("σοφοσ", "λογος") == "bgbgg"
    assert score("σα", "ας") == "yy"


def test_rows_are_exact():
    assert "input" in fitting("limit bybbg")
    assert "unfit" not in fitting("limit bybbg")
    assert {word.count("e") for word in fitting("reset ggbbg")} == {1}
    assert fitting("crane bbyby", "kebab bygyy") == {"abbed", "abbes", "abbey", "babel", "babes"}
    assert fitting("slate bbgbb", "corny bybgb") == {"guano", "obang", "piano"}


def test_the_three_filters():
    assert has_any_letter("beard", "xyb")
    assert has_any_letter("BEARD", ["d"])
    assert not has_any_letter("beard", "xyz")
    assert not has_any_letter("beard", [])
    assert has_all_letters("beard", ["A", "d"])
    assert has_all_letters("beard", "")
    assert not has_all_letters("beard", "ax")
    assert has_positioned_letters("beard", [None, "E", None, None, "d"])
    assert not has_positioned_letters("bread", [None, "e", None, None, "d"])
    assert not has_positioned_letters("be", [None, "e", "d"])


def test_potential_words_take_either_case_and_any_sequence():
    words = get_potential_words(["S", "T", "I", "L"], ["A"], [None, "E", None, None, "D"])
    assert words[:2] == ["beard", "heard"]
    assert words == get_potential_words("stil", "a", "_e__d")
    assert len(get_potential_words([], [], [None] * 5)) == 14_855
    assert len(get_potential_words([], [], [])) == 14_855
    with pytest.raises(WordleError, match="green_letters"):
        get_potential_words("", "", [None, "e"])


def test_a_list_of_letters_is_never_read_as_the_word_none():
    assert "stone" not in get_potential_words(list("none"), [], [])


def test_a_spare_copy_does_not_lose_the_answer(english):
    assert "abide" in get_potential_words("spe", "ed", [None] * 5)
    grey_e = LetterClue(grey=frozenset("e"))
    assert Board((LetterClue(yellow=frozenset("e")), grey_e)).candidates(["abide"]) == ["abide"]
    assert Board((grey_e, Row("crane", "bbybg"))).candidates(["abide"]) == ["abide"]


def test_a_row_keeps_exactly_the_words_that_give_its_colours(english):
    rng = random.Random(1)
    for words in (rng.sample(english.answers, 600), slow.random_words(rng, 200, 5, "abc")):
        for _ in range(60):
            guess, answer = rng.choice(words), rng.choice(words)
            colours = slow.colours(guess, answer)
            expected = [word for word in words if slow.colours(guess, word) == colours]
            assert Row(guess, colours).candidates(words) == expected


def test_loose_clues_typed_literally_keep_the_answer_and_all_that_rows_keep(english):
    rng = random.Random(2)
    for _ in range(40):
        guess, answer = rng.choice(english.answers), rng.choice(english.answers)
        grey, yellow, green = slow.typed_literally(guess, answer)
        words = get_potential_words(grey, yellow, green)
        assert answer in words
        assert fitting(f"{guess} {slow.colours(guess, answer)}") <= set(words)
        absent = set(grey) - set(yellow) - set(green)
        assert not any(absent & set(word) or set(yellow) - set(word) for word in words)


def test_hard_mode_is_the_games_own_rule():
    def fault(guess, *rows):
        game = Game(Rules(hard=True)).with_moves(tuple(Row(*row.split()) for row in rows))
        return hard_mode_fault(game, guess, Alphabet())

    assert (
        fault("caput", "crane gbybb", "cacti ggyyb") == "hard mode needs C 2 times in every guess"
    )
    assert fault("pagle", "tarse bgbby") is None
    assert fault("tarse", "tarse bgbby") is None
    assert fault("bleed", "tarse bgbby") == "hard mode keeps A in place 2"


@pytest.mark.parametrize(
    ("alphabet", "typed", "word", "shown"),
    [
        (Alphabet(), "GEFÄẞ", "gefäß", "GEFÄß"),
        (Alphabet(), "SEN\u0303OR", "señor", "SEÑOR"),
        (Alphabet(), "İKLİM", "iklim", "IKLIM"),
        (Alphabet(turkish=True), "SINIR", "sınır", "SINIR"),
        (Alphabet(turkish=True), "SİNİR", "sinir", "SİNİR"),
        (Alphabet(fold_accents=True), "AÑEJÓ", "añejo", "AÑEJO"),
    ],
)
def test_case_never_changes_a_words_length(alphabet, typed, word, shown):
    assert alphabet.tiles(typed) == word
    assert alphabet.upper(word) == shown
