"""Which past answers are taken from a source, and which of them count. Every source is a file."""

import json

import pytest
from stored_games import WHOLE

from wordle_helper.errors import WordleError
from wordle_helper.home import answers, journal, update
from wordle_helper.rules.days import date_of, today
from wordle_helper.words.english import BUNDLED_THROUGH

WORDS = ["abode", "geode", "gofer", "gauge", "oxide"]


def table(*rows):
    return "date,word\n" + "".join(f"{date_of(day)},{word}\n" for day, word in rows)


@pytest.fixture(autouse=True)
def usual_sources(monkeypatch, tmp_path):
    """The two usual sources, as files that do not exist yet."""
    paths = tmp_path / "first", tmp_path / "second"
    monkeypatch.setattr(update, "DEFAULT_SOURCE", str(paths[0]))
    monkeypatch.setattr(update, "SECOND_SOURCE", str(paths[1]))
    return paths


@pytest.fixture
def take(player, write):
    return lambda text, **options: update.update(player.home, str(write(text)), **options)


@pytest.mark.parametrize(("before", "added"), [(None, 2), (-1, 1), (0, 2), (2, 2)])
def test_only_answers_before_both_today_and_a_named_day_are_stored(take, before, added):
    text = table(*enumerate(WORDS, today() - 2))
    updated = take(text, before=None if before is None else today() + before)
    assert updated == (added, 0, today() - 3 + added, [])


def test_a_source_with_no_past_day_adds_nothing_and_makes_no_home(take, home):
    assert take(table((today(), "abode"))).text == "Added 0 past answers."
    assert not home.exists()


def test_an_update_says_what_it_added_and_corrected(take):
    through = f"They run through {date_of(1601)}."
    assert take(table((1601, "abode"))).text == f"Added 1 past answer. {through}"
    updated = take(table((1599, "gofer"), (1600, "abode"), (1601, "geode")))
    assert updated.text == f"Added 2 past answers, and corrected 1 day. {through}"


def test_two_answers_for_a_day_matter_only_once_it_is_past(take):
    assert take(table((1600, "gofer"), (today(), "abode"), (today(), "geode"))).added == 1
    with pytest.raises(WordleError, match=f"two answers for {date_of(today() - 1)}"):
        take(table((today() - 1, "abode"), (today() - 1, "geode")))


def test_a_quarter_of_a_sources_words_may_be_unknown_but_no_more(take):
    assert take(table(*enumerate(["apfel", *WORDS[:3]], 1600))).added == 4
    with pytest.raises(WordleError, match="not Wordle's answers"):
        take(table(*enumerate(["apfel", "wolke", *WORDS], 1600)))


def test_a_files_words_with_no_date_are_skipped_with_a_notice(take):
    updated = take(table((1600, "abode")) + ",geode\n,gofer\n")
    (notice,) = updated.notices
    assert updated.added == 1
    assert notice.endswith("list.txt: skipped 2 words with no date")


def test_a_number_over_a_thousand_days_ahead_is_no_puzzles(take):
    assert take(json.dumps({323: "canny", today() + 1000: "gecko"})).added == 1
    with pytest.raises(WordleError, match="needs dates or puzzle numbers, but the option 'past'"):
        take(json.dumps({323: "canny", today() + 1001: "gecko"}))


def test_an_address_of_another_kind_is_refused(player, write):
    address = write(table((1600, "abode"))).as_uri()
    with pytest.raises(WordleError) as caught:
        update.update(player.home, address)
    assert str(caught.value) == f"{address}: a source is a file, or an http or https address"


def test_if_both_usual_sources_fail_the_error_names_both(player, usual_sources):
    with pytest.raises(WordleError) as caught:
        update.update(player.home)
    first, second = str(caught.value).split("; and ")
    assert first.startswith(str(usual_sources[0]))
    assert second.startswith(str(usual_sources[1]))


def test_if_one_usual_source_fails_a_notice_names_it(player, usual_sources):
    usual_sources[1].write_text(table((1600, "abode")) + ",geode\n")
    failure, remark = update.update(player.home).notices
    assert failure.startswith(str(usual_sources[0]))
    assert remark.endswith("second: skipped 1 word with no date")


@pytest.mark.parametrize(
    ("source", "host"),
    [
        ("", "localhost"),
        ("https://me@127.0.0.1:8000/list.txt", "127.0.0.1"),
        ("answers.txt", "answers.txt"),
        ("http://[broken", "http://[broken"),
    ],
)
def test_the_question_of_consent_names_the_host_or_else_the_source(monkeypatch, source, host):
    monkeypatch.setattr(update, "DEFAULT_SOURCE", "https://localhost/list.txt")
    assert update.host_of(source) == host


def test_two_words_that_the_bundled_answers_lack_are_doubted_and_three_refused(take):
    rows = list(enumerate(WORDS[:3], BUNDLED_THROUGH - 1))
    lacking = "given for {}, is not among the answers through 2025-09-29"
    assert [notice.rpartition(": ")[2] for notice in take(table(*rows)).notices] == [
        f"ABODE, {lacking.format('2025-09-28')}",
        f"GEODE, {lacking.format('2025-09-29')}",
    ]
    with pytest.raises(
        WordleError, match=r"list\.txt: GAUGE, given .* nor are 2 more of its words"
    ):
        take(table(*rows, (1000, "gauge")))


def test_a_bundled_answer_outranks_a_stored_one_and_that_a_games(player):
    answers.put(player.home, {0: "abode", 1700: "geode"})
    for day in (1, 1700, 1701):
        journal.keep(player.home, WHOLE._replace(day=day))
    assert answers.known(player.home) == [(1700, "geode"), (1701, "abbey")]
    days = 0, 1, 1700, 1701
    assert list(map(answers.by_day(player.home).get, days)) == ["cigar", "rebut", "geode", "abbey"]
    assert list(map(answers.on_record(player.home).get, days)) == ["cigar", "rebut", "geode", None]
    assert answers.last_day(player.home) == 1700
