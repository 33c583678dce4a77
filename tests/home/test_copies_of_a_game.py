"""When two stored games are one, and what the merged game knows."""

import pytest
from core import Player
from support import WON

from wordle_helper.home import journal, played
from wordle_helper.rules.clues import Row
from wordle_helper.rules.finished import UNKNOWN
from wordle_helper.rules.game import Game
from wordle_helper.rules.result import Result

ROWS = [Row(*line.split()) for line in WON.splitlines()]
WHOLE = played.journal_game(Game().add(*ROWS), Result.of(True, 3, 6), 1700, "abbey", False)
GRID = WHOLE._replace(guesses=" ".join([UNKNOWN] * 3), answer=None)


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


@pytest.mark.parametrize(("day", "is_version"), [(1700, True), (1701, False)])
def test_a_different_grid_is_another_version_only_on_the_same_day(day, is_version):
    other = GRID._replace(day=day, colours="bbbbb bygyy ggggg")
    assert played.is_other_version(WHOLE, other) == is_version
