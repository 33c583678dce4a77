"""The model of how people play: par, and the words that people know."""

import random
import re
from statistics import mean

import numpy as np
import pytest
import slow
from support import WON, said, share, stats

from benchmarks.real_games import RealGame
from tools.typical_player import TypicalPlayer
from wordle_helper.candidates.families import family_of
from wordle_helper.results import par
from wordle_helper.rules.result import Result
from wordle_helper.words import crowd


def test_the_typical_player_agrees_with_plain_games(english):
    rng = random.Random(0)
    words = [word for word in english.answers[:2000] if word.endswith(("ch", "ht"))]
    pulls, openers = ([rng.choice([0.5, 1, 4]) for _ in words] for _ in range(2))
    answer = words.index("catch") if "catch" in words else 0

    def plain_game():
        (guess,), fitting = rng.choices(words, openers), dict(zip(words, pulls, strict=True))
        for guesses in range(1, 7):
            if guess == words[answer]:
                return guesses
            shown = slow.colours(guess, words[answer])
            fitting = {w: p for w, p in fitting.items() if slow.colours(guess, w) == shown}
            (guess,) = rng.choices(list(fitting), list(fitting.values()))
        return 7

    played = TypicalPlayer(words, np.array(openers)).play(answer, np.array(pulls), 1000)
    assert played.guesses == pytest.approx(mean(plain_game() for _ in range(2000)), abs=0.08)


def test_every_word_has_its_constants(english):
    assert crowd.pars().keys() == crowd.pulls().keys() == crowd.openers().keys() == english.accepted
    assert all(1 <= one.guesses <= 7 for one in crowd.pars().values())


def test_a_hard_or_an_easy_word_gets_a_true_reason(english):
    everyday = sorted(english.english.everyday)
    for word in random.Random(1).sample(sorted(english.english.plausible), 300):
        result = par.against_par(word, Result.of(True, 4, 6))
        line = par.in_words(result, word, english)
        assert len(line) < 80
        assert "hard" not in line or result.par >= 4.25
        assert "easy" not in line or result.par <= 3.6
        assert "repeats" not in line or len(set(word)) < 5
        if family := re.search(r"(\d+) words fit (\w+)", line):
            pattern = family[2].lower().replace("_", ".")
            assert re.fullmatch(pattern, word)
            assert int(family[1]) == sum(bool(re.fullmatch(pattern, w)) for w in {*everyday, word})
            assert int(family[1]) == len(family_of(word, everyday))


def test_the_end_of_a_game_and_its_review_tell_of_par_and_nothing_earlier_does(run):
    game = RealGame(1400, "watch", ["crane", "match", "watch"])
    line = "Estimated par 4.7: you were 1.7 under. A hard word: 7 words fit _ATCH."
    rows = [f"{guess} {colours}\n" for guess, colours in game.rows]
    run("config", "keep-games", "off")
    assert "par " not in said(run, "".join(rows[:2]) + "/review\n/more\n")
    assert line in said(run, "".join(rows))
    assert line in run("review", stdin=game.text()).out
    assert run("review", "--json", stdin=game.text()).json["par"] == pytest.approx(4.7, abs=0.05)


def test_par_is_only_for_wordles_own_words(run, write):
    answers = write("abbey\nbabel\ncigar\n")
    assert run("review", "--json", "--answers", answers, stdin=WON).json["par"] is None
    assert run("review", "--json", "--length", 6, stdin="planet gggggg").json["par"] is None


def test_stats_count_a_loss_as_seven_and_know_a_bare_grids_answer_by_its_day(run):
    assert stats(run)["over_par"] is None
    run("import", "-", stdin=share(1400, "bbbbb ggggg"))
    assert stats(run)["over_par"] is None
    run("import", "-", stdin=share(0, "bbbbb " * 5 + "bbbbb"))  # CIGAR.
    run("import", "-", stdin=f"date: 2026-01-01\n{WON}")
    gaps = 7 - crowd.pars()["cigar"].guesses, 3 - crowd.pars()["abbey"].guesses
    assert stats(run)["over_par"] == pytest.approx(mean(gaps))
    assert f"{mean(gaps):.2f} guesses over par, across 2 games" in run("stats").out
    assert run("review", "--last", 5, "--json").json["over_par"] == pytest.approx(gaps[1])


def test_words_that_few_play_are_not_everyday(english):
    assert not any(map(english.is_everyday, ["corni", "misky", "chimb", "rhomb", "unpot", "picot"]))
    assert all(map(english.is_everyday, ["fjord", "vodka", "latte", "adieu", "abbey"]))


def test_the_coach_names_a_word_that_people_know_and_still_credits_a_rare_one(run, english):
    options = ["--json", "--max-guesses", 3, "--puzzle", 1400]
    rare = run("lower", "bgbgg", *options).json["suggestions"][0]
    assert not rare["everyday"]

    def second_turn(guess):
        game = RealGame(1400, "gofer", ["lower", guess, "gofer"])
        return run("review", *options, stdin=game.text()).json["turns"][1]

    assert english.is_everyday(second_turn("boxer")["best"])
    assert second_turn(rare["word"])["skill"] == 99


@pytest.mark.parametrize(
    ("greys", "word"), [("ertas", "stare"), ("roadb", "board"), ("euiad", "adieu")]
)
def test_a_round_is_read_as_people_play(open_game, greys, word):
    session = open_game()
    session.add_round(session.notation.round(greys, "", ""))
    assert session.position.account.lines[0].likeliest == word


def test_the_players_own_openers_count_most(open_game, run):
    run("import", "-", stdin=RealGame(1400, "cloud", ["tears", "cloud"]).text())
    session = open_game()
    session.add_round(session.notation.round("ertas", "", ""))
    assert session.position.account.lines[0].chances["tears"] > 0.9
