"""Pictures of a game, drawn as phones and desktops show it, for the tests and the benchmark."""

import io
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

# Arimo, Libre Franklin, and Lato, which the templates lack.
FONTS = sorted((Path(__file__).resolve().parent.parent / "tests" / "fonts").glob("*.woff"))
_KEYS = ("QWERTYUIOP", "ASDFGHJKL", "<ZXCVBNM>")


class Theme(NamedTuple):
    page: str
    text: str
    border: str
    key: str
    tiles: dict[str, str]


_LIGHT = Theme(
    "#ffffff", "#000000", "#d3d6da", "#d3d6da", {"g": "#6aaa64", "y": "#c9b458", "b": "#787c7e"}
)
_DARK = Theme(
    "#121213", "#f8f8f8", "#3a3a3c", "#818384", {"g": "#538d4e", "y": "#b59f3b", "b": "#3a3a3c"}
)
_CONTRAST = {"g": "#f5793a", "y": "#85c0f9"}
THEMES = {
    "light": _LIGHT,
    "dark": _DARK,
    "light, high contrast": _LIGHT._replace(tiles=_LIGHT.tiles | _CONTRAST),
    "dark, high contrast": _DARK._replace(tiles=_DARK.tiles | _CONTRAST),
}


class Look(NamedTuple):
    theme: str = "light"
    font: Path = FONTS[0]
    tile: int = 62  # Pixels.
    screen: tuple[float, float] = (6.4, 13.5)  # In tiles: a phone. A desktop is wider.
    quality: int = 0  # Of the JPEG; 0 is PNG.
    crop: bool = False  # To the board alone.

    @classmethod
    def random(cls, rng: Random, fonts: Sequence[Path] = FONTS) -> "Look":
        phone = rng.random() < 0.6
        return cls(
            rng.choice(list(THEMES)),
            rng.choice(fonts),
            rng.randint(50, 190) if phone else rng.randint(34, 125),
            (6.4, 13.5) if phone else (rng.uniform(14, 28), 14),
            rng.choice([0, 0, 90, 75, 60]),
            rng.random() < 0.3,
        )


def draw(
    rows: Sequence[tuple[str, str]],
    look: Look,
    typed: str = "",
    message: str = "",
    boards: int = 1,
    cover: tuple[int, str] | None = None,
) -> Image.Image:
    """`typed` is a row that is not yet submitted, and `message` lies over the first row.

    `cover` is a row, from 0, and the colour that it is painted over in.
    """
    theme, size = THEMES[look.theme], look.tile
    step = size + max(2, round(size * 0.08))
    width = round(max(look.screen[0], 6.2 * boards) * size)
    picture = Image.new("RGB", (width, round(look.screen[1] * size)), theme.page)
    pen = ImageDraw.Draw(picture)

    def write(x: float, y: float, text: str, scale: float, colour: str) -> None:
        font = ImageFont.truetype(str(look.font), max(1, round(size * scale)))
        pen.text((x, y), text.upper(), colour, font, anchor="mm")

    write(width / 2, size * 0.6, "Wordle", 0.55, theme.text)
    pen.line([0, size * 1.1, width, size * 1.1], theme.border)
    top, left = 2 * size, round((width - (5.6 * boards - 0.6) * step) / 2)
    for board in range(boards):
        for number, (word, colours) in enumerate([*rows, (typed, ""), *[("", "")] * 6][:6]):
            for place in range(5):
                x, y = left + round((5.6 * board + place) * step), top + number * step
                box = (x, y, x + size - 1, y + size - 1)
                if colours:
                    pen.rectangle(box, theme.tiles[colours[place]])
                else:
                    pen.rectangle(
                        box, None, "#777a7c" if word[place:] else theme.border, max(1, size // 30)
                    )
                write(
                    x + size / 2,
                    y + size / 2,
                    word[place : place + 1],
                    0.52,
                    "#ffffff" if colours else theme.text,
                )
    known = {letter.upper(): colour for row in rows for letter, colour in zip(*row, strict=True)}
    for number, keys in enumerate(_KEYS):
        for place, key in enumerate(keys):
            at, line = (
                width / 2 + (place - len(keys) / 2) * size * 0.62,
                top + (6.4 + number) * step,
            )
            fill = theme.tiles.get(known.get(key, ""), theme.key)
            pen.rounded_rectangle((at, line, at + size * 0.54, line + size * 0.92), size / 15, fill)
            write(at + size * 0.27, line + size * 0.46, key, 0.28, theme.text)
    if message:
        half = size * (0.3 + 0.08 * len(message))
        pen.rounded_rectangle(
            (width / 2 - half, top - size * 0.1, width / 2 + half, top + size * 0.65),
            size / 15,
            theme.text,
        )
        write(width / 2, top + size * 0.28, message, 0.2, theme.page)
    if cover:
        y = top + cover[0] * step
        pen.rectangle((left - size // 8, y - 1, width - left + size // 8, y + size), cover[1])
    margin = size // 6
    return (
        picture.crop((left - margin, top - margin, width - left + margin, top + 6 * step + margin))
        if look.crop
        else picture
    )


def tinted(picture: Image.Image, factors: Sequence[float] = (1, 0.85, 0.7)) -> Image.Image:
    """As a screen's night light shows it."""
    return picture.point([round(value * factor) for factor in factors for value in range(256)])


def washed_out(picture: Image.Image, share: float, colour: str = "white") -> Image.Image:
    return Image.blend(picture, Image.new("RGB", picture.size, colour), share)


def encode(picture: Image.Image, quality: int = 0, kind: str = "") -> bytes:
    picture.save(
        file := io.BytesIO(), kind or ("JPEG" if quality else "PNG"), quality=quality or 90
    )
    return file.getvalue()
