"""Advice that a person would play, and what it says of its risks."""

import os
import random
import re

import pytest
import slow
from core import words_of
from support import WON, lost_words, said

from wordle_helper import Dictionary, load_dictionary, suggest
from wordle_helper.advice import Settings
from wordle_helper.advice.adviser import Adviser
from wordle_helper.advice.search.effort import UNLIMITED, Budget
from wordle_helper.advice.search.node import Candidates
from wordle_helper.advice.search.safety import Safety
from wordle_helper.advice.table import ColourTable
from wordle_helper.advice.vocabulary import RARE_WORD_SAVES
from wordle_helper.rules.clues import Row
from wordle_helper.rules.game import Game, Rules


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(
    ("answers", "settings"),
    [(None, Settings(everyday=True)), ("original", Settings()), (None, Settings("entropy", 2))],
)
def test_the_advice_that_follows_risks_no_more_than_is_said(hard, answers, settings):
    dictionary, rng = load_dictionary(answers=answers), random.Random(f"{hard} {answers}")
    adviser, checked, weight = Adviser(dictionary, settings), 0, dictionary.weights.get
    traps = [word for word in dictionary.answers if word.endswith(("er", "ch", "es", "ght", "y"))]
    while checked < 40:
        answer, game = rng.choice(traps), Game(Rules(hard, rng.choice([4, 5, 6])))
        game = game.add(
            *(Row(g, slow.colours(g, answer)) for g in rng.sample(traps, rng.randint(1, 3)))
        )
        words = game.board.candidates(dictionary.answers)
        for pick in adviser.advise(game, [words]).suggestions if 3 < len(words) < 120 else ():
            checked += 1
            lost = sum(map(weight, lost_words(adviser, game, words, pick.word)))
            stated = pick.loss_chance + pick.uncounted
            assert lost / sum(map(weight, words)) < stated + 0.01, (game, pick)


def test_what_is_not_counted_is_said(run):
    opening = run("solve", "gofer", "--hard").out.partition("Guess:")[0]
    assert "Not counted: " in opening
    assert "which may lose" in opening


OCEAN = ["ocean gbbbg", "often gbbbg", "organ gbbbg", "olden gbbbg"]


@pytest.mark.parametrize(
    "options", [{}, {"overrides": {"vocabulary": "all"}}, {"search": Settings(exact=True)}]
)
def test_a_nearly_sure_word_is_played_at_once(player, options):
    first = player.advice("\n".join(OCEAN), day=805, **options).suggestions[0]
    assert first.word == "onion"
    assert 0 < first.loss_chance < 0.01


def test_a_tiny_risk_is_neither_spoken_of_nor_scolded(run):
    text = said(run, "/more\n", "--puzzle", 805, *OCEAN)
    assert "Play ONION: 98% to win now." in text
    assert not re.search("risk|lose|safe", text)
    game = "\n".join([*OCEAN, "onion ggggg"])
    last = run("review", "--puzzle", 805, "--json", stdin=game).json["turns"][-1]
    assert (last["skill"], last["notes"]) == (99, [])


@pytest.mark.parametrize(("light", "first"), [(2, "batch"), (6, "clomb")])
def test_one_percent_of_risk_is_worth_one_guess(light, first):
    """BATCH saves nearly a guess, but risks HATCH, which has 0.5% of the weight, or 1.5%."""
    weights = {"batch": 400 - 2 * light, "catch": light, "hatch": light}
    dictionary = Dictionary((*weights, "clomb"), weights)
    assert suggest([], dictionary=dictionary, max_guesses=2)[0].word == first


def test_the_advice_does_not_depend_on_how_the_position_was_reached(player):
    rows = ["crane bbbbb", "moist bbbby", "built bgbby"]
    assert player.advice("\n".join(rows)) == player.advice("\n".join(rows[::-1]))


@pytest.mark.parametrize("hard", [False, True])
def test_safety_agrees_with_brute_force(hard):
    rng, seen = random.Random(hard), set()
    for _ in range(60):
        guesses = slow.random_words(rng, 16, 3, "aaaaaaaaabbcdefgh")
        words, left = rng.sample(guesses, rng.randint(5, 11)), rng.randint(2, 4)
        safe = slow.guess_costs(guesses, dict.fromkeys(words, 1), left, hard, guarded=words)
        candidates = Candidates(ColourTable(guesses), words, [1] * len(words))
        start = candidates.start(left, frozenset() if hard else None)
        found = Safety(candidates, Budget(UNLIMITED)).find(start)
        assert guesses[found] in safe if safe else found is None
        seen.add(bool(safe))
    assert seen == {False, True}


@pytest.mark.parametrize(
    "row", ["stare bbbbb", "stare bybyb", "adieu bbbyb", "adieu ybbbb", "crane gbbbg"]
)
def test_the_first_suggestion_is_everyday_unless_another_is_clearly_better(player, row):
    first, *others = picks = player.advice(row).suggestions
    for pick in others:
        if pick.everyday and not first.everyday:
            assert pick.cost() >= first.cost() + RARE_WORD_SAVES - 0.01
        assert pick.cost() > first.cost() - RARE_WORD_SAVES
    assert any(pick.chance for pick in picks)
    for top in (1, 12):
        assert player.advice(row, search=Settings(top=top)).suggestions[0] == first


def test_top_never_changes_the_opener(player):
    one, twelve = (player.advice(search=Settings(top=top)).suggestions for top in (1, 12))
    assert (one[0], len(twelve)) == (twelve[0], 12)


@pytest.mark.parametrize(
    "options", [{}, {"overrides": {"vocabulary": "all"}}, {"search": Settings("entropy")}]
)
def test_an_offensive_word_stays_a_candidate_but_is_not_suggested(player, options):
    position = player.game("stare gbgbg", **options).position
    assert "slave" in position.report.board.words
    assert "slave" not in words_of(position.advise())
    assert words_of(player.advice("green: slave", **options))[0] == "slave"


def test_a_banned_word_is_never_suggested(run):
    first = run("--json", stdin="crane bbyby").json["suggestions"][0]["word"]
    result = run("--json", "--ban", first, stdin="crane bbyby").json
    assert first not in [pick["word"] for pick in result["suggestions"]]
    assert result["count"] == 505
    assert run("--json", "--ban", "abbey", "--green", "abbey").json["suggestions"] == []
    text = run("-i", stdin=f"crane bbyby\n/ban {first}\n").out
    assert first.upper() not in text.partition("will not be suggested")[2]
    assert "Play " in text


def test_a_turn_with_only_banned_words_left_is_still_reviewed(run):
    game = "crane bbyby\nkebab bygyy\nabbes ggggb\nabbed ggggb\nabbey ggggg\n"
    turns = run("review", "--ban", "abbey", "--json", stdin=game).json["turns"]
    assert turns[-1]["skill"] == 99
    text = said(run, f"{game.rpartition('abbey')[0]}/ban abbey\n/review\n/try abbey\n")
    assert "every word that fits is banned" in text
    assert "is as good as the best guess" in text
    assert run("review", "--ban", "abbey,kebab", stdin=WON).status == 0


def test_own_openers(run):
    rows = run("solve", "abbey", "--opener", "moist,chunk", "--json").json["rows"]
    assert [row["guess"] for row in rows[:2]] == ["moist", "chunk"]
    hard = run("solve", "abbey", "--opener", "crane,moist", "--hard", "--json").json["rows"]
    assert slow.is_legal(hard[1]["guess"], [("crane", "bbyby")])
    picks = run("openers", "adieu", "stare", "--json").json["suggestions"]
    assert [pick["word"] for pick in picks] == ["stare", "adieu"]


def test_the_helpers_own_opener_reaches_the_optimum(run):
    assert run("bench", "--answers", "original", "--json").json["total"] == 7907


def test_probes_test_the_most_letters(player, english):
    _, tested = player.game().position.probes(frozenset("bmpw"), top=8)[0]
    assert len(tested) == max(len(set(word) & set("bmpw")) for word in english.guesses)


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
