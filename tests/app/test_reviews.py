"""How each turn of a finished game is rated."""

import pytest

from wordle_helper import WordleError
from wordle_helper.words.english import past_answers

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
        assert (turn.skill == 99) == (turn.best == turn.turn.guess)


def test_skill_ignores_the_outcome_and_luck_follows_it(player, trap):
    lucky = player.review("catch ggggg", lists=trap).turns[0]
    unlucky = player.review("catch bgggg\nhatch ggggg", lists=trap).turns[0]
    # CATCH takes (1 + 2 + 3 + 4) / 4 guesses unless CLOMB follows it, and CLOMB first takes 2.
    assert (lucky.best, lucky.best_expected_guesses, lucky.expected_guesses) == ("clomb", 2, 2.5)
    assert lucky.skill == unlucky.skill == round(99 * 0.5)
    assert (lucky.luck, unlucky.luck) == (round(99 * 7 / 8), round(99 * 3 / 8))


def test_skill_counts_the_risk_of_losing(player, trap):
    (turn,) = player.review("catch ggggg", lists=trap, rules={"max_guesses": 2}).turns
    # Half a guess is wasted, and half the games are lost, where CLOMB loses none.
    assert turn.skill == round(99 * 0.5 * 0.5)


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


def test_a_games_own_answer_is_not_counted_as_used(player):
    def skill(day):
        return player.review("plant ggggb\nplank ggggg", day=day).turns[1].skill

    assert min(skill(None), skill(400)) >= 80
    assert skill(2000) < 50  # By then it really was a repeat.


def test_a_game_is_rated_as_of_its_day(player):
    def likeliest(day):
        return set(player.review("rebut ybbbb\ncigar ggggg", day=day).turns[1].words_left)

    used_by_then = likeliest(0) & set(past_answers().before(280).last_uses())
    assert used_by_then
    assert not used_by_then & likeliest(280)
