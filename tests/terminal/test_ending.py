"""What the prompts say and ask at the end of a game. `tests/app` has the rules behind it."""

import pytest
from support import said, stats

from wordle_helper import WordleError
from wordle_helper.app import keeping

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
    text = play(run, f"{HYDRA}|4|/review|")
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


def test_a_game_whose_questions_are_all_skipped_is_not_kept(run):
    assert "It is not kept" in play(run, f"{HYDRA}||")
    assert stats(run)["games"] == 0


def test_a_lost_game_takes_its_days_answer_and_tells_the_streak_of_today(run):
    run("used", "abbey", "--on", "2026-02-28")
    run("import", "-", "--date", "today", stdin="geode ggggg")
    text = play(run, "crane bbyby|/lost|/stats|")
    assert "What was the answer" not in text
    assert "The word was ABBEY" in text
    assert "Your streak is 1 day" in text
    assert "1 now" in text


@pytest.mark.parametrize("command", ["/set hard on", "/hard"])
def test_a_finished_game_stays_as_it_was_played(run, command):
    text = play(run, f"crane bbyby|moist bbbbb|abbey ggggg|{command}|/new|crane bbyby|")
    assert "from the next game" in text
    assert "Hard mode" in text.partition("A new game")[2]
    assert "hard" not in run("export").out
    assert stats(run)["games"] == 1


def test_the_prompts_offer_to_replace_another_version_of_the_game(run):
    run("import", "-", stdin="date: 2026-02-28\nresult: won in 2\nanswer: abbey")
    before, keys = run("export").out, "crane bbyby|kebab bygyy|abbey ggggg|y|"
    play(run, f"{keys}/undo|")
    assert run("export").out == before
    assert "Your journal has a win in 2" in play(run, f"n|{keys}")
    assert stats(run)["histogram"] == {"3": 1}


def test_a_game_that_was_kept_is_not_called_lost_if_the_streak_cannot_be_read(run, monkeypatch):
    def fail(home):
        raise WordleError("the journal is busy")

    monkeypatch.setattr(keeping, "current_streak", fail)
    text = play(run, "crane bbyby|kebab bygyy|abbey ggggg|")
    assert "the journal is busy" in text.lower()
    assert "Not kept" not in text
    assert stats(run)["games"] == 1
