"""How each turn of a finished game is rated."""

import random
from itertools import pairwise

import pytest
import slow
from core import Player, logs_of
from support import share

from wordle_helper import WordleError
from wordle_helper.advice import Settings
from wordle_helper.advice.adviser import Adviser
from wordle_helper.app.grids import with_grids
from wordle_helper.app.reviews import Reviewer
from wordle_helper.app.state import starting_state
from wordle_helper.home import answers
from wordle_helper.rules.days import today

TRAP = "batch\ncatch\nhatch\nlatch\n"


@pytest.fixture
def trap(write):
    return {"answers": write(TRAP), "words": write(f"{TRAP}clomb\n", "words.txt")}


def test_each_turn_is_rated(player):
    rated = player.review("fuzzy bbbbb\ncrane bbbbg\nmouse bybgg\nthose ggggg")
    turns = rated.turns
    assert rated.answers == ("those",)
    assert [turn.left_before for turn in turns] == [14_855, *(t.left_after for t in turns[:-1])]
    assert max(turns[0].skill, turns[0].luck) < 50
    for turn in turns:
        assert {turn.skill, turn.luck} <= set(range(100))
        assert (turn.skill == 99) == (turn.cost == 0)


def test_skill_ignores_the_outcome_and_luck_follows_it(player, trap):
    lucky = player.review("catch ggggg", lists=trap).turns[0]
    unlucky = player.review("catch bgggg\nhatch ggggg", lists=trap).turns[0]
    # CATCH takes (1 + 2 + 3 + 4) / 4 guesses unless CLOMB follows it, and CLOMB first takes 2.
    assert (lucky.best, lucky.best_expected_guesses, lucky.expected_guesses) == ("clomb", 2, 2.5)
    assert lucky.skill == unlucky.skill == round(99 * (1 - 0.45 / 0.95))
    assert (lucky.luck, unlucky.luck) == (round(99 * 7 / 8), round(99 * 3 / 8))


def test_skill_counts_the_risk_of_losing(player, trap):
    (turn,) = player.review("catch ggggg", lists=trap, rules={"max_guesses": 2}).turns
    # With a loss as 3, CATCH takes (1 + 2 + 3 + 3) / 4 guesses. It loses half the games, where
    # CLOMB takes 2 and loses none.
    assert (turn.cost, turn.extra_risk) == (0.25, 0.5)
    assert turn.skill == round(99 * (1 - 0.2 / 0.95) * 0.5**3)


def test_hard_mode_limits_the_best_guess(player, write):
    game, lists = "match bgggg\ncatch ggggg", {"words": write(f"{TRAP}clomb\nmatch\n")}
    assert player.review(game, lists=lists).turns[1].best == "clomb"
    turn = player.review(game, lists=lists, rules={"hard": True}).turns[1]
    assert (turn.best, turn.skill) == ("catch", 99)


@pytest.mark.parametrize(
    ("clues", "cause"),
    [
        ("crane bbbbb\nthose ggggg", "row 1 does not fit the answer THOSE: CRANE would be bbbbg"),
        ("grey: stil", "a review needs whole rows"),
        ("grey: tyipsdghlm\nyellow: ra\nfarce ggggg", "some of the guesses are not known"),
    ],
)
def test_a_game_that_cannot_be_rated_is_refused(player, clues, cause):
    with pytest.raises(WordleError, match=cause):
        player.review(clues)


def test_an_unlisted_answer_is_reviewed_with_a_notice(player):
    rated = player.review("crane bbbbb\nqqqqq ggggg")
    assert rated.result.guesses == 2
    assert "QQQQQ is not among" in rated.notices[0]


def test_an_earlier_answer_is_as_good_a_guess_as_any(player):
    game = "slate groin crown frown\nanswer: frown"
    crown, brown = (
        player.review(game.replace("crown", word), day=2000) for word in ("crown", "drown")
    )
    assert min(crown.turns[2].skill, brown.turns[2].skill) > 70
    assert player.review("plant ggggb\nplank ggggg", day=2000).turns[1].skill >= 80


def test_with_no_day_a_grade_is_the_same_in_every_home(player, tmp_path):
    game, other = "crane sport dwarf wharf\nanswer: wharf", Player(tmp_path)
    answers.put(other.home, {1900: "award", 1901: "guard", 1902: "wharf"})
    assert (
        player.review(game)
        == other.review(game)
        == player.review(game, lists={"wordles_past": False})
    )


@pytest.mark.parametrize("hard", [False, True])
def test_following_the_days_advice_costs_nothing(player, hard):
    options = {"day": 1700, "rules": {"hard": hard}}
    for answer in ("hatch", "mover", "gusty"):
        rows = ""
        while "ggggg" not in rows:
            guess = player.advice(rows, **options).suggestions[0].word
            rows += f"{guess} {slow.colours(guess, answer)}\n"
        assert {(turn.cost, turn.skill) for turn in player.review(rows, **options).turns} == {
            (0, 99)
        }


@pytest.mark.parametrize(
    ("words", "answer", "rules", "guesses"),
    [
        ("lucky trail glade alamo plaza", "plaza", {}, 5),
        ("geode", "geode", {}, 1),
        ("batch catch hatch latch match patch", "watch", {"hard": True}, 7),
        ("batch catch hatch latch match patch natch watch", "watch", {}, 7),
        ("crane batch hatch", "watch", {"max_guesses": 3}, 4),
    ],
)
def test_a_game_adds_up(player, words, answer, rules, guesses):
    rated = player.review(f"{words}\nanswer: {answer}", rules=rules)
    assert rated.expected + rated.cost - rated.luck_guesses == pytest.approx(guesses)
    assert min(turn.cost for turn in rated.turns) >= 0


def plain_value(words, guesses, left, first=None):
    """The mean guesses for equally likely words, by trying everything. A loss is one over."""
    if not left:
        return 1

    def after(guess):
        misses = (g for g in slow.groups(guess, words).values() if g != [guess])
        return 1 + sum(len(g) * plain_value(g, guesses, left - 1) for g in misses) / len(words)

    useful = (g for g in guesses if g in words or len(slow.groups(g, words)) > 1)
    return after(first) if first else min(map(after, useful))


@pytest.mark.parametrize("seed", range(6))
def test_values_agree_with_a_search_of_everything_and_luck_comes_to_nothing(
    player, write, english, seed
):
    rng, limit = random.Random(seed), 1 + seed % 4
    ending = rng.choice(["atch", "ight", "ound"])
    words = rng.sample(sorted(w for w in english.english.originals if w.endswith(ending)), 6)
    guesses = [*words, *rng.sample(sorted(english.english.originals), 3)]
    lists = {"answers": write("\n".join(words)), "words": write("\n".join(guesses), "words.txt")}
    lists["wordles_past"], first = False, rng.choice(words)
    options = {"lists": lists, "rules": {"max_guesses": limit}}
    reviews = [player.review(f"{first}\nanswer: {answer}", **options) for answer in words]
    turn = reviews[0].turns[0]
    assert reviews[0].expected == pytest.approx(plain_value(words, guesses, limit))
    assert turn.expected_guesses == pytest.approx(plain_value(words, guesses, limit, first))
    forgiven = turn.expected_guesses - reviews[0].expected - turn.cost
    assert sum(r.luck_guesses for r in reviews) / 6 == pytest.approx(-forgiven)


def test_an_openers_estimate_is_close_to_a_search(player):
    reviewer = Reviewer(player.setup())
    start = player.game().state
    dictionary = reviewer.coach().dictionary
    settings = Settings(everyday=True, avoids_risk=False)
    searched = Adviser(dictionary, settings).compare(start.game, [dictionary.answers], ["adieu"])
    estimate = reviewer.rate_guess(start, "adieu").expected_guesses
    assert estimate == pytest.approx(searched.suggestions[1].expected_guesses, abs=0.08)


def test_skill_has_no_step_where_a_safe_guess_takes_over(player, write):
    def skill(weight):
        weights = f"word,weight\nbatch,{weight}\ncatch,1\nhatch,1\nlatch,1\n"
        lists = {"answers": write(weights), "words": write(f"{TRAP}clomb\n", "words.txt")}
        return player.review("hatch ggggg", lists=lists, rules={"max_guesses": 2}).turns[0].skill

    skills = [skill(round(3 * 1.3**step)) for step in range(20)]
    assert max(abs(one - other) for one, other in pairwise(skills)) <= 10


@pytest.mark.parametrize(
    ("day", "chat", "knows_the_day"),
    [(None, "", False), (1700, "", True), (None, share(today(), "bbyby ggggg"), True)],
    ids=["undated", "dated", "a friend's grid"],
)
def test_a_review_takes_the_days_chances_only_with_a_date_or_grids(
    player, day, chat, knows_the_day
):
    setup = player.setup(day=day)
    state = starting_state(setup)
    advised = Reviewer(setup).advice_context(with_grids(state, logs_of(chat))[0] if chat else state)
    assert (advised.knows_the_day, advised.has_grids) == (knows_the_day, bool(chat))
