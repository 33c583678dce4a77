"""Many reviews are summed up into figures, habits and openers."""

import pytest

from wordle_helper.coach.habits import Opener, habits, openers, summary_of
from wordle_helper.coach.rated import Comment, Kind, Note, RatedTurn, Review
from wordle_helper.results.par import AgainstPar
from wordle_helper.rules.game import Game, Turn
from wordle_helper.rules.result import Result


def turn(cost, *kinds, guess="crane", skill=50, luck=50):
    comment = Comment(notes=tuple(Note(kind, "") for kind in kinds))
    played = Turn(guess, ("bbbbb",))
    return RatedTurn(played, 9, 3, 9, 3, 3, "slate", 2, skill, luck, [], [], [], comment, cost)


def review(*turns, solved=True, par=None):
    result = Result.of(solved, len(turns), 6)
    return Review(Game(), (None,), result, turns, None, (), par and AgainstPar(par, result))


def test_a_summary_has_the_wins_and_the_means_of_the_games_that_have_each_figure():
    summary = summary_of(
        [
            review(turn(0.25, skill=80, luck=10), turn(0, skill=80, luck=10), par=4),
            review(turn(0, skill=90, luck=20), turn(0.75, skill=90, luck=20), par=3),
            review(turn(None, Kind.RISK, skill=10), turn(2, skill=10, luck=70), solved=False),
        ]
    )
    assert (summary.won, summary.skill, summary.luck) == (2, 60, 30)
    assert summary.over_par == (-1.5, 2)
    assert (summary.handicap.mean, summary.handicap.opener) == (0.5, 0.125)
    assert [habit.kind for habit in summary.habits] == [Kind.RISK]
    assert summary.openers == [Opener("crane", 2, 2)]


def test_a_habit_has_the_weak_turns_whose_first_note_is_of_its_kind_with_the_costliest_first():
    first = review(turn(0, Kind.GOOD), turn(0.25, Kind.FAMILY), turn(None, Kind.FAMILY), turn(0.06))
    second = review(turn(0.5, Kind.FAMILY, Kind.RISK), turn(0, Kind.FAMILY))
    (habit,) = habits([first, second])
    assert (habit.kind, habit.turns, habit.guesses_lost) == (Kind.FAMILY, 4, 0.75)
    assert [(slip.game, slip.number) for slip in habit.slips] == [(1, 1), (0, 2), (0, 3), (1, 2)]
    assert habit.slips[0].turn == second.turns[0]


def test_the_costliest_habit_comes_first_and_among_equals_the_commonest():
    turns = [turn(0.5, Kind.RISK), *[turn(0.25, Kind.UNLIKELY)] * 2, turn(0.75, Kind.FAMILY)]
    found = habits([review(*turns)])
    assert [habit.kind for habit in found] == [Kind.FAMILY, Kind.UNLIKELY, Kind.RISK]


def opened_with(word, guesses, solved=True):
    return review(turn(0, guess=word), *[turn(0, guess="fuzzy")] * (guesses - 1), solved=solved)


def test_openers_are_ranked_by_their_games_then_by_their_scores_and_then_by_the_alphabet():
    scores = [("adieu", 4), ("slate", 3), ("crane", 3), ("trace", 4), ("trace", 5)]
    assert openers([opened_with(*game) for game in scores]) == [
        Opener("trace", 2, 4.5),
        Opener("crane", 1, 3),
        Opener("slate", 1, 3),
        Opener("adieu", 1, 4),
    ]


@pytest.mark.parametrize(("guesses", "expected"), [(6, [Opener("crane", 1, 7)]), (5, [])])
def test_a_lost_game_scores_seven_for_its_opener_and_an_unfinished_one_nothing(guesses, expected):
    assert openers([opened_with("crane", guesses, solved=False)]) == expected
