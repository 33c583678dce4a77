import re

import pytest
import slow
from support import WON, said

from benchmarks.coach import check
from benchmarks.real_games import RealGame
from benchmarks.sentences import Checker, Turn
from wordle_helper import Suggestion
from wordle_helper.coach.scores import Cause, chief_cause

TRAP = RealGame(1400, "loose", ["adieu", "crane", "poise", "moose", "goose", "loose"])
LOST = RealGame(1400, "watch", ["batch", "catch", "hatch", "latch", "match", "patch"])
CARELESS = RealGame(1400, "abbey", ["crane", "plate", "kebab", "moist", "babes", "abbey"])


def kinds(player, game, **options):
    turns = player.review(game.text(), **options).turns
    return [[note.kind for note in turn.comment.notes] for turn in turns]


@pytest.mark.parametrize("game", [TRAP, LOST, CARELESS], ids=lambda game: game.answer)
def test_every_weak_turn_has_a_reason_and_every_sentence_is_true(player, game):
    counts, faults = check(player.setup(), game)
    assert counts["sentences"] > counts["weak"] >= 2
    assert not faults


@pytest.mark.parametrize(
    ("sentence", "is_true"),
    [
        ("2 words were left: LOOSE (75%) and NOOSE (25%).", True),
        ("2 words were left: LOOSE (70%) and NOOSE (30%).", False),
        ("POISE could not be the answer, since I was grey in ADIEU.", True),
        ("POISE could not be the answer, since E was grey in ADIEU.", False),
        ("BLOWN was better: it tells LOOSE and NOOSE apart.", True),
        ("CHOMP was better: it tells LOOSE and NOOSE apart.", False),
        ("LOOSE was better: its chance to win was 75%.", True),
        ("NOOSE was better: its chance to win was 75%.", False),
        ("The untried letters most worth testing are L and N.", True),
        ("The untried letters most worth testing are O and S.", False),
        ("Every likely word has the shape _OOSE. The next hint names a word.", True),
        ("Every likely word has the shape LO___. The next hint names a word.", False),
        ("POISE was a fine word.", False),
    ],
)
def test_the_slow_check_knows_a_false_sentence(sentence, is_true):
    turn = Turn([("adieu", "bbbyb")], "poise", {"loose": 3, "noose": 1, "aside": 1}, {}, None, None)
    assert Checker(turn).is_true(sentence, "blown") == is_true


def test_a_note_names_the_slip(player):
    assert "grey_again" in kinds(player, TRAP)[2]
    assert "family" in kinds(player, LOST)[1]
    assert "yellow_again" in kinds(player, RealGame(1400, "abbey", ["crane", "kebab", "debug"]))[2]
    assert "clue_dropped" in kinds(player, RealGame(1400, "abbey", ["crane", "kebab", "moist"]))[2]


def test_a_probe_that_reuses_a_grey_letter_is_no_slip(player, write):
    lists = {"answers": write("batch\nhatch\nlatch\nmatch\n")}
    probe = RealGame(1400, "match", ["patch", "blimp", "match"])
    assert kinds(player, probe, lists=lists)[1] == ["good"]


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


def test_with_few_words_the_groups_of_both_guesses_are_drawn(run, write):
    few = ["--answers", write("batch\nhatch\nlatch\nmatch\npatch\nwatch\ncatch\n")]
    game = RealGame(1400, "watch", ["catch", "batch", "watch"]).text()
    lines = run("review", *few, stdin=game).out.splitlines()
    title = next(line for line in lines if "After BATCH" in line)
    turn = run("review", *few, "--json", stdin=game).json["turns"][1]
    assert f"After {turn['best'].upper()}" in title
    assert " B [A][T][C][H] " in lines[lines.index(title) + 1]
    assert max(map(len, lines)) <= 80
    assert [len(group["words"]) for group in turn["groups"]] == [5, 1]
    assert sum(group["chance"] for group in turn["best_groups"]) == pytest.approx(1)
    assert run("review", "--json", stdin=WON).json["turns"][1]["groups"] == []


@pytest.mark.parametrize(
    ("mine", "best", "cause"),
    [
        ((2.3, 0.39, 0), (2.0, 0.35, 0), Cause.SPLIT),
        ((1.9, 0.05, 0), (1.3, 0.7, 0), Cause.CHANCE),
        ((1.7, 0.5, 0.1), (2.0, 0, 0), Cause.RISK),
        ((2.3, 0.3, 0.009), (2.0, 0.3, 0), Cause.SPLIT),
    ],
)
def test_the_reason_is_what_makes_most_of_the_difference(mine, best, cause):
    picks = (
        Suggestion("", guesses, 1, 1, 1, chance, risk, False)
        for guesses, chance, risk in (mine, best)
    )
    assert chief_cause(*picks) is cause


def test_a_guess_that_is_nearly_as_good_is_called_fine(player, write):
    lists = {"answers": write("word,weight\nresin,51\nrisen,49\n")}
    turn = player.review("answer: resin\nrisen resin", lists=lists).turns[0]
    assert (turn.skill < 99, turn.comment.instead) == (True, "")
    assert [note.kind for note in turn.comment.notes] == ["good"]


def test_a_risk_that_loses_no_word_when_played_out_is_not_blamed(player):
    game = RealGame(927, "aging", ["point", "wring", "fling", "axing", "aging"])
    comment = player.review(game.text()).turns[3].comment
    assert "safer" not in comment.instead or "could lose on" in comment.notes[-1].text


def test_a_review_shows_sentences_unless_figures_are_asked_for(run):
    text = " ".join(run("review", stdin=TRAP.text()).out.split())
    assert "since I was grey in ADIEU." in text
    assert "guesses to go" not in text
    assert "guesses to go" in run("review", "--top", 1, stdin=TRAP.text()).out
