"""How well each way of typing a round suits the row that was played."""

import pytest
from small_games import dictionary_of, game_of, move

from wordle_helper.rounds.recognising import account_of
from wordle_helper.rounds.styles import ByStyle, Typing, style_shown_by

THIS_GUESS, ONLY_NEW, EVERYTHING = range(3)
SLATE = "slate bbybb"


def typing(before, typed):
    game, round_ = game_of(before), move(typed)
    return Typing(round_, game.board, game.add(round_).board)


def fit(before, typed, row):
    return typing(before, typed).of(move(row).row())


@pytest.mark.parametrize(
    ("before", "typed", "tiles"),
    [
        ("", "crn|a|____e", 5),
        ("", "cr|a|", 3),
        ("", "sspd|e|", 5),
        ("", "aby|ll|", 5),
        (SLATE, "con|ar|", 5),
        (SLATE, "sltecon|ar|", 4),
        (SLATE, "slte|ar|", 1),
    ],
)
def test_old_letters_count_as_tiles_unless_every_grey_so_far_was_typed(before, typed, tiles):
    assert typing(before, typed).tiles_typed == tiles


@pytest.mark.parametrize(
    ("style", "before", "row", "best_first"),
    [
        (THIS_GUESS, SLATE, "stony bbbby", "ston|y| on|y| son|y|"),
        (THIS_GUESS, SLATE, "acorn ybbyb", "con|ar| con|r|"),
        (THIS_GUESS, "slate gbbbb", "crony bybbb", "cony|r| cony|r|s____ cony|r|_r___"),
        (THIS_GUESS, "", "speed bbybb", "sped|e| spd|e| sped||"),
        (THIS_GUESS, "", "least yyyyy", "|least| |leas|"),
        (ONLY_NEW, SLATE, "acorn ybbyb", "con|r| con|ar| con|a|"),
        (EVERYTHING, "", "slate bbybb", "slte|__a__| slte|_a___|"),
        (EVERYTHING, "", "slate bbybb", "slte|a| slate|a|"),
    ],
    ids=[
        "an old grey left out",
        "an old yellow left out",
        "an old green added",
        "a spare copy left out",
        "no grey at all",
        "an old yellow added",
        "a yellow in another place",
        "a spare copy that the word lacks",
    ],
)
def test_a_round_fits_a_style_less_the_further_it_departs_from_it(style, before, row, best_first):
    fits = [fit(before, typed, row).letters[style] for typed in best_first.split()]
    assert fits[0] == 1
    assert fits == sorted(set(fits), reverse=True)


def test_a_player_who_types_only_new_letters_is_as_likely_to_repeat_the_greens_as_not():
    new, every = (
        fit("slate bbbbg", f"rin||{greens}", "brine gbbbg").letters[ONLY_NEW]
        for greens in ("b____", "b___e")
    )
    assert new == every < fit("slate bbbbb", "rin||b___y", "briny gbbbg").letters[ONLY_NEW]


@pytest.mark.parametrize(
    ("typed", "is_in_order"), [("con|ar|", True), ("con|ra|", False), ("sltecon|ra|", True)]
)
def test_an_old_letter_follows_the_words_order_unless_every_grey_was_typed(typed, is_in_order):
    assert bool(fit(SLATE, typed, "acorn ybbyb").order[0]) == is_in_order


@pytest.mark.parametrize(
    ("typed", "row", "is_contradicted"),
    [
        ("dumpy|least|", "least yyyyy", False),
        ("dumpyslte|a|", SLATE, False),
        ("dumslte|a|", SLATE, True),
        ("slte|ar|", SLATE, True),
    ],
)
def test_a_word_must_have_each_typed_letter_except_in_a_list_of_every_grey(
    typed, row, is_contradicted
):
    assert typing("dumpy bbbbb", typed).is_contradicted_by(move(row).row()) == is_contradicted


def test_a_round_of_a_rare_word_shows_the_style_as_well_as_one_of_a_common_word():
    common = ByStyle((0.02, 1, 0.02), (0, 6, 0, 1))
    rare = ByStyle(*(tuple(own / 1000 for own in part) for part in common))
    by_common, by_rare = style_shown_by([common]), style_shown_by([rare])
    assert by_rare.letters == pytest.approx(by_common.letters)
    assert by_rare.order == pytest.approx(by_common.order)


def test_the_order_of_a_round_says_less_if_the_player_sorted_another_round():
    def chance_of_first(earlier):
        game = game_of(f"{earlier}||, first||")
        account = account_of(game, dictionary_of("ocean", "dumpy first rifts"))
        return account.lines[1].chances["first"]

    assert 0.5 < chance_of_first("dmpuy") < chance_of_first("dumpy")
