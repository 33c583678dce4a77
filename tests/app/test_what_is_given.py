"""How the core takes names, operands, replies and stored answers."""

import pytest
from core import enter, finish, logs_of
from support import WON, share

from wordle_helper.app import config, keeping, past, preferences, told
from wordle_helper.app.backup import Backup
from wordle_helper.app.classic import createWordlist
from wordle_helper.app.grids import is_whole, with_grids
from wordle_helper.app.kept_grids import KeptGrids
from wordle_helper.app.operands import are_clues, are_words, each_file, rows_in
from wordle_helper.app.session_preferences import prefer
from wordle_helper.app.settling import Settler
from wordle_helper.app.short_turns import hidden_guesses, read_turn
from wordle_helper.app.state import read_record
from wordle_helper.app.weighing import Weighing
from wordle_helper.errors import WordleError
from wordle_helper.home import answers, journal
from wordle_helper.home.unfinished import Unfinished
from wordle_helper.reading.text import Source
from wordle_helper.rules.days import date_of, today
from wordle_helper.rules.game import Turn
from wordle_helper.words.languages import LanguageWords, cache


@pytest.mark.parametrize(
    ("rows", "expected"),
    [(["bbyby"] * 5, False), (["bbyby"] * 6, True), (["bbyby", "ggggg"], True)],
)
def test_a_grid_with_no_score_is_whole_with_a_win_or_six_rows(player, rows, expected):
    squares = share(1700, " ".join(rows)).split("\n", 1)[1]
    assert is_whole(read_record(player.setup(), Source.of(squares))) == expected


def test_a_file_with_a_word_for_its_name_is_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert are_words(["games"])
    (tmp_path / "games").write_text(WON)
    assert not are_words(["games"])
    assert not are_words([])


def test_both_names_of_one_player_may_be_typed_in_any_case(player):
    sheet = "Puzzle,Nora,Nor,Ivo\n7,3,,4\n8,,5,4\n"
    opened = player.league(sheet, same=["nor=NORA"])
    assert opened.new_names == {"Nor": "Nora"}
    assert {one.name for one in opened.league.table} == {"Nora", "Ivo"}


@pytest.mark.parametrize("sender", [None, "Nora"])
def test_friends_games_need_a_sender(player, sender):
    with pytest.raises(WordleError, match="names no sender"):
        player.add(share(1700, "bbyby ggggg"), sender=sender, as_friends=True)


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


def test_a_change_of_length_is_announced_only_if_greens_alone_caused_it(player, write):
    def is_announced(clues, **lists):
        notices = player.setup(clues, lists).lexicon.notices
        return any("the clues have 4 places" in notice for notice in notices)

    assert is_announced("green: c...")
    assert not is_announced("cart gbbb")
    assert not is_announced("green: c...", words=str(write("cart\ncove\ncrane\n")))


def test_a_friends_file_with_an_unreadable_game_is_refused(player):
    good, bad = f"date: 2026-03-01\n{WON}", "date: 2026-03-02\ncrane bbyby\nabbey ggg\n"
    state = player.game().state
    assert len(with_grids(state, logs_of(good))[0].grids.games) == 1
    with pytest.raises(WordleError, match="ggg"):
        with_grids(state, logs_of(f"{good}\n{bad}"))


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


def test_the_first_two_operands_decide_between_rows_and_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert rows_in(["crane", "bbyby"]).text == "crane bbyby"
    assert rows_in(["crane", "bbyby", "ir/te", "bbbbb"]).text == "crane bbyby\nir/te bbbbb"
    assert rows_in(["crane"]) is rows_in(["monday", "tuesday.txt"]) is None


def test_a_commands_name_is_a_clue_only_before_colours_or_as_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert are_clues(["solve", "bbybg"])
    assert not are_clues(["solve", "crane"])
    assert not are_clues(["solve"])
    (tmp_path / "solve").write_text(WON)
    assert are_clues(["solve"])


def test_a_named_language_or_list_overrides_the_preferred_language(player, write):
    preferences.put(player.home, "language", "de")
    path = str(write("crane\nabbey\n"))
    for lists in ({"language": "en"}, {"words": path}, {"answers": path}):
        assert player.setup(lists=lists).lexicon.language is None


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


def test_a_row_of_five_letters_brings_a_longer_game_back_to_five(player):
    setup = player.setup(lists={"wordles_past": False}).at_length(6)
    assert setup.other_length_in(Source.of("crane bbyby")) == 5
    assert setup.other_length_in(Source.of("planet bbybyb")) is None


def test_wordles_past_answers_do_not_count_on_two_boards(player):
    answers.put(player.home, {today() - 1: "abbey"})
    assert "abbey" in player.game().dictionary.used
    assert not player.game(rules={"boards": 2}).dictionary.used


def test_openers_are_checked_against_the_preferred_languages_words(player, monkeypatch):
    german = LanguageWords({"küste": 1.0, "blume": 0.5}, frozenset({"küste", "blume"}))
    monkeypatch.setattr(cache, "language_words", lambda *_: german)
    preferences.put(player.home, "language", "de")
    config.put(player.home, "openers", "Küste")
    with pytest.raises(WordleError, match="not in the word list"):
        config.put(player.home, "openers", "crane")
    assert config.values(player.home, "openers") == {"openers": "küste"}


@pytest.mark.parametrize(("second_day", "names"), [(1701, ["log"] * 2), (1700, ["log 1", "log 2"])])
def test_a_file_of_grids_is_one_friends_unless_a_day_comes_twice(player, second_day, names):
    text = f"{share(1700, 'bbyby ggggg')}\n\n{share(second_day, 'ybbbb ggggg')}"
    state, _ = with_grids(player.game().state, logs_of(text))
    assert [game.name for game in state.grids.games] == names


def test_a_friends_file_with_no_grid_is_refused(player):
    with pytest.raises(WordleError, match="no Wordle grid"):
        with_grids(player.game().state, logs_of("Wordle 1,700 3/6"))


def test_several_answers_may_be_named_in_one_text(player):
    assert told.named_answers(player.setup(), ["abbey,crane"]) == ("abbey", "crane")


def test_only_wordle_itself_has_a_puzzle_number(player):
    assert player.game(day=1700).puzzle == 1700
    assert player.game(rules={"boards": 2}).puzzle is None


def test_an_imported_game_is_not_dated_by_a_recent_answer(player):
    answers.put(player.home, {today() - 3: "abbey"})
    player.add(WON)
    assert [game.day for game in journal.games(player.home)] == [None]


def test_a_revealed_position_may_be_shown_without_spoilers(player):
    session = player.game("crane bbyby", overrides={"no-spoilers": "on"})
    assert not session.may_spoil
    session.position.is_revealed = True
    assert session.may_spoil


def test_only_friends_with_a_grid_of_the_games_day_are_on_offer(player):
    for name, day in (("Nora", 1700), ("Ivo", 1699)):
        player.add(f"13/02/2026, 08:10 - {name}: {share(day, 'bbyby ggggg')}", as_friends=True)
    session = player.game(day=1700)
    assert KeptGrids(player.home).names_on_offer(session.setup, session.state) == ["Nora"]


def test_kept_grids_are_clues_only_at_the_prompts(player):
    player.add(f"13/02/2026, 08:10 - Nora: {share(1700, 'bbyby ggggg')}", as_friends=True)
    session = player.game(day=1700)
    state = session.state._replace(takes_kept_grids=True)
    assert not Weighing(session.setup, at_the_prompts=False).evidence(session.setup, state).used


def test_a_named_day_may_go_with_one_undated_game_and_no_day_with_several(player):
    player.add(WON, "testy ggggg")
    player.add("geode ggggg", day=1700)
    assert player.stats().games == 3


def test_undo_takes_back_a_row_that_the_game_started_with(open_game):
    session = open_game("crane bbyby", "kebab bygyy")
    session.undo()
    assert [turn.guess for turn in session.game.turns] == ["crane"]


def test_the_classic_list_has_only_words_of_letters(write):
    assert createWordlist(write("crane\ncr4ne\nx-ray\n")) == (["crane"], 1)


def test_a_folders_own_folders_are_passed_over(tmp_path):
    (tmp_path / "older").mkdir()
    (tmp_path / "game.txt").write_text(WON)
    documents, failures = each_file([str(tmp_path)])
    assert (len(documents), failures) == (1, [])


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
