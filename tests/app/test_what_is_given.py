"""How the core takes names, replies and stored answers."""

import pytest
from core import enter, finish
from support import WON, share

from wordle_helper.app import keeping, past, told
from wordle_helper.app.backup import Backup
from wordle_helper.app.session_preferences import prefer
from wordle_helper.app.settling import Settler
from wordle_helper.app.short_turns import hidden_guesses, read_turn
from wordle_helper.app.state import read_record
from wordle_helper.errors import WordleError
from wordle_helper.home import answers
from wordle_helper.home.unfinished import Unfinished
from wordle_helper.reading.text import Source
from wordle_helper.rules.days import date_of, today
from wordle_helper.rules.game import Turn


def test_past_answers_are_stale_a_week_after_the_last_stored_one(player):
    answers.put(player.home, {today() - 8: "testy"})
    player.add("abbey ggggg", day=today() - 1)  # One's own game says nothing of the days between.
    assert past.stale_since(player.game()) == today() - 8
    answers.put(player.home, {today() - 7: "zesty"})
    assert past.stale_since(player.game()) is None


def test_a_lost_game_takes_the_days_answer_unless_past_answers_are_off(player, write):
    answers.put(player.home, {1700: "abbey"})
    another_games = {"wordles_past": False, "past": [str(write(f"{date_of(1700)} abbey"))]}
    for lists, answer in (({}, "abbey"), ({"wordles_past": False}, None), (another_games, None)):
        session = player.game("crane bbyby\n" * 6, day=1700, lists=lists)
        assert finish(session).answers == (answer,)


@pytest.mark.parametrize("rows", [WON, WON + "abbey ggggg", "⬛⬛🟨⬛🟨\n⬛🟨🟩🟨🟨\nabbey ggggg"])
def test_a_game_of_rows_is_counted_to_its_win_with_no_question(player, rows):
    session = player.game(rows)
    result = Settler(session.setup.lexicon).settle(told.at_the_prompts(session)).result
    assert (result.won, result.guesses) == (True, 3)


def test_an_endless_number_is_refused_as_a_count_of_guesses(player):
    session = player.game("grey: stilmoud\nabbey ggggg", at_the_prompts=True)
    with pytest.raises(WordleError):
        finish(session, "9" * 5000)


def test_a_stray_letter_is_a_bad_colour_and_two_are_a_short_word(player):
    session = player.game(rules={"boards": 2})
    with pytest.raises(WordleError, match="is not a colour"):
        read_turn(session, "q bbbbb", lambda: "crane")
    with pytest.raises(WordleError, match="letters"):
        read_turn(session, "qu bbbbb", lambda: "crane")


def test_only_a_file_with_no_clues_is_said_to_have_none(player):
    for text, notices in ((WON, ()), ("", ("game.txt: no clues in it",))):
        assert read_record(player.setup(), Source.of(text, "game.txt")).notices == notices


@pytest.mark.parametrize(("boards", "is_hard"), [(1, True), (2, False)])
def test_preferring_hard_mode_changes_only_a_game_of_one_board(player, boards, is_hard):
    session = player.game(rules={"boards": boards})
    prefer(session, "hard", "on")
    assert session.game.rules.hard == is_hard
    assert player.game().game.rules.hard


def test_giving_up_after_a_win_leaves_it_won(player):
    session = player.game(WON)
    session.give_up()
    assert finish(session).result.won


def test_why_says_that_a_fitting_word_was_probably_played(open_game):
    position = enter(open_game(), "|salet|").position
    assert "you probably played it, in round 1" in position.why("salet")[0]


def test_only_an_everyday_guess_is_said_to_rule_out_an_answer(open_game):
    position = enter(open_game(), "|salet|").position
    assert position.might_rule_out("leats") == (1, "least")
    assert position.might_rule_out("taels") is None  # Only SALET would.


@pytest.mark.parametrize(("sequence", "hidden"), [(True, {0: "CRANE"}), (False, {})])
def test_only_a_sequence_game_asks_for_colours_that_were_not_shown(player, sequence, hidden):
    session = player.game(rules={"boards": 2, "sequence": sequence})
    session.add_turn(Turn("crane", ("ggggg", "")))
    assert hidden_guesses(session) == hidden


def test_a_named_answer_colours_a_file_of_bare_words(player):
    setup, documents = player.setup(), [Source.of("crane\nkebab\nabbey\n")]
    given = told.in_documents(setup, documents, ["abbey"], lambda record, *_: record)
    assert given.state.game.turns == player.game(WON).game.turns


def test_six_rows_with_no_win_are_a_loss_whatever_letters_came_too(player):
    session = player.game("grey: stilmoud\n" + "crane bbyby\n" * 6, at_the_prompts=True)
    result = finish(session).result
    assert (result.won, result.is_over, result.guesses) == (False, True, 6)


def test_a_list_that_is_not_english_has_no_meanings_to_show(player, write):
    position = player.game(lists={"words": str(write("huevo\nperro\nqueso\nabbey\n"))}).position
    assert position.meaning_if_little_known("abbey") == ""


def test_several_answers_may_be_named_in_one_text(player):
    assert told.named_answers(player.setup(), ["abbey,crane"]) == ("abbey", "crane")


def test_only_wordle_itself_has_a_puzzle_number(player):
    assert player.game(day=1700).puzzle == 1700
    assert player.game(rules={"boards": 2}).puzzle is None


def test_a_revealed_position_may_be_shown_without_spoilers(player):
    session = player.game("crane bbyby", overrides={"no-spoilers": "on"})
    assert not session.may_spoil
    session.position.is_revealed = True
    assert session.may_spoil


def test_undo_takes_back_a_row_that_the_game_started_with(open_game):
    session = open_game("crane bbyby", "kebab bygyy")
    session.undo()
    assert [turn.guess for turn in session.game.turns] == ["crane"]


def test_an_unfinished_game_is_offered_only_to_an_empty_game(player, open_game):
    file = Unfinished.new(player.home, today())
    file.write("crane bbyby\n")
    file.let_go()
    assert not list(Backup(open_game("slate bbyby")).offers())
    assert len(list(Backup(open_game()).offers())) == 1


def test_an_undated_game_that_matches_todays_grid_is_offered_for_today(player):
    player.add(share(today(), "bbyby bygyy ggggg"))
    setup = player.setup()
    given = told.in_words(setup, ["crane kebab abbey"])
    settled = Settler(setup.lexicon, dates_by_answer=False).without_asking(given)
    assert keeping.offer_after_review(setup, settled).game.day == today()
