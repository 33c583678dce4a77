"""A position: the board, the words that fit, and what may be wrong."""

from collections.abc import Sequence

from ...insight.report import CORRECTIONS_SHOWN, BoardReport, Report
from ...wording import counted, percent
from ..layout import Block, bold, grid, grid_lines, plain
from ..screen import Screen
from . import board as board_view

_UNLIKELY_LINES = 2  # Below likely words, when they cannot all be shown.


def count_text(count: int) -> str:
    return counted(count, "word fits", "words fit") if count else "No word fits"


def notices(screen: Screen, texts: Sequence[str]) -> Block:
    return [line for text in texts for line in screen.wrap(f"Note: {text}.", "  ")]


def candidates(screen: Screen, report: BoardReport, room: int | None, see_all: str = "") -> Block:
    """The likely words, and apart from them the unlikely, within `room` lines if that is given."""
    found = report.candidates()
    likely = sum(map(report.dictionary.is_likely, report.words))
    unlikely = len(found) - likely
    split = f": {likely:,} likely, {unlikely:,} unlikely" if likely and unlikely else ""
    heading = bold(screen.wrap(f"{count_text(len(found))}{split}."))
    upper = grid([candidate.word for candidate in found[:likely]], screen.width)
    if len({candidate.chance for candidate in found}) > 1:
        entries = [f"{c.word} {percent(c.chance):<4}" for c in found[:likely]]
        with_chances = grid(entries, screen.width)
        if room is None or len(with_chances) < room - 3:
            upper = with_chances
    lower = grid([candidate.word for candidate in found[likely:]], screen.width)
    if room is not None and len(heading) + len(upper) + len(lower) + bool(lower) > room:
        room = max(1, room - len(heading) - 1)
        upper = upper[:room]
        spare = room - len(upper) - 1
        lower = lower[: max(0, min(spare, _UNLIKELY_LINES)) if upper else max(1, spare)]
    hidden = len(found) - sum(map(len, upper + lower))
    more = screen.wrap(f"{hidden:,} more: {see_all} lists them.") if hidden else []
    return heading + grid_lines(upper) + plain("Unlikely:") * bool(lower) + grid_lines(lower) + more


def trouble(screen: Screen, report: BoardReport, invitation: str) -> Block:
    block = screen.wrap(report.trouble)
    if report.corrections:
        block += screen.wrap(invitation)
    elif report.trouble:
        block += screen.wrap("No single change mends it: check each clue against the game.")
    for number, correction in enumerate(report.corrections[:CORRECTIONS_SHOWN], 1):
        block += screen.wrap(f"{number}) {correction.text}", "   ")
    return block


def position(
    screen: Screen,
    report: Report,
    reserved: int | None,
    see_all: str,
    invitation: str,
    spoilers: bool = True,
) -> Block:
    """The position, leaving `reserved` lines of the screen free; or, with None, every word."""
    game, length, only = report.game, report.dictionary.length, report.board
    above = board_view.clues(screen, game.board, length)
    above += board_view.known_letters(screen, game, length) if game.moves else []
    above += notices(screen, report.notices)
    below = trouble(screen, only, invitation)
    if not spoilers or not only.words:
        return above + bold(plain(f"{count_text(len(only.words))}.")) + below
    room = None if reserved is None else screen.height - reserved - len(above) - len(below)
    return above + candidates(screen, only, room, see_all) + below
