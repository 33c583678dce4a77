"""Friends' grids that are stored in the home, as clues to a game."""

from support import share

from wordle_helper.app.kept_grids import KeptGrids
from wordle_helper.app.weighing import Weighing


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
