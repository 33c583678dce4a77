"""The words behind a grid: what is offered, and what is stored."""

import re

import pytest
import slow
from support import said, share, stats

from wordle_helper.app.missing_words import WordOffers, games_without_words
from wordle_helper.commands import starting
from wordle_helper.home import answers
from wordle_helper.rules.clues import Row
from wordle_helper.rules.days import today

ANSWERS = dict(enumerate(["brain", "rider", "cloud", "spike", "thumb", "poise", "stomp"], 1700))


def grid(day, *words, answer=None):
    return (
        share(day, " ".join(slow.colours(word, answer or ANSWERS[day]) for word in words)) + "\n\n"
    )


@pytest.fixture(autouse=True)
def stored_answers(player):
    answers.put(player.home, ANSWERS)


@pytest.fixture
def fill_in(run, monkeypatch):
    monkeypatch.setattr(starting, "is_present", lambda: True)
    return lambda keys: " ".join(
        run("review", "--last", 7, stdin=keys.replace("|", "\n")).out.split()
    )


def test_every_offer_shows_the_rows_colours_and_those_that_fit_come_first(player):
    recall = WordOffers(player.setup()).recall
    rows = [Row("noise", "ybybb"), Row("", "bbggg"), Row("", "ggggg")]
    offers = recall.likeliest(rows, 1, "brain")
    assert len(offers) == 5
    assert "chain" in offers
    assert all(slow.colours(word, "brain") == "bbggg" for word in offers)
    assert slow.colours("noise", offers[0]) == "ybybb"


def test_a_weeks_grids_show_a_fixed_opener(player):
    player.add("".join(grid(day, "pious", answer) for day, answer in ANSWERS.items()))
    setup = player.setup()
    recall = WordOffers(setup).recall
    for game in games_without_words(setup, 7):
        assert recall.likeliest(game.rows, 0, game.answer)[0] == "pious"


def test_only_the_words_that_are_picked_are_stored(run, player, fill_in):
    player.add(grid(1700, "noise", "chain", "brain") + grid(1701, "eight", "diver", "rider"))
    player.add(grid(1702, "noise", "crowd", "cloud"))
    before = player.export()
    assert "Word for row" not in fill_in("n|")
    fill_in("|||-|-|")
    assert player.export() == before
    text = fill_in("|slate|north|/undo|noise|chain||diver|\t|")
    assert "SLATE would have shown bbgbb, not ybybb" in text
    assert re.search(r"Word for row 2 \(bbggg; Tab: [A-Z, ]*CHAIN", text)
    export = player.export()
    assert "noise ybybb\nchain bbggg\nbrain ggggg\n" in export
    assert "🟨🟩⬛⬛⬛\ndiver ygbgg\nrider ggggg\n" in export
    assert "noise bybbb\n🟩⬛🟩⬛🟩\n" in export  # It was picked with Tab, before the input ended.
    assert (stats(run)["games"], stats(run)["rated"]) == (3, 1)


def test_with_no_stored_answer_the_winning_word_is_asked_first(player, fill_in):
    player.add(grid(1800, "noise", "chain", "brain", answer="brain"))
    text = fill_in("|brain|noise chain|")
    assert text.index("Your winning word") < text.index("Word for row 1 (ybybb; Tab:")
    assert "noise ybybb\nchain bbggg\nbrain ggggg\n" in player.export()


def test_a_win_in_one_needs_no_question_and_is_stored(player, fill_in):
    player.add(grid(1700, "brain"))
    assert "Word for row" not in fill_in("|")
    assert "brain ggggg" in player.export()


def test_undo_goes_back_into_the_game_before(player, fill_in):
    player.add(grid(1700, "noise", "brain") + grid(1701, "rider") + grid(1702, "noise", "cloud"))
    fill_in("|north|/undo|noise|-|")
    assert "noise ybybb\nbrain" in player.export()


def test_a_word_that_is_undone_leaves_the_journal_again(player, fill_in):
    player.add(grid(1700, "noise", "brain") + grid(1702, "noise", "cloud"))
    before = player.export()
    fill_in("|north|/undo|/quit|")
    assert player.export() == before


def test_a_partly_filled_game_takes_all_its_words(player, fill_in):
    player.add(grid(1700, "noise", "chain", "brain"))
    fill_in("|noise|-|")
    text = fill_in("|north chain brain|noise chain brain|")
    assert "It has NOISE so far" in text
    assert "row 1 is already NOISE" in text
    assert "noise ybybb\nchain bbggg\nbrain ggggg" in player.export()


def test_a_lost_grid_needs_its_answer(player, fill_in):
    words = [f"{letter}atch" for letter in "bchlmp"]
    player.add(grid(1800, *words, answer="watch"))
    fill_in(f"|watch|{' '.join(words)}|")
    assert "patch bgggg\nresult: lost in 6\nanswer: watch" in player.export()


def test_a_score_takes_just_as_many_words(player, fill_in):
    player.add("Wordle 1,700 3/6")
    text = fill_in("|noise|brain noise chain|noise chain|")
    assert "it cannot have 2 words" in text
    assert "would have ended the game" in text
    assert "noise ybybb\nchain bbggg\nbrain ggggg\nresult: won in 3" in player.export()


def test_words_must_agree_with_a_games_letters(player, fill_in):
    player.add("date: 2026-02-13\ngrey: ose\nyellow: ni\nbrain ggggg\nresult: won in 2")
    assert "do not agree" in fill_in("|slate|noise|")
    assert "noise ybybb\nbrain ggggg\nresult: won in 2" in player.export()
    assert "grey" not in player.export()


def test_a_script_is_asked_nothing_and_is_told_what_was_left_out(run, player):
    player.add(grid(1700, "noise", "brain"), "date: 2026-01-01\ngeode ggggg")
    result = run("review", "--last", 7, stdin="y\nnoise\n")
    assert "Word for row" not in result.out
    assert "left out 1 recent game whose words are not all known: 2026-02-13" in result.err


def test_todays_game_is_not_asked_about_without_spoilers(player):
    player.add(grid(today(), "noise", "brain", answer="brain"))
    assert games_without_words(player.setup(), 7)
    assert not games_without_words(player.setup(overrides={"no-spoilers": "on"}), 7)


def test_a_pasted_grid_gets_offers_only_once_its_game_is_over(run):
    begun = said(run, "🟨⬛🟨⬛⬛\ny\n", "--puzzle", 1700)
    assert "Word for row 1 (ybybb):" in begun
    whole = said(
        run, grid(1700, "noise", "chain", "brain").replace("\n\n", "\n") + "y\nnoise\nchain\n"
    )
    assert re.search(r"Word for row 1 \(ybybb; Tab: [A-Z, ]*NOISE", whole)
    assert "Solved in 3" in whole


@pytest.mark.parametrize(("first_word", "answer"), [("noise", "brain"), ("chain", None)])
def test_the_days_answer_is_filled_in_only_if_it_fits_the_games_words(player, first_word, answer):
    player.add(f"date: 2026-02-13\n{first_word} ybybb\n🟩🟩🟩🟩🟩")
    (game,) = games_without_words(player.setup(), 7)
    assert (game.stored.day, game.answer) == (1700, answer)
