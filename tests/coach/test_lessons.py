"""Why one guess splits the words worse than another, and which of the true reasons is given."""

import pytest
from small_positions import LONG_TRAP, TRAP, report_of

from wordle_helper.coach.outlook import Outlook
from wordle_helper.coach.rated import Kind, Note
from wordle_helper.coach.splits import Lesson, Splits


def splits_of(words, guess, best, played="", **fields):
    report = report_of(words, played, **fields)
    return Splits(report.board, Outlook(report.words, report.dictionary), guess, best)


def lesson_on(*arguments, **fields):
    return splits_of(*arguments, **fields).lesson()


def lesson(text, why_better, tip=""):
    return Lesson(Note(Kind.WEAK_SPLIT, text, tip), why_better)


def having(counts):
    """A hundred words, of which so many have each letter. Their other tiles are not letters."""
    letters = "".join(letter * count for letter, count in counts.items())
    return " ".join(f"{letters[number::100]:_<3}{number:02}" for number in range(100))


def with_e_in(counts):
    """A hundred words with one E, which so many have in each place. The rest have it in place 3."""
    places = [place for place, count in counts.items() for _ in range(count)]
    places += [3] * (100 - len(places))
    tiles = ((f"{number:04}", place - 1) for number, place in enumerate(places))
    return " ".join(f"{digits[:at]}e{digits[at:]}" for digits, at in tiles)


@pytest.mark.parametrize(
    ("words", "guess", "clause"),
    [
        (TRAP, "night", "it tests B and L"),
        (TRAP, "brown", "it tests B and L"),
        (TRAP, "blown", ""),
        ("batch hatch ?latch", "night", "it tests B"),
        ("?batch ?hatch ?latch", "night", "it tests B and L"),
    ],
)
def test_the_best_guess_tests_the_letters_that_only_some_likely_words_have(words, guess, clause):
    assert splits_of(words, guess, "bloat").what_the_best_tests() == clause


@pytest.mark.parametrize(
    ("played", "guess", "text"),
    [
        ("", "sleep", "SLEEP repeats E, so it tested only 4 new letters."),
        ("", "mamma", "MAMMA repeats M and A, so it tested only 2 new letters."),
        ("night", "teeth", "TEETH repeats E, so it tested only 1 new letter."),
    ],
)
def test_a_repeated_letter_is_the_first_reason(played, guess, text):
    tip = "While many words are left, play a word with no repeated letter."
    why = "it tests C, L, A, M and P"
    assert lesson_on(TRAP, guess, "clamp", played) == lesson(text, why, tip)


@pytest.mark.parametrize(
    ("guess", "best"), [("mamma", "bloom"), ("sleep", "clump"), ("dizzy", "clamp")]
)
def test_a_repeat_is_no_reason_if_the_best_has_one_or_tests_no_more_or_it_was_tried(guess, best):
    assert "repeats" not in lesson_on(TRAP, guess, best, "fuzzy").note.text


@pytest.mark.parametrize(
    ("guess", "best", "kept", "tested", "letters"),
    [
        ("those", "clamp", "T and H", "only 3 new letters", "C, L, A, M and P"),
        ("batch", "clamp", "T and H", "only 3 new letters", "C, L, A, M and P"),
        ("thing", "clamp", "T and H", "no new letter", "C, L, A, M and P"),
        ("think", "plate", "T and H", "only 1 new letter", "P, L, A and E"),
        ("plate", "place", "T", "only 4 new letters", "P, L, A, C and E"),
    ],
)
def test_known_letters_are_blamed_for_taking_the_places_of_new_ones(
    guess, best, kept, tested, letters
):
    assert lesson_on(LONG_TRAP, guess, best, "night") == lesson(
        f"{guess.upper()} played your {kept} again, so it tested {tested}.",
        f"it tests {letters}",
        "While many words are left, new letters are worth more than a small chance to win.",
    )


@pytest.mark.parametrize(
    ("guess", "best"),
    [
        ("batch", "clamp"),  # It had a fair chance to win.
        ("thing", "those"),  # The best guess keeps the same letters.
        ("sting", "whole"),  # The best guess keeps another.
        ("plate", "plane"),  # The best guess has no more new letters.
        ("place", "plate"),
    ],
)
def test_known_letters_are_not_blamed_without_cause(guess, best):
    assert "played your" not in lesson_on(TRAP, guess, best, "night").note.text


@pytest.mark.parametrize(
    ("guess", "best", "start"),
    [
        ("store", "clamp", "STORE spent tiles on S and O"),
        ("store", "metal", "STORE spent tiles on S and O"),
        ("those", "votes", "THOSE tried your yellow T in place 1"),
    ],
)
def test_rare_letters_come_before_a_yellows_place_and_both_before_one_letter_kept(
    guess, best, start
):
    assert lesson_on(TRAP, guess, best, "night").note.text.startswith(start)


@pytest.mark.parametrize(
    ("counts", "rare", "common"),
    [
        (
            {"u": 30, "c": 10, "k": 5, "a": 35, "i": 40, "n": 50},
            "tiles on K and C, found in 5% and 10%",
            "N and I, found in 50% and 40%",
        ),
        (
            {"u": 39, "c": 35, "k": 5, "a": 50, "i": 40, "n": 40},
            "a tile on K, found in 5%",
            "A and I, found in 50% and 40%",
        ),
        (
            {"u": 30, "c": 28, "k": 5, "a": 50, "i": 40},
            "tiles on K and C, found in 5% and 28%",
            "A and I, found in 50% and 40%",
        ),
        ({"u": 1, "a": 50, "i": 35}, None, "A and I, found in 50% and 35%"),
        ({"u": 1, "a": 50, "i": 29}, None, "A, found in 50%"),
        ({"u": 1, "a": 12, "i": 9}, None, "A, found in 12%"),
        ({"u": 1, "a": 10}, None, "A, found in 10%"),
        ({"u": 95, "a": 40}, None, "A, found in 40%"),
    ],
)
def test_the_rarest_letters_are_set_against_the_commonest_of_the_best_guess(counts, rare, common):
    found = lesson_on(having(counts), "stuck", "stain")
    rare = rare or "tiles on C and K, found in 0% and 0%"
    assert found.note.text == f"STUCK spent {rare} of the likely words."
    assert found.why_better == f"it tests {common}"


@pytest.mark.parametrize(
    "counts",
    [
        {"i": 8},  # The best guess's letters are rare too.
        {"c": 45, "k": 5, "i": 30, "n": 25},  # Taken together, the letters tell about as much.
        {"c": 10, "k": 10, "i": 95, "n": 90},  # A letter that nearly every word has tells little.
        {"c": 90, "k": 90, "i": 40, "n": 40},  # The guess's letters tell little, but are not rare.
    ],
)
def test_letters_are_not_called_rare_unless_the_best_guess_has_clearly_better_ones(counts):
    assert "spent" not in lesson_on(having(counts), "stack", "stain").note.text


def test_a_letter_that_was_tried_is_not_called_rare():
    text = lesson_on(TRAP, "dusky", "blimp", "fuzzy joked").note.text
    assert text == "DUSKY spent a tile on S, found in 0% of the likely words."


COMMON_LETTERS = "Open with a word whose letters are all common."
TWO_VOWELS = "Two vowels are enough for an opener, since common consonants tell more."
FEW_WORDS = "Think of a few words that fit, and test the letters that keep coming up."


@pytest.mark.parametrize(
    ("played", "guess", "is_english", "tip"),
    [
        ("", "raise", True, TWO_VOWELS),
        ("", "outer", True, TWO_VOWELS),
        ("", "stare", True, COMMON_LETTERS),
        ("", "raise", False, COMMON_LETTERS),
        ("fuzzy", "raise", True, FEW_WORDS),
    ],
)
def test_the_tip_on_rare_letters_suits_the_turn_and_the_language(
    english, played, guess, is_english, tip
):
    facts = english.english if is_english else None
    assert lesson_on(TRAP, guess, "blimp", played, english=facts).note.tip == tip


@pytest.mark.parametrize(
    ("guess", "best", "counts", "mine", "its"),
    [
        ("angel", "angle", {4: 20, 5: 40}, 4, 5),
        ("angle", "angel", {4: 20, 5: 5}, 5, 4),
        ("beset", "baste", {2: 10, 4: 15, 5: 75}, 4, 5),
        ("beset", "baste", {2: 15, 4: 10, 5: 75}, 2, 5),
        ("stead", "tease", {2: 60, 3: 10, 5: 30}, 3, 2),
    ],
)
def test_a_yellow_is_judged_by_the_best_place_that_each_guess_gives_it(
    guess, best, counts, mine, its
):
    assert lesson_on(with_e_in(counts), guess, best, "emoji") == lesson(
        f"{guess.upper()} tried your yellow E in place {mine}, "
        f"where {counts[mine]}% of the likely words have it.",
        f"it tries E in place {its}, where {counts[its]}% have it",
        "Move a yellow to the place where that letter most often stands.",
    )


@pytest.mark.parametrize(("mine", "its"), [(23, 40), (5, 17), (0, 5)])
def test_a_yellow_is_not_blamed_unless_its_other_place_is_usual_and_far_more_so(mine, its):
    assert lesson_on(with_e_in({4: mine, 5: its}), "angel", "angle", "emoji") == lesson(
        "ANGEL has its letters in less usual places, "
        f"and gets a new green from {mine}% of the likely words.",
        f"it gets one from {its}%",
        "Put each letter where words usually have it, since a green tells more than a yellow.",
    )


def test_a_letter_that_is_green_is_neither_a_yellow_nor_a_new_green():
    found = lesson_on(TRAP, "relay", "layer", "watch")
    assert found.note.text.endswith("gets a new green from 0% of the likely words.")
    assert found.why_better == "it gets one from 25%"


def test_a_slightly_lower_chance_of_a_green_is_no_reason():
    assert "green" not in lesson_on(with_e_in({4: 20, 5: 24}), "angel", "angle").note.text


@pytest.mark.parametrize(
    ("words", "crowd", "why"),
    [
        ("hotel:5 motel:5 belch dwelt", "BELCH and DWELT", "it tells them all apart"),
        ("belch dwelt welsh hotel", "BELCH, DWELT and WELSH", "it splits those into 2 groups"),
        (
            "belch dwelt slime welsh hotel motel",
            "BELCH, DWELT, SLIME and 1 more",
            "it splits those into 3 groups",
        ),
    ],
)
def test_with_no_other_reason_a_group_that_the_best_guess_splits_is_named(words, crowd, why):
    text = f"ANGEL gets the same colours from {crowd}."
    assert lesson_on(words, "angel", "angle") == lesson(text, why)


def test_there_is_only_a_general_remark_if_the_best_guess_splits_no_group_of_likely_words():
    assert lesson_on("hotel motel ?belch ?dwelt", "angel", "angle") == lesson(
        "ANGEL did too little to narrow the words down.",
        "the words that it leaves are quicker to tell apart",
    )
