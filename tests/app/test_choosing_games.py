"""Which stored games and which answers are taken for a review, a drill or a hosted game."""

import pytest
from support import WON, share

from wordle_helper.app import reviews
from wordle_helper.app.answers import random_games
from wordle_helper.app.drills import Attempt, Drill, Drills
from wordle_helper.app.missing_words import games_without_words
from wordle_helper.app.selfplay import sampled
from wordle_helper.errors import WordleError
from wordle_helper.home import answers
from wordle_helper.rules.days import date_of, today


@pytest.mark.parametrize(
    ("days_ago", "answer_days_ago", "is_drilled"),
    [
        (1, None, True),
        (1, 1, True),
        (0, None, False),
        (9, 0, False),
        (None, 1, True),
        (None, 0, False),
        (None, None, False),
    ],
)
def test_drills_skip_any_game_that_may_have_todays_answer(
    player, days_ago, answer_days_ago, is_drilled
):
    date = "" if days_ago is None else f"date: {date_of(today() - days_ago)}\n"
    player.add(f"{date}crane bbbby\ntesty ggggg")
    if answer_days_ago is not None:
        answers.put(player.home, {today() - answer_days_ago: "testy"})
    assert Drills(player.setup(), 1).to_grade == is_drilled


def test_a_stored_game_is_named_by_its_date_or_else_by_its_place(player):
    player.add(f"date: 2026-03-01\n{WON}", "testy ggggg")
    names = [game.name for game in reviews.from_the_journal(player.setup())]
    assert names in (["Undated 1", "2026-03-01"], ["2026-03-01", "Undated 2"])


def test_the_journal_is_not_reviewed_with_another_list(player, write):
    player.add(WON)
    setup = player.setup(lists={"words": str(write("crane\nkebab\nabbey\n"))})
    with pytest.raises(WordleError, match="holds only Wordle itself"):
        reviews.from_the_journal(setup)


def test_words_are_asked_for_the_named_day_or_the_last_games(player):
    player.add(*(share(day, "bbyby ggggg") for day in (1700, 1701, 1702)))
    for last, days in ((None, [1701]), (1, [1702]), (2, [1701, 1702])):
        games = games_without_words(player.setup(day=1701), last)
        assert [game.stored.day for game in games] == days


def test_boards_get_only_likely_words_while_there_are_just_enough(english):
    unlikely = [word for word in sorted(english.weights) if not english.is_likely(word)][:20]
    likely = [w for w in sorted(english.weights) if english.is_likely(w) and english.may_offer(w)]
    few = english.only([*likely[:2], *unlikely])
    assert {frozenset(game) for game in random_games(few, 1, 2, 5)} == {frozenset(likely[:2])}
    assert len(set(random_games(few, 1, 22)[0])) == 22
    with pytest.raises(WordleError, match="only 22 words"):
        random_games(few, 1, 23)


def test_a_sample_may_be_the_whole_list_but_no_more(player, write):
    words = ["abbey", "crane", "kebab"]
    position = player.game(lists={"words": str(write("\n".join(words)))}).position
    assert sorted(sampled(position, 3, 1)[0].dictionary.weights) == words
    for word in words:
        assert list(sampled(position, 1, 1, (word,))[0].dictionary.weights) == [word]
    with pytest.raises(WordleError, match="only 3 words"):
        sampled(position, 4, 1)


@pytest.mark.parametrize(
    ("cost", "is_better"), [(0.29, True), (0.298, False), (0.302, False), (0.31, False)]
)
def test_a_drill_is_beaten_only_by_a_cost_that_shows_as_lower(player, cost, is_better):
    drill = Drill(player.game("crane bbyby").state, "kebab", 0.302, is_own=True)
    assert Attempt(drill, cost).is_better == is_better


@pytest.mark.parametrize(("days_ago", "is_drilled"), [(1, True), (0, False)])
def test_drills_skip_todays_game_even_if_it_names_no_answer(player, days_ago, is_drilled):
    player.add("crane bbyby\n" * 6, day=today() - days_ago)
    assert Drills(player.setup(), 1).to_grade == is_drilled
