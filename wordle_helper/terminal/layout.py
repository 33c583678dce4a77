"""Styled text and its arrangement, measured in terminal columns. Nothing here prints.

A *cell* is some text in one style, a *line* is a list of cells, and a *block* is a list of lines.
Views return blocks, which can be stacked with `+` or joined with `side_by_side`.
"""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from ..errors import as_flags
from ..wording import printable

BOLD = "bold"


class Cell(NamedTuple):
    text: str
    style: str = ""  # Either "" for plain text, BOLD, or a tile's colour.


StyledLine = list[Cell]
Block = list[StyledLine]


def width(text: str) -> int:
    """Return the text's width in columns. Wide letters take two, and most combining marks none."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return max(0, wcswidth(text))


def line_text(line: StyledLine) -> str:
    return "".join(cell.text for cell in line)


def block_width(block: Block) -> int:
    return max((width(line_text(line)) for line in block), default=0)


def plain(*texts: str) -> Block:
    """Return a block with one unstyled line for each text."""
    return [[Cell(text)] for text in texts]


def bold(block: Block) -> Block:
    return [[Cell(cell.text, cell.style or BOLD) for cell in line] for line in block]


def padding(text: str, columns: int) -> str:
    """Return the spaces needed to pad the text to a width of `columns`."""
    return " " * (columns - width(text))


def flow(parts: Iterable[str], columns: int, gap: str = " ", indent: str = "") -> Block:
    """Join the parts in order, starting a new line whenever the next part does not fit.

    A part is split only if it is longer than a whole line.
    """
    lines: list[str] = []
    for part in parts:
        if lines and width(lines[-1] + gap + part) <= columns:
            lines[-1] += gap + part
            continue
        lines.append(indent if lines else "")
        for char in part:
            if width(lines[-1] + char) > columns:
                lines.append(indent)
            lines[-1] += char
    return plain(*map(str.rstrip, lines))


def wrap(text: str, columns: int, indent: str = "") -> Block:
    """Wrap a paragraph to `columns`, putting `indent` before every line but the first.

    Control characters are escaped, and options that the text names are written as `--flags`.
    """
    return flow(printable(as_flags(text)).split(" "), columns, indent=indent) if text else []


def grid(entries: Sequence[str], columns: int) -> list[Sequence[str]]:
    """Pad the entries to equal width, and split them in order into rows that fit in `columns`."""
    size = max(map(width, entries), default=0) + 2
    across = max(1, (columns + 2) // size)
    padded = [entry + padding(entry, size) for entry in entries]
    return [padded[start : start + across] for start in range(0, len(padded), across)]


def grid_lines(rows: Iterable[Sequence[str]]) -> Block:
    return plain(*("".join(row).rstrip() for row in rows))


def table(rows: Sequence[Sequence[str]], gap: str = "  ") -> Block:
    """Lay out the rows as a table. The first column is left-aligned, and the rest right-aligned."""
    first, *sizes = (max(map(width, column)) for column in zip(*rows, strict=True))
    lines = []
    for name, *others in rows:
        figures = (padding(text, size) + text for text, size in zip(others, sizes, strict=True))
        lines.append(gap.join([name + padding(name, first), *figures]).rstrip())
    return plain(*lines)


def side_by_side(blocks: Sequence[Block], gap: int = 3) -> Block:
    """Join the blocks from left to right, aligned at the top."""
    sizes = [block_width(block) + gap for block in blocks]
    joined = []
    for parts in zip_longest(*blocks):
        line: StyledLine = []
        for part, size in zip(parts, sizes, strict=True):
            line += [*(part or ()), Cell(padding(line_text(part or []), size))]
        while line and not line[-1].style and not line[-1].text.strip():
            line.pop()
        joined.append(line)
    return joined
