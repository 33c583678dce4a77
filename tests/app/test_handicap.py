"""The handicap, and the grading that `stats` does for it."""

import sqlite3
from random import Random

import pytest
from support import WON, share

from benchmarks.real_games import RealGame
from wordle_helper.app.stats import JournalStats
from wordle_helper.errors import StoreError
from wordle_helper.home import journal
from wordle_helper.results.handicap import handicap_of
from wordle_helper.rules.days import date_of, today

GAMES = [
    RealGame(1400, "abbey", ["adieu", "kebab", "abbey"]),
    RealGame(1401, "loose", ["slate", "house", "loose"]),
    RealGame(1402, "geode", ["crane", "geode"]),
]


def graded(day, cost):
    """A game with a grade, as an export has it."""
    rating = f"rating: skill 80, luck 50, costs 0.1 {cost:.3f} 0, luck in guesses 0"
    return f"date: {date_of(day)}\n{WON}{rating}\n"


def test_it_is_the_mean_cost_of_the_last_hundred_games_with_words(player):
    player.add(
        "".join(graded(day, 0.9 if day < 1020 else day % 2 / 5) for day in range(1000, 1120))
    )
    player.add(share(1200, "bbyby ggggg"))
    found = JournalStats(player.home).overview(today()).handicap
    assert (found.games, found.games_in_a_run, len(found.trend)) == (100, 10, 10)
    assert (found.mean, found.opener, found.error) == pytest.approx((0.2, 0.1, 0.01005), abs=1e-4)


def test_games_are_graded_once(player):
    player.add(*(game.text() for game in GAMES), "date: 2026-01-01\ncrane ggbbb\nabode ggggg")
    first = JournalStats(player.home)
    assert first.to_grade == 3  # The game that contradicts itself is never tried.
    overview = first.overview(today())
    again = JournalStats(player.home)
    assert (again.to_grade, again.overview(today())) == (0, overview)
    costs = [player.review(game.text()).cost for game in GAMES]
    assert overview.handicap.mean == pytest.approx(sum(costs) / 3)


def test_ctrl_c_keeps_the_grades_so_far(player):
    def interrupt():
        raise KeyboardInterrupt

    player.add(*(game.text() for game in GAMES))
    with pytest.raises(KeyboardInterrupt):
        JournalStats(player.home).overview(today(), interrupt)
    assert JournalStats(player.home).to_grade == 2


def test_a_read_only_home_still_gets_its_figures(player, monkeypatch):
    player.add(GAMES[0].text())
    connect = sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda path, **o: connect(f"file:{path}?mode=ro", uri=True, **o)
    )
    with pytest.raises(StoreError):
        player.add(GAMES[1].text())
    overview = JournalStats(player.home).overview(today())
    assert (overview.handicap.games, overview.totals.rated) == (1, 1)
    assert not journal.games(player.home)[0].rating


def test_a_steady_player_is_seldom_told_of_a_change():
    rng = Random(1)
    players = ([[rng.expovariate(2)] for _ in range(rng.randrange(20, 101))] for _ in range(300))
    assert 3 <= sum(handicap_of(games).change.is_clear for games in players) <= 25
    assert handicap_of([[0.5]] * 19).change is None


@pytest.mark.parametrize(
    ("later", "verdict"),
    [(0.2, "you have improved"), (0.48, "could be chance"), (0.9, "you have slipped")],
)
def test_stats_fit_one_screen_and_claim_only_a_clear_change(run, later, verdict):
    costs = [(0.5 if day < 50 else later) + (day % 3 - 1) / 10 for day in range(100)]
    run("import", "-", stdin="".join(graded(1000 + day, cost) for day, cost in enumerate(costs)))
    run("import", "-", stdin="date: today\nresult: lost in 6\nanswer: geode")
    lines = run("stats").out.splitlines()
    said = " ".join(" ".join(lines).split())
    assert lines[0].startswith("Handicap 0.")
    assert len(lines) <= 22
    assert max(map(len, lines)) < 80
    assert verdict in said
    assert "Your opener costs 0.10 of that" in said
    assert "Best against par: ABBEY" in said
    assert f"Worst against par: the game on {date_of(today())}, lost" in said
    assert "Handicap (each bar: 10 games)" in said


def test_grids_alone_give_no_handicap(run):
    run("import", "-", stdin=share(1400, "bbyby ggggg"))
    assert run("stats").out.startswith("No handicap yet")
    result = run("stats", "--json").json
    assert (result["handicap"], result["handicap_error"]) == (None, None)


def test_the_best_game_against_par_comes_before_the_worst(player):
    scores = {1700: 4, 1701: 2, 1702: 6}
    player.add(
        *(f"date: {date_of(d)}\nresult: won in {n}\nanswer: abbey" for d, n in scores.items())
    )
    notable = JournalStats(player.home).overview(today()).best_and_worst
    assert [game.day for game in notable] == [1701, 1702]


def test_the_journal_keeps_a_reviews_luck_in_guesses(player):
    game = "date: 2026-03-01\ngeode ggggg"
    player.add(game)
    luck = player.review(game).luck_guesses
    (stored,) = journal.games(player.home)
    assert abs(luck) > 1  # A win in one is far better than any opener can expect.
    assert stored.rating.luck_guesses == pytest.approx(luck, abs=0.001)
