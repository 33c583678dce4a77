"""A clue file's lines, less their comments and their spreadsheet or chat wrapping."""

import csv
import re
from contextlib import suppress
from typing import NamedTuple
from unicodedata import normalize

from .notation import LABELS, QUOTES, are_marks, fields
from .text import Source

SQUARES = "🟩🟧🟨🟦⬛⬜"
FOREIGN_SQUARES = "🟪🟥🟫"
_SHORTCODES = dict(
    zip(
        ["green", "orange", "yellow", "blue", "black", "white", "purple", "red", "brown"],
        SQUARES + FOREIGN_SQUARES,
        strict=True,
    )
)
_GUESS_COLUMN = "(my |the )?(guess(es)?|words?|attempts?|tries|try)"
_COLOUR_COLUMN = "colou?rs?|results?|patterns?|feedback|marks|tiles|squares|clues?|hints?|scores?"
# Code fences, Excel's `sep=` line, rows of bare separators and a Markdown table's rule.
_FILLER = re.compile(r"```\w*|sep=.?|[\s,;|\"]+|\|[\s|:-]+\|")


class Line(NamedTuple):
    number: int
    text: str


def clue_lines(source: Source) -> list[Line]:
    """Every line but the comments and the filler. Blank lines stay, as they can answer a prompt."""
    text = normalize("NFC", source.text.removesuffix("\n"))
    if "square:" in text.lower():
        shortcode = f"(?i):(?:large_)?({'|'.join(_SHORTCODES)})_(?:large_)?square:"
        text = re.sub(shortcode, _square, text.replace("\\_", "_"))
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        line = line.strip()
        if line.startswith("#"):  # A share's heading may be a hashtag, which is no comment.
            line = re.sub(r"(?i)^#(?=\w{0,20}dle.{0,40}[\dx]/\d)", "", line)
        if not line.lstrip(QUOTES).startswith(("#", "//")) and not _FILLER.fullmatch(line):
            # A comment may follow a clue, but `#1,234 4/6` is a puzzle's number.
            line = re.split(r"(?<=[\s,;])(?:#(?!\s?\d[\d,.\s]{0,9}\s[\dXx]/\d)|//)", line)[0]
            lines.append(Line(number, line.strip()))
    return _without_table(lines, source)


def _square(shortcode: re.Match[str]) -> str:
    return _SHORTCODES.get(shortcode[1].lower(), shortcode[0])


def _without_table(lines: list[Line], source: Source) -> list[Line]:
    """Below a header that names its columns, only the cells that hold clues."""
    raws = source.text.split("\n")
    for index, line in enumerate(lines[:50]):
        delimiter = next((char for char in "\t;|," if char in line.text), " ")
        raw = raws[line.number - 1]
        names = [name.lower().replace("gray", "grey") for name in cells(raw, delimiter)]
        guess, colours = _column(_GUESS_COLUMN, names), _column(_COLOUR_COLUMN, names)
        if guess is not None and colours is not None:
            columns = [("", guess), ("", colours)]
        elif delimiter != " " and set(LABELS) <= set(names):
            columns = [(label, names.index(label)) for label in LABELS]
        else:
            continue
        if delimiter == " ":
            return lines[:index] + lines[index + 1 :]
        body = (
            Line(row.number, text)
            for row in lines[index + 1 :]
            for text in _picked(row.text, raws[row.number - 1], delimiter, columns)
        )
        return [*lines[:index], *body]
    return lines


def _column(pattern: str, names: list[str]) -> int | None:
    return next((index for index, name in enumerate(names) if re.fullmatch(pattern, name)), None)


def _picked(text: str, raw: str, delimiter: str, columns: list[tuple[str, int]]) -> list[str]:
    """A table row as lines of clues. A row that does not fill the columns is left as it is."""
    indent = raw[: len(raw) - len(raw.lstrip())]  # Tabs in it are empty cells.
    row = cells(indent + text, delimiter)
    if columns[0][0]:
        row += [""] * max(index for _, index in columns)
        return [f"{label}: {row[index]}" for label, index in columns]
    picked = [row[index] for _, index in columns if index < len(row) and fields(row[index])]
    noted = fields(text.lower())
    if not picked and "hard" not in noted and not any(are_marks(f, len(f)) for f in noted if f[1:]):
        return []  # An empty row, with a note beside it.
    return [" ".join(picked) if len(picked) == len(columns) else text]


def cells(line: str, delimiter: str) -> list[str]:
    """One line of a table, cut into unquoted cells. A space stands for any run of white space."""
    found = line.split(None if delimiter == " " else delimiter)
    if '"' in line and delimiter != " ":
        with suppress(csv.Error):
            found = next(
                csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True)
            )
    return [cell if cell.isalnum() else unquoted(cell) for cell in found]


def unquoted(text: str) -> str:
    """The text without the space and the pair of quotes around it."""
    text = text.strip()
    return (
        text[1:-1].strip() if len(text) > 1 and text[0] in QUOTES and text[-1] in QUOTES else text
    )
