"""What each tile shows: its colour, and the ink of its letter.

A screen may be tinted and a photo washed out. So a colour is judged against the picture's own
white: the page in a light theme, and the letters in a dark one. Against that, grey is dimmer in
red, green and blue alike.

>>> warm = Light(page=np.array([255, 217, 179]), white=np.array([255, 217, 179]))
>>> colour_of(np.array([120, 105, 88]), warm), colour_of(np.array([106, 145, 70]), warm)
('b', 'g')
"""

import colorsys
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image

from ...rules.colours import GREEN, GREY, YELLOW
from .grid import Array, Grid

SIDE = 96  # The middle of each tile is resized to this.
_MIDDLE, _RIM = 0.84, 8
# In degrees. High contrast has orange for green, and blue for yellow.
_HUES = ((80, 165, GREEN), (8, 33, GREEN), (38, 64, YELLOW), (185, 230, YELLOW))
# How unevenly a fill dims red, green and blue, as a share of their mean. The game's greys give at
# most 0.05, and its colours at least 0.4.
_MOST_FOR_GREY, _LEAST_FOR_A_COLOUR = 0.15, 0.28
_BRIGHTNESS = np.array([0.299, 0.587, 0.114], np.float32)
_NOISE, _FAINTEST_INK = 6, 20  # Out of 255.


class Light(NamedTuple):
    page: Array
    white: Array


class Tile(NamedTuple):
    colour: str  # Empty unless the tile has been submitted, and nothing lies over it.
    fill: Array
    ink: Array  # How far each pixel's brightness is from the fill's.
    is_blank: bool  # Whether it has the page's colour, or is pale with a typed letter.


def _page(picture: Image.Image, grid: Grid) -> Array:
    """The colour between the tiles. A JPEG blurs that, so the same beside the board is truer."""

    def median(xs: Iterable[float], ys: Iterable[float]) -> Array | None:
        points = [(int(x), int(y)) for x, y in product(xs, ys)]
        inside = [(x, y) for x, y in points if 0 <= x < picture.width and 0 <= y < picture.height]
        return np.median([picture.getpixel(point) for point in inside], axis=0) if inside else None

    gaps = np.convolve(grid.columns, [0.5, 0.5], "valid")
    between = median(gaps, [y + side * grid.step / 2 for y in grid.rows for side in (-1, 1)])
    between = median(gaps, grid.rows) if between is None else between
    assert between is not None
    margins = (grid.columns[0] - 0.65 * grid.size, grid.columns[-1] + 0.65 * grid.size)
    beside = median(margins, [y + share * grid.size for y in grid.rows for share in (-0.3, 0, 0.3)])
    return beside if beside is not None and abs(beside - between).max() < 40 else between


def light_of(picture: Image.Image, grid: Grid) -> Light:
    page = _page(picture, grid)
    letters, page_brightness = [], page @ _BRIGHTNESS
    for pixels in (_middle(picture, x, y, grid.size) for x in grid.columns for y in grid.rows):
        if pixels is not None:
            brightness = pixels @ _BRIGHTNESS
            ground = np.maximum(np.median(brightness), page_brightness)
            if brightness.max() > ground + _FAINTEST_INK:
                letters.append(pixels[brightness >= np.percentile(brightness, 97)].mean(axis=0))
    white = np.median(letters, axis=0) if letters else page
    if white @ _BRIGHTNESS > page_brightness + 2 * _FAINTEST_INK:
        return Light(page, white)
    return Light(page, page if page.mean() > 90 else np.full(3, 255))


def colour_of(fill: Array, light: Light) -> str:
    """A submitted tile's colour; or nothing, for the page's or any other."""
    balanced = fill / np.maximum(light.white, 1)
    dimming = 1 - balanced
    if abs(fill - light.page).max() < _NOISE or dimming.mean() <= 0:
        return ""
    unevenness = np.ptp(dimming) / dimming.mean()
    if unevenness < _LEAST_FOR_A_COLOUR:
        return GREY if unevenness < _MOST_FOR_GREY else ""
    hue = 360 * colorsys.rgb_to_hsv(*map(float, balanced))[0]
    return next((colour for low, high, colour in _HUES if low <= hue <= high), "")


def _middle(picture: Image.Image, x: float, y: float, size: float) -> Array | None:
    half = size * _MIDDLE / 2
    if not (half <= x <= picture.width - half and half <= y <= picture.height - half):
        return None
    box = (x - half, y - half, x + half, y + half)
    return np.asarray(picture.resize((SIDE, SIDE), Image.Resampling.BICUBIC, box), np.float32)


def read_tile(picture: Image.Image, x: float, y: float, size: float, light: Light) -> Tile | None:
    """One tile of the picture, or None if it is not wholly in it."""
    if (pixels := _middle(picture, x, y, size)) is None:
        return None
    on_rim = np.ones((SIDE, SIDE), bool)
    on_rim[_RIM:-_RIM, _RIM:-_RIM] = False
    fill = np.median(pixels[on_rim], axis=0)
    lighter = (pixels - fill) @ _BRIGHTNESS
    ink = abs(lighter)
    even = np.mean(ink[on_rim] < max(8, 0.2 * ink.max())) > 0.9
    whole = even and ink.max() > _FAINTEST_INK
    colour = colour_of(fill, light) if whole else ""
    is_pale = colour == GREY and fill.mean() > 0.7 * light.white.mean()
    is_typed = bool(is_pale and -lighter.min() > lighter.max())  # Its letter is dark.
    is_blank = is_typed or bool(abs(fill - light.page).max() < _NOISE)
    return Tile("" if is_typed else colour, fill, ink, is_blank)


def has_borders(picture: Image.Image, grid: Grid, y: float, light: Light) -> bool:
    """Whether a line runs down each side of every tile of a row, as it does for empty ones."""
    box = (0, round(y - 0.35 * grid.size), picture.width, round(y + 0.35 * grid.size))
    columns = np.median(np.asarray(picture.crop(box), np.float32), axis=0)
    marked = abs((columns - light.page) @ _BRIGHTNESS) > _NOISE / 2
    reach = max(2, round(0.08 * grid.size))
    edges = [round(x + side * grid.size / 2) for x in grid.columns for side in (-1, 1)]
    return all(marked[max(0, edge - reach) : edge + reach + 1].any() for edge in edges[1:-1])


def tiles_showing(picture: Image.Image, grid: Grid, y: float, light: Light, least: float) -> int:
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

    def is_filled(pixel: Array) -> bool:
        colour = colour_of(pixel, light) if abs(pixel - light.page).max() >= 14 else ""
        return bool(colour) and (colour != GREY or pixel.mean() < 0.7 * light.white.mean())

    showing = 0
    for x in grid.columns:
        shown = np.zeros(len(lines), bool)
        for side in (-1, 1):
            offsets = 0.38 * grid.size, 0.3 * grid.size, across / 2
            edge, inner, gap = (at(x + side * offset) for offset in offsets)
            is_even = abs(edge - inner).max(axis=1) < 14
            has_page_beside_it = abs(gap - light.page).max(axis=1) < abs(gap - edge).max(axis=1)
            shown |= is_even & has_page_beside_it & np.array(list(map(is_filled, edge)))
        showing += bool(shown.sum() >= max(2, least * grid.size))
    return showing
