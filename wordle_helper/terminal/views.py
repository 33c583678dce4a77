"""A position as lines of text: the board, the known letters, the candidates and the advice."""

from collections.abc import Sequence

from ..advice import Advice, Suggestion
from ..errors import counted, percent
from ..insight.report import MENDS_SHOWN, Report
from ..reading.writing import loose_entries
from ..rules.clues import Loose, Row
from ..rules.game import Game
from .screen import Screen

_UNLIKELY_LINES = 2  # Below likely words, when they cannot all be shown.
_HEADINGS = (
    ("Play next", "Guesses to go", "Words left", "At worst", "Is the answer", "May lose"),
    ("Play", "To go", "Left", "Max", "Wins", "Lose"),
)


def numbered_clues(game: Game) -> list[int]:
    """The place in `game.clues` of each line of the board: rows first, then loose clues."""
    return sorted(range(len(game.clues)), key=lambda index: isinstance(game.clues[index], Loose))


def row_line(screen: Screen, number: int, row: Row) -> str:
    if 4 * len(row.guess) + 5 > screen.width:
        letters = map(screen.paint, screen.alphabet.upper(row.guess), row.colours)
    else:
        letters = map(screen.tile, row.guess, row.colours)
    return f"{number} {''.join(letters)}  {row.colours}"


def board(screen: Screen, game: Game, length: int) -> list[str]:
    lines = []
    for number, index in enumerate(numbered_clues(game), 1):
        clue = game.clues[index]
        if isinstance(clue, Row):
            lines.append(row_line(screen, number, clue))
        else:
            entries = loose_entries(clue, length).items()
            text = ", ".join(f"{label} {screen.alphabet.upper(e)}" for label, e in entries if e)
            lines += screen.wrap(f"{number}  {text}", "   ")
    return lines


def known_letters(screen: Screen, game: Game, length: int) -> list[str]:
    green = dict(sorted(game.green))
    unplaced = game.revealed.copy()
    unplaced.subtract(letter for _, letter in game.green)
    parts = {
        "Word": " ".join(green.get(place, "_") for place in range(length)),
        "Has": " ".join(sorted(unplaced.elements())),
        "Not": "".join(sorted(game.absent)),
    }
    texts = [f"{label}: {screen.alphabet.upper(part)}" for label, part in parts.items() if part]
    # A tilde holds each part together while the line wraps.
    text = "   ".join(part.replace(" ", "~") for part in texts + ["Hard mode"] * game.hard)
    return [line.replace("~", " ") for line in screen.wrap(text)]


def count_line(count: int) -> str:
    return f"{counted(count, 'word fits', 'words fit')}" if count else "No word fits"


def candidates(screen: Screen, report: Report, room: int | None, see_all: str = "") -> list[str]:
    """The likely words, and apart from them the unlikely, within `room` lines if that is given."""
    found = report.candidates()
    likely = [candidate for candidate in found if report.dictionary.is_likely(candidate.word)]
    unlikely = report.words[len(likely) :]
    words = report.words[: len(likely)]
    split = f": {len(likely):,} likely, {len(unlikely):,} unlikely" if likely and unlikely else ""
    lines = [screen.bold(line) for line in screen.wrap(f"{count_line(len(found))}{split}.")]
    upper = screen.columns(words)
    if len({candidate.chance for candidate in found}) > 1:
        with_chances = screen.columns([f"{c.word} {percent(c.chance):<4}" for c in likely])
        if room is None or len(with_chances) < room - 3:
            upper = with_chances
    lower = screen.columns(unlikely)
    if room is None or len(lines) + len(upper) + len(lower) + bool(lower) <= room:
        return [*lines, *upper, *["Unlikely:"] * bool(lower), *lower]
    room = max(1, room - len(lines) - 1)
    upper = upper[:room]
    spare = room - len(upper) - 1
    lower = lower[: max(0, min(spare, _UNLIKELY_LINES)) if upper else max(1, spare)]
    hidden = len(found) - sum(word.isalpha() for line in upper + lower for word in line.split())
    more = screen.wrap(f"{hidden:,} more: {see_all} lists them.") if hidden else []
    return [*lines, *upper, *["Unlikely:"] * bool(lower), *lower, *more]


def trouble(screen: Screen, report: Report, invitation: str) -> list[str]:
    lines = screen.wrap(report.trouble)
    if report.mends:
        lines += screen.wrap(invitation)
    elif report.trouble:
        lines += screen.wrap("No single change mends it: check each clue against the game.")
    for number, mend in enumerate(report.mends[:MENDS_SHOWN], 1):
        lines += screen.wrap(f"{number}) {mend.text}", "   ")
    return lines


def notes(screen: Screen, texts: Sequence[str]) -> list[str]:
    return [line for text in texts for line in screen.wrap(f"Note: {text}.", "  ")]


def advice(screen: Screen, given: Advice) -> list[str]:
    return suggestions(screen, given.suggestions) + notes(screen, given.notices)


def suggestions(screen: Screen, picks: Sequence[Suggestion]) -> list[str]:
    """A table. Without a look-ahead, bits stand in for the guesses to go."""
    if not picks:
        return []
    looked_ahead = picks[0].expected_guesses is not None
    rows = [
        [
            screen.alphabet.upper(pick.word),
            f"{pick.expected_guesses if looked_ahead else pick.bits:.2f}",
            f"{pick.expected_left:.1f}",
            str(pick.worst_left),
            percent(pick.chance) if pick.chance else "no",
            _risk(pick.loss_chance),
        ]
        for pick in picks
    ]
    shown = 6 if any(pick.loss_chance for pick in picks) else 5
    for headings, gap in zip(_HEADINGS, ("  ", " "), strict=True):
        names = [headings[0], headings[1] if looked_ahead else "Bits", *headings[2:]]
        lines = table([row[:shown] for row in [names, *rows]], gap)
        if len(lines[0]) <= screen.width:
            break
    return [lines[0], screen.bold(lines[1]), *lines[2:]]


def _risk(chance: float | None) -> str:
    """Finer than other chances when it is small, since it decides the order."""
    if not chance:
        return "no"
    return percent(chance) if chance >= 0.01 else f"{chance:.1%}".replace("0.0%", "<.1%")


def table(rows: Sequence[Sequence[str]], gap: str = "  ") -> list[str]:
    """The first column to the left, and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        gap.join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows
    ]


def turn(
    screen: Screen,
    report: Report,
    reserved: int | None,
    see_all: str,
    invitation: str,
    spoilers: bool = True,
) -> list[str]:
    """The position, leaving `reserved` lines of the screen free; or, with None, every word."""
    game, length = report.game, report.dictionary.length
    above = board(screen, game, length) + known_letters(screen, game, length) if game.clues else []
    above += notes(screen, report.warnings)
    below = trouble(screen, report, invitation)
    if not spoilers or not report.words:
        return [*above, screen.bold(f"{count_line(len(report.words))}."), *below]
    room = None if reserved is None else screen.size[1] - reserved - len(above) - len(below)
    return above + candidates(screen, report, room, see_all) + below
