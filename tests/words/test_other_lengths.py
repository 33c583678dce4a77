"""English of 4, 6 and 7 letters, with no list named."""

import pytest
from support import said, stats

from wordle_helper import load_dictionary, score
from wordle_helper.reading.text import Source
from wordle_helper.rules.game import Turn

GAME = "planet bbyygb\ngarden gggggg\n"


@pytest.mark.parametrize(
    ("clues", "word"),
    [
        (["tale", score("tale", "fish")], "fish"),
        (["planet", score("planet", "colour")], "colour"),
        (["--row", f"monster {score('monster', 'kitchen')}"], "kitchen"),
        (["--green", "g____n"], "garden"),
        (["--yellow", "_r____", "--grey", "t"], "garden"),
        (["--length", 7, "--green", "k1"], "kitchen"),
    ],
)
def test_the_length_follows_from_the_clues(run, clues, word):
    words = run(*clues).words
    assert word in words
    assert set(map(len, words)) == {len(word)}


def test_a_slip_does_not_change_the_length_unseen(run):
    assert "the clues have 4 places" in run("--green", "_e__").err
    assert "have 4 places, not 5" in run(stdin="green: _e__\ncrane bbbby\n").err
    assert "has 6 letters, not 5" in run("--length", 5, "planet", "bbbbbb").err
    assert run(stdin="June 2021\ngrey: stil\n").status == 2


@pytest.mark.parametrize("length", [4, 6, 7])
def test_everyday_words_are_likeliest_and_rude_ones_stay_candidates(length):
    dictionary = load_dictionary(length=length)
    rude = dictionary.offensive & dictionary.accepted
    assert len(rude) > 40
    assert all(dictionary.is_unlikely(word) and not dictionary.may_offer(word) for word in rude)
    assert all(map(dictionary.is_everyday, dictionary.answers[:500]))
    assert len(dictionary.common) < len(dictionary.answers) * 0.6


def test_only_everyday_words_are_suggested(run):
    suggested = [s["word"] for s in run("planet", "bbybbg", "--hard", "--json").json["suggestions"]]
    assert len(suggested) == 5
    assert all(map(load_dictionary(length=6).may_offer, suggested))
    assert all("a" in word and word.endswith("t") for word in suggested)


def test_a_review_and_a_game(run):
    assert run("review", "--json", stdin=GAME).json["answer"] == "garden"
    assert "Solved in 2" in run("play", "--answer", "garden", stdin="planet\ngarden\n").out


def test_a_row_at_the_prompts_sets_the_length_and_the_game_is_not_kept(run):
    run("config", "keep-games", "on")
    told = said(run, f"{GAME}/new\ncrane bbyby\n", "--top", 0)
    assert (
        told.index("A game of 6 letters")
        < told.index("Solved in 2")
        < told.index("55 likely words fit")
    )
    assert stats(run)["games"] == 0


def test_greens_at_the_prompts_set_it_once_they_are_confirmed(run):
    told = said(run, "plt\nan\n____e_\n\n", "--top", 0)
    assert told.index("6 places, not 5") < told.index("A game of 6 letters") < told.index("garden")
    assert "A game of" not in said(run, "plt\nan\n____e_\n___e_\n", "--top", 0)


def test_an_undo_brings_back_the_length_with_the_game(open_game):
    session = open_game()
    assert session.other_length_in(Source.of("crane bbyby")) is None
    session.take_length(session.other_length_in(Source.of("planet bbybbg")))
    session.add_turn(Turn("planet", ("bbybbg",)))
    assert session.other_length_in(Source.of("tale bbbb")) is None
    session.start_anew()
    assert session.is_wordle
    session.undo()
    assert "format" in session.position.report.board.words
    session.undo()
    assert session.is_wordle


def test_one_custom_puzzle_does_not_spoil_the_review_of_many_games(run, write):
    files = write(GAME, "custom.txt"), write("crane bbyby\nabbey ggggg\n", "daily.txt")
    result = run("review", "--each", *files, "--json")
    assert [game["answer"] for game in result.json["games"]] == ["abbey"]
    assert "custom.txt:1: 'planet' has 6 letters" in result.err
