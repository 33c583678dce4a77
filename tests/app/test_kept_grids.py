"""Friends' grids that are stored in the home, as clues to a game."""

import pytest
from damaged_store import damage_the_store
from small_wordle import WORDS, player_of

from wordle_helper.app.kept_grids import KeptGrids
from wordle_helper.app.state import State
from wordle_helper.app.weighing import Weighing
from wordle_helper.friends import HISTORY_DAYS, Grids
from wordle_helper.home import imports
from wordle_helper.rules.finished import FriendGame
from wordle_helper.rules.game import Game, Rules

DAY = 1700
START = State(Game(Rules()), DAY)
ASKED = START._replace(takes_kept_grids=True)


def won(name, day=DAY, rows="bbyby ggggg"):
    return FriendGame(name, day, 2, True, rows)


def with_pasted(*games):
    return START._replace(grids=Grids(games))


def kept(player, *games):
    imports.add_paste(player.home, games)
    return KeptGrids(player.home)


def test_the_days_grids_count_only_when_asked_for_and_earlier_ones_beside_a_paste(player):
    days = [DAY - HISTORY_DAYS - 1, DAY - HISTORY_DAYS, DAY - 1, DAY, DAY + 1]
    grids, setup = kept(player, *(won("Nora", day) for day in days)), player.setup()
    assert grids.in_use(setup, START) == []
    assert [game.day for game in grids.in_use(setup, with_pasted(won("Nora")))] == days[1:3]
    assert [game.day for game in grids.in_use(setup, ASKED)] == days[1:4]
    assert [game.day for game in grids.in_use(setup, ASKED._replace(given_day=DAY + 1))] == days[2:]


def test_only_friends_with_a_grid_of_the_games_day_that_is_no_clue_yet_are_on_offer(player):
    grids = kept(player, won("Nora"), won("Max"), won("Ivo", DAY - 1), won("Pia", rows=""))
    setup, pasted = player.setup(), with_pasted(won("Max"), won("Nora", DAY - 1))
    assert grids.names_on_offer(setup, START) == ["Max", "Nora"]
    assert grids.names_on_offer(setup, pasted) == ["Nora"]
    assert grids.names_on_offer(setup, ASKED) == []


@pytest.mark.parametrize(("boards", "no_spoilers"), [(2, "off"), (1, "on")])
def test_kept_grids_are_no_clues_on_several_boards_or_without_spoilers(player, boards, no_spoilers):
    setup = player.setup(overrides={"no-spoilers": no_spoilers})
    state = ASKED._replace(game=Game(Rules(boards=boards)))
    assert kept(player, won("Nora")).in_use(setup, state) == []


def test_a_damaged_store_has_no_grids(player, home):
    damage_the_store(home)
    assert KeptGrids(player.home).in_use(player.setup(), ASKED) == []


def test_a_grid_whose_paste_is_undone_is_no_longer_on_offer(player):
    grids, setup = KeptGrids(player.home), player.setup()
    first = grids.store(START, [won("Ivo")])
    second = grids.store(first, [won("Nora")])
    assert grids.names_on_offer(setup, START) == ["Ivo", "Nora"]
    grids.take_back_undone(second, first)
    assert grids.names_on_offer(setup, START) == ["Ivo"]


@pytest.mark.parametrize(("at_the_prompts", "names"), [(True, ["Nora"]), (False, [])])
def test_kept_grids_are_clues_only_at_the_prompts(
    home, tmp_path, monkeypatch, at_the_prompts, names
):
    player = player_of(WORDS, home, tmp_path, monkeypatch)
    kept(player, won("Nora", rows="bgggg ggggg"))
    setup = player.setup()
    used = Weighing(setup, at_the_prompts).evidence(setup, ASKED).used
    assert [grid.name for grid in used] == names
