"""The real game's past answers: when they are fetched, stored, out of date and looked up."""

import pytest

from wordle_helper import WordleError
from wordle_helper.app import past, preferences
from wordle_helper.home import answers, update
from wordle_helper.rules.days import date_of, today
from wordle_helper.words.english import BUNDLED_THROUGH
from wordle_helper.words.history import History

DAILY = {"overrides": {"daily-update": "on"}}
NO_PAST = {"lists": {"wordles_past": False}}
TWO_BOARDS = {"rules": {"boards": 2}}


@pytest.fixture(autouse=True)
def usual_sources_are_missing_files(monkeypatch, home):
    """No test here can reach the real sources."""
    for name in ("DEFAULT_SOURCE", "SECOND_SOURCE"):
        monkeypatch.setattr(update, name, str(home / "missing.txt"))


def test_the_player_is_asked_about_the_daily_fetch_only_until_they_have_chosen(player):
    preferences.put(player.home, "update-source", "http://127.0.0.1/answers.txt")
    assert past.host_to_ask_about(player.home) == "127.0.0.1"
    preferences.put(player.home, "daily-update", "off")
    assert past.host_to_ask_about(player.home) is None


@pytest.mark.parametrize(
    ("options", "is_due"),
    [(DAILY, True), ({}, False), (DAILY | NO_PAST, False), (DAILY | TWO_BOARDS, False)],
)
def test_a_fetch_is_due_only_by_consent_and_where_past_answers_count(open_game, options, is_due):
    assert past.is_fetch_due(open_game(**options)) == is_due


def test_the_daily_fetch_stores_the_answers_of_the_preferred_source(open_game, player, write):
    preferences.put(player.home, "update-source", str(write("2026-02-13 brain\n")))
    assert past.daily_fetch(player.home).added == 1
    assert answers.known(player.home) == [(1700, "brain")]
    assert not past.is_fetch_due(open_game(**DAILY))


def test_a_fetch_that_fails_is_not_due_again_until_tomorrow(open_game, player, monkeypatch):
    session, tomorrow = open_game(**DAILY), today() + 1
    assert past.daily_fetch(player.home) is None
    assert not past.is_fetch_due(session)
    monkeypatch.setattr(past, "today", lambda: tomorrow)
    assert past.is_fetch_due(session)


def test_with_a_damaged_store_no_fetch_is_due_and_the_bundled_answers_are_the_last(open_game, home):
    session = open_game(day=1700, **DAILY)
    home.mkdir()
    (home / "journal.sqlite3").write_text("This is no database. " * 10)
    assert not past.is_fetch_due(session)
    assert past.daily_fetch(session.setup.home) is None
    assert past.stale_since(session) == BUNDLED_THROUGH


def test_a_game_has_a_stored_answer_only_if_it_is_an_earlier_days_wordle(open_game, player):
    answers.put(player.home, {today() - 2: "rider", today() - 1: "brain", today(): "cloud"})
    assert past.stored_answers(open_game(day=today() - 1)) == ["brain"]
    assert past.stored_answers(open_game(day=today() - 1, **TWO_BOARDS)) == []
    assert past.stored_answers(open_game()) == []


@pytest.mark.parametrize(("options", "day"), [({}, 1700), (NO_PAST, None)])
def test_a_game_takes_newly_stored_answers_if_past_answers_count(open_game, player, options, day):
    session = open_game(day=1701, **options)
    answers.put(player.home, {1700: "brain"})
    past.take_stored_answers(session)
    assert session.dictionary.used.get("brain") == day


@pytest.mark.parametrize(
    ("days_later", "options", "last"),
    [(7, {}, None), (8, {}, BUNDLED_THROUGH), (8, NO_PAST, None), (8, TWO_BOARDS, None)],
)
def test_past_answers_are_out_of_date_after_a_week(open_game, days_later, options, last):
    assert past.stale_since(open_game(day=BUNDLED_THROUGH + days_later, **options)) == last


def test_a_stored_answer_keeps_them_up_to_date_but_an_own_game_does_not(open_game, player):
    player.add("date: 2026-02-13\nbrain ggggg")
    assert past.stale_since(open_game(day=1701)) == BUNDLED_THROUGH
    answers.put(player.home, {1700: "brain"})
    assert past.stale_since(open_game(day=1701)) is None
    assert past.stale_since(open_game(day=1708)) == 1700


def test_a_named_list_of_last_weeks_answers_is_up_to_date_for_any_later_day(open_game, write):
    path = write(f"{date_of(today() - 7)} brain\n")
    assert past.stale_since(open_game(day=today() + 30, lists={"past": [path]})) is None


def test_an_answer_that_replaces_another_is_stored_with_a_notice(player):
    home, lexicon, day = player.home, player.setup().lexicon, today()
    assert past.record_answer(home, lexicon, "brain", day) == []
    assert past.record_answer(home, lexicon, "brain", day) == []
    assert past.record_answer(home, lexicon, "rider", day) == [
        f"that takes the place of the answer stored for {date_of(day)}"
    ]
    assert answers.known(home) == [(day, "rider")]


@pytest.mark.parametrize(
    ("word", "day", "cause"),
    [
        ("brian", 1700, "'brian' is not in the word list"),
        ("brain", 99_999, f"{date_of(99_999)} has not come yet"),
        ("brain", 0, "the answer on 2021-06-19 was CIGAR, not BRAIN"),
    ],
)
def test_an_answer_that_cannot_be_true_is_not_stored(player, word, day, cause):
    with pytest.raises(WordleError, match=cause):
        past.record_answer(player.home, player.setup().lexicon, word, day)
    assert answers.known(player.home) == []


@pytest.mark.parametrize(
    ("word", "before", "uses"),
    [
        ("brain", 1800, (True, [10, 1700], 1700)),
        ("brain", 1700, (True, [10], BUNDLED_THROUGH)),
        ("brain", 10, (False, [], 9)),
        ("rider", 1800, (True, [], 1700)),
        ("cloud", 1800, (False, [], 1700)),
    ],
)
def test_a_words_uses_are_those_known_before_the_day(player, word, before, uses):
    history = History(frozenset([(10, "brain"), (1700, "brain")]), {"rider": BUNDLED_THROUGH})
    assert past.uses(player.setup().lexicon._replace(history=history), word, before) == uses
