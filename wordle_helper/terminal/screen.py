"""What the terminal can show: its size, its colours and its characters."""

import os
import sys
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from ..errors import printable
from ..rules.colours import GREEN, GREY, YELLOW
from ..rules.letters import Alphabet

# Tiles set both their ink and their ground, so they read the same on light and dark terminals.
_USUAL = {GREEN: "38;5;231;48;5;28", YELLOW: "38;5;16;48;5;220", GREY: "38;5;231;48;5;241"}
_HIGH_CONTRAST = _USUAL | {GREEN: "38;5;16;48;5;208", YELLOW: "38;5;16;48;5;75"}
_BRACKETS = {GREEN: "[{}]", YELLOW: "({})", GREY: " {} "}


def is_capable() -> bool:
    """Whether standard output is a terminal that understands escape codes."""
    return sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")


@dataclass(frozen=True)
class Screen:
    alphabet: Alphabet
    colour: bool = False
    high_contrast: bool = False

    @classmethod
    def detect(cls, alphabet: Alphabet, high_contrast: bool) -> "Screen":
        return cls(alphabet, is_capable() and not os.environ.get("NO_COLOR"), high_contrast)

    @property
    def size(self) -> tuple[int, int]:
        """Columns and lines, at most 80 by 24. One column is spare, so that no line wraps."""
        try:
            columns, lines = os.get_terminal_size(sys.stdout.fileno())
        except (OSError, ValueError):
            columns, lines = 0, 0
        return max(20, min(columns or 80, 80)) - 1, min(lines or 24, 24)

    @property
    def width(self) -> int:
        return self.size[0]

    def can_show(self, text: str) -> bool:
        try:
            text.encode(sys.stdout.encoding or "utf-8")
        except UnicodeEncodeError:
            return False
        return True

    def bold(self, text: str) -> str:
        return f"\x1b[1m{text}\x1b[0m" if self.colour else text

    def paint(self, text: str, colour: str) -> str:
        codes = (_HIGH_CONTRAST if self.high_contrast else _USUAL)[colour]
        return f"\x1b[1;{codes}m{text}\x1b[0m" if self.colour else text

    def tile(self, letter: str, colour: str, marked: bool = False) -> str:
        """Three columns. Without colour, or if `marked`, green is `[A]` and yellow is `(A)`."""
        frame = _BRACKETS[colour if marked or not self.colour else GREY]
        return self.paint(frame.format(self.alphabet.upper(letter)), colour)

    def bar(self, share: float, width: int) -> str:
        full, empty = ("█", "░") if self.can_show("█░") else ("#", ".")
        return (full * round(share * width)).ljust(width, empty)

    def wrap(self, text: str, indent: str = "") -> list[str]:
        return textwrap.wrap(
            printable(text), self.width, subsequent_indent=indent, break_on_hyphens=False
        )

    def columns(self, cells: Sequence[str]) -> list[str]:
        """The cells in reading order, as many to a line as fit."""
        size = max(map(len, cells), default=0) + 2
        across = max(1, (self.width + 2) // size)
        return [
            "".join(cell.ljust(size) for cell in cells[start : start + across]).rstrip()
            for start in range(0, len(cells), across)
        ]


def show(lines: Sequence[str]) -> None:
    print("".join(f"{line}\n" for line in lines), end="", flush=True)
