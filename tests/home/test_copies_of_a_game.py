"""When two stored games are one, and what the merged game knows."""

import pytest
from core import Player
from stored_games import GRID, LETTERS, ROWS, SCORE, WHOLE, with_letters
from support import WON

from wordle_helper.home import journal, played
from wordle_helper.rules.days import today
from wordle_helper.rules.finished import UNKNOWN, Rating

UNDATED = WHOLE._replace(day=None)
OTHER_LETTERS = with_letters("grey: xyz")


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        (WHOLE, GRID, True),
        (WHOLE, WHOLE._replace(day=None), True),
        (WHOLE, GRID._replace(day=None), False),
        (WHOLE._replace(day=None), GRID, False),
        (WHOLE, GRID._replace(day=1701), False),
        (WHOLE, GRID._replace(answer="abbot"), False),
        (WHOLE, GRID._replace(won=False), False),
        (WHOLE, GRID._replace(colours="bbbbb bygyy ggggg"), False),
        (WHOLE, WHOLE._replace(guesses="crate kebab abbey"), False),
        (WHOLE, SCORE, True),
        (WHOLE, SCORE._replace(turns=4), False),
        (GRID._replace(day=None), GRID._replace(day=None), True),
        (WHOLE, LETTERS, True),
        (LETTERS, OTHER_LETTERS, True),
        (LETTERS, LETTERS._replace(day=None), True),
        (LETTERS, OTHER_LETTERS._replace(day=None), False),
    ],
)
def test_copies_must_agree_and_colours_alone_never_date_a_game(one, other, is_same):
    assert played.is_same(one, other) == played.is_same(other, one) == is_same


@pytest.mark.parametrize("place", range(3))
def test_a_lone_row_gives_its_word_to_its_place_in_the_grid(place):
    part = GRID._replace(guesses=ROWS[place].guess, colours=ROWS[place].colours)
    words = [row.guess if row is ROWS[place] else UNKNOWN for row in ROWS]
    assert played.merged(part, GRID) == GRID._replace(guesses=" ".join(words))


@pytest.mark.parametrize("flag", ["hard", "ultra_hard", "archive"])
def test_a_merged_game_has_the_mode_of_either_copy(flag):
    marked, expected = GRID._replace(**{flag: True}), WHOLE._replace(**{flag: True})
    assert played.merged(WHOLE, marked) == played.merged(marked, WHOLE) == expected


def test_a_game_solved_too_late_is_a_loss_that_survives_an_export(player, tmp_path):
    misses = "".join(f"{word} bbbbb\n" for word in ("moist", "pluck", "fjord", "width"))
    player.add(f"date: 2026-03-01\n{misses}{WON}")
    (game,) = journal.games(player.home)
    assert (game.turns, game.won) == (7, False)
    assert played.record_of(game).result == (7, True)
    another = Player(tmp_path / "another")
    another.add(player.export())
    assert journal.games(another.home) == [game]


@pytest.mark.parametrize(("answer", "counts"), [("abbey", True), ("testy", False)])
def test_a_game_that_is_put_back_gives_its_answer_only_if_its_clues_agree(player, answer, counts):
    old = WHOLE._replace(answer=answer)
    first = journal.keep(player.home, GRID)
    journal.take_back(player.home, first._replace(copies={first.key: old}))
    assert journal.games(player.home) == [old]
    assert (1700 in player.days_of(answer)) == counts

    journal.replace(player.home, first.key, old, old._replace(hard=True))
    assert (1700 in player.days_of(answer)) == counts


def test_a_copy_with_no_rating_leaves_the_other_ones():
    rated = WHOLE._replace(skill=80, luck=40)
    assert played.merged(rated, GRID) == played.merged(GRID, rated) == rated


GRADED = WHOLE.with_rating(Rating(70, 30, (0.1, 0.2, 0.0), 0.5))
REGRADED = WHOLE.with_rating(Rating(71, 31, (0.1, 0.1, 0.0), 0.4))
RATED = WHOLE.with_rating(Rating(80, 40))  # By an earlier release.


@pytest.mark.parametrize(
    ("old", "new", "rating"),
    [
        (GRADED, REGRADED, REGRADED.rating),
        (GRADED, RATED, GRADED.rating),
        (RATED, GRADED, GRADED.rating),
        (RATED, WHOLE.with_rating(Rating(1, 2)), Rating(1, 2)),
        (GRADED._replace(day=None), WHOLE, None),
        (GRADED, WHOLE._replace(ultra_hard=True), None),
        (WHOLE, GRADED._replace(max_guesses=8), None),
        (RATED, WHOLE._replace(hard=True), RATED.rating),
    ],
)
def test_a_merged_game_has_the_latest_grade_that_holds_for_its_day_and_rules(old, new, rating):
    assert played.merged(old, new).rating == rating


def test_a_row_that_could_have_two_places_gives_its_word_to_neither():
    grid = GRID._replace(colours="bbbbb bbbbb ggggg")
    part = grid._replace(guesses="moist abbey", colours="bbbbb ggggg")
    assert played.merged(grid, part) == grid._replace(guesses="? ? abbey")


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (WHOLE, WHOLE),
        (SCORE, LETTERS),
        (GRID, LETTERS._replace(guesses="? ? abbey", colours=GRID.colours)),
    ],
)
def test_letter_clues_are_kept_until_every_word_is_known(other, expected):
    assert played.merged(LETTERS, other) == played.merged(other, LETTERS) == expected


ABODE = WHOLE._replace(turns=1, guesses="abode", colours="ggggg", answer="abode")
CRANE = ABODE._replace(guesses="crane", answer="crane")
MISTYPED = WHOLE._replace(colours="bbbbb bygyy ggggg")
OTHER_GRID = GRID._replace(colours=MISTYPED.colours)


@pytest.mark.parametrize(
    ("one", "other", "is_version"),
    [
        pytest.param(WHOLE, GRID, False, id="a copy"),
        pytest.param(WHOLE, OTHER_GRID, True, id="another grid on its day"),
        pytest.param(WHOLE, OTHER_GRID._replace(day=1701), False, id="a grid of another day"),
        pytest.param(WHOLE, MISTYPED._replace(day=1701), True, id="the same words on any day"),
        pytest.param(GRID, OTHER_GRID._replace(day=1701), False, id="no words on two days"),
        pytest.param(WHOLE, SCORE._replace(turns=4, answer="abbey"), True, id="the same answer"),
        pytest.param(UNDATED, OTHER_GRID._replace(day=None), False, id="no days"),
        pytest.param(WHOLE, ABODE, False, id="two answers"),
        pytest.param(WHOLE, CRANE, True, id="cut short"),
        pytest.param(WHOLE, CRANE._replace(day=1701), False, id="its start on another day"),
        pytest.param(WHOLE, SCORE._replace(answer="abode"), False, id="two answers and no rows"),
    ],
)
def test_games_that_disagree_are_versions_of_one_by_their_words_or_day(one, other, is_version):
    assert played.is_other_version(one, other) == played.is_other_version(other, one) == is_version


ITS_ANSWER, EACH_OTHER = (f"has clues that contradict {it}" for it in ("its answer", "each other"))
LOST = GRID._replace(won=False, max_guesses=3)


@pytest.mark.parametrize(
    ("game", "fault"),
    [
        (WHOLE._replace(day=today()), ""),
        (WHOLE._replace(day=today() + 1), "is dated in the future"),
        (UNDATED, ""),
        (GRID, ""),
        (GRID._replace(answer="abbey"), ""),
        (MISTYPED, ITS_ANSWER),
        (LETTERS, ""),
        (LETTERS._replace(letters="grey: cnr\nyellow: z\ngreen: _____"), ITS_ANSWER),
        (with_letters("grey: y")._replace(guesses="", colours=""), ITS_ANSWER),
        (LETTERS._replace(guesses="crane abbey", colours="bbbbb ggggg"), ITS_ANSWER),
        (LETTERS._replace(guesses="? abbey", colours="bbbbb ggggg"), ""),
        (LOST._replace(guesses="crane ? ?", colours="gbbbb bbbbb bbbbb"), ""),
        (LOST._replace(guesses="crane chime ?", colours="gbbbb bbbbb bbbbb"), EACH_OTHER),
    ],
)
def test_a_game_is_doubted_if_its_day_has_not_come_or_its_clues_cannot_all_hold(game, fault):
    assert played.fault(game) == fault
