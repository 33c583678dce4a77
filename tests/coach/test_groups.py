import pytest

from wordle_helper.coach.groups import Group, groups_of, told_apart_only_by

CHANCES = {"batch": 0.375, "hatch": 0.25, "latch": 0.25, "botch": 0.125}


def test_the_likeliest_group_comes_first_though_it_lacks_the_likeliest_word():
    assert groups_of("batch", CHANCES) == [
        Group("bgggg", 0.5, ["hatch", "latch"]),
        Group("ggggg", 0.375, ["batch"]),
        Group("gbggg", 0.125, ["botch"]),
    ]


@pytest.mark.parametrize(
    ("guess", "better", "words"),
    [
        ("fuzzy", "brick", ["batch", "hatch"]),  # Each part is shown by its likeliest word.
        ("fuzzy", "blown", ["batch", "hatch", "latch", "botch"]),
        ("blink", "moist", ["batch", "botch"]),
        ("brick", "moist", ["batch", "botch"]),
        ("brick", "lurid", ["hatch", "latch"]),
        ("moist", "lurid", ["batch", "latch"]),
        ("brick", "fuzzy", []),
    ],
)
def test_a_better_guess_tells_apart_the_words_of_a_group_that_it_splits(guess, better, words):
    assert told_apart_only_by(better, groups_of(guess, CHANCES)) == words


def test_of_the_groups_that_a_better_guess_splits_the_likeliest_is_shown():
    groups = groups_of("brick", {"batch": 0.3, "hatch": 0.3, "latch": 0.3, "botch": 0.1})
    assert told_apart_only_by("lemon", groups) == ["hatch", "latch"]
