"""What each tile shows: its colour, and the ink of its letter."""

import colorsys
from typing import NamedTuple

import numpy as np
from PIL import Image

from ...rules.colours import GREEN, GREY, YELLOW
from .grid import Array, Grid

SIDE = 96  # The middle of each tile is resized to this.
_MIDDLE, _RIM = 0.84, 8
# In degrees. High contrast has orange for green, and blue for yellow.
_HUES = ((80, 165, GREEN), (8, 33, GREEN), (38, 64, YELLOW), (185, 230, YELLOW))


class Tile(NamedTuple):
    colour: str  # Empty unless the tile has been submitted, and nothing lies over it.
    fill: Array
    ink: Array  # How far each pixel's brightness is from the fill's.


def page_colour(picture: Image.Image, grid: Grid) -> Array:
    """The colour between the tiles. Where four meet is the widest space, and the least blurred."""
    middles = np.convolve(grid.columns, [0.5, 0.5], "valid")
    ys = [y + side * grid.step / 2 for y in grid.rows for side in (-1, 1)]
    points = [(int(x), int(y)) for x in middles for y in ys if 0 <= y < picture.height]
    points = points or [(int(x), int(grid.rows[0])) for x in middles]
    return np.asarray(np.median([picture.getpixel(point) for point in points], axis=0))


def colour_of(fill: Array, page: Array) -> str:
    """A submitted tile's colour. One that is only typed has the page's colour, or a pale one."""
    if abs(fill - page).max() < 14:
        return ""
    if fill.max() - fill.min() < 26:
        return GREY if fill.mean() < 175 else ""
    hue = 360 * colorsys.rgb_to_hsv(*map(float, fill))[0]
    return next((colour for low, high, colour in _HUES if low <= hue <= high), "")


def read_tile(picture: Image.Image, x: float, y: float, size: float, page: Array) -> Tile | None:
    """None if it is not wholly in the picture."""
    half = size * _MIDDLE / 2
    if not (half <= x <= picture.width - half and half <= y <= picture.height - half):
        return None
    box = (x - half, y - half, x + half, y + half)
    pixels = np.asarray(picture.resize((SIDE, SIDE), Image.Resampling.BICUBIC, box), np.float32)
    on_rim = np.ones((SIDE, SIDE), bool)
    on_rim[_RIM:-_RIM, _RIM:-_RIM] = False
    fill = np.median(pixels[on_rim], axis=0)
    ink = abs((pixels - fill) @ np.array([0.299, 0.587, 0.114], np.float32))
    whole = ink.max() > 35 and np.mean(ink[on_rim] < max(14, 0.2 * ink.max())) > 0.9
    return Tile(colour_of(fill, page) if whole else "", fill, ink)


def tiles_showing(picture: Image.Image, grid: Grid, y: float, page: Array, least: float) -> int:
    """How many tiles of a row show a colour over at least a share of their height.

    It finds a row that is covered, cut by the picture's edge or still turning over. A tile is told
    from a bar of the same colour by the page that shows beside it.
    """
    top, bottom = max(0, round(y - grid.size / 2)), min(picture.height, round(y + grid.size / 2))
    if top >= bottom:
        return 0
    lines = np.asarray(picture.crop((0, top, picture.width, bottom)), np.float32)
    across = grid.columns[1] - grid.columns[0]

    def at(x: float) -> Array:
        return np.asarray(lines[:, min(max(int(x), 0), picture.width - 1)])

    showing = 0
    for x in grid.columns:
        shown = np.zeros(len(lines), bool)
        for side in (-1, 1):
            edge, inner, gap = (
                at(x + side * offset) for offset in (0.38 * grid.size, 0.3 * grid.size, across / 2)
            )
            even = (abs(edge - inner).max(axis=1) < 14) & (
                abs(gap - page).max(axis=1) < abs(gap - edge).max(axis=1)
            )
            shown |= even & np.array([bool(colour_of(pixel, page)) for pixel in edge])
        showing += bool(shown.sum() >= max(2, least * grid.size))
    return showing
