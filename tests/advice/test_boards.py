import itertools
import random
from fractions import Fraction
from functools import cache

import numpy as np
import pytest
import slow
from support import cases

from wordle_helper import Dictionary
from wordle_helper.advice import Settings
from wordle_helper.advice.adviser import Adviser
from wordle_helper.advice.boards import waste
from wordle_helper.advice.boards.several import SeveralBoards
from wordle_helper.advice.table import ColourTable
from wordle_helper.rules.game import Game, Rules

QUORDLE = """boards: 4
crane bbybb gbbbb bybbg bbbbb
moist bbbyb bgybb bybbb bybbb
"""
ANSWERS = ["abbey", "torch", "skill", "mound"]


def played(*guesses, answers=ANSWERS):
    game = Game(Rules(boards=len(answers)))
    for guess in guesses:
        game = game.played(guess, answers)
    return "".join(f"{t.guess} {' '.join(c or '-' for c in t.colours)}\n" for t in game.turns)


@pytest.mark.parametrize(("path", "expected"), cases("boards"))
def test_sample_shares(run, path, expected):
    boards = run(path, "--json", "--top", 1).json["boards"]
    for board, colours in zip(boards, expected["colours"], strict=True):
        assert [row["colours"] for row in board["rows"]] == (colours or [])
        assert [row["guess"] for row in board["rows"]] == expected["guesses"][: len(colours or ())]
        assert board["solved"] == bool(colours)
    rated = run("review", path, "--json").json
    assert [turn["guess"] for turn in rated["turns"]] == expected["guesses"]
    assert rated["won"] == all(expected["colours"])


def test_each_board_keeps_its_own_words(run):
    lines = run(stdin=played("crane", "torch", "moist")).out.splitlines()
    for number, answer in enumerate(ANSWERS, 1):
        rows = "".join(f"{g} {slow.colours(g, answer)}\n" for g in ("crane", "torch", "moist"))
        own = {line[2:] for line in lines if line.startswith(f"{number}\t")}
        assert own == (set() if answer == "torch" else set(run(stdin=rows).words))


def test_wordles_past_means_nothing_here(player):
    board = player.report(played("crane")).boards[0]
    chances = board.chances()
    assert chances["abbey"] == chances["hazel"] > chances["babes"] > 0
    assert not board.dictionary.used


def test_a_certain_word_is_played_at_once(player):
    position = player.game(played("crane", "kebab", "abbot", "daily")).position
    assert position.report.boards[0].words == ["abbey"]
    assert position.advise().suggestions[0].word == "abbey"


@pytest.mark.parametrize(
    ("arguments", "clues", "cause"),
    [
        (["--hard"], QUORDLE, "hard mode is for one board only"),
        (["solve", "--boards", 4, "--hard"], "", "hard mode is for one board only"),
        ([], QUORDLE + "built bbbbb bbbbb", "<stdin>:4: 'built' has colours for 2 boards, not 4"),
        (["--boards", 2], QUORDLE, "a row is for 4 boards, but the game has 2"),
        (["--boards", 2, "--grey", "a"], "", "a letter clue is for 1 board"),
        (["--boards", 33], "", "from 1 to 32"),
        (["--sequence"], "", "needs several boards"),
        (["solve", "--boards", 2, "abbey"], "", "2 boards need as many answers, not 1"),
        ([], "Daily Quordle 9\n7️⃣5️⃣\n2️⃣4️⃣\nCRANE GRAPE", "write the 7 guesses"),
    ],
)
def test_refusals(run, arguments, clues, cause):
    result = run(*arguments, stdin=clues)
    assert result.status == 2
    assert cause in result.err


def test_a_wrong_tile_is_found_on_its_board(run):
    true = played("crane", "moist", "build", "porch")
    result = run("--json", stdin=true.replace("bgggg", "bgggy"))
    assert result.status == 1
    assert [bool(b["count"]) for b in result.json["boards"]] == [1, 0, 1, 1]
    first = result.json["boards"][1]["corrections"][0]
    assert (first["row"], first["colours"], first["board"]) == (4, "bgggg", 2)


def test_colours_typed_for_the_wrong_board_are_swapped_back(player):
    true = played("crane", "moist", "build")
    lines = [line.split() for line in true.splitlines()]
    lines[1][1], lines[1][2] = lines[1][2], lines[1][1]
    first = player.report("\n".join(map(" ".join, lines))).mends[0]
    assert "swap the colours of boards 1 and 2" in first.change
    assert first.game == player.game(true).game


def brute_force(guesses, boards, left):
    """Each guess's (loss chance, expected guesses), over every choice of answers."""

    def cost(position, left, guess):
        loss = total = 0
        for answers in (every := list(itertools.product(*position))):
            pairs = zip(position, answers, strict=True)
            after = (
                tuple(slow.groups(guess, b)[slow.colours(guess, a)]) for b, a in pairs if a != guess
            )
            lost, more = least(tuple(after), max(0, left - 1))
            loss, total = loss + lost, total + 1 + more
        return Fraction(loss, len(every)), Fraction(total, len(every))

    def useful(position):
        return [g for g in guesses if any(g in b or len(slow.groups(g, b)) > 1 for b in position)]

    @cache
    def least(position, left):
        if not position:
            return 0, 0
        loss, total = min(cost(position, left, guess) for guess in useful(position))
        return (loss if left else 1), total

    return {guess: cost(boards, left, guess) for guess in useful(boards)}


@pytest.mark.parametrize("left", [2, 3, 4, 7])
def test_small_endgames_agree_with_brute_force(left):
    rng = random.Random(left)
    for _ in range(10):
        guesses = slow.random_words(rng, 11, 3, "aaaabbcdef")
        boards = tuple(tuple(rng.sample(guesses, rng.randint(2, 4))) for _ in range(2))
        adviser = Adviser(Dictionary(tuple(guesses), dict.fromkeys(guesses, 1)), Settings())
        pick = adviser.advise(Game(Rules(False, left, 2)), boards).suggestions[0]
        costs = brute_force(guesses, boards, left)
        assert costs[pick.word] == min(costs.values())
        assert (pick.loss_chance, pick.expected_guesses) == pytest.approx(costs[pick.word])


@pytest.mark.parametrize(("count", "heaviest"), [(8, 1), (8, 16), (130, 1), (130, 16)])
def test_a_guesss_effect_agrees_with_plain_counting(count, heaviest):
    rng = random.Random(count)
    words = slow.random_words(rng, count, 5, "abcde")
    units = sorted([heaviest, *(rng.randint(1, heaviest) for _ in words[1:])], reverse=True)
    table, unit = ColourTable(words[:6]), dict(zip(words, units, strict=True))
    effect = waste.effect(
        waste.BoardWords(tuple(words), tuple(units)), table.rows(words), table.all_green
    )
    for index, guess in enumerate(table.guesses):
        sizes = {tuple(g): sum(map(unit.get, g)) for g in slow.groups(guess, words).values()}
        factors = sum(
            size
            * (1 if group == (guess,) else waste.fitted().factors_at(np.array(size / heaviest)))
            for group, size in sizes.items()
        )
        assert effect.factors[index] == pytest.approx(factors / sum(units), rel=1e-4)
        assert effect.misses[index] == pytest.approx(1 - unit[guess] / sum(units))


@pytest.mark.parametrize("options", [[], ["--sequence"], ["--strategy", "entropy"]])
def test_solve_and_bench_play_the_same_game(run, write, options):
    options = ["--boards", 4, "--json", *options]
    result = run("solve", *ANSWERS, *options).json
    assert result["won"]
    assert [board["rows"][-1]["guess"] for board in result["boards"]] == ANSWERS
    turns = max(len(board["rows"]) for board in result["boards"])
    assert run("bench", "--games", write(" ".join(ANSWERS)), *options).json["total"] == turns


def test_other_lists_and_lengths(run, write):
    words = slow.random_words(random.Random(3), 200, 7, "abcdeñäгд")
    result = run("solve", *words[:3], "--boards", 3, "--words", write("\n".join(words)), "--json")
    assert result.json["won"]
    assert result.json["answers"] == words[:3]


def test_a_sequence_hides_later_boards(run):
    text = run(
        "play", "--boards", 2, "--sequence", "--answer", "abbey,torch", stdin="crane\nabbey\n"
    ).out
    first, second, _ = (
        text.split("Guess 2 of 7")[0],
        *text.split("Guess 2 of 7")[1].split("Guess 3"),
    )
    assert "(C)(R)" not in first
    assert "(C)(R)" in second


def test_a_sequence_at_the_prompts_asks_for_a_new_boards_colours(run, tmp_path):
    keys = f"crane bbyby\nabbey =\nyy b\n/save {tmp_path / 'game'}\n"
    assert (
        "Board 2 now shows its colours for CRANE and ABBEY"
        in run("-i", "--boards", 2, "--sequence", stdin=keys).out
    )
    assert (tmp_path / "game").read_text() == "boards: 2\nsequence\n" + played(
        "crane", "abbey", answers=ANSWERS[:2]
    )


def test_the_commands_carry_over(run):
    keys = "crane bbyby yy  bbbg\ntorch b =b bg\n/why abbey\n/hint\n"
    keys += "/edit 2 moist bbbbb bgbby bbgyb ggbbb\n/undo\n/undo\n/hard\n"
    text = run("-i", "--boards", 4, stdin=keys).out
    assert "Board 1: ABBEY fits every clue" in text
    assert "Board 3: ABBEY is ruled out" in text
    assert "Board 4: The untried letters most worth testing" in text
    assert "hard mode is for one board only" in text
    assert "2 " not in [line[:2] for line in text.rpartition("Board 1  ")[2].splitlines()]


def test_trying_the_replies_brings_an_estimate_nearer_the_truth(english):
    rng, game = random.Random(0), Game(Rules(boards=2, max_guesses=20))
    words = tuple(rng.sample(english.plausible, 300))
    setup = Adviser(Dictionary(words, dict.fromkeys(words, 1.0)), Settings()).setup
    error_with, error_without = 0, 0
    for _ in range(6):
        boards = [tuple(rng.sample(words, 11)) for _ in range(2)]
        question = SeveralBoards(setup, game, boards)
        for guess in rng.sample(words, 4):
            truth = question.endgame.cost(tuple(sorted(boards)), 20, guess)[1]
            error_with += abs(question.rate(guess).expected_guesses - truth)
            error_without += abs(2 + question._estimates_of([guess])[0] - truth)
    assert error_with < 0.8 * error_without


def test_the_last_board_of_several_has_the_same_price_on_risk(english):
    adviser, rules = Adviser(english, Settings(everyday=True)), Rules(boards=2, max_guesses=5)
    for answer in ("fauna", "stake", "slang", "inlay"):
        game = Game(rules).played("crane", ["moist", answer]).played("moist", ["moist", answer])
        fitting = [board.candidates(english.answers) for board in game.boards]
        picks = adviser.advise(game, fitting).suggestions
        assert picks[0].cost() <= min(pick.cost() for pick in picks if pick.everyday)
