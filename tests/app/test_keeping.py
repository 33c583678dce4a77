"""Which settled games are offered to the journal, in what form, and for which day."""

import pytest
from games_of_hydra import DAY, game_of, settled, setup_of, two_boards

from wordle_helper import WordleError
from wordle_helper.app import Home
from wordle_helper.app.keeping import journal_game, offer_after_review, offer_for, wrong_day_notice
from wordle_helper.app.kept_games import KeptGames
from wordle_helper.app.session import Session
from wordle_helper.home import answers, journal, preferences
from wordle_helper.reading.record import StatedResult
from wordle_helper.rules.days import date_of, today
from wordle_helper.rules.game import Count

ULTRA_HARD = {"hard": True, "ultra_hard": True}


@pytest.fixture
def setup(home):
    return setup_of(Home.at(home))


def store(setup, game, **changes):
    game = journal_game(game)._replace(**changes)
    journal.keep(setup.home, game)
    return game


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (two_boards("crony hydra"), "keeps only Wordle, and this game has several boards"),
        ("slte/a/ hydra", "how many guesses it took: add a line such as 'result: won in N'"),
        ("slate", "not finished: no row is all green, and guesses are left"),
        ("slate hydra crony", "row 2 wins the game, but more rows follow it"),
        ("hydra slate hydra", "row 1 wins the game, but more rows follow it"),
    ],
)
def test_a_game_that_the_journal_cannot_hold_is_refused_with_its_reason(game, cause):
    with pytest.raises(WordleError, match=cause):
        journal_game(settled(game))


ROWS_NOT_KEPT = "its rows are not kept, since some of its guesses were never entered"


@pytest.mark.parametrize(
    ("game", "guesses", "has_letters", "notices"),
    [
        (game_of("slate s// hydra"), "slate hydra", False, []),
        (game_of("slte|a| hydra"), "hydra", True, []),
        (game_of("slte|a|"), "", True, []),
        (game_of("slate"), "", False, [ROWS_NOT_KEPT]),
        (game_of("slate hydra")._replace(counted=Count(1, 3)), "", False, [ROWS_NOT_KEPT]),
    ],
)
def test_rows_are_kept_unless_their_turns_are_unknown(setup, game, guesses, has_letters, notices):
    offer = offer_for(setup.home, settled(game, day=DAY, is_lost=True))
    assert (offer.game.guesses, bool(offer.game.letters)) == (guesses, has_letters)
    assert offer.notices == notices


@pytest.mark.parametrize(
    ("moves", "rules", "kept_as", "broken"),
    [
        ("slate hydra", {}, (False, False), ""),
        ("slate hydra", ULTRA_HARD, (True, True), ""),
        ("bbybb bbbbb hydra", ULTRA_HARD, (True, True), ""),
        ("slate stale hydra", {"hard": True}, (True, False), ""),
        ("slate stale hydra", ULTRA_HARD, (True, False), "ultra-hard"),
        ("slate moist hydra", ULTRA_HARD, (False, False), "ultra-hard"),
        ("slate moist hydra", {"hard": True}, (False, False), "hard"),
    ],
)
def test_a_game_is_kept_in_the_hardest_mode_that_it_obeyed(setup, moves, rules, kept_as, broken):
    offer = offer_for(setup.home, settled(game_of(moves, **rules), day=DAY))
    notice = f"a guess was not legal in {broken} mode, so the game is not kept as one of that mode"
    assert (offer.game.hard, offer.game.ultra_hard) == kept_as
    assert offer.notices == ([notice] if broken else [])


def test_a_row_that_broke_hard_mode_counts_even_if_it_is_not_kept():
    game = journal_game(settled(game_of("slate moist", hard=True), is_lost=True))
    assert (game.guesses, game.hard) == ("", False)


def test_a_share_is_believed_about_hard_mode():
    game = settled(game_of("slate moist hydra", hard=True), stated=StatedResult(3, True))
    assert journal_game(game).hard


def test_only_a_day_with_another_answer_on_record_contradicts_a_game():
    game = journal_game(settled("hydra", day=DAY))
    assert wrong_day_notice(game, {DAY: "crony"}) == (
        f"the answer on {date_of(DAY)} was CRONY, but this game's is HYDRA, "
        "so its date may be wrong"
    )
    assert not wrong_day_notice(game, {DAY: "hydra"})
    assert not wrong_day_notice(game, {DAY + 1: "crony"})
    assert not wrong_day_notice(game._replace(answer=None), {DAY: "crony"})


def test_a_game_of_another_word_list_is_not_offered(setup):
    assert offer_after_review(setup_of(setup.home, is_wordles=False), settled("hydra")) is None


@pytest.mark.parametrize(("value", "is_offered"), [("on", True), ("ask", True), ("off", False)])
def test_a_reviewed_game_is_offered_unless_keeping_is_off(setup, value, is_offered):
    preferences.put(setup.home, "keep-games", value)
    assert (offer_after_review(setup, settled("hydra")) is not None) == is_offered


@pytest.mark.parametrize(
    ("old", "is_offered"), [("slate hydra", False), ("bbybb ggggg", True), ("stale hydra", True)]
)
def test_a_kept_game_is_offered_again_only_for_more_than_its_mode(setup, old, is_offered):
    store(setup, settled(old, day=DAY))
    game = settled(game_of("slate hydra", **ULTRA_HARD), day=DAY)
    assert (offer_after_review(setup, game) is not None) == is_offered


@pytest.mark.parametrize(
    ("old", "changes", "days_ago"),
    [
        ("slate hydra", {"day": today() - 5, "won": False}, 5),
        ("slate hydra", {"day": None, "won": False}, 0),
        ("bbybb ggggg", {"day": today()}, 0),
        ("crony hydra", {"day": today()}, 0),
        ("crony hydra", {"day": today() - 5}, 0),
        ("crony hydra", {"day": today(), "answer": "hydro"}, None),
    ],
)
def test_an_undated_game_gets_the_day_of_its_other_version_or_today(setup, old, changes, days_ago):
    store(setup, settled(old), **changes)
    offer = offer_after_review(setup, settled("slate hydra"))
    assert (offer and today() - offer.game.day) == days_ago


@pytest.mark.parametrize(("answer", "is_offered"), [("hydra", True), ("crony", False)])
def test_today_is_not_proposed_if_it_had_another_answer(setup, answer, is_offered):
    answers.put(setup.home, {today(): answer})
    assert (offer_after_review(setup, settled("hydra")) is not None) == is_offered


def test_today_is_the_only_day_if_every_earlier_one_is_known_to_have_had_another_answer(setup):
    answers.put(setup.home, dict.fromkeys(range(today() - 1), "cigar"))
    assert not offer_after_review(setup, settled("hydra")).is_the_only_day
    answers.put(setup.home, {today() - 1: "cigar"})
    assert offer_after_review(setup, settled("hydra")).is_the_only_day
    assert not offer_after_review(setup, settled("slate", is_lost=True)).is_the_only_day


SIX_MISSES = "slate crony quiet begin moist hardy"


def at_the_end_of(setup, game):
    session = Session(setup_of(setup.home, is_wordles=False), game.state)
    return session, KeptGames(session)


def test_a_kept_game_stays_until_its_clues_change(setup):
    game = settled("slate hydra", day=DAY)
    session, kept = at_the_end_of(setup, game)
    assert not kept.has_this_game
    assert kept.keep(offer_for(setup.home, game)) == []
    session.take_setup(session.setup.with_preference("no-spoilers", "on"))
    assert (kept.has_this_game, journal.games(setup.home)) == (True, [journal_game(game)])
    kept.keep(offer_for(setup.home, game))
    session.undo()
    assert (kept.has_this_game, journal.games(setup.home)) == (False, [])


def test_keeping_a_game_beside_its_other_version_gives_every_notice(setup):
    old = store(setup, settled("hydra", day=0))
    game = settled(game_of("slate moist hydra", hard=True), day=0)
    notices = at_the_end_of(setup, game)[1].keep(offer_for(setup.home, game))
    starts = "the answer on 2021-06-19 was CIGAR", "a guess was not legal", "two different games"
    assert [n.startswith(start) for n, start in zip(notices, starts, strict=True)] == [True] * 3
    assert journal.games(setup.home) == [old, journal_game(game)]


def test_an_answer_that_is_named_later_undoes_no_choice_and_loses_no_detail(setup):
    lost = settled(SIX_MISSES, day=DAY)
    store(setup, settled("bbybb ggggg", day=DAY))  # The player chooses to replace this one.
    store(setup, lost, archive=True)  # This copy is merged.
    _, kept = at_the_end_of(setup, lost)
    kept.keep(offer_for(setup.home, lost), replace=True)
    named = lost._replace(answers=("hydra",))
    kept.add_answer(offer_for(setup.home, named))
    assert journal.games(setup.home) == [journal_game(named)._replace(archive=True)]
