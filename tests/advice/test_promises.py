"""Advice that a person would play, and the promise that it will not lose."""

import os
import random

import pytest
import slow
from support import lost_words

from wordle_helper import Dictionary, load_dictionary
from wordle_helper.advice import Settings
from wordle_helper.advice.adviser import Adviser
from wordle_helper.advice.search.effort import UNLIMITED, Budget
from wordle_helper.advice.search.position import Candidates
from wordle_helper.advice.search.safety import Safety
from wordle_helper.advice.table import Table
from wordle_helper.rules.clues import Row
from wordle_helper.rules.game import Game, Rules


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(
    ("answers", "settings"),
    [(None, Settings(everyday=True)), ("original", Settings()), (None, Settings("entropy", 2))],
)
def test_no_risk_means_that_every_word_is_won(hard, answers, settings):
    dictionary, rng = load_dictionary(answers=answers), random.Random(f"{hard} {answers}")
    adviser, promised = Adviser(dictionary, settings), 0
    traps = [word for word in dictionary.answers if word.endswith(("er", "ch", "es", "ght", "y"))]
    while promised < 40:
        answer, game = rng.choice(traps), Game(Rules(hard, rng.choice([4, 5, 6])))
        game = game.add(
            *(Row(g, slow.colours(g, answer)) for g in rng.sample(traps, rng.randint(1, 3)))
        )
        words = game.board.candidates(dictionary.answers)
        for pick in adviser.advise(game, [words]).suggestions if 3 < len(words) < 120 else ():
            if pick.loss_chance == pick.uncounted == 0:
                promised += 1
                assert not list(lost_words(adviser, game, words, pick.word)), (game, pick)


def test_what_is_not_counted_is_said(run):
    clues = "hard\nsalet ygbgb\nbaser bgygb"
    result = run("--json", stdin=clues).json
    assert all(pick["uncounted"] or pick["loss_chance"] for pick in result["suggestions"])
    opening = run("solve", "gofer", "--hard").out.partition("Guess:")[0]
    assert "Not counted: " in opening
    assert "which may lose" in opening


@pytest.mark.parametrize("hard", [False, True])
def test_safety_agrees_with_brute_force(hard):
    rng, seen = random.Random(hard), set()
    for _ in range(60):
        guesses = slow.random_words(rng, 16, 3, "aaaaaaaaabbcdefgh")
        words, left = rng.sample(guesses, rng.randint(5, 11)), rng.randint(2, 4)
        costs = slow.guess_costs(guesses, dict.fromkeys(words, 1), left, hard)
        candidates = Candidates(Table(guesses), words, [1] * len(words))
        start = candidates.start(left, frozenset() if hard else None)
        found = Safety(candidates, Budget(UNLIMITED)).find(start)
        safe = [word for word, (loss, _) in costs.items() if not loss]
        assert guesses[found] in safe if safe else found is None
        seen.add(bool(safe))
    assert seen == {False, True}


@pytest.mark.parametrize(
    "row", ["stare bbbbb", "stare bybyb", "adieu bbbyb", "adieu ybbbb", "crane gbbbg"]
)
def test_the_first_suggestion_is_everyday_unless_another_is_clearly_better(run, row):
    picks = run("--json", stdin=row).json["suggestions"]
    costs = {pick["word"]: (pick["loss_chance"], pick["expected_guesses"]) for pick in picks}
    loss, guesses = costs[picks[0]["word"]]
    for pick in picks[1:]:
        if not picks[0]["everyday"] and pick["everyday"]:
            assert costs[pick["word"]] >= (loss, guesses + 0.05)
        assert costs[pick["word"]] > (loss, guesses - 0.06)
    assert any(pick["chance"] for pick in picks)
    for top in (1, 12):
        assert run("--json", "--top", top, stdin=row).json["suggestions"][0] == picks[0]


def test_top_never_changes_the_opener(run):
    firsts = [run("openers", "--json", "--top", top).json["suggestions"] for top in (1, 12)]
    assert firsts[0][0] == firsts[1][0]
    assert len(firsts[1]) == 12


@pytest.mark.parametrize("options", [[], ["--vocabulary", "all"], ["--strategy", "entropy"]])
def test_an_offensive_word_stays_a_candidate_but_is_not_suggested(run, options):
    result = run("--json", *options, stdin="stare gbgbg").json
    assert "slave" in [candidate["word"] for candidate in result["candidates"]]
    assert "slave" not in [pick["word"] for pick in result["suggestions"]]
    assert run("--json", *options, "--green", "slave").json["suggestions"][0]["word"] == "slave"


def test_a_banned_word_is_never_suggested(run):
    first = run("--json", stdin="crane bbyby").json["suggestions"][0]["word"]
    result = run("--json", "--ban", first, stdin="crane bbyby").json
    assert first not in [pick["word"] for pick in result["suggestions"]]
    assert result["count"] == 505
    assert run("--json", "--ban", "abbey", "--green", "abbey").json["suggestions"] == []
    text = run("-i", stdin=f"crane bbyby\n/ban {first}\n").out
    assert first.upper() not in text.partition("will not be suggested")[2]
    assert "Play " in text


def test_own_openers(run):
    rows = run("solve", "abbey", "--opener", "moist,chunk", "--json").json["rows"]
    assert [row["guess"] for row in rows[:2]] == ["moist", "chunk"]
    hard = run("solve", "abbey", "--opener", "crane,moist", "--hard", "--json").json["rows"]
    assert slow.is_legal(hard[1]["guess"], [("crane", "bbyby")])
    picks = run("openers", "adieu", "stare", "--json").json["suggestions"]
    assert [pick["word"] for pick in picks] == ["stare", "adieu"]


def test_the_helpers_own_opener_reaches_the_optimum(run):
    assert run("bench", "--answers", "original", "--json").json["total"] == 7907


def test_probes_test_the_most_letters(run, english):
    shown = run("-i", stdin="/probe bmpw\n").out.partition(" (B")[0][-5:].lower()
    assert len(set(shown) & set("bmpw")) == max(len(set(w) & set("bmpw")) for w in english.guesses)


def test_sample_says_that_it_cut_the_list_and_rounds_does_not_cut_it(run):
    assert "cut the list from 14,855 words to 20" in run("bench", "--sample", 20).err
    result = run("bench", "--rounds", 3, "--seed", 1, "--json")
    assert result.json["games"] == 3
    assert not result.err


def test_uncounted_is_the_weight_left_out():
    weights = dict.fromkeys(slow.random_words(random.Random(1), 30, 4, "abcdef"), 1)
    weights |= {"zzzz": 0.001, "zzzy": 0.001}
    dictionary = Dictionary(tuple(weights), weights)
    advice = Adviser(dictionary, Settings()).advise(Game(), [dictionary.answers])
    assert advice.words_uncounted == 2
    assert advice.suggestions[0].uncounted == pytest.approx(0.002 / 30.002)


def test_the_figures_are_the_same_in_every_run(process):
    options = ["--json", "--row", "fuzzy bbbbb"]
    first, second = (process(*options, env={**os.environ, "PYTHONHASHSEED": s}) for s in "12")
    assert first.json["suggestions"] == second.json["suggestions"]


def test_a_banned_word_is_no_probe(run):
    assert "FJORD" in run("-i", stdin="/probe fjord\n").out
    assert "FJORD" not in run("-i", "--ban", "fjord", stdin="/probe fjord\n").out
