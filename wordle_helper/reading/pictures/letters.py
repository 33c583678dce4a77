"""A row's word, from how well each tile's ink matches templates of the letters A to Z."""

import os
from collections.abc import Sequence
from functools import cache
from itertools import compress

import numpy as np
from PIL import Image, ImageFilter

from .grid import Array

TEMPLATES = os.path.join(os.path.dirname(__file__), "data", "letters.png")
# The side of a template. The file has a row for each font, and a column for each letter.
GLYPH = 20
# A word is sure if each letter matches so well, and so nearly as well as its tile's best letter,
# and if the word leads the next by so much. A match is a correlation, so 1 is perfect.
_LEAST_MATCH, _MOST_BEHIND, _LEAST_LEAD = 0.80, 0.008, 0.02
# A tail is too small to sway a match, so it is sought by itself: ink well below the baseline.
_TAIL_ROW, _TAIL_INK = 18, 60


def glyphs(inks: Sequence[Array]) -> list[Image.Image]:
    """Each letter cut out at one scale. The row's usual top and baseline let Q keep its tail."""
    inks = [ink / ink.max() for ink in inks]
    rows = [np.flatnonzero((ink > 0.5).any(axis=1)) for ink in inks]
    top = np.median([found[0] for found in rows])
    base = np.median([found[-1] + 1 for found in rows])
    height, cut = float(base - top), []
    for ink in inks:
        columns = np.flatnonzero((ink > 0.5).any(axis=0))
        margin = len(ink)
        middle = (columns[0] + columns[-1] + 1) / 2 + margin
        box = (
            middle - 0.7 * height,
            top + margin - 0.1 * height,
            middle + 0.7 * height,
            base + margin + 0.25 * height,
        )
        padded = Image.fromarray(np.pad(ink * 255, margin).astype(np.uint8))
        small = padded.resize((GLYPH, GLYPH), Image.Resampling.BOX, box)
        cut.append(small.filter(ImageFilter.GaussianBlur(0.6)))
    return cut


def _normalised(pixels: Array) -> Array:
    flat = pixels.reshape(*pixels.shape[:-2], -1).astype(np.float32)
    flat -= flat.mean(axis=-1, keepdims=True)
    return np.asarray(flat / (np.linalg.norm(flat, axis=-1, keepdims=True) + 1e-6))


@cache
def _templates() -> Array:
    with Image.open(TEMPLATES) as sheet:
        return _normalised(np.asarray(sheet).reshape(-1, GLYPH, 26, GLYPH).transpose(0, 2, 1, 3))


class Reader:
    """Reads the words of one list, which are all in the letters a to z."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.letters = np.frombuffer("".join(words).encode(), np.uint8).reshape(len(words), -1) - 97

    def word(self, inks: Sequence[Array]) -> str:
        """The listed word that the tiles spell; or nothing, if that is not sure."""
        seen = np.array([np.asarray(glyph) for glyph in glyphs(inks)])
        matches = (_templates() @ _normalised(seen).T).max(axis=0).T  # By tile and letter.
        by_word = matches[np.arange(len(inks)), self.letters]
        totals = by_word.sum(axis=1)
        best, *second = np.argsort(-totals)[:2]
        has_tail = seen[:, _TAIL_ROW].max(axis=1) > _TAIL_INK
        sure = (
            all(letter in "jq" for letter in compress(self.words[best], has_tail))
            and by_word[best].min() >= _LEAST_MATCH
            and (matches.max(axis=1) - by_word[best]).max() <= _MOST_BEHIND
            and all(totals[best] - totals[other] >= _LEAST_LEAD for other in second)
        )
        return self.words[best] if sure else ""
