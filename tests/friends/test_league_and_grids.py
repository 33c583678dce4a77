"""The league table, and friends' grids as clues."""

import random

import numpy as np
import pytest
import slow
from group import ANSWERS, DAY, LEXICON, chat, grid
from support import share, whatsapp

from wordle_helper.advice.table import code_of
from wordle_helper.friends import Grids
from wordle_helper.friends.adjusting import adjusted_means
from wordle_helper.friends.odds import odds_for
from wordle_helper.friends.standings import standings
from wordle_helper.friends.weighing import weigh
from wordle_helper.rules.days import date_of, today
from wordle_helper.rules.finished import FriendGame


@pytest.mark.parametrize("seed", range(5))
def test_adjusted_means_are_the_least_squares_fit(seed):
    rng = random.Random(seed)
    games = [
        FriendGame(name, day, rng.randint(2, 6), rng.random() < 0.9, "")
        for day in range(12)
        for name in "ABCD"
        if name == "A" or day == 0 or rng.random() < 0.6
    ]
    terms = [[g.name == n for n in "ABCD"] + [g.day == d for d in range(12)] for g in games]
    scores = [g.turns if g.won else 7 for g in games]
    fit = np.linalg.lstsq(np.array(terms, float), scores, rcond=None)[0]
    expected = dict(zip("ABCD", fit[:4] + fit[4:].mean(), strict=True))
    assert adjusted_means(
        [(g.name, g.day, n) for g, n in zip(games, scores, strict=True)]
    ) == pytest.approx(expected, abs=1e-3)


LEAGUE = ("league", "-", "--column", "day=Puzzle")  # 1, 2, 3 could be a mere count.
SHEET = "Puzzle,Nora,Ivo,Pia\n" + "".join(
    f"{day},{'X,' if day % 4 == 0 else '3,4' if day % 4 == 1 else '4,4'},{'1' * (day == 1)}\n"
    for day in range(1, 13)
)


def test_skipping_the_hard_days_gains_nothing(run):
    nora, ivo, pia = run(*LEAGUE, "--json", stdin=SHEET).json["players"]
    assert (nora["name"], nora["games"], nora["won"], nora["max_streak"]) == ("Nora", 12, 9, 3)
    assert nora["mean"] == 4.5 > ivo["mean"]
    assert nora["adjusted"] < ivo["adjusted"]
    assert pia["adjusted"] < nora["adjusted"]
    text = run(*LEAGUE, stdin=SHEET).out
    assert "Too few games to rank:\n- Pia" in text
    assert max(map(len, text.splitlines())) <= 32


def test_a_period_and_a_head_to_head(run):
    period = ["--since", date_of(2), "--until", date_of(9)]
    result = run(*LEAGUE, "--json", *period, "--versus", "nora", "Ivo", stdin=SHEET).json
    assert result["days"] == 8
    assert result["versus"] == {"days": 6, "wins": [2, 0], "ties": 4}
    assert "'Zed' has no game" in run(*LEAGUE, "--versus", "Zed", "Ivo", stdin=SHEET).err


def test_the_league_names_openers_but_never_todays_answer(run):
    text = chat(range(70, 100), Nora="crane", Ivo="adieu")
    assert "Nora (opens CRANE)" in run("league", "-", stdin=text).out
    shown = run("league", "-", stdin=text + whatsapp([("Nora", share(today(), "ggggg"))])).out
    assert "CRANE" not in shown
    assert "ADIEU" in shown


def test_the_odds_of_a_row_match_a_plain_count(english):
    words = tuple(random.Random(0).sample(english.guesses, 500))
    weight = {word: english.pulls[word] ** 0.5 for word in words}
    for answer, shares in zip(words[:5], odds_for(words)[1].shares(words[:5]), strict=True):
        for row in ("bbbbb", "ybbbg", "gybbb"):
            giving = sum(w for word, w in weight.items() if slow.colours(word, answer) == row)
            assert shares[code_of(row)] == pytest.approx(giving / sum(weight.values()))


@pytest.mark.parametrize("seed", range(3))
def test_no_grid_removes_a_word(seed):
    rng, before = random.Random(seed), LEXICON.on(DAY)
    rows = ["".join(rng.choices("gybb", k=5)) for _ in range(120)]
    games = [FriendGame(f"F{n}", DAY, 6, False, " ".join(rows[n::20])) for n in range(20)]
    found = weigh(before, LEXICON.history, DAY, Grids(tuple(games), {"F0": "crane"}))
    assert found.used
    assert found.dictionary.weights.keys() == before.weights.keys()
    assert min(found.dictionary.weights.values()) > 0


def said(run, keys, *options):
    return " ".join(run("-i", "--puzzle", DAY, *options, stdin=keys).out.split())


TODAYS = share(DAY, grid(DAY, "crane", "mould")) + "\n"


def test_a_pasted_grid_is_kept_but_not_under_no_spoilers(run):
    assert "With the grid of Nora (CRANE), the" in said(run, f"/friend Nora crane\n{TODAYS}")
    assert "With the grid of Nora" in said(run, "/friend\n\n")
    assert "Nora" not in said(run, "", "--no-spoilers")
    assert not run("--puzzle", DAY, "--json", "--top", 0).json["friends"]


def test_kept_grids_are_clues_only_in_a_game_that_asks_for_them(run):
    run("config", "keep-games", "off")
    without = said(run, "crane bbbbb\n").partition("commands.")[2]
    run("import", "--friends", "-", stdin=whatsapp([("Nora", TODAYS)]))
    told = " 1 friend has played this puzzle. /friend takes their grids as clues."
    assert said(run, "crane bbbbb\n").partition("commands.")[2] == told + without
    assert "With the grid of Ivo," in said(run, f"/friend Ivo\n{TODAYS}")
    for keys in ("/undo\n", "/new\n"):
        assert said(run, f"/friend\n\n{keys}").count("With the grid of Nora") == 1


def test_undo_sets_a_paste_aside(run):
    assert said(run, f"/friend Nora\n{TODAYS}/undo\n").count("With the grid") == 1


def test_a_bare_grid_asks_whose_it_is(run):
    assert "With the grid of friend 1" in said(run, f"{TODAYS}f\n\n")
    assert run("league", "--json").json["players"] == []
    assert "Word for row 1" in said(run, f"{TODAYS}y\n")


def test_solve_and_bench_take_grids(run, write):
    friends = write(chat(range(70, DAY + 1), Nora="crane", Ivo="hoist", Pia="bulgy"), "chat.txt")
    days = write("".join(f"{date_of(day)},{ANSWERS[day]}\n" for day in range(DAY - 2, DAY + 1)))
    bench = ["bench", "--day-by-day", "--games", days, "--json"]
    assert run(*bench, "--friends", friends).json["total"] + 3 < run(*bench).json["total"]
    solved = run("solve", ANSWERS[DAY], "--puzzle", DAY, "--friends", friends, "--json").json
    assert len(solved["rows"]) <= 2


def test_one_row_takes_from_a_word_at_most_fifty_times_its_chance():
    before, game = LEXICON.on(DAY), FriendGame("Nora", DAY, 2, True, "gggbg ggggg")
    after = weigh(before, LEXICON.history, DAY, Grids((game,), {"Nora": "crane"})).dictionary
    factors = [after.weights[word] / weight for word, weight in before.weights.items()]
    assert min(factors) == pytest.approx(0.02)


def test_an_archive_game_is_in_no_streak():
    games = [FriendGame("Nora", day, 3, True, "", archive=day == 2) for day in range(5)]
    assert standings(games, lambda _: None)[0][1:6] == (5, 5, 3, 3, 2)


def test_the_commands_take_a_chat_as_clues(run, write):
    options = [
        "--friends",
        write(chat(range(80, DAY + 1), Nora="crane")),
        "--puzzle",
        DAY,
        "--json",
    ]
    (friend,) = run(*options, "--top", 0).json["friends"]
    assert (friend["name"], friend["opener"]) == ("Nora", "crane")
    with_grids, without = (run("review", "adieu", ANSWERS[DAY], *o) for o in (options, options[2:]))
    assert with_grids.json["helper"] != without.json["helper"]
