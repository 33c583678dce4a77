"""Word lists in any layout.

`layouts` tells which layout a text has. A plain list or a hunspell dictionary gives its entries
straight away. Tables, JSON and source code give rows of cells, from which `columns` picks the words
and what is said about them. `words` and `past` then gather the entries.
"""

from collections.abc import Sequence
from typing import NamedTuple

COMMENT_STARTS = ("#", "//", "```")


class Rows(NamedTuple):
    """Some rows of cells. A list is read a part at a time, so that memory stays flat."""

    lines: Sequence[int]  # Where each stands. In JSON, items are counted instead.
    cells: list[list[str]]


class Entries(NamedTuple):
    """Some words as they are written. The other columns are empty if the list has none."""

    lines: Sequence[int]
    words: list[str]
    weights: Sequence[str] = ()
    dates: Sequence[str] = ()
    used: Sequence[bool] = ()
