"""What a round says of the word that was played, and of the answer."""

import random
import re

import pytest
import slow
from support import said

from benchmarks.rounds import STYLES, typed
from wordle_helper.app.backup import Backup
from wordle_helper.rounds import explaining
from wordle_helper.rounds.explaining import Explained
from wordle_helper.rules.clues import Row
from wordle_helper.rules.game import Game, Turn

HYDRA = [("slte", "a", ""), ("con", "ry", ""), ("", "ardy", "h____")]


def keys(*rounds):
    return "".join(f"{answer}\n" for answers in rounds for answer in answers)


def enter(session, *rounds):
    for answers in rounds:
        session.position.advise()
        session.add_round(session.notation.round(*answers))
    return session


def first(session):
    return session.position.advise().suggestions[0].word


def amount(rows):
    tiles = [(p, guess[p], marks[p]) for guess, marks in rows for p in range(5)]
    found = {letter for _, letter, mark in tiles if mark != "b"}
    greens = {(place, letter) for place, letter, mark in tiles if mark == "g"}
    return found, {letter for _, letter, _ in tiles} - found, greens


@pytest.mark.parametrize("style", STYLES)
def test_the_explanations_are_those_that_a_plain_search_finds(english, style, monkeypatch):
    monkeypatch.setattr(explaining, "_MOST_GUESSES", 10_000)
    rng = random.Random(style)
    words = [word for word in english.guesses if set(word) <= set("aeslrt")]
    dictionary, notation = english.only(words), english.notation
    for _ in range(12):
        answer, *guesses = rng.sample(words, rng.randint(2, 4))
        rows = [Row(guess, slow.colours(guess, answer)) for guess in guesses]
        before, round_ = Game().add(*rows[:-1]), notation.round(*typed(rows, style))
        fitting = before.add(round_).board.candidates(words)
        found = Explained(before, round_, dict.fromkeys(fitting, 1), words, dictionary).found
        expected = {
            (guess, colours, word)
            for word in fitting
            for guess in words
            if amount([*rows[:-1], (guess, colours := slow.colours(guess, word))]) == amount(rows)
            and guess != word
        }
        assert {(*one.row, word) for one in found for word in one.answers} == expected
        assert (*rows[-1], answer) in expected


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("answer", ["hydra", "geode", "parer"])
def test_following_the_advice_wins_and_never_repeats_a_guess(open_game, answer, style, hard):
    session, rows = open_game(rules={"hard": hard}, day=100), []
    while not session.game.won:
        rows.append(Row(guess := first(session), slow.colours(guess, answer)))
        assert session.add_round(session.notation.round(*typed(rows, style)))
        plain = session.game.board.candidates(session.position.evidence.dictionary.answers)
        assert sorted(session.position.report.board.words) == sorted(plain)
    guesses = [row.guess for row in rows]
    assert guesses[-1] == answer
    assert len(set(guesses)) == len(guesses) <= 6
    assert [line.likeliest for line in session.position.account.lines][-2:] == guesses[-2:]
    assert session.position.account.fewest == len(guesses)


def test_the_order_of_the_letters_tells_anagrams_apart(open_game):
    for yellow, answer in (("ct", "trace"), ("tc", "crate")):
        advice = enter(open_game(day=1889), ("", yellow, "_ra_e")).position.advise()
        assert advice.suggestions[0].word == answer


def test_a_doubt_that_changes_the_advice_says_how_to_name_the_word(run):
    assert "If guess" not in said(run, keys(HYDRA[0]))
    text = said(run, keys(("", "tc", "_ra_e")), "--puzzle", 100)
    assert re.search(r"If guess 1 was (CRATE|TRACE) itself, .*: type /edit 1 (crate|trace)", text)


def test_how_to_correct_a_word_is_said_once(run):
    text = said(run, keys(*HYDRA))
    assert text.count("if not") == 1
    assert "in doubt" not in text


@pytest.mark.parametrize("typed", [("ma", "ll", ""), ("ma", "ll___", ""), ("mastireb", "ll", "")])
def test_a_yellow_typed_twice_is_evidence_of_two_copies(open_game, typed):
    grey, _, green = typed
    twice = enter(open_game(), typed).position.report.board
    once = enter(open_game(), (grey, "l", green)).position.report.board
    assert "jolly" in twice.words
    assert set(twice.words) >= {word for word in once.words if "l" not in word[:2]}
    assert twice.chances()["jolly"] / twice.chances()["could"] > 5 * (
        once.chances()["jolly"] / once.chances()["could"]
    )


def test_in_hard_mode_a_round_is_a_legal_word(open_game):
    """SPILT and SPLIT show the same letters, but only SPLIT keeps the green I."""

    def chances(hard):
        session = open_game("comic bbbgb", rules={"hard": hard})
        return enter(session, ("pl", "st", "")).position.account.lines[1].chances

    assert chances(hard=False)["spilt"] > 10 * chances(hard=True)["spilt"]


def test_a_word_that_was_played_is_not_suggested_again_but_still_fits(open_game):
    session = enter(open_game(day=1715), *HYDRA)
    assert first(session) == "hydra"
    assert "hardy" in session.position.report.board.words
    assert session.position.account.lines[2].drawn == Row("hardy", "gyyyy")


def test_why_names_the_round_that_made_a_word_unlikely(open_game):
    (reason,) = enter(open_game(), HYDRA[0]).position.why("guard")
    assert "fits every clue" in reason
    assert "played SLATE in round 1, and its A in place 3 would have been green" in reason


def test_several_guesses_letters_and_plain_letter_clues_change_no_chance(open_game, run):
    plain = run("--grey", "stil", "--yellow", "a", "--green", "_e__d", "--json").json["candidates"]
    position = enter(open_game(), ("stil", "a", "_e__d")).position
    assert position.report.board.candidates() == plain
    assert not position.account.inferred
    weights = position.evidence.dictionary.weights
    for clues in (["--grey", "slte", "--yellow", "a"], ["-"]):
        found = run(*clues, "--json", "--top", 0, stdin="slte\na\n").json["candidates"]
        chance = {candidate["word"]: candidate["chance"] for candidate in found}
        assert chance["guard"] / chance["hardy"] == pytest.approx(
            weights["guard"] / weights["hardy"]
        )


def test_a_round_with_nothing_new_counts_only_if_a_guess_explains_it(open_game):
    session = enter(open_game(), ("dumpy", "", ""), ("", "", ""))
    assert session.position.account.guesses_made == 1
    session = enter(open_game(day=1889), ("xyz", "ct", "_ra_e"))
    failed = first(session)
    assert first(enter(session, ("", "", ""))) == ({"crate", "trace"} - {failed}).pop()


def test_rounds_mix_with_rows_and_keep_to_the_players_own_openers(open_game):
    session = enter(open_game(overrides={"openers": "stare,doily,chunk"}), ("stare", "", ""))
    assert first(session) == "doily"
    session.add_turn(Turn("doily", ("bybbb",)))
    assert first(session) == "chunk"


def test_it_works_on_another_list(open_game, write):
    words = {"words": write("käfer\nfärke\nsäule\nläuse\nmäuse\n")}
    session = enter(open_game(lists=words), ("", "kfer", "_ä___"))
    assert session.position.account.lines[0].drawn.guess == "käfer"


def test_undo_a_save_and_a_resumed_game_keep_what_was_inferred(open_game, run, tmp_path):
    session = enter(open_game(day=1715), *HYDRA)
    account, chances = session.position.account, session.position.report.board.candidates()
    enter(session, ("q", "", "")).undo()
    assert session.position.account == account
    (backup := Backup(session)).write()
    backup.let_go()
    assert next(Backup(open_game(day=1715)).offers()).game == session.game
    session.save(tmp_path / "game")
    assert run(tmp_path / "game", "--json", "--top", 0).json["candidates"] == chances


@pytest.mark.parametrize("yellow", ["_r___", ".r...", "- r - - -", "?R???"])
def test_yellows_by_place(run, open_game, yellow):
    expected = run("--grey", "cte", "--yellow", "r2").out
    assert run("--grey", "cte", "--yellow", yellow).out == expected
    assert run(stdin=f"grey: cte\nyellow: {yellow}").out == expected
    assert set(enter(open_game(), ("cte", yellow, "")).position.report.board.words) == set(
        expected.split()
    )


def test_yellows_by_place_from_several_rows_and_with_too_few_places(run):
    assert run("--yellow", "_r___ __ar_").out == run("--yellow", "r24 a3").out
    assert "have 3 places, not 5" in run("--yellow", "_r_").err
