"""Which rows of a board have been played. A board has six, and each must be accounted for."""

from functools import cache

import numpy as np
from PIL import Image

from ...errors import WordleError
from ...rules.colours import GREY, is_win
from ...rules.game import USUAL_GUESSES
from .colours import Tile, has_borders, light_of, read_tile, tiles_showing
from .grid import Grid, several_boards

# The share of its height that a tile must show, above and below the rows that were read. Below,
# the border of an empty tile must not count.
_SHOWING_ABOVE, _SHOWING_BELOW = 0.05, 0.15
_GREYS_DIFFER = 0.09  # As a share of how far they are from white.


class Rows:
    """The places for rows, numbered from the first that the grid saw, so some are below 0."""

    def __init__(self, picture: Image.Image, grid: Grid) -> None:
        self._picture, self._grid, self._light = picture, grid, light_of(picture, grid)
        self._seen = {round((y - grid.rows[0]) / grid.step): y for y in grid.rows}
        self._tiles = cache(self._read_tiles)
        if max(self._seen) > USUAL_GUESSES + 1:
            raise several_boards()
        if max(self._seen) >= USUAL_GUESSES:
            raise WordleError("this board has more than six rows")

    def played(self) -> list[list[Tile]]:
        """The rows that have been played, from the top. One that cannot be read has no tiles."""
        shown = self._showing_colours()
        greys = [t.fill.mean() for n in shown for t in self._tiles(n) if t.colour == GREY]
        if greys and np.ptp(greys) > _GREYS_DIFFER * (self._light.white.mean() - min(greys)):
            raise WordleError("its grey tiles differ in shade, so the colours cannot be trusted")
        numbers = [*shown, *self._hidden(shown)]
        # The first row that the grid saw counts too, since any row above a played one was played.
        return [self._whole(n) for n in range(min([0, *numbers]), max(numbers, default=-1) + 1)]

    def _showing_colours(self) -> list[int]:
        found: list[int] = []
        for number in range(-1, max(self._seen) - USUAL_GUESSES, -1):
            if self._whole(number) or self._shows_a_part(number, above=True):
                found.insert(0, number)
            elif found or self._whole(0) or self._shows_a_part(0, above=False):
                break  # The rows that were played have no gap between them, so the board ends here.
        for number in range(min(found, default=0) + USUAL_GUESSES):
            is_next = number in (0, max(found, default=0) + 1)
            if self._whole(number) or (is_next and self._shows_a_part(number, above=False)):
                found.append(number)
        return found

    def _hidden(self, shown: list[int]) -> list[int]:
        """The rows that show neither colours nor empty tiles, where a guess could stand."""
        start = max(shown) + 1 if shown else max(self._seen) - USUAL_GUESSES + 1
        empty = [n for n in range(start, min([*shown, 0]) + USUAL_GUESSES) if self._is_empty(n)]
        known = [*shown, *self._seen, *empty]
        first, last = min(known), max(known)
        missing = USUAL_GUESSES - (last - first + 1)
        won = bool(shown) and is_win("".join(tile.colour for tile in self._whole(max(shown))))
        end = min(empty, default=last + 1)
        below = [] if won else list(range(max(shown) + 1 if shown else first, end))
        if missing <= 0:
            return below
        if self._is_covered(first - 1):
            return [*range(first - (missing if self._tiles(last + 1) else 1), first), *below]
        only_played_rows = not empty and missing > 2 and not self._is_covered(last + 1)
        # Cropped to the board, a picture has room for just one more row only if that is hidden.
        has_room = missing == 1 and self._tiles(first - 1) and not self._tiles(first - 2)
        if (not self._tiles(last + 1) and not has_room) or only_played_rows:
            return below  # The picture ends within the board, or this game draws no empty rows.
        # The board ends too soon. With no empty row to show it, its last row may be the hidden one.
        return [*range(first - missing, first), *below, *([] if empty or won else [last + 1])]

    def _y(self, number: int) -> float:
        return self._seen.get(number, self._grid.rows[0] + number * self._grid.step)

    def _read_tiles(self, number: int) -> list[Tile]:
        """A row's tiles, as far as they lie within the picture."""
        grid, y = self._grid, self._y(number)
        tiles = (read_tile(self._picture, x, y, grid.size, self._light) for x in grid.columns)
        return [tile for tile in tiles if tile]

    def _whole(self, number: int) -> list[Tile]:
        clear = [tile for tile in self._tiles(number) if tile.colour]
        return clear if len(clear) == len(self._grid.columns) else []

    def _is_empty(self, number: int) -> bool:
        tiles = self._tiles(number)
        blank = bool(tiles) and all(tile.is_blank for tile in tiles)
        return blank and has_borders(self._picture, self._grid, self._y(number), self._light)

    def _is_covered(self, number: int) -> bool:
        return sum(not tile.is_blank for tile in self._tiles(number)) > len(self._grid.columns) / 2

    def _shows_a_part(self, number: int, above: bool) -> bool:
        least = _SHOWING_ABOVE if above else _SHOWING_BELOW
        showing = tiles_showing(self._picture, self._grid, self._y(number), self._light, least)
        return showing >= (2 if above or number > max(self._seen) else 1)
