"""A position: the board, the words that fit, and what may be wrong."""

from collections.abc import Sequence

from ...insight.report import BoardReport, Report
from ...wording import counted, percent
from ...words.dictionary import GROUPS, LIKELY
from ..layout import Block, bold, grid, grid_lines, plain
from ..screen import Screen
from . import board as board_view

_LATER_GROUP_LINES = 2  # For used or unlikely words, when not all can be shown.
_LINES_A_BOARD = 3


def count_text(count: int) -> str:
    return counted(count, "word fits", "words fit") if count else "No word fits"


def notices(screen: Screen, texts: Sequence[str]) -> Block:
    return [line for text in texts for line in screen.wrap(f"Note: {text}.", "  ")]


def candidates(screen: Screen, report: BoardReport, room: int | None, see_all: str = "") -> Block:
    """The words in their groups, within `room` lines if that is given."""
    chances, spell = report.chances(), screen.alphabet.spell
    groups: dict[str, list[str]] = {name: [] for name in GROUPS}
    for word in report.words:
        groups[report.dictionary.group(word)].append(word)
    groups = {name: words for name, words in groups.items() if words}
    split = ", ".join(f"{len(words):,} {name}" for name, words in groups.items())
    block = bold(screen.wrap(f"{count_text(len(chances))}{f': {split}' * (len(groups) > 1)}."))
    grids = {name: grid(list(map(spell, words)), screen.width) for name, words in groups.items()}
    if groups and len(set(chances.values())) > 1:
        name, words = next(iter(groups.items()))
        entries = [f"{spell(word)} {percent(chances[word]):<4}" for word in words]
        if room is None or len(grid(entries, screen.width)) < room - 2 * len(groups):
            grids[name] = grid(entries, screen.width)
    labels = {name: plain(f"{name.capitalize()}:") * (name != LIKELY) for name in grids}
    needed = len(block) + sum(len(grids[name]) + len(labels[name]) for name in grids)
    if room is not None and needed > room:
        grids = _cut(grids, max(1, room - len(block) - 1))
    for name, rows in grids.items():
        block += labels[name] * bool(rows) + grid_lines(rows)
    hidden = len(chances) - sum(len(row) for rows in grids.values() for row in rows)
    return block + (screen.wrap(f"{hidden:,} more: {see_all} lists them.") if hidden else [])


def _cut(grids: dict[str, list[Sequence[str]]], room: int) -> dict[str, list[Sequence[str]]]:
    """The first group gets all the room that it needs, and each later one a little of the rest."""
    kept: dict[str, list[Sequence[str]]] = {}
    for name, rows in grids.items():
        label = name != LIKELY
        lines = min(room - label, _LATER_GROUP_LINES) if kept else max(1, room - label)
        kept[name] = rows[: max(0, lines)]
        room -= len(kept[name]) + label * bool(kept[name])
    return kept


def trouble(screen: Screen, report: Report, invitation: str, spoilers: bool) -> Block:
    troubled = [board for board in report.boards if board.trouble]
    block = [line for board in troubled for line in screen.wrap(board.trouble)]
    if report.corrections:
        block += screen.wrap(invitation)
    elif troubled:
        block += screen.wrap("No small change mends it: check each clue against the game.")
    for number, correction in enumerate(report.corrections, 1):
        block += screen.wrap(f"{number}) {correction.text(report.dictionary, spoilers)}", "   ")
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
    game, length = report.game, report.dictionary.length
    remarks, below = notices(screen, report.notices), trouble(screen, report, invitation, spoilers)
    room = None if reserved is None else screen.height - reserved - len(remarks) - len(below)
    if game.rules.boards > 1:
        return _several(screen, report, room, spoilers) + remarks + below
    above = board_view.moves(screen, game, length)
    above += board_view.known_letters(screen, game, length) if game.moves else []
    if not spoilers or not report.board.words:
        return above + remarks + bold(plain(f"{count_text(len(report.board.words))}.")) + below
    room = None if room is None else room - len(above)
    return above + remarks + candidates(screen, report.board, room, see_all) + below


def _several(screen: Screen, report: Report, room: int | None, spoilers: bool) -> Block:
    """The boards, each above its count and its likeliest words."""
    game = report.game
    lines = None if room is None else max(1, min(room - len(game.turns) - 2, _LINES_A_BOARD))

    def below(index: int, columns: int) -> Block:
        if index not in game.in_play:
            return plain("Solved" if game.boards[index].solved else "Hidden")
        words = report.boards[index].words
        shown = words[: None if lines is None else 8 * lines] if spoilers else []
        rows = grid(list(map(screen.alphabet.spell, shown)), columns)[:lines]
        return bold(plain(counted(len(words), "word"))) + grid_lines(rows)

    return board_view.boards_side_by_side(screen, game, report.dictionary.length, below)
