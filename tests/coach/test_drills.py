"""`play --practice`."""

import re
from itertools import islice

import pytest
from support import stats

from benchmarks.real_games import RealGame
from wordle_helper import WordleError
from wordle_helper.app.drills import Drills
from wordle_helper.rules.days import date_of, today

WEAK = RealGame(1400, "loose", ["adieu", "crane", "fuzzy", "poise", "loose"])


def first_drills(player, count, seed=1):
    return list(islice(Drills(player.setup(), seed).prepare(lambda: None), count))


def test_each_costly_turn_after_the_opener_is_set_once_and_then_a_typical_players(player):
    player.add(WEAK.text())
    costs = [turn.cost for turn in player.review(WEAK.text()).turns]
    costly = {(WEAK.guesses[i], i, cost) for i, cost in enumerate(costs) if i and cost >= 0.1}
    drills = first_drills(player, len(costly) + 1)
    assert {(d.guess, len(d.state.game.turns), d.cost) for d in drills[:-1]} == costly
    assert [drill.is_own for drill in drills] == [True] * len(costly) + [False]


@pytest.mark.parametrize("day", [today(), None])
def test_a_game_that_is_or_may_be_todays_is_never_set(player, day):
    text = RealGame(today(), "zesty", ["adieu", "crane", "fuzzy", "zesty"]).text()
    player.add(
        text.replace(date_of(today()), "unknown").replace("zesty", "testy") if day is None else text
    )
    assert not any(drill.is_own for drill in first_drills(player, 2))


def test_a_guess_costs_in_a_drill_what_it_does_in_a_review(player):
    player.add(WEAK.text())
    drills = Drills(player.setup(), 1)
    for drill in first_drills(player, 4):
        rated = drills.rate(drill, drill.guess)
        assert rated.cost == drill.cost
        assert drills.rate(drill, rated.best).cost == 0
        assert {word for group in rated.best_groups for word in group.words} == set(
            rated.likely_words
        )


def test_a_drill_keeps_to_its_games_rules(player):
    player.add(RealGame(1400, "loose", ["crane", "fuzee", "loose"]).text() + "hard")
    (drill,) = first_drills(player, 1)
    with pytest.raises(WordleError, match="not legal"):
        Drills(player.setup(), 1).legal_guess(drill, "moist")


def test_five_positions_are_answered_at_once_and_end_in_a_tally(run):
    run("import", "-", stdin=WEAK.text())
    keys = "qqqqq\nslate\n\nslate\nslate\nslate\ny\nslate\n/quit\n"
    said = " ".join(run("play", "--practice", "--seed", 1, stdin=keys).out.split())
    first, second = said.split("Five more?")
    assert re.findall(r"Position (\d) of 5", first) == list("12345")
    assert f"your game of {date_of(1400)}" in first
    assert "QQQQQ is not in the word list" in first
    assert first.count("SLATE costs") == 4
    assert (
        len(re.findall(r"played [^.]+(?:\.\d\d)?\. The best word is (\w+)\..*?After \1", first))
        == 5
    )
    assert re.search(r"original guess in \d of the 4 positions", first)
    assert re.search(r"original guess in \d of the 1 position ", second)
    assert stats(run)["games"] == 1


def test_an_empty_journal_gets_a_typical_players_positions_and_stays_empty(run, home):
    result = run("play", "--practice", "--seed", 2, stdin="slate\n")
    assert result.status == 0
    assert "from a typical player" in result.out
    assert "They played" in " ".join(result.out.split())
    assert not home.exists()
