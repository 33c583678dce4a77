"""The coach's review of a whole game, on lists that are small enough to work out by hand."""

from dataclasses import replace

import pytest
from small_positions import dictionary_of, made_up

from wordle_helper import WordleError
from wordle_helper.advice import Settings
from wordle_helper.coach.fortune import on_luck
from wordle_helper.coach.outlook import Outlook
from wordle_helper.coach.rated import Comment, Kind, Note
from wordle_helper.coach.review import MAX_TURNS, Coach, helpers_game
from wordle_helper.coach.values import AdviceContext
from wordle_helper.rules.clues import Row
from wordle_helper.rules.game import Game, Rules, Turn
from wordle_helper.rules.result import Result, Verdict
from wordle_helper.words.dictionary import Dictionary


def words(probes=("blimp", "climb"), **weights):
    return Dictionary((*weights, *probes), weights)


TRAP = words(batch=1, hatch=1, latch=1, match=1)
WITH_A_RARE_WORD = words(batch=300, hatch=300, latch=300, natch=1)


def played(guesses, answers, **rules):
    game = Game(Rules(boards=len(answers.split()), **rules))
    for guess in guesses.split():
        game = game.played(guess, answers.split())
    return game


def review_of(game, answers, dictionary=TRAP, result=None):
    advised = AdviceContext(lambda: dictionary)
    return Coach(dictionary, Settings()).review(game, answers, advised, result)


def review(guesses, answers, dictionary=TRAP, **rules):
    return review_of(played(guesses, answers, **rules), answers.split(), dictionary)


def test_a_review_takes_from_one_row_to_a_hundred():
    won = played("match", "match")
    longest = won.add(*won.turns * (MAX_TURNS - 1))
    assert review_of(longest, ["match"]).result == Result(Verdict.WON, 1, 6)
    with pytest.raises(WordleError, match="a review takes at most 100 rows"):
        review_of(longest.add(*won.turns), ["match"])
    with pytest.raises(WordleError, match="a review needs whole rows, such as 'crane bbyby'"):
        review_of(Game(), ["match"])


def test_each_answer_must_fit_its_own_board_and_the_row_at_fault_is_named():
    game = played("fuzzy blimp", "batch latch")
    with pytest.raises(WordleError) as caught:
        review_of(game, [None, "hatch"])
    assert str(caught.value) == (
        "row 2 does not fit the answer HATCH: BLIMP would be bbbbb, not bybbb"
    )


def test_a_board_that_no_word_fits_is_refused_even_if_another_has_words():
    game = Game(Rules(boards=2)).add(Turn("fuzzy", ("bbbbb", "gbbbb")))
    with pytest.raises(WordleError, match="no word fits these clues: mend them before the review"):
        review_of(game, [None, None])


@pytest.mark.parametrize(
    ("guesses", "limit", "verdict", "costs", "lucks"),
    [
        ("blimp match", 6, Verdict.WON, [0, 0], [0, 0]),
        ("fuzzy blimp", 6, Verdict.UNFINISHED, [1, 0], [0, 0]),
        # After a miss, three words need 2 guesses, so a first try at one of them needs 2.5.
        ("match", 6, Verdict.WON, [0.5], [1.5]),
        ("batch", 6, Verdict.UNFINISHED, [0.5], [-0.5]),
        # With one guess, a win counts as 1 and a loss as 2.
        ("match", 1, Verdict.WON, [0], [0.75]),
        ("batch", 1, Verdict.LOST, [0], [-0.25]),
        ("batch match", 1, Verdict.LOST, [0, 0], [-0.25, 0]),
        ("batch fuzzy match", 1, Verdict.LOST, [0, 0, 0], [-0.25, 0, 0]),
    ],
)
def test_each_turn_has_its_cost_and_its_luck(guesses, limit, verdict, costs, lucks):
    rated = review(guesses, "match", max_guesses=limit)
    assert rated.result == Result(verdict, len(costs), limit)
    assert [turn.cost for turn in rated.turns] == costs
    assert [turn.luck_guesses for turn in rated.turns] == pytest.approx(lucks)
    assert (rated.cost, rated.luck_guesses) == pytest.approx((sum(costs), sum(lucks)))
    assert rated.expected == (2 if limit > 1 else 1.75)


def test_a_result_that_is_known_outranks_the_rows():
    given_up = Result.lost(6)
    assert review_of(played("batch", "match"), ["match"], result=given_up).result == given_up


def counts(turn):
    return turn.left_before, turn.left_after, turn.likely_before, turn.likely_after


@pytest.mark.parametrize(
    ("sequence", "first", "second"),
    [(False, (8, 4, 6, 3), (3, 2, 2, 1)), (True, (4, 1, 3, 1), (3, 2, 2, 1))],
)
def test_words_are_counted_over_the_boards_in_play(sequence, first, second):
    rated = review("batch hatch", "batch latch", WITH_A_RARE_WORD, sequence=sequence)
    assert [counts(turn) for turn in rated.turns] == [first, second]
    assert rated.turns[1].words_left == ["hatch", "latch", "natch"]
    assert (rated.on_luck, rated.against_par) == ("", None)


def test_luck_on_several_boards_is_their_mean():
    (turn,) = review("batch", "batch latch").turns
    assert turn.luck == round((round(99 * 7 / 8) + round(99 * 3 / 8)) / 2)


def test_a_turn_with_no_colours_counts_no_words_and_has_middling_luck():
    game = played("batch", "batch latch").add(Turn("hatch", ("", "")))
    turn = review_of(game, ["batch", "latch"]).turns[1]
    assert (counts(turn), turn.luck) == ((0, 0, 0, 0), 50)


def test_the_ten_likeliest_words_of_all_the_boards_are_kept():
    ranked = [start + end for start in "bdfhmpw" for end in ("atch", "ight")]
    dictionary = words(**{word: 20 - place for place, word in enumerate(ranked)})
    first, second = review("dairy dairy", "watch wight", dictionary, max_guesses=1).turns
    assert first.words_left == ranked[:10]
    assert second.words_left == [word for word in ranked if word[0] != "d"][:10]


@pytest.mark.parametrize(
    ("guess", "is_named"), [("blimp", True), ("climb", True), ("blmzz", False), ("batch", False)]
)
def test_a_real_word_that_is_as_good_as_any_is_named_as_the_best(guess, is_named):
    (turn,) = review(guess, "match").turns
    assert (turn.best == guess) == is_named
    assert turn.best_expected_guesses == 2


def test_a_fine_guess_that_is_a_little_slower_is_not_named_as_the_best():
    (turn,) = review("hatch", "hatch", words(batch=51, hatch=49)).turns
    assert (turn.cost, turn.best) == (0, "batch")


def test_a_guess_that_breaks_hard_mode_is_never_named_as_the_best():
    rated = review("patch blimp", "match", hard=True)
    assert (rated.turns[1].cost, rated.turns[1].best in TRAP.weights) == (0, True)
    assert [notice.split(":")[0] for notice in rated.notices] == ["row 2 was not legal"]


def test_a_turn_has_the_groups_of_its_own_guess_and_of_the_best():
    (turn,) = review("batch", "match").turns
    assert [group.words for group in turn.groups] == [["hatch", "latch", "match"], ["batch"]]
    assert [len(group.words) for group in turn.best_groups] == [1] * 4


def test_the_likely_words_are_kept_only_where_the_groups_are_listed():
    (few,) = review("batch", "batch", WITH_A_RARE_WORD).turns
    assert few.likely_words == ("batch", "hatch", "latch")
    (many,) = review("batch", "batch", dictionary_of(f"batch {made_up(30)}"), max_guesses=1).turns
    assert (many.groups, many.likely_words) == ([], ())


def test_only_wordles_own_list_has_a_par():
    wordles, other = (review("match", "match", replace(TRAP, modelled=m)) for m in (True, False))
    assert wordles.against_par.result == wordles.result
    assert wordles.on_par.startswith("Estimated par")
    assert (other.against_par, other.on_par) == (None, "")


@pytest.mark.parametrize(
    ("rows", "listed"),
    [((), ("batch", "hatch", "latch")), ((Row("nudge", "gbbbb"),), ("natch",))],
)
def test_a_single_guess_is_shown_against_the_likely_words_or_else_any(rows, listed):
    coach, advised = Coach(WITH_A_RARE_WORD, Settings()), AdviceContext(lambda: WITH_A_RARE_WORD)
    rated = coach.rate_guess(Game().add(*rows), "fuzzy", advised)
    assert (rated.cost, rated.luck_guesses) == (pytest.approx(1, abs=0.01), None)
    assert rated.likely_words == listed
    assert sorted(word for group in rated.best_groups for word in group.words) == list(listed)


def test_answers_that_the_list_lacks_are_added_and_the_helper_finds_them():
    rated = review("fuzzy", "watch patch")
    assert rated.notices == (
        "WATCH is not among the possible answers; it was added",
        "PATCH is not among the possible answers; it was added",
    )
    assert rated.turns[0].left_before == 2 * 6
    game = helpers_game(rated, TRAP, Settings())
    assert [board.answer for board in game.boards] == ["watch", "patch"]
    assert helpers_game(rated._replace(answers=("watch", None)), TRAP, Settings()) is None


@pytest.fixture(scope="module")
def one_turn():
    return review("blimp", "match")


def with_turns(rated, *changes):
    return rated._replace(turns=tuple(rated.turns[0]._replace(**change) for change in changes))


def noted(*kinds, cost=0, skill=99):
    notes = tuple(Note(kind, "") for kind in kinds)
    return {"comment": Comment(notes=notes), "cost": cost, "skill": skill}


SLOW = noted(Kind.WEAK_SPLIT, cost=0.5, skill=50)


@pytest.mark.parametrize(
    ("turns", "weakest"),
    [
        ([noted(), noted(Kind.GOOD)], None),
        ([noted(cost=0.9, skill=9), SLOW], 1),
        ([noted(Kind.LONG_SHOT, cost=0.4, skill=40), SLOW], 1),
        ([noted(Kind.LONG_SHOT, cost=0, skill=40), SLOW], 1),
        ([SLOW, noted(Kind.LONG_SHOT, cost=0.5, skill=49)], 1),
        ([SLOW, noted(Kind.FAMILY, Kind.RISK, cost=0.1, skill=49)], 1),
        ([noted(Kind.RISK, cost=0.1, skill=50), SLOW], 1),
        ([noted(Kind.LONG_SHOT, cost=None, skill=n) for n in (70, 30, 50)], 1),
        ([noted(Kind.LONG_SHOT, cost=None, skill=10), SLOW], 1),
    ],
)
def test_the_weakest_turn_is_the_costliest_weak_one_unless_a_risk_was_worse(
    one_turn, turns, weakest
):
    assert with_turns(one_turn, *turns).weakest == weakest


def test_a_games_skill_and_luck_are_the_means_of_its_turns(one_turn):
    rated = with_turns(one_turn, *({"skill": n, "luck": 99 - n} for n in (10, 20, 62)))
    assert (rated.skill, rated.luck) == (31, 68)


def test_a_notes_own_tip_replaces_that_of_its_kind():
    assert (Note(Kind.RISK, "").tip, Note(Kind.RISK, "", "Wait.").tip) == (Kind.RISK.tip, "Wait.")
    assert Kind("risk").habit == "Risking the game to save a guess"


@pytest.mark.parametrize(
    ("lucks", "cost", "start"),
    [
        ((0.25, 0.24), 0, ""),
        ((0.125, 0.375), 0, "Turn 2 was lucky"),
        ((0.375, 0.125), 0.5, "Turn 1 was lucky"),
        ((0.375, 0.125), 0.51, ""),
        ((0.75, -1, 0.875, 0), 0, "Turn 3 was lucky"),
        ((0, 1, -0.875, -0.75), 0, "Turn 3 was unlucky"),
        ((-0.25, -0.25, -0.375, 0), 0, "Turn 3 was unlucky"),
        ((None, 2), 0, ""),
    ],
)
def test_luck_decides_if_it_is_half_a_guess_and_no_less_than_the_cost(one_turn, lucks, cost, start):
    first, *rest = ({"luck_guesses": luck, "likely_after": 2} for luck in lucks)
    rated = with_turns(one_turn, first | {"cost": cost}, *rest)
    assert on_luck(rated, [Outlook(TRAP.answers, TRAP)] * len(lucks)).split(":")[0] == start


FIVE = words(batch=2, hatch=2, latch=2, match=2, botch=2)
UNEVEN = words(batch=19, hatch=27, latch=27, match=27)


@pytest.mark.parametrize(
    ("dictionary", "row", "left", "luck", "ending"),
    [
        (FIVE, "batch ggggg", 1, 0.5, "had a chance of 20%, and it won."),
        (FIVE, "batch bgggg", 3, -0.5, "had a chance of 20%, but missed and left 3 likely words."),
        (FIVE, "batch gbggg", 1, -0.5, "had a chance of 20%, but missed and left 1 likely word."),
        (FIVE, "batch gbggg", 1, 0.5, "usually leaves about 3 likely words, and it left 1."),
        (FIVE, "batch bbggg", 0, 0.5, "usually leaves about 3 likely words, and it left 0."),
        (
            FIVE,
            "batch bbggg",
            0,
            -0.5,
            "left no likely word, since the answer was an unlikely one.",
        ),
        (FIVE, "blimp gbbbb", 2, -0.5, "usually leaves about 1 likely word, and it left 2."),
        (FIVE, "blimp gbbbb", 2, 0.5, "left 2 likely words, and they were easy to tell apart."),
        (FIVE, "blimp bybbb", 1, -0.5, ""),
        (FIVE, "blimp bybbb", 1, 0.5, ""),
        (FIVE, "bumpy gbbbb", 2, 0.5, "left 2 likely words, and they were easy to tell apart."),
        (UNEVEN, "batch bgggg", 3, -0.5, "left 3 likely words, and they were hard to tell apart."),
        (TRAP, "bumpy gbbbb", 1, -0.5, ""),
    ],
)
def test_the_sentence_on_luck_says_what_was_likely_and_what_came(
    one_turn, dictionary, row, left, luck, ending
):
    guess, colours = row.split()
    turn = {"turn": Turn(guess, (colours,)), "likely_after": left, "luck_guesses": luck}
    said = on_luck(with_turns(one_turn, turn), [Outlook(dictionary.answers, dictionary)])
    start = f"Turn 1 was {'lucky' if luck > 0 else 'unlucky'}: {guess.upper()} "
    assert said == (ending and start + ending)


def test_a_review_tells_of_the_luck_of_the_turn_that_decided_it():
    rated = review("batch hatch", "hatch", words((), batch=1, hatch=1, latch=1, match=1))
    assert rated.on_luck == "Turn 2 was lucky: HATCH had a chance of 33%, and it won."
