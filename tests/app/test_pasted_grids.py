"""Friends' grids that are pasted at the prompts."""

import pytest
from support import share

from wordle_helper.app.grids import is_whole
from wordle_helper.app.state import read_record
from wordle_helper.reading.text import Source


@pytest.mark.parametrize(
    ("rows", "expected"),
    [(["bbyby"] * 5, False), (["bbyby"] * 6, True), (["bbyby", "ggggg"], True)],
)
def test_a_grid_with_no_score_is_whole_with_a_win_or_six_rows(player, rows, expected):
    squares = share(1700, " ".join(rows)).split("\n", 1)[1]
    assert is_whole(read_record(player.setup(), Source.of(squares))) == expected
