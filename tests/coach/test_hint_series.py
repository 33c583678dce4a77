"""The words of each hint, and the positions in which it is given."""

from string import ascii_lowercase

import pytest
from small_positions import report_of

from wordle_helper import Suggestion
from wordle_helper.coach.hints import about_the_answer, shape_of, towards_a_guess
from wordle_helper.words.meanings import meanings

NO_REPEAT, A_REPEAT = "The word has no repeated letter.", "The word has a repeated letter."


def hints_about(words, played="", **fields):
    """The first of the words is the answer."""
    return about_the_answer(report_of(words, played, **fields), words.split()[0])


def hints_towards(words, played="", **fields):
    best = Suggestion("blimp", 2, 1, 1, 1, 0, 0, False)
    return towards_a_guess(report_of(words, played, **fields), best)


def test_hints_about_the_answer_give_its_make_up_a_letter_its_meaning_and_then_a_place(english):
    assert hints_about("geode globe grove", english=english.english) == [
        f"{A_REPEAT} It has 3 vowels, counting A, E, I, O and U.",
        "D is in the word.",
        f"The word means: {meanings()['geode']}.",
        "Place 1 is G.",
    ]


@pytest.mark.parametrize(
    ("words", "played", "hints"),
    [
        ("match march marsh", "", [NO_REPEAT, "T is in the word.", "Place 1 is M."]),
        ("batch", "baths", [NO_REPEAT, "C is in the word.", "Place 4 is C."]),
        ("hatch batch", "watch", [A_REPEAT, "Place 1 is H."]),
        ("angel", "angle", [NO_REPEAT, "Place 4 is E."]),
        ("angel", "anger hotel", [NO_REPEAT]),
    ],
)
def test_hints_about_the_answer_give_its_rarest_letter_and_nothing_that_is_known(
    words, played, hints
):
    assert hints_about(words, played) == hints


@pytest.mark.parametrize(
    ("answer", "vowels"), [("nymph", "0 vowels"), ("batch", "1 vowel"), ("audio", "4 vowels")]
)
def test_the_answers_vowels_do_not_include_y(english, answer, vowels):
    hint = hints_about(answer, english=english.english)[0]
    assert hint == f"{NO_REPEAT} It has {vowels}, counting A, E, I, O and U."


def test_a_foreign_word_in_an_english_list_has_no_vowels_counted(english):
    assert hints_about("ääniö", english=english.english)[0] == A_REPEAT
    hints = hints_towards("erään", english=english.english)
    assert hints[1:-2] == ["The word probably has a repeated letter."]


def test_hints_towards_a_guess_go_from_letters_to_vowels_to_a_shape_to_a_word(english):
    assert hints_towards("abide aside", "night", english=english.english) == [
        "The untried letters most worth testing are B and S.",
        "The word probably has three vowels (not counting Y), and no repeated letter.",
        "The word probably starts with a vowel.",
        "Every likely word has the shape __I__. The next hint names a word.",
        "A good guess is BLIMP.",
    ]


NONE_IS_LIKELY = "No untried letter is likely: work with the letters that you have found."


@pytest.mark.parametrize(
    ("words", "played", "hint"),
    [
        (
            "bench:45 belch:30 perch:15 mulch:10",
            "",
            "The untried letters most worth testing are N, L, B and P.",
        ),
        ("batch:52 latch:46 hatch:2", "", "The untried letters most worth testing are B and L."),
        ("batch:94 hatch:6", "watch", "The untried letter most worth testing is B."),
        ("batch:6 hatch:94", "watch", "The untried letter most worth testing is B."),
        ("batch:95 hatch:5", "watch", "An untried letter that is worth playing is B."),
        ("plumb:97 prior:3", "", "An untried letter that is worth playing is P."),
        ("batch:5 hatch:95", "watch", NONE_IS_LIKELY),
        ("angel", "angle", NONE_IS_LIKELY),
        (" ".join(letter * 5 for letter in ascii_lowercase), "", "No untried letter stands out."),
    ],
    ids=lambda text: text[:30],
)
def test_the_first_hint_names_the_untried_letters_that_are_most_in_doubt(words, played, hint):
    assert hints_towards(words, played)[0] == hint


@pytest.mark.parametrize(
    ("words", "played", "make_up"),
    [
        ("nymph", "", "no vowel (not counting Y), and no repeated letter"),
        ("batch:2 latch:2 geese", "", "one vowel (not counting Y), and no repeated letter"),
        ("sleep", "crane", "two vowels (not counting Y), and a repeated letter"),
        ("sleep", "creek", "two vowels (not counting Y)"),  # The repeat is known.
        ("batch hatch", "", "one vowel (not counting Y)"),
        ("batch moist", "", "no repeated letter"),
        ("queue", "", "four vowels (not counting Y), and a repeated letter"),
        ("sequoia", "", "five vowels (not counting Y), and no repeated letter"),
        ("autoimmune", "", "six vowels (not counting Y), and a repeated letter"),
        ("autobiographies", "", "8 vowels (not counting Y), and a repeated letter"),
        ("autobiographic", "", "seven vowels (not counting Y), and a repeated letter"),
        ("batch:3 geese", "", None),
    ],
)
def test_vowels_and_repeats_are_hinted_at_where_they_are_probable(english, words, played, make_up):
    hints = hints_towards(words, played, english=english.english)
    expected = [f"The word probably has {make_up}."] if make_up else []
    assert [hint for hint in hints if "probably has" in hint] == expected


@pytest.mark.parametrize(
    ("words", "played", "end"),
    [
        ("about", "", "starts"),
        ("crane", "", "ends"),
        ("abide", "", "starts"),
        ("abide", "adult", "ends"),
        ("abide", "agree", None),
        ("banana", "", "ends"),
        ("yearn", "", None),
        ("about crane", "", None),
    ],
)
def test_a_probable_vowel_is_hinted_at_for_one_end_that_is_not_green(english, words, played, end):
    hints = hints_towards(words, played, english=english.english)
    expected = [f"The word probably {end} with a vowel."] if end else []
    assert [hint for hint in hints if "with a vowel" in hint] == expected


SHAPES = "batch hatch those death haste teach other chute"  # Each has H and T in other places.
EVERY, MOST = "Every likely word has the shape", "The word most likely has the shape"
FIRST_FOUR, FIRST_LETTER = "__T_H, H_T__, TH___ or ___TH", "A good guess starts with B"


def shapes(count):
    return " ".join(SHAPES.split()[:count])


@pytest.mark.parametrize(
    ("words", "played", "hint"),
    [
        ("batch latch ?hatch", "night", f"{EVERY} __T_H"),
        ("?batch", "night", f"{EVERY} __T_H"),
        ("hatch:3 batch:2 latch:2", "night", f"{EVERY} __T_H or H_T__"),
        ("batch:97 hatch:3", "night", f"{EVERY} __T_H or H_T__"),
        ("batch:98 hatch:2", "night", f"{MOST} __T_H"),
        (shapes(4), "night", f"{EVERY} {FIRST_FOUR}"),
        (shapes(5), "night", f"{MOST} {FIRST_FOUR}"),
        (shapes(7), "night", f"{MOST} {FIRST_FOUR}"),
        (shapes(8), "night", FIRST_LETTER),
        ("batch ?hatch:99", "night", FIRST_LETTER),
        ("batch", "basic", f"{EVERY} BA_C_"),
        ("batch", "", FIRST_LETTER),
        ("batch", "watch", FIRST_LETTER),  # The shape would only repeat the greens.
        ("angel", "angle", FIRST_LETTER),  # The shape would be the answer.
    ],
)
def test_the_hint_before_the_word_gives_the_likely_shapes_or_else_a_letter(words, played, hint):
    assert hints_towards(words, played)[-2] == f"{hint}. The next hint names a word."


@pytest.mark.parametrize(
    ("word", "played", "shape"),
    [
        ("sleep", "abide", "__e__"),
        ("level", "rebus", "_e___"),
        ("eerie", "crane", "__r_e"),
        ("geese", "revel", "_ee__"),
        ("sleep", "eerie", "__ee_"),
    ],
)
def test_a_shape_shows_no_more_copies_of_a_letter_than_were_found(word, played, shape):
    assert shape_of(word, report_of(word, played).board) == shape
