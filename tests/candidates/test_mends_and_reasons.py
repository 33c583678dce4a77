import itertools
import random
import re

import pytest
import slow
from core import enter
from support import said

from benchmarks.mends import true_rank
from wordle_helper.candidates.clashes import impossible
from wordle_helper.candidates.report import examine
from wordle_helper.rules.alphabet import Alphabet
from wordle_helper.rules.board import Board
from wordle_helper.rules.clues import Row
from wordle_helper.rules.facts import facts
from wordle_helper.rules.game import Game

WHY_ABBEY = "ABBEY fits every clue. It was the answer on 2022-01-13."
ALL_FOURS = ["".join(letters) for letters in itertools.product("abcde", repeat=4)]


def game(*rows):
    return Game().with_moves(tuple(Row(*row.split()) for row in rows))


@pytest.mark.parametrize("guess", ["abcd", "aabc", "abab", "aaab", "abca", "aaaa"])
def test_impossible_colours_and_facts_agree_with_every_word(guess):
    given = slow.groups(guess, ALL_FOURS)
    for colours in map("".join, itertools.product("gyb", repeat=4)):
        row = Row(guess, colours)
        assert (impossible(row, Alphabet()) is None) == (colours in given)
        if colours in given:
            kept = [word for word in ALL_FOURS if all(fact.holds(word) for fact in facts(row))]
            assert kept == given[colours]


def test_impossible_colours_are_named_and_mended(run):
    result = run("--json", stdin="salet bbyyy\ntitle byyyg")
    assert result.status == 1
    assert "row 2 (TITLE) are impossible: the first T" in result.json["warnings"][0]
    first = result.json["corrections"][0]
    assert (first["row"], first["guess"], first["colours"]) == (2, "title", "yybyg")
    assert first["count"] == len(run(stdin="salet bbyyy\ntitle yybyg").words)


def test_the_clash_is_named(player):
    trouble = player.report("slate bbgbb\nfuzzy bybbb\ncorny bybbb\nguano bbggg").board.trouble
    assert "says that" in trouble
    assert "SLATE" not in trouble


@pytest.mark.parametrize(
    ("clues", "row", "mend", "notice"),
    [
        ("title byyyg\ngrey: sa\nzzzzz bbbbb", "row 1 (TITLE)", "Row 1: TITLE", "ZZZZZ"),
        ("grey: sa\ntitle byyyg\nzzzzz bbbbb", "the row TITLE", "TITLE", "ZZZZZ"),
        ("title byyyg\nzzzzz bbbbb\ngrey: sa", "row 1 (TITLE)", "Row 1: TITLE", "row 2: ZZZZZ"),
    ],
)
def test_a_row_is_called_by_a_number_only_if_its_line_has_it(player, clues, row, mend, notice):
    report = player.report(clues)
    assert report.board.trouble.startswith(f"The colours of {row} are impossible")
    assert report.mends[0].change.startswith(f"{mend} yybyg")
    assert report.notices[0].startswith(f"{notice} is not in the word list")


def test_mends_are_exactly_the_single_tiles_that_bring_words_back(english):
    rng = random.Random(6)
    dictionary = english.only(english.answers[:800])
    checked = 0
    while checked < 25:
        answer, *guesses = rng.sample(dictionary.answers, 4)
        rows = [Row(guess, slow.colours(guess, answer)) for guess in guesses]
        wrong = rng.choice(list(tile_changes(rows)))
        report = examine(Game().with_moves(wrong), dictionary)
        if not report.board.words:
            checked += 1
            expected = {r for r in tile_changes(wrong) if Board(r).candidates(dictionary.answers)}
            offered = {
                mend.game.board.clues
                for mend in report.board.mends
                if mend.change.count(", with ") == 1
                and not re.search("yellow first| and ", mend.change)
            }
            assert offered == expected
            assert tuple(rows) in offered


def tile_changes(rows):
    for index, place, colour in itertools.product(range(len(rows)), range(5), "gyb"):
        row = rows[index]
        if row.colours[place] != colour:
            changed = Row(row.guess, row.colours[:place] + colour + row.colours[place + 1 :])
            yield (*rows[:index], changed, *rows[index + 1 :])


def test_a_mistyped_guess_is_mended(english):
    report = examine(game("crnae bbyby", "kebab bygyy", "abbey ggggg"), english)
    assert report.board.mends[0].game.board.rows[0] == Row("crane", "bbyby")


def test_clashing_loose_clues(run):
    result = run("--yellow", "a3", "--green", "__a__", "--json")
    assert (
        "A is in place 3, but the yellow A says that A is not in place 3"
        in result.json["warnings"][0]
    )
    for correction in result.json["corrections"]:
        assert correction["row"] is None
        assert correction["count"] > 0
    assert "Drop place 3 of the yellow A" in result.out
    assert "Drop the grey A" in run("--grey", "aeiouy", "--green", "q____").err


def test_only_unlikely_words_are_kept_and_flagged(run):
    result = run(stdin="slate bbgbb\ncorny bybgb\npiano bbggy")
    assert (result.status, result.words) == (0, ["obang"])
    assert "Only unlikely words are left" in result.err
    assert "PIANO bbggg" in result.err


@pytest.mark.parametrize(
    ("clues", "word", "reason"),
    [
        (
            "crane bbyby",
            "cable",
            "CABLE is ruled out: row 1 (CRANE) says that C is not in the word.",
        ),
        (
            "reset ggbbg",
            "relet",
            "RELET is ruled out: row 1 (RESET) says that there is only one E.",
        ),
        (
            "limit bybbg",
            "unfit",
            "UNFIT is ruled out: row 1 (LIMIT) says that I is not in place 4.",
        ),
        ("green: _e___", "crane", "CRANE is ruled out: the green E says that E is in place 2."),
        ("crane bbyby", "ABBEY", WHY_ABBEY),
        ("crane bbbbb", "qqqqq", "QQQQQ is not in the word list. It fits every clue."),
    ],
)
def test_why(player, clues, word, reason):
    assert player.game(clues).position.why(word.lower()) == [reason]


def test_two_tiles_are_tried_when_one_brings_back_nothing_likely(player):
    report = player.report("stare bbbby\ndoily bbbyg\nbunch bgbbb\ngummy ygybg")
    first, second = report.mends[:2]
    assert first.game.board.rows[:2] == (Row("stare", "bbbbb"), Row("doily", "bbbbg"))
    assert first.rows == ((0, 0), (0, 1))
    assert "muggy" in first.words
    assert "unlikely" in second.text(report.dictionary)


def test_a_mend_names_no_word_without_spoilers(run):
    clues = "slate bbgbb\ncorny bybbb\nguano bbggg"
    for options in ([], ["--json"]):
        result = run("--no-spoilers", *options, stdin=clues)
        assert "with N green" in result.out + result.err
        assert "PIANO" not in result.out + result.err


def test_later_guesses_that_fit_a_mend_count_for_it(english, monkeypatch):
    def true_mends_first():
        rng = random.Random(5)
        return sum(true_rank(english, rng, "fits the true colours") == 0 for _ in range(60))

    weighed = true_mends_first()
    monkeypatch.setattr("wordle_helper.candidates.mends._PLAYS_A_FITTING_WORD", 0)
    assert weighed > true_mends_first()


def test_g_may_have_meant_grey(player):
    def changes(clues):
        return " ".join(mend.change for mend in player.report(clues).mends)

    assert "Did g mean grey? Then type b, as in CRANE bbyby" in changes("crane ggygy")
    assert "mean grey" not in changes("moist bbbbb\ncrane ggygy")


def test_the_command_prints_only_the_reason(run):
    assert run("--why", "ABBEY", "crane bbyby").out == f"{WHY_ABBEY}\n"
    assert run("--why", "ABBEY", "crane bbyby", "--json", "--top", 0).json["why"] == WHY_ABBEY


def test_a_green_that_was_typed_twice_is_not_the_first_suspect(open_game):
    session = enter(open_game(day=1842), "wrtphklcn||s_a__", "ey||s_am_")
    first = session.position.report.mends[0]
    assert (first.change, first.words) == ("Drop the grey W", ["swami"])


def test_the_prompts_say_why_one_used_word_is_likelier_than_another(run):
    text = said(run, "crane bbyby\n/why abbey\n/why cigar\n")
    assert "the likelier it is now. ABBEY was last used in puzzle 208." in text
    assert "CIGAR was last used" not in text
