import re

import pytest
import slow
from support import WON, said

from benchmarks.coach import RealGame, check
from benchmarks.sentences import Checker, Turn
from wordle_helper.app import Home
from wordle_helper.app.options import Options
from wordle_helper.app.setup import set_up

TRAP = RealGame(1400, "loose", ["adieu", "crane", "poise", "moose", "goose", "loose"])
LOST = RealGame(1400, "watch", ["batch", "catch", "hatch", "latch", "match", "patch"])
CARELESS = RealGame(1400, "abbey", ["crane", "plate", "kebab", "moist", "babes", "abbey"])


def kinds(run, game, *options):
    turns = run("review", "--json", *options, stdin=game.text()).json["turns"]
    return [[note["kind"] for note in turn["notes"]] for turn in turns]


@pytest.mark.parametrize("game", [TRAP, LOST, CARELESS], ids=lambda game: game.answer)
def test_every_weak_turn_has_a_reason_and_every_sentence_is_true(home, remembered_searches, game):
    counts, faults = check(set_up(Home.at(home), Options()), game)
    assert counts["sentences"] > counts["weak"] >= 2
    assert not faults


@pytest.mark.parametrize(
    ("sentence", "is_true"),
    [
        ("2 words were left: LOOSE (75%) and NOOSE (25%).", True),
        ("2 words were left: LOOSE (70%) and NOOSE (30%).", False),
        ("POISE could not be the answer, since I was grey in ADIEU.", True),
        ("POISE could not be the answer, since E was grey in ADIEU.", False),
        ("BLOWN was better: it tests L and N, which POISE lacks.", True),
        ("BLOWN was better: it tests B, which POISE lacks.", False),
        ("POISE was a fine word.", False),
    ],
)
def test_the_slow_check_knows_a_false_sentence(sentence, is_true):
    turn = Turn([("adieu", "bbbyb")], "poise", {"loose": 3, "noose": 1, "aside": 1}, {}, None, None)
    assert Checker(turn).is_true(sentence, "blown") == is_true


def test_a_note_names_the_slip(run):
    assert "grey_again" in kinds(run, TRAP)[2]
    assert "family" in kinds(run, LOST)[1]
    assert "yellow_again" in kinds(run, RealGame(1400, "abbey", ["crane", "kebab", "debug"]))[2]
    assert "clue_dropped" in kinds(run, RealGame(1400, "abbey", ["crane", "kebab", "moist"]))[2]
    text = " ".join(run("review", stdin=TRAP.text()).out.split())
    assert "POISE could not be the answer, since I was grey in ADIEU." in text
    assert "guesses to go" not in text
    assert "guesses to go" in run("review", "--top", 1, stdin=TRAP.text()).out


def test_a_probe_that_reuses_a_grey_letter_is_no_slip(run, write):
    answers = write("batch\nhatch\nlatch\nmatch\n")
    probe = RealGame(1400, "match", ["patch", "blimp", "match"])
    assert kinds(run, probe, "--answers", answers)[1] == ["good"]


def test_the_json_has_the_words_left_and_a_grid_without_letters(run):
    result = run("review", "--json", "--puzzle", 1400, stdin=WON).json
    assert result["grid"] == "Wordle 1,400 3/6\n\n⬛⬛🟨⬛🟨 55\n⬛🟨🟩🟨🟨 1\n🟩🟩🟩🟩🟩"
    assert [len(turn["words_left"]) for turn in result["turns"]] == [10, 10, 5]
    assert all(slow.colours("crane", word) == "bbyby" for word in result["turns"][1]["words_left"])


def test_advice_that_is_slower_but_safer_names_words_that_the_quicker_guess_loses(run):
    text = said(run, "", "night bgggg", "--max-guesses", 3, "--puzzle", 2019)
    word = re.search(r"risks a loss \S+ on ([A-Z]{5})", text)[1].lower()
    assert slow.colours("night", word) == "bgggg"
    assert f"{word.upper()} is likelier" not in text
