"""Which games of the journal get a grade, and from which review."""

import sqlite3

import pytest
from small_wordle import WORDS, game, player_of, ratings
from support import share

from wordle_helper.advice import Settings
from wordle_helper.app import grading, reviews
from wordle_helper.app.stats import JournalStats
from wordle_helper.home import answers, journal
from wordle_helper.rules.days import today
from wordle_helper.rules.finished import Rating

WASTEFUL = "climb fuzzy match"  # CLIMB tells all the words apart, so FUZZY wastes a whole guess.
COSTS = (0, 1, 0)


@pytest.fixture
def player(home, tmp_path, monkeypatch):
    return player_of([word for word in WORDS if word != "dizzy"], home, tmp_path, monkeypatch)


def stored_games(player):
    return reviews.from_the_journal(player.setup())


def marked(setup, settled, luck=0.1111, cost=0.5):
    """The game with a review that no coach would give, so that a grade made from it shows."""
    rated = reviews.review_game(setup, settled)
    turns = (one._replace(skill=12, luck=34, cost=cost, luck_guesses=luck) for one in rated.turns)
    return settled, rated._replace(turns=tuple(turns))


MARKED = Rating(12, 34, (0.5, 0.5, 0.5), 0.333)


@pytest.mark.parametrize(
    ("costs", "luck", "total"), [(None, 0.1111, 0.333), ("0.2 0.2 0.2", 0, 0), (None, None, 0)]
)
def test_a_review_with_the_usual_settings_becomes_the_grade_of_that_game_alone(
    player, costs, luck, total
):
    player.add(game(1700, WASTEFUL, costs), game(1701, WASTEFUL), game(1702, "match"))
    setup = player.setup()
    grading.grade(setup, [marked(setup, stored_games(player)[0], luck)])
    assert ratings(player) == [MARKED._replace(luck_guesses=total), None, None]


def test_a_review_with_no_look_ahead_keeps_its_skill_and_charges_no_cost(player):
    player.add(game(1700, WASTEFUL))
    setup = player.setup()
    grading.grade(setup, [marked(setup, stored_games(player)[0], luck=None, cost=None)])
    assert ratings(player) == [Rating(12, 34, (0, 0, 0), 0)]


@pytest.mark.parametrize(
    "options",
    [
        {"ban": ["blimp"]},
        {"overrides": {"vocabulary": "all"}},
        {"search": Settings(exact=True)},
        {"lists": {"wordles_past": False}},
    ],
    ids=["a ban", "all words", "an exact search", "no past answers"],
)
def test_after_a_review_with_other_settings_only_a_game_with_no_grade_is_graded_anew(
    player, options
):
    player.add(game(1700, WASTEFUL), game(1701, WASTEFUL, "0.2 0.2 0.2"))
    setup = player.setup(**options)
    grading.grade(setup, [marked(setup, settled) for settled in stored_games(player)])
    assert [rating.costs for rating in ratings(player)] == [COSTS, (0.2, 0.2, 0.2)]


def test_a_review_with_friends_grids_is_not_the_grade(player):
    player.add(game(1700, WASTEFUL))
    setup = player.setup()
    settled, rated = marked(setup, stored_games(player)[0])
    with_grids = player.game(game(1700, WASTEFUL), chat=share(1700, "bgggg ggggg")).state
    grading.grade(setup, [(settled._replace(state=with_grids), rated)])
    assert ratings(player)[0].costs == COSTS


def test_a_game_on_another_list_grades_nothing(player, write):
    player.add(game(1700, WASTEFUL))
    player.review(game(1700, WASTEFUL), lists={"answers": write("match\nhatch")})
    assert ratings(player) == [None]


def test_an_unfinished_game_does_not_keep_another_from_its_grade(player):
    player.add(game(1700, WASTEFUL))
    setup, unfinished = player.setup(), reviews.game_so_far(player.game("fuzzy bbbbb"))
    grading.grade(setup, [marked(setup, unfinished), marked(setup, stored_games(player)[0])])
    assert ratings(player) == [MARKED]


def test_a_stored_grid_gets_no_grade_while_it_lacks_its_words(player):
    player.add(share(1700, "bbbyb ggggg"))
    player.review(game(1700, "blimp match"))
    assert ratings(player) == [None]


def test_an_export_can_be_imported_after_a_review_of_a_game_that_has_a_letter_clue(player):
    text = "blimp bbbyb\ngrey: b\nmatch ggggg\nresult: won in 2\n"
    player.add(text)
    assert len(player.review(text).turns) == 2
    player.add(player.export())  # It would refuse a grade on a game that is stored with letters.
    assert [stored.guesses for stored in journal.games(player.home)] == ["blimp match"]


def test_a_review_survives_a_journal_that_cannot_be_read(player, monkeypatch):
    def fail(*_, **__):
        raise sqlite3.OperationalError("disk I/O error")

    player.add(game(1700, WASTEFUL))
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", fail)
        assert player.review(game(1700, WASTEFUL)).cost == 1
    assert ratings(player) == [None]


def test_a_review_of_a_game_that_is_not_stored_makes_no_home(player, home):
    assert player.review(game(1700, WASTEFUL)).cost == 1
    assert not home.exists()


CONTRADICTORY = "date: 2026-01-01\nblimp gbbbb\nmatch ggggg\n"


@pytest.mark.parametrize("adds_the_helper", [(), (True,)])
def test_many_games_are_reviewed_and_graded_and_a_failure_is_named(player, adds_the_helper):
    player.add(CONTRADICTORY, game(1700, WASTEFUL))
    games, progress = stored_games(player), []
    many = grading.review_many(player.setup(), games, lambda: progress.append(1), *adds_the_helper)
    ((settled, rated),) = many.rated
    assert (settled, len(progress)) == (games[1], 2)
    assert bool(rated.helper) == bool(adds_the_helper)
    assert [text.split(" does not fit")[0] for text in many.failures] == ["2026-01-01: row 1"]
    grade = Rating(rated.skill, rated.luck, COSTS, round(rated.luck_guesses, 3))
    assert ratings(player) == [None, grade]


def test_ctrl_c_in_a_review_of_many_games_keeps_the_grades_so_far(player):
    def interrupt_the_second():
        if next(is_second):
            raise KeyboardInterrupt

    player.add(game(1700, WASTEFUL), game(1701, WASTEFUL))
    is_second = iter([False, True])
    with pytest.raises(KeyboardInterrupt):
        grading.review_many(player.setup(), stored_games(player), interrupt_the_second)
    assert [bool(rating) for rating in ratings(player)] == [True, False]


def test_the_latest_games_are_those_with_words_that_make_sense_or_have_a_grade(player):
    player.add(
        game(1600, WASTEFUL),
        game(1601, WASTEFUL) + "rating: skill 80, luck 50\n",
        CONTRADICTORY,
        CONTRADICTORY.replace("01-01", "01-02") + game(None, "", "0.3 0.4"),
        game(1700, WASTEFUL, "0.2 0.2 0.2"),
        share(1701, "bbbyb ggggg"),
    )
    latest, progress = grading.LatestGames(player.home, journal.by_key(player.home), 3), []
    assert [stored.day for stored in latest.ungraded.values()] == [1601]
    graded = latest.graded(lambda: progress.append(1))
    assert [one.rating.costs for one in graded.values()] == [COSTS, (0.3, 0.4), (0.2, 0.2, 0.2)]
    assert (latest.graded(lambda: progress.append(1)), len(progress)) == (graded, 1)


def test_a_game_that_cannot_be_reviewed_stays_out_of_the_handicap(player):
    player.add(game(1700, WASTEFUL), game(1701, "crane " * 6, answer="crate"))
    found = JournalStats(player.home).overview(today())
    assert (found.handicap.games, found.handicap.mean) == (1, 1)
    assert (found.totals.games, found.totals.rated) == (2, 1)


def test_par_takes_a_games_own_answer_or_else_that_of_its_day(player):
    def overview():
        return JournalStats(player.home).overview(today())

    player.add(game(1700, WASTEFUL, "0 1 0"), *(share(day, "ggggg") for day in (1701, 1702)))
    assert (overview().over_par.games, overview().best_and_worst) == (1, [])
    answers.put(player.home, {1700: "hatch", 1701: "climb"})
    notable = [(one.day, one.answer) for one in overview().best_and_worst]
    assert notable == [(1701, "climb"), (1700, "match")]
