import re
from statistics import mean

import pytest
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


def test_ctrl_c_keeps_the_ratings_so_far(run, player, journal, monkeypatch):
    each = Reviewer.review_each

    def interrupted(reviewer, games):
        yield from each(reviewer, games[:1])
        if games[1:]:
            raise KeyboardInterrupt

    monkeypatch.setattr(Reviewer, "review_each", interrupted)
    assert run("review", "--last", 3).status == 130
    assert (player.stats().games, player.stats().rated) == (3, 1)
    assert player.stats().skill == run("review", "--puzzle", 1400, "--json").json["skill"]


@pytest.mark.parametrize("call", ["review --last 5", "review --puzzle 9"])
def test_an_empty_journal_says_what_to_do(run, call):
    result = run(*call.split())
    assert result.status == 2
    assert "the journal is empty" in result.err
    assert "import" in result.err


def test_a_day_without_words_says_so(run):
    run("import", "-", stdin=SHARE.format(1400))
    assert "but not the words" in run("review", "--puzzle", 1400).err
    assert "no game for" in run("review", "--puzzle", 1401).err


def test_a_month_has_a_line_for_each_game_and_turns_only_with_all(run, journal):
    text = run("review", "--last", 30).out
    assert re.search(rf"{date_of(1401)} +ABBEY +3 +4\.4 +0\.5 +\+0\.9\n", text)
    assert re.search(rf"{date_of(1402)} +WATCH +lost ", text)
    assert "K (E)[B](A)(B)" not in text
    assert "K (E)[B](A)(B)" in run("review", "--last", 30, "--all").out
    result = run("review", "--last", 30, "--json").json
    assert result["handicap"] == pytest.approx(mean(game["cost"] for game in result["games"]))
    assert stats(run)["handicap"] == pytest.approx(result["handicap"])


@pytest.mark.parametrize("options", [[], ["--all"], ["--json"]])
def test_no_spoilers_keeps_todays_words_out_of_a_month(run, journal, options):
    run("import", "-", stdin=RealGame(today(), "geode", ["fuzzy", "mummy", "geode"]).text())
    assert "geode" in run("review", "--last", 5, *options).out.lower()
    text = run("review", "--last", 5, "--no-spoilers", *options).out.lower()
    assert "abbey" in text
    assert not re.search("geode|mummy", text)


def test_play_takes_an_earlier_days_real_answer(run):
    assert "Solved in 1" in run("play", "--puzzle", 0, stdin="cigar\n").out
    assert "update" in run("play", "--puzzle", 1400).err


def test_play_never_takes_todays_answer(run, write):
    past = write(f"{date_of(today())},abbey\n", "past.csv")
    result = run("play", "--puzzle", today(), "--past", past, stdin="/hint\n")
    assert result.status == 2
    assert "abbey" not in (result.out + result.err).lower()
