import re

import pytest
import slow
from support import SHARE, stats

from benchmarks.real_games import RealGame
from wordle_helper.app.reviews import Reviewer
from wordle_helper.rules.days import date_of, today

GAMES = [
    RealGame(1400, "loose", ["adieu", "crane", "poise", "moose", "goose", "loose"]),
    RealGame(1401, "abbey", ["crane", "kebab", "abbey"]),
    RealGame(1402, "watch", ["crane", "catch", "hatch", "latch", "match", "patch"]),
]


@pytest.fixture
def journal(run):
    for game in GAMES:
        assert run("import", "-", stdin=game.text()).status == 0


def test_one_day_is_reviewed_from_the_journal(run, journal):
    by_number = run("review", "--puzzle", 1401, "--json").json
    assert by_number == run("review", "--date", date_of(1401), "--json").json
    assert by_number["turns"] == run("review", "--json", stdin=GAMES[1].text()).json["turns"]


def test_the_last_games_end_with_habits_and_openers(run, journal):
    result = run("review", "--last", 30, "--json").json
    costs = [habit["guesses_lost"] for habit in result["habits"]]
    assert costs == sorted(costs, reverse=True)
    weak = [
        turn["cost"]
        for game in result["games"]
        for turn in game["turns"]
        if turn["notes"] and turn["notes"][0]["kind"] != "good"
    ]
    assert sum(costs) == pytest.approx(sum(weak))
    assert sum(habit["turns"] for habit in result["habits"]) == len(weak)
    assert result["openers"] == [
        {"word": "crane", "games": 2, "mean": 5.0},
        {"word": "adieu", "games": 1, "mean": 6.0},
    ]
    text = run("review", "--last", 2).out
    assert date_of(1400) not in text
    assert re.search(r"1\. .*guesses lost in", text)


def test_ctrl_c_keeps_the_ratings_so_far(run, journal, monkeypatch):
    each = Reviewer.review_each

    def interrupted(reviewer, games):
        yield from each(reviewer, games[:1])
        if games[1:]:
            raise KeyboardInterrupt

    monkeypatch.setattr(Reviewer, "review_each", interrupted)
    assert run("review", "--last", 3).status == 130
    assert stats(run)["games"] == 3
    assert stats(run)["skill"] == run("review", "--puzzle", 1400, "--json").json["skill"]


@pytest.mark.parametrize("call", ["review --last 5", "review --puzzle 9", "play --practice"])
def test_an_empty_journal_says_what_to_do(run, call):
    result = run(*call.split())
    assert result.status == 2
    assert "the journal is empty" in result.err
    assert "import" in result.err


def test_a_day_without_words_says_so(run):
    run("import", "-", stdin=SHARE.format(1400))
    assert "but not the words" in run("review", "--puzzle", 1400).err
    assert "no game for" in run("review", "--puzzle", 1401).err


def test_practice_starts_before_a_weak_turn_and_is_not_kept(run, journal):
    text = run("play", "--practice", "--seed", 1, stdin="fuzzy\n" * 6).out
    answer = re.search(r"The word was (\w+)", text)[1].lower()
    first = re.search(r"^1 (.{15})  ([gyb]{5})", text, re.MULTILINE)
    assert slow.colours(re.sub(r"\W", "", first[1]).lower(), answer) == first[2]
    assert "Guess 1 of" not in text
    assert stats(run)["games"] == 3


def test_play_takes_an_earlier_days_real_answer(run):
    assert "Solved in 1" in run("play", "--puzzle", 0, stdin="cigar\n").out
    assert "update" in run("play", "--puzzle", 1400).err


def test_play_never_takes_todays_answer(run, write):
    past = write(f"{date_of(today())},abbey\n", "past.csv")
    result = run("play", "--puzzle", today(), "--past", past, stdin="/hint\n")
    assert result.status == 2
    assert "abbey" not in (result.out + result.err).lower()
