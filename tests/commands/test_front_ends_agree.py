"""The prompts, the command line and the library reach the core's rules alike."""

import pytest
from support import SHARE, WON, said, stats

from wordle_helper import suggest
from wordle_helper.advice import Settings
from wordle_helper.rules.days import today

ROWS = WON.splitlines()


def test_two_files_of_one_game_merge_as_arguments_and_at_the_prompts(run, write):
    first, second = write(ROWS[0], "1.txt"), write("\n".join(ROWS[:2]), "2.txt")
    rows = run(first, second, "--json", "--top", 0).json["rows"]
    assert [row["guess"] for row in rows] == ["crane", "kebab"]
    text = said(run, f"{first}\n{second}\n", "--no-spoilers")
    assert "bbyby 2 K (E)[B](A)(B) bygyy Word" in text


def test_on_the_last_guess_every_front_end_suggests_the_same_possible_answers(open_game, run):
    session = open_game(*ROWS[:2], rules={"max_guesses": 3}, search=Settings(top=9))
    words = [pick.word for pick in session.position.advise().suggestions]
    assert {"abbey", "babel"} <= set(words) <= set(session.position.report.board.words)
    scripted = run(*ROWS[:2], "--max-guesses", 3, "--top", 9, "--json").json["suggestions"]
    assert [pick["word"] for pick in scripted] == words
    rows = [row.split() for row in ROWS[:2]]
    assert [p.word for p in suggest(rows, max_guesses=3, top=9, vocabulary="everyday")] == words


@pytest.fixture(params=["words", "answers"])
def other_list(request, write):
    return f"--{request.param}", write("crane\nkebab\nabbey\nabode\n")


def test_a_game_on_another_list_stays_out_of_the_journal(run, other_list):
    run("config", "keep-games", "on")
    assert "Solved in 1" in said(run, "abode ggggg\n", *other_list)
    assert stats(run)["games"] == 0
    assert run("used", "abode", "--puzzle", today() + 1).status == 1


def test_grids_are_refused_on_another_list_by_the_flag_and_at_the_prompts(run, write, other_list):
    cause = "only for Wordle itself"
    assert cause in run(*other_list, "--friends", write(SHARE.format(9), "grid")).err
    assert cause in said(run, "/friend\n", *other_list)


def test_the_archive_mark_survives_the_prompts(run, write):
    path = write(SHARE.format(1700).replace("Wordle", "Wordle Archive") + "crane kebab abbey")
    assert "Your streak is 0 days" in said(run, f"{path}\ny\n")
