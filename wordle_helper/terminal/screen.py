"""The terminal's size and capabilities, and the only code that renders views for the terminal."""

import os
import sys
from dataclasses import dataclass
from unicodedata import category

from ..app.setup import Setup
from ..rules.alphabet import Alphabet
from ..rules.colours import GREEN, GREY, YELLOW
from ..system import takes_escape_codes
from . import layout
from .layout import BOLD, Block, Cell, StyledLine

# Tiles set both the text and the background colour, to look alike on light and dark terminals.
_USUAL = {
    BOLD: "1",
    GREEN: "1;38;5;231;48;5;28",
    YELLOW: "1;38;5;16;48;5;220",
    GREY: "1;38;5;231;48;5;241",
}
_HIGH_CONTRAST = _USUAL | {GREEN: "1;38;5;16;48;5;208", YELLOW: "1;38;5;16;48;5;75"}
_FRAMES = {GREEN: "[{}]", YELLOW: "({})", GREY: " {} "}


@dataclass(frozen=True)
class Screen:
    alphabet: Alphabet
    colour: bool = False
    high_contrast: bool = False

    @classmethod
    def detect(cls) -> "Screen":
        """Return a screen with the default alphabet and colours, for output outside any game."""
        return cls(Alphabet(), colour=takes_escape_codes() and not os.environ.get("NO_COLOR"))

    @classmethod
    def of(cls, setup: Setup) -> "Screen":
        """Return a screen with the setup's alphabet and the colours that the player prefers."""
        high_contrast = setup.preferences.is_on("high-contrast")
        return cls(setup.notation.alphabet, cls.detect().colour, high_contrast)

    @property
    def _size(self) -> tuple[int, int]:
        try:
            return os.get_terminal_size(sys.stdout.fileno())
        except (OSError, ValueError):
            return 0, 0

    @property
    def width(self) -> int:
        """The usable width: the terminal's, held to 20-80 columns, less one so no line wraps."""
        return max(20, min(self._size[0] or 80, 80)) - 1

    @property
    def height(self) -> int:
        return min(self._size[1] or 24, 24)

    def can_show(self, text: str) -> bool:
        try:
            text.encode(sys.stdout.encoding or "utf-8")
        except UnicodeEncodeError:
            return False
        return True

    def letter(self, tile: str) -> str:
        """Return a tile in upper case. A combining mark gets a dotted circle to attach to."""
        text = self.alphabet.upper(tile)
        return f"◌{text}" if category(text[0]).startswith("M") else text

    def tile(self, letter: str, colour: str, marked: bool = False) -> Cell:
        """Return a cell that shows one letter in its colour.

        If the screen has no colour, or if `marked` is set, green is `[A]` and yellow is `(A)`.
        """
        frame = _FRAMES[colour if marked or not self.colour else GREY]
        return Cell(frame.format(self.letter(letter)), colour)

    def bar(self, share: float, columns: int) -> str:
        full, empty = ("█", "░") if self.can_show("█░") else ("#", ".")
        return (full * round(share * columns)).ljust(columns, empty)

    def wrap(self, text: str, indent: str = "") -> Block:
        return layout.wrap(text, self.width, indent)

    def render(self, line: StyledLine) -> str:
        """Return the line as a string, with escape codes for its styles if colour is on."""
        codes = _HIGH_CONTRAST if self.high_contrast else _USUAL
        return "".join(
            f"\x1b[{codes[style]}m{text}\x1b[0m" if style and self.colour else text
            for text, style in line
        )

    def show(self, block: Block) -> None:
        print("".join(f"{self.render(line)}\n" for line in block), end="", flush=True)
