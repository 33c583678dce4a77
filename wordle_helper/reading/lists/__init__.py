"""Word lists in any format.

`formats` recognises the format. Plain lines, a hunspell dictionary and source code hold only words.
A table or JSON has columns, which `columns` knows by their names. Either way the result is
*entries*: words as they are written, with any weights and dates. `words` and `past` gather them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Entries(NamedTuple):
    """A part of a list. The columns after `words` are empty if the list has none."""

    lines: Sequence[int]  # Where each stands. In JSON, items are counted instead.
    words: list[str]
    weights: Sequence[str] = ()
    dates: Sequence[str] = ()
    used: Sequence[bool] = ()


class Contents(NamedTuple):
    """A whole list, read a part at a time so that memory stays flat."""

    parts: Iterator[Entries]
    notices: tuple[str, ...] = ()
