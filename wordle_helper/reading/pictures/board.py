"""The rows of a picture, put together and checked."""

from functools import cache

import numpy as np
from PIL import Image

from ...errors import WordleError
from ...rules.colours import GREY
from ...rules.game import USUAL_GUESSES, Game, Turn
from ...wording import listed
from ..notation import Notation
from ..record import Record
from .colours import Tile, page_colour, read_tile, tiles_showing
from .files import open_picture
from .grid import find_grid, several_boards
from .letters import Reader

_MOST_UNSURE = 2
# The share of its height that a tile must show, above and below the rows that were read. Below,
# the border of an empty tile must not count.
_SHOWING_ABOVE, _SHOWING_BELOW = 0.05, 0.15


def read_picture(data: bytes, name: str, notation: Notation) -> Record:
    """A row that is not sure has no guess, and perhaps no colours either."""
    words = sorted(notation.words)
    if not "".join(words).isascii():
        raise WordleError("a picture can be read only for a list in the letters A to Z")
    rows, reader = _submitted_rows(open_picture(data), notation.length), Reader(words)
    turns = [
        Turn(reader.word([tile.ink for tile in row]), ("".join(tile.colour for tile in row),))
        if row
        else Turn("", ("",))
        for row in rows
    ]
    reading = ", ".join(f"{guess.upper() or '?'} {colours[0]}".strip() for guess, colours in turns)
    unsure = [str(number) for number, turn in enumerate(turns, 1) if not turn.guess]
    if len(unsure) > _MOST_UNSURE:
        raise WordleError(
            f"rows {listed(unsure)} are not clear enough: try a larger, sharper picture"
        )
    if not Game().add(*(turn for turn in turns if turn.guess)).board.candidates(words):
        raise WordleError(f"no word fits what was read ({reading}), so some of it may be wrong")
    notice = f"{name}: read {reading or 'an empty board'}"
    record = Record(tuple(turns), from_picture=True, place=name, notices=(notice,))
    if not unsure:
        return record
    rows_are = f"rows {listed(unsure)} are" if len(unsure) > 1 else f"row {unsure[0]} is"
    cause = f"{rows_are} covered, cut off or not clear (read {reading})"
    return record._replace(unsure=WordleError(cause, name))


def _submitted_rows(picture: Image.Image, length: int) -> list[list[Tile]]:
    """The board's rows from the top. One that shows colours, but not five clear tiles, is empty."""
    grid = find_grid(picture, length)
    page = page_colour(picture, grid)
    seen = {round((y - grid.rows[0]) / grid.step): y for y in grid.rows}
    if max(seen) >= USUAL_GUESSES:
        raise (
            several_boards()
            if max(seen) > USUAL_GUESSES + 1
            else WordleError("this board has more than six rows")
        )

    def y_of(number: int) -> float:
        return seen.get(number, grid.rows[0] + number * grid.step)

    @cache
    def clear_tiles(number: int) -> list[Tile]:
        tiles = (read_tile(picture, x, y_of(number), grid.size, page) for x in grid.columns)
        return [tile for tile in tiles if tile and tile.colour]

    def whole_row(number: int) -> list[Tile]:
        return clear_tiles(number) if len(clear_tiles(number)) == length else []

    def is_played(number: int, above: bool) -> bool:
        showing = tiles_showing(
            picture, grid, y_of(number), page, _SHOWING_ABOVE if above else _SHOWING_BELOW
        )
        return showing >= (2 if above or number > max(seen) else 1)

    rows: dict[int, list[Tile]] = {}
    for number in range(-1, max(seen) - USUAL_GUESSES, -1):
        if (row := whole_row(number)) or is_played(number, above=True):
            rows[number] = row
        elif rows or whole_row(0) or is_played(0, above=False):
            break  # Played rows have no gap, so the board ends here.
    first = min(rows, default=0)
    for number in range(first + USUAL_GUESSES):
        if (row := whole_row(number)) or (
            number in (0, max(rows, default=0) + 1) and is_played(number, above=False)
        ):
            rows[number] = row
    greys = [
        tile.fill.mean() for number in rows for tile in clear_tiles(number) if tile.colour == GREY
    ]
    if greys and np.ptp(greys) > 12:
        raise WordleError("its grey tiles differ in shade, so the colours cannot be trusted")
    return [rows.get(number, []) for number in range(first, max(rows, default=-1) + 1)]
