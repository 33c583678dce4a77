"""Friends' grids that come in files."""

import pytest
from core import logs_of
from support import WON, share

from wordle_helper.app.grids import with_grids
from wordle_helper.errors import WordleError


def test_a_friends_file_with_an_unreadable_game_is_refused(player):
    good, bad = f"date: 2026-03-01\n{WON}", "date: 2026-03-02\ncrane bbyby\nabbey ggg\n"
    state = player.game().state
    assert len(with_grids(state, logs_of(good))[0].grids.games) == 1
    with pytest.raises(WordleError, match="ggg"):
        with_grids(state, logs_of(f"{good}\n{bad}"))


@pytest.mark.parametrize(("second_day", "names"), [(1701, ["log"] * 2), (1700, ["log 1", "log 2"])])
def test_a_file_of_grids_is_one_friends_unless_a_day_comes_twice(player, second_day, names):
    text = f"{share(1700, 'bbyby ggggg')}\n\n{share(second_day, 'ybbbb ggggg')}"
    state, _ = with_grids(player.game().state, logs_of(text))
    assert [game.name for game in state.grids.games] == names


def test_a_friends_file_with_no_grid_is_refused(player):
    with pytest.raises(WordleError, match="no Wordle grid"):
        with_grids(player.game().state, logs_of("Wordle 1,700 3/6"))
