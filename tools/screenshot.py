"""Draw docs/game.svg from a real game at the prompts: `python -m tools.screenshot`."""

import tempfile
from html import escape
from itertools import groupby

from wordle_helper import score

from .virtual_terminal import HELPER, Terminal

ANSWER = "globe"
PROMPT = "Grey letters, or a row:"
CELL, LINE, MARGIN = 9, 19, 14
INK, GROUND = "e6e6e6", "1c1c1c"


def play(home: str) -> Terminal:
    """The screen while the third row is being typed, with Tab for its word."""
    terminal = Terminal("--date", "2026-01-01", lines=24, WORDLE_HELPER_HOME=home)
    terminal.wait_for("Good openers", prompt=PROMPT)
    terminal.type(f"crane {score('crane', ANSWER)}\r", "Play ", prompt=PROMPT)
    terminal.type(f"split {score('split', ANSWER)}\r", "2  S", prompt=f"\n\n{PROMPT}")
    guess = terminal.type("\t", f"b grey.\n{PROMPT} ").split()[-1]
    marks = score(guess, ANSWER)[:3]
    terminal.type(marks, "fit so far", prompt=marks)
    return terminal


def draw(terminal: Terminal) -> str:
    screen = terminal.screen
    lines = terminal.text.count("\n") + 1
    width, height = screen.columns * CELL + 2 * MARGIN, lines * LINE + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">',
        f'<rect width="{width}" height="{height}" rx="8" fill="#{GROUND}"/>',
    ]
    for line in range(lines):
        cells = [(column, screen.buffer[line][column]) for column in range(screen.columns)]
        top = MARGIN + line * LINE
        runs = groupby(cells, lambda c: (c[1].fg, c[1].bg, c[1].bold, c[1].data == " "))
        for (ink, ground, bold, blank), members in runs:
            run = list(members)
            left, size = MARGIN + run[0][0] * CELL, len(run) * CELL
            if ground != "default":
                box = f'x="{left}" y="{top}" width="{size}" height="{LINE - 1}"'
                parts.append(f'<rect {box} fill="#{ground}" shape-rendering="crispEdges"/>')
            if not blank:
                style = f'fill="#{INK if ink == "default" else ink}"'
                style += ' font-weight="bold"' if bold else ""
                text = escape("".join(cell.data for _, cell in run))
                parts.append(f'<text x="{left}" y="{top + 14}" {style}>{text}</text>')
    return "\n".join([*parts, "</svg>\n"])


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        terminal = play(home)
        (HELPER.parent / "docs" / "game.svg").write_text(draw(terminal), encoding="utf-8")
        terminal.finish("\x03")


if __name__ == "__main__":
    main()
