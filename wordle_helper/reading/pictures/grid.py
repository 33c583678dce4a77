"""Where the board is: rows of equal, evenly spaced squares, as many as a word has letters."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ...errors import WordleError

Array = NDArray[Any]

# The picture is shrunk to about so many pixels. The finer view is for a board on a big screen.
_VIEWS = (1.5e6, 9e6)
# A pixel is on an edge if it differs by this much from a neighbour. The second sees through the
# noise of a poor JPEG.
_EDGES = (10, 20)
_SMALLEST, _MOST_BOXES = 12, 3000


class Grid(NamedTuple):
    columns: list[float]  # The tiles' centres, in the picture's own pixels.
    rows: list[float]  # Of the rows that were seen whole, from the top.
    size: float  # A tile's side.
    step: float  # From one row to the next.


class _Row(NamedTuple):
    size: float
    aspect: float
    y: float
    xs: list[float]


def find_grid(picture: Image.Image, length: int) -> Grid:
    area = picture.width * picture.height
    for factor in dict.fromkeys(math.ceil(math.sqrt(area / most)) for most in _VIEWS):
        pixels = np.asarray(picture.reduce(factor) if factor > 1 else picture)
        change = _change(pixels)
        for edge in _EDGES:
            if rows := _board_rows(_rows(_boxes(change <= edge), length)):
                return _grid(rows, factor)
    raise WordleError(f"there is no board of {length} letters in this picture")


def _change(pixels: Array) -> Array:
    """How far each pixel is from its right or lower neighbour, in the channel that differs most."""
    change = np.zeros(pixels.shape[:2], np.uint8)
    for channel in np.ascontiguousarray(pixels.transpose(2, 0, 1)):
        for here, there in ((np.s_[:, :-1], np.s_[:, 1:]), (np.s_[:-1], np.s_[1:])):
            a, b = channel[here], channel[there]
            np.maximum(change[here], np.maximum(a, b) - np.minimum(a, b), out=change[here])
    return change


def _boxes(flat: Array) -> Array:
    """The centre (x, y), width and height of each flat region that fills most of its box."""
    width = flat.shape[1] + 2
    turns = np.flatnonzero(np.diff(np.pad(flat, ((0, 0), (1, 1))).ravel()))
    starts, ends = turns[::2], turns[1::2]  # Of each horizontal run of flat pixels.
    starts, ends = starts[ends - starts > 2], ends[ends - starts > 2]
    if not len(starts):
        return np.zeros((0, 4))
    _, region = np.unique(_joined(starts, ends, width), return_inverse=True)
    count = int(region.max()) + 1
    low, high = np.full((2, count), 1 << 30), np.zeros((2, count), int)
    for axis, first, last in (
        (0, starts % width, ends % width),
        (1, starts // width, starts // width + 1),
    ):
        np.minimum.at(low[axis], region, first)
        np.maximum.at(high[axis], region, last)
    wide, tall = high - low
    filled = np.bincount(region, ends - starts) >= 0.45 * wide * tall
    kept = filled & (np.minimum(wide, tall) >= _SMALLEST) & (wide < 2 * tall) & (tall < 1.5 * wide)
    boxes = np.stack([*((low + high) / 2 + 0.5), wide + 1, tall + 1], axis=1)[kept]
    return np.asarray(boxes[np.argsort(-boxes[:, 2], kind="stable")[:_MOST_BOXES]])


def _joined(starts: Array, ends: Array, width: int) -> Array:
    """For each run, the first run of its region: runs that touch are joined, all at once."""
    first = ends.searchsorted(starts + width, side="right")
    counts = np.maximum(starts.searchsorted(ends + width) - first, 0)
    upper = np.repeat(np.arange(len(starts)), counts)
    lower = np.arange(counts.sum()) + np.repeat(first - counts.cumsum() + counts, counts)
    root = np.arange(len(starts))
    while len(upper):
        np.minimum.at(root, np.maximum(upper, lower), np.minimum(upper, lower))
        while ((jumped := root[root]) != root).any():
            root = jumped
        apart = root[upper] != root[lower]
        upper, lower = root[upper][apart], root[lower][apart]
    return root


def _rows(boxes: Array, length: int) -> list[_Row]:
    """The rows of exactly `length` boxes. Those of the keyboard are longer, and so are left out."""
    x, y, wide, tall = boxes.T
    following = {}
    for box in range(len(boxes)):
        slack = 2 + 0.1 * wide[box]
        is_alike = (abs(boxes[:, 1:] - boxes[box, 1:]) < slack).all(axis=1)  # In all but its x.
        is_next = (x - x[box] > wide[box] - 2) & (x - x[box] < 1.35 * wide[box] + 4)
        near = np.flatnonzero(is_alike & is_next)
        if len(near):
            following[box] = int(near[x[near].argmin()])
    rows = []
    for box in set(following).difference(following.values()):
        chain = [box]
        while chain[-1] in following:
            chain.append(following[chain[-1]])
        steps = np.diff(x[chain])
        # Two boards may stand close together, so a wider step also ends a row.
        for part in np.split(chain, np.flatnonzero(steps > np.median(steps) * 1.06 + 1.5) + 1):
            if len(part) == length:
                size = float(np.median(wide[part]))
                aspect = float(np.median(wide[part] / tall[part]))
                rows.append(_Row(size, aspect, float(np.median(y[part])), x[part].tolist()))
    return rows


def _board_rows(rows: list[_Row]) -> list[_Row]:
    """The largest rows, which must stand in one column."""
    if not rows:
        return []
    largest = max(rows)
    ours = [row for row in rows if abs(np.subtract(row.xs, largest.xs)).max() < 0.2 * largest.size]
    others = [row.size / largest.size for row in rows if row not in ours]
    if any(size > 0.85 for size in others) or sum(size > 0.5 for size in others) > 3:
        raise several_boards()
    return [row for row in ours if 0.8 < row.aspect < 1.25]


def several_boards() -> WordleError:
    return WordleError("there are several boards in this picture: crop it to one, or type the rows")


def _grid(rows: list[_Row], factor: int) -> Grid:
    columns = np.median([row.xs for row in rows], axis=0)
    across = float(columns[-1] - columns[0]) / (len(columns) - 1)
    ys = sorted(row.y for row in rows)
    ys = [y for index, y in enumerate(ys) if not index or y - ys[index - 1] > across / 2]
    gaps = np.diff(ys)
    spans = np.maximum(1, np.round(gaps / across))
    step = float(gaps.sum() / spans.sum()) if len(gaps) else across
    if len(gaps) and abs(gaps - spans * step).max() > 0.15 * step:
        raise several_boards()
    size = float(np.median([row.size for row in rows]))
    return Grid((columns * factor).tolist(), [y * factor for y in ys], size * factor, step * factor)
