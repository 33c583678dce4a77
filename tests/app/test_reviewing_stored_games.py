"""Which games may be reviewed or played again, and what the player is told of the others."""

import pytest
from core import enter
from small_wordle import WORDS, game, player_of
from support import share

from wordle_helper import WordleError
from wordle_helper.advice import Settings
from wordle_helper.app import reviews
from wordle_helper.app.practice import NotStoredError, answer_on
from wordle_helper.home import answers
from wordle_helper.rules.days import date_of, today
from wordle_helper.rules.result import Result, Verdict

NO_SPOILERS = {"no-spoilers": "on"}
GRID = "bbbyb ggggg"


@pytest.fixture
def player(home, tmp_path, monkeypatch):
    return player_of(WORDS, home, tmp_path, monkeypatch)


def refusal(action, *arguments):
    """The message of the error that the call raises, or nothing."""
    try:
        action(*arguments)
    except WordleError as error:
        return str(error)
    return ""


@pytest.mark.parametrize(
    ("clues", "rules", "overrides", "cause"),
    [
        ("match ggggg", {}, NO_SPOILERS, ""),
        ("fuzzy bbbbb", {}, {}, "no row is all green: if the game was lost, add"),
        ("grey: z", {}, {}, ""),
        ("grey: z", {}, NO_SPOILERS, "so finish the game first"),
        ("match ggggg bgggg", {"boards": 2}, {}, ""),
        ("match ggggg bgggg", {"boards": 2}, NO_SPOILERS, "a review names the words that fit"),
        ("match ggggg bgggg", {"boards": 2, "max_guesses": 1}, NO_SPOILERS, ""),
    ],
)
def test_an_unknown_answer_stops_a_review_of_one_board_or_one_that_would_spoil_the_game(
    player, clues, rules, overrides, cause
):
    session = player.game(clues, rules=rules, overrides=overrides)
    said = refusal(reviews.check_can_be_reviewed, session.setup, reviews.game_so_far(session))
    assert cause in said
    assert bool(said) == bool(cause)


def test_a_journal_with_nothing_to_review_says_what_it_lacks(player):
    def lack(day=None):
        with pytest.raises(reviews.NoGamesError) as caught:
            reviews.from_the_journal(player.setup(), day)
        return str(caught.value)

    assert lack() == lack(1700) == "the journal is empty"
    player.add(share(1700, GRID))
    assert lack(0) == "the journal has no game for 2021-06-19"
    assert lack() == "the journal has the score, but not the words that were played"
    assert lack(1700).startswith(f"the journal has the score for {date_of(1700)}, but not")


def test_the_journal_gives_one_day_or_the_last_games_with_words_or_them_all(player):
    def names(**choice):
        return [one.name for one in reviews.from_the_journal(player.setup(), **choice)]

    undated = (game(None, word) for word in ("hatch", "latch"))
    player.add(*undated, game(1700, "match"), game(1701, "batch"), share(1702, GRID))
    first, second = date_of(1700), date_of(1701)
    assert names() == ["Undated 1", "Undated 2", first, second]
    assert (names(last=1), names(last=2), names(day=1700)) == ([second], [first, second], [first])


@pytest.mark.parametrize("day", [1700, None])
def test_a_stored_loss_has_its_own_answer_unless_another_is_named(player, day):
    player.add(game(day, "fuzzy " * 6, answer="match") + "answer: match")
    for named, answer in (([], "match"), (["HATCH"], "hatch")):
        (lost,) = reviews.from_the_journal(player.setup(), answer=named)
        assert lost.answers == (answer,)


def test_a_stored_game_is_not_dated_by_its_answer(player):
    player.add(game(None, "match"))
    answers.put(player.home, {today() - 1: "match"})
    assert [one.day for one in reviews.from_the_journal(player.setup())] == [None]


def test_recent_games_that_lack_their_words_are_named_up_to_five(player):
    def notices(last):
        return reviews.left_out_games_notices(player.setup(), last)

    start = "recent game{} whose words are not all known:"
    player.add("result: won in 3\nanswer: hatch", game(1710, "match"))
    assert notices(1) == []
    assert notices(2) == [f"left out 1 {start.format('')} one with no day"]
    player.add(*(share(day, GRID) for day in range(1700, 1707)))
    (notice,) = notices(8)
    assert notice.startswith(f"left out 7 {start.format('s')} {date_of(1700)}, ")
    assert [date_of(day) in notice for day in range(1700, 1707)] == [True] * 5 + [False] * 2


@pytest.mark.parametrize(
    ("overrides", "days_ago", "is_a_spoiler"),
    [
        (NO_SPOILERS, -1, True),
        (NO_SPOILERS, 0, True),
        (NO_SPOILERS, 1, False),
        (NO_SPOILERS, None, False),
        ({}, 0, False),
    ],
)
def test_only_a_game_from_today_on_is_a_spoiler(player, overrides, days_ago, is_a_spoiler):
    session = player.game("match ggggg", overrides=overrides)
    state = session.state._replace(given_day=None if days_ago is None else today() - days_ago)
    settled = reviews.game_so_far(session)._replace(state=state)
    assert reviews.is_a_spoiler(session.setup, settled) == is_a_spoiler


@pytest.mark.parametrize(
    ("answer", "result", "has_a_par"),
    [
        ("match", Result.lost(6), True),
        ("match", Result(Verdict.UNFINISHED, 1, 6), False),
        ("match", None, False),
        ("qqqqq", Result.lost(6), False),
        (None, Result.lost(6), False),
    ],
)
def test_par_is_told_only_of_a_game_that_is_over_and_has_a_real_answer(
    player, answer, result, has_a_par
):
    session = player.game("fuzzy bbbbb")
    settled = reviews.game_so_far(session)._replace(answers=(answer,), result=result)
    assert reviews.on_par(settled, session.dictionary).startswith("Estimated par") == has_a_par


def test_only_the_search_the_vocabulary_and_the_bans_affect_a_review(player):
    search = Settings("entropy", top=1, exact=True)
    setup = player.setup(search=search, ban=["climb"], overrides={"openers": "fuzzy"})
    expected = Settings(exact=True, everyday=True, banned=frozenset(["climb"]))
    assert reviews.review_settings(setup) == expected
    assert reviews.review_settings(reviews.without_exact_search(setup)) == expected._replace(
        exact=False
    )


def test_one_board_is_judged_by_fair_chances_and_several_by_their_own(player):
    setup = player.setup()
    reviewer, lexicon = reviews.Reviewer(setup), setup.lexicon
    assert reviewer.coach().dictionary.weights == lexicon.fair().weights
    assert reviewer.coach(2).dictionary.weights == lexicon.for_boards(2).weights
    assert lexicon.fair().weights != lexicon.for_boards(2).weights


def test_the_advice_that_excuses_a_guess_is_that_of_the_games_own_day(player):
    setup, reviewer = player.setup(), reviews.Reviewer(player.setup())
    undated = player.game(chat=share(today(), GRID)).state._replace(given_day=None)
    with_another_days_grid = reviewer.advice_context(undated._replace(begun_on=today() - 1))
    assert (with_another_days_grid.knows_the_day, with_another_days_grid.has_grids) == (False,) * 2
    assert with_another_days_grid.dictionary().weights == setup.lexicon.fair().weights
    dated = reviewer.advice_context(player.game(day=1700).state)
    assert dated.dictionary().weights == setup.lexicon.on(1700).weights


def test_the_helpers_game_is_added_only_on_request(player):
    session = player.game("blimp bbbyb\nmatch ggggg")
    setup, settled = session.setup, reviews.game_so_far(session)
    for rated in (reviews.Reviewer(setup).review(settled), reviews.review_so_far(session)):
        assert (rated.helper, rated.notices) == (None, ())
    assert reviews.review_game(setup, settled, adds_the_helper=True).helper.board.answer == "match"


@pytest.mark.parametrize(
    ("result", "is_refused"),
    [(Result(Verdict.WON, 3, 6), True), (Result.lost(6), False), (None, False)],
)
def test_a_win_is_not_reviewed_with_fewer_rows_than_it_took(player, result, is_refused):
    session = player.game("fuzzy bbbbb\nblimp bbbyb")
    settled = reviews.game_so_far(session, ["match"])._replace(name="Monday", result=result)
    cause = "Monday: a review needs whole rows, and some of the guesses are not known"
    assert refusal(reviews.review_game, session.setup, settled) == (cause if is_refused else "")


@pytest.mark.parametrize("greys", ["blip", "bli"], ids=["every letter", "one forgotten"])
def test_a_review_of_rounds_says_which_words_it_takes_them_for(player, greys):
    session = enter(player.game(at_the_prompts=True), f"{greys}|m|", "match ggggg")
    rated = reviews.review_so_far(session)
    assert [turn.turn.guess for turn in rated.turns] == ["blimp", "match"]
    assert rated.notices == ("this takes your guesses to be BLIMP and MATCH",)


def test_only_an_earlier_day_with_a_stored_answer_can_be_played_again(player):
    answers.put(player.home, {today() - 1: "match", today(): "hatch"})
    setup = player.setup()
    assert answer_on(setup, today() - 1) == "match"
    for day in (today(), today() + 1):
        cause = f"only earlier days can be played here, and {date_of(day)} is not one"
        assert refusal(answer_on, setup, day) == cause
    with pytest.raises(NotStoredError, match=f"the answer on {date_of(today() - 2)} is not stored"):
        answer_on(setup, today() - 2)
