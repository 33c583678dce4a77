import re

import pytest
import slow
from support import WON, said

from benchmarks.coach import check
from benchmarks.real_games import RealGame
from benchmarks.sentences import Checker, Turn
from wordle_helper import Suggestion
from wordle_helper.coach.rated import Kind
from wordle_helper.coach.scores import Cause, chief_cause
from wordle_helper.coach.values import Assessment

TRAP = RealGame(1400, "loose", ["adieu", "crane", "poise", "moose", "goose", "loose"])
LOST = RealGame(1400, "watch", ["batch", "catch", "hatch", "latch", "match", "patch"])
CARELESS = RealGame(1400, "abbey", ["crane", "plate", "kebab", "moist", "babes", "abbey"])


def kinds(player, game, **options):
    turns = player.review(game.text(), **options).turns
    return [[note.kind.value for note in turn.comment.notes] for turn in turns]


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
        ("POISE gets the same colours from LOOSE and NOOSE.", True),
        ("BLOWN gets the same colours from LOOSE and NOOSE.", False),
        ("BLOWN was better: it tests L and N, found in 50% and 50%.", True),
        ("BLOWN was better: it tests L and N, found in 75% and 25%.", False),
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
    turn = Turn([("adieu", "bbbyb")], "poise", {"loose": 3, "noose": 1, "aside": 1}, None, None)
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
    lines = run("review", *few, "--all", stdin=game).out.splitlines()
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
        ((2.3, 0.3, 0.03), (2.0, 0.3, 0), Cause.SPLIT),
    ],
)
def test_the_reason_is_what_makes_most_of_the_difference(mine, best, cause):
    mine, best = (
        Suggestion("", left, 1, 1, 1, win, risk, False) for left, win, risk in (mine, best)
    )
    cost = max(0, mine.expected_guesses - best.expected_guesses)
    assert chief_cause(Assessment(mine, best, 2, cost, mine.loss_chance)) is cause


def test_a_guess_that_is_nearly_as_good_is_called_fine(player, write):
    lists = {"answers": write("word,weight\nresin,51\nrisen,49\n")}
    turn = player.review("answer: resin\nrisen resin", lists=lists).turns[0]
    assert (turn.skill, turn.cost, turn.best, turn.comment.instead) == (99, 0, "resin", "")
    assert [note.kind for note in turn.comment.notes] == [Kind.GOOD]


def test_a_poor_split_is_not_blamed_on_a_small_risk(player):
    game = RealGame(1857, "diver", ["stare", "miner", "fiber", "liver", "river", "giver"])
    assert kinds(player, game, rules={"hard": True})[2] == ["weak_split"]


@pytest.mark.parametrize(
    ("words", "lesson"),
    [
        ("merit harsh carol", "HARSH repeats H, so it tested only 3 new letters."),
        ("thing shirk chief", "SHIRK played your H and I again, so it tested only 3 new letters."),
        ("third flock bluff", "FLOCK spent tiles on F and K"),
        ("point touch torch", "TOUCH has its letters in less usual places"),
        ("crane plate abbey", "PLATE wasted tiles, since A was yellow in place 3 of CRANE."),
        ("house house mouse", "HOUSE had been played already"),
    ],
)
def test_a_poor_split_is_put_in_terms_that_can_be_used_again(player, words, lesson):
    game = RealGame(1400, words.split()[-1], words.split())
    assert player.review(game.text()).turns[1].comment.notes[0].text.startswith(lesson)


def test_every_kind_of_note_but_praise_is_a_habit_with_a_tip():
    assert [kind for kind in Kind if not (kind.habit and kind.tip)] == [Kind.GOOD]


def test_a_review_shows_sentences_unless_figures_are_asked_for(run):
    text = " ".join(run("review", "--all", stdin=TRAP.text()).out.split())
    assert "since I was grey in ADIEU." in text
    assert "guesses to go" not in text
    assert "guesses to go" in run("review", "--top", 1, stdin=TRAP.text()).out
