"""A game's rules, played on the core with no terminal."""

import pytest
from support import SHARE, WON, said, share, stats

from wordle_helper import WordleError, suggest
from wordle_helper.app import grids
from wordle_helper.app.backup import Backup
from wordle_helper.app.ending import Ending, checked_answers
from wordle_helper.app.options import Settings
from wordle_helper.app.state import read_record
from wordle_helper.reading.text import Source
from wordle_helper.rules.days import today

ROWS = WON.splitlines()


def play(session, *rows):
    for row in rows:
        session.add_turn(session.notation.turn(row, 1))


def paste(session, text):
    session.add_record(read_record(session.setup, Source.of(text)))


def count(session):
    return len(session.position.report.board.words)


def test_a_whole_game_with_an_undo_a_grid_and_its_ending(open_game, run):
    session = open_game()
    play(session, ROWS[0], "moist bbbbb")
    session.undo()
    assert count(session) == 505
    before = session.position.report.board.chances()["abbey"]
    record = read_record(session.setup, Source.of(share(today(), "bygyy ggggg")))
    session.add_grids(grids.pasted_grids(session, [record], "Nora").games, {"Nora": "kebab"})
    assert session.position.report.board.chances()["abbey"] > 10 * before
    play(session, *ROWS[1:])
    ending = Ending(session, ["abbey"])
    assert ending.keep().streak == 1
    assert ending.review().skill == stats(run)["skill"]
    assert WON in run("export").out


def test_undo_takes_back_the_rules_and_the_day_that_a_share_brought(open_game):
    session = open_game()
    before = session.state
    paste(session, "Wordle 1 1/8*\ncrane ⬛⬛⬛⬛🟩")
    assert (session.game.rules.hard, session.game.rules.max_guesses) == (True, 8)
    assert session.state.day == 1
    session.undo()
    assert session.state == before


def test_a_pasted_share_adds_only_its_new_rows(open_game):
    session = open_game("crane bbbbg")
    paste(session, "crane ⬛⬛⬛⬛🟩\nmouse ⬛🟨⬛🟩🟩")
    assert [turn.guess for turn in session.game.turns] == ["crane", "mouse"]


def test_two_files_of_one_game_merge_as_arguments_and_at_the_prompts(run, write):
    first, second = write(ROWS[0], "1.txt"), write("\n".join(ROWS[:2]), "2.txt")
    rows = run(first, second, "--json", "--top", 0).json["rows"]
    assert [row["guess"] for row in rows] == ["crane", "kebab"]
    text = said(run, f"{first}\n{second}\n", "--no-spoilers")
    assert "bbyby 2 K (E)[B](A)(B) bygyy Word" in text


def test_clashing_greens_are_both_saved(run, tmp_path):
    said(run, f"/save {tmp_path}/game\n", "--green", "a____", "--green", "b____")
    assert run(tmp_path / "game", "--count").out == "0\n"


def test_the_guesses_left_are_resumed_and_saved(open_game, run, tmp_path):
    session = open_game(ROWS[0])
    session.set_guesses_left(1)
    (backup := Backup(session)).write()
    backup.let_go()
    assert next(Backup(open_game()).offers()).game == session.game
    session.save(tmp_path / "game")
    assert "1 guess left" in said(run, "", tmp_path / "game")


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


def test_a_review_on_another_list_rates_no_game_in_the_journal(run, other_list):
    run("import", "-", stdin=f"date: 2026-01-01\n{WON}")
    assert run("review", *other_list, stdin=f"date: 2026-01-01\n{WON}").status == 0
    assert stats(run)["rated"] == 0


def test_grids_are_refused_on_another_list_by_the_flag_and_at_the_prompts(run, write, other_list):
    cause = "only for Wordle itself"
    assert cause in run(*other_list, "--friends", write(SHARE.format(9), "grid")).err
    assert cause in said(run, "/friend\n", *other_list)


def test_a_pasted_archive_game_is_kept_as_one(open_game, run):
    session = open_game()
    paste(session, SHARE.format(1700).replace("Wordle", "Wordle Archive") + "crane kebab abbey")
    assert Ending(session, ["abbey"]).keep().streak == 0
    assert "archive: yes" in run("export").out


def test_the_archive_mark_survives_the_prompts(run, write):
    path = write(SHARE.format(1700).replace("Wordle", "Wordle Archive") + "crane kebab abbey")
    assert "Your streak is 0 days" in said(run, f"{path}\ny\n")


def test_a_lost_games_answer_must_fit(open_game):
    session = open_game(ROWS[0])
    assert checked_answers(session, "abbey") == ["abbey"]
    with pytest.raises(WordleError, match="CABLE is ruled out"):
        checked_answers(session, "cable")
