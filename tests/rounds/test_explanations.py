"""Which guesses explain a round on a small list, and how much each of them weighs."""

import pytest
from small_games import dictionary_of, game_of, move

from wordle_helper.rounds.explaining import Explained
from wordle_helper.rounds.styles import USUAL, Typing, weighted_sum
from wordle_helper.rules.clues import LetterClue, Row

ANAGRAMS = "slate stale least"


def explained(typed, answers, guesses=ANAGRAMS, before="", fitting="", **fields):
    """The round explained by the guesses. The answers need not be in the list."""
    round_ = move(typed) if isinstance(typed, str) else typed
    game = game_of(before) if isinstance(before, str) else before
    chances = dict.fromkeys(answers.split(), 1) if isinstance(answers, str) else answers
    return Explained(game, round_, chances, fitting.split(), dictionary_of(guesses, **fields))


def popularity(typed="slate||", **how):
    return {one.row.guess: one.popularity for one in explained(typed, "robin", **how).found}


def test_only_its_own_word_explains_a_named_round_even_if_the_list_lacks_it():
    usual = popularity()["stale"]
    assert popularity("slate|||stale") == {"stale": usual}
    assert popularity("slate|||tesla") == {"tesla": usual}


def test_nothing_explains_a_round_before_any_letter_has_a_colour():
    assert explained("||", "robin").found == []


def test_a_guess_has_a_row_for_each_way_that_the_answers_colour_its_repeated_letter():
    found = explained("spd|e|", "large merge verge cheer", "speed").found
    assert [(one.row, one.answers) for one in found] == [
        (Row("speed", "bbybb"), ["large"]),
        (Row("speed", "bbyyb"), ["merge", "verge"]),
    ]


def test_a_guess_with_no_repeated_letter_has_one_row_for_all_the_answers():
    (one,) = explained("slte|a|", "hardy karma guard", "slate").found
    assert (one.row, one.answers) == (Row("slate", "bbybb"), ["hardy", "karma"])


def test_the_unaided_guesses_weigh_one_in_all_and_those_that_could_win_weigh_most():
    found = popularity(fitting="slate stale")
    assert found["slate"] == found["stale"] > found["least"] > 0
    assert sum(found.values()) == pytest.approx(1)


def test_the_first_suggestion_is_likelier_than_the_others_and_they_than_any_other_word():
    round_ = move("slate||")._replace(suggested=("least", "stale", "tales"))
    found = popularity(round_, guesses=f"{ANAGRAMS} tales")
    assert found["least"] > found["stale"] == found["tales"] > found["slate"]


def test_an_own_opener_weighs_by_its_share_of_the_games_and_not_by_their_number():
    few, many = (popularity(own_openers=("stale", "least") * games) for games in (1, 5))
    assert few == pytest.approx(many)


def test_a_word_is_seldom_played_twice():
    found = popularity(before="slate bbbbb")
    assert found["slate"] < found["stale"] == found["least"]


@pytest.mark.parametrize("hard", [False, True])
def test_a_word_that_drops_a_green_is_less_likely_only_in_hard_mode(hard):
    before = game_of("comic bbbgb", hard=hard)
    found = explained("pl|st|", "tests", "split spilt", before).found
    split, spilt = (one.popularity for one in sorted(found, reverse=True))
    assert spilt < split if hard else spilt == split


def test_a_round_with_a_tile_missing_is_easier_to_explain_without_a_word():
    full, short = (explained(typed, "robin").totals(USUAL) for typed in ("jqvxz||", "jqvx||"))
    assert short["robin"] > full["robin"] > 0


def test_a_yellow_typed_twice_lowers_only_the_answers_with_one_copy():
    once, twice = (explained(typed, "jolly could").totals(USUAL) for typed in ("|l|", "|ll|"))
    assert twice["could"] < twice["jolly"] == once["jolly"] == once["could"]


def test_a_yellow_that_a_mend_took_back_lowers_no_answer():
    mended = move("q|l|")._replace(letters=LetterClue(grey=frozenset("q")))
    totals = explained(mended, "could robin").totals(USUAL)
    assert totals["could"] == totals["robin"]


def test_a_forgotten_grey_explains_a_round_only_for_a_player_who_types_every_tile():
    short, full = (
        explained(typed, "robin", "slate", "dusky bbbbb") for typed in ("slat||", "slate||")
    )
    short.add_forgetful(full)
    ((forgetful,), (careful,)) = short.found, full.found
    assert forgetful.row == careful.row
    assert 0 < forgetful.popularity < careful.popularity
    assert forgetful.fit.letters == (1, 0, 0)


def test_a_guess_says_more_of_the_players_style_if_its_answers_are_likelier():
    likely, unlikely = (
        explained("slte|a|", {"hardy": chance, "guard": 1 - chance}, "slate").fit_of_each_style()
        for chance in (0.9, 0.1)
    )
    assert likely.letters[0] > unlikely.letters[0]
    assert likely.order[0] > unlikely.order[0]


@pytest.mark.parametrize("before", ["", "dusky bbbbb"])
@pytest.mark.parametrize("typed", ["aelst||", "slate||", "jqvxz||"])
def test_a_round_is_as_likely_over_the_styles_of_letters_as_over_those_of_order(before, typed):
    fit = explained(typed, "robin", before=before).fit_of_each_style()
    assert weighted_sum(USUAL.letters, fit.letters) == pytest.approx(
        weighted_sum(USUAL.order, fit.order)
    )


@pytest.mark.parametrize(
    ("plain", "doubled", "is_a_slip"),
    [
        ("sltecony|ar|", "sltecony|aar|", False),
        ("sltecony|ar|", "ssltecony|ar|", False),
        ("sltecony|ar|", "sltecony|arr|", True),
        ("cony|ar|", "cony|aar|", True),
        ("cony|r|", "ccony|r|", True),
    ],
)
def test_a_letter_typed_twice_is_a_slip_unless_it_may_come_from_two_rows(plain, doubled, is_a_slip):
    def fit(typed):
        before = game_of("slate bbybb")
        typing = Typing(move(typed), before.board, before.add(move(typed)).board)
        return max(typing.of(Row("crony", "bybbb")).letters)

    assert fit(doubled) < fit(plain) if is_a_slip else fit(doubled) == fit(plain)


def test_a_named_word_has_a_row_for_each_colour_of_a_letter_that_was_not_typed():
    found = explained("slt|a||slate", "carve hardy karma").found
    assert [(one.row, one.answers) for one in found] == [
        (Row("slate", "bbybg"), ["carve"]),
        (Row("slate", "bbybb"), ["hardy", "karma"]),
    ]
