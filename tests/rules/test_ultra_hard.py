import random

import pytest
import slow

from wordle_helper import Dictionary
from wordle_helper.advice import Settings
from wordle_helper.advice.adviser import Adviser
from wordle_helper.rules.alphabet import Alphabet
from wordle_helper.rules.clues import Row
from wordle_helper.rules.game import Game, combined_rules
from wordle_helper.rules.hard import hard_mode_fault

ULTRA = {"ultra_hard": True}


def test_a_guess_is_legal_exactly_if_it_fits_every_row():
    rng = random.Random(16)
    words = slow.random_words(rng, 150, 4, "abcd")
    for _ in range(40):
        answer, *guesses = rng.sample(words, 3)
        rows = [Row(guess, slow.colours(guess, answer)) for guess in guesses]
        game = Game(combined_rules(ULTRA)).add(*rows)
        for word in words:
            legal = hard_mode_fault(game, word, Alphabet()) is None
            assert legal == slow.is_legal(word, rows, ultra=True)


@pytest.mark.parametrize("left", [2, 3, 4])
def test_the_search_agrees_with_brute_force(left):
    rng = random.Random(left)
    for _ in range(12):
        guesses = slow.random_words(rng, 18, 3, "aaaaabbcdefgh")
        weights = {word: rng.randint(1, 4) for word in rng.sample(guesses, 10)}
        costs = slow.guess_costs(guesses, weights, left, hard=True, ultra=True)
        dictionary = Dictionary(tuple(guesses), weights)
        game = Game(combined_rules(ULTRA, {"max_guesses": left}))
        best = Adviser(dictionary, Settings()).advise(game, [dictionary.answers]).suggestions[0]
        assert (best.loss_chance, best.expected_guesses) == tuple(map(float, min(costs.values())))


def test_a_flag_and_a_file_say_the_same(run):
    flagged = run("--ultra-hard", "--json", stdin="crane bbyby").json
    assert flagged == run("--json", stdin="Ultra hard\ncrane bbyby").json
    assert flagged["hard"]
    assert flagged["ultra_hard"]
    assert all(pick["chance"] for pick in flagged["suggestions"])
    plain = run("--no-hard", "--json", "--top", 0, stdin="ultra-hard\ncrane bbyby").json
    assert not plain["hard"]
    assert not plain["ultra_hard"]


def test_the_prompts_take_it_from_a_preference_and_save_it(run, tmp_path):
    run("config", "ultra-hard", "on")
    text = run("-i", stdin=f"crane bbyby\n/try cable\n/save {tmp_path / 'game'}\n").out
    assert "Ultra-hard mode" in text
    assert "allows no C" in text
    assert (tmp_path / "game").read_text() == "hard\nultra-hard\ncrane bbyby\n"


def test_play_and_review_hold_to_it(run):
    text = run("play", "--ultra-hard", "--answer", "abbey", stdin="crane\nleast\n").out
    assert "ultra-hard mode keeps A out of place 3" in text
    rated = run("review", "--ultra-hard", "--json", stdin="crane bbyby\nleast byybb\nabbey ggggg")
    assert "row 2 was not legal" in rated.json["warnings"][0]
