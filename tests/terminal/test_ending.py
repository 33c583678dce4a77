"""What the prompts say and ask at the end of a game. `tests/app` has the rules behind it."""

import pytest
from support import said, stats

HYDRA = "slte|a||con|ry|||ardy|h____|||hydra|"


@pytest.fixture(autouse=True)
def keep_games(run):
    run("config", "keep-games", "on")


def play(run, keys, day=1715):
    return said(run, keys.replace("|", "\n"), "--puzzle", day, "--no-spoilers")


def test_a_named_word_makes_a_game_of_rounds_whole_and_rated(run):
    text = play(run, f"{HYDRA}crony|")
    assert "you made 4 guesses: SLATE, ?, HARDY and HYDRA" in text
    assert "Wordle 1,715 4/6 ⬛⬛🟨⬛⬛ " in text
    export = run("export").out
    assert "slate bbybb\ncrony bybby\n" in export
    assert run("review", "--json", stdin=export).json["skill"] == stats(run)["skill"]


def test_a_word_in_doubt_is_kept_only_as_its_letters(run):
    text = play(run, f"{HYDRA}|/review|")
    assert "Skill" not in text
    assert "first type all your words" in text
    assert (stats(run)["histogram"], stats(run)["rated"]) == ({"4": 1}, 0)
    assert "orny" not in (export := run("export").out)
    assert "rony" not in export


def test_a_game_with_no_count_is_not_kept_until_its_words_are_given(run):
    late = "tyipsdghlm|ra|____e|||farce||"
    assert "It is not kept" in play(run, late, 326)
    assert stats(run)["games"] == 0
    assert "Solved in 5" in play(run, f"n|{late}tiger reply dream share|", 326)
    assert stats(run)["histogram"] == {"5": 1}


@pytest.mark.parametrize(
    "slip", ["medal ggggg|/undo|", "medal ggggg|/new|/undo|/undo|", "/lost|medal|/undo|", "/lost||"]
)
def test_a_game_that_is_corrected_replaces_its_own_entry(run, slip):
    play(run, f"crane bbyby|{slip}kebab bygyy|abbey ggggg|")
    assert (stats(run)["games"], stats(run)["histogram"]) == (1, {"3": 1})
    assert run("used", "medal", "--json").json["dates"] == []
    assert "2026-02-28" in run("used", "abbey", "--json").json["dates"]


def test_taking_back_a_win_says_that_it_left_the_journal(run):
    assert "out of your journal" in play(run, "crane bbyby|medal ggggg|/undo|")
