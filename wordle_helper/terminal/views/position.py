"""The view of a position: the board, the words that fit, and any problem with the clues."""

from collections.abc import Sequence
from typing import NamedTuple

from ...app.position import Position
from ...candidates.report import Report
from ...rounds.account import Account
from ...wording import counted
from ..layout import Block, bold, grid, grid_lines, plain
from ..screen import Screen
from . import board as board_view
from .candidates import candidates, heading

_LINES_A_BOARD = 3


class Pointers(NamedTuple):
    """Text that tells the player which command or option to use next, in one front end's terms."""

    see_all: str
    see_figures: str
    above_the_mends: str
    to_correct_a_round: str = ""
    to_name_a_word: str = ""
    to_settle_the_count: str = ""


AT_THE_PROMPTS = Pointers(
    see_all="/all",
    see_figures="/more",
    above_the_mends="Press a number to mend it, or use /edit N or /undo:",
    to_correct_a_round="; /edit {} if not",
    to_name_a_word=": type /edit {} {}",
    to_settle_the_count=" Type your words, or /left N for the guesses left.",
)
IN_A_SCRIPT = Pointers(see_all="--all", see_figures="--top 5", above_the_mends="Likeliest mends:")


def notices(screen: Screen, texts: Sequence[str]) -> Block:
    return [line for text in texts for line in screen.wrap(f"Note: {text}.", "  ")]


def trouble(screen: Screen, report: Report, invitation: str, spoilers: bool) -> Block:
    troubled = [board for board in report.boards if board.trouble]
    block = [line for board in troubled for line in screen.wrap(board.trouble)]
    if report.mends:
        block += screen.wrap(invitation)
    elif troubled:
        block += screen.wrap("No small change mends it: check each clue against the game.")
    for number, mend in enumerate(report.mends, 1):
        block += screen.wrap(f"{number}) {mend.text(report.dictionary, spoilers)}", "   ")
    return block


def position(
    screen: Screen, now: Position, reserved: int | None, pointers: Pointers, spoilers: bool = True
) -> Block:
    """Draw the position, shortening the word list to leave `reserved` lines of the screen free.

    If `reserved` is None, the word list is not shortened.
    """
    report = now.report
    game, length = report.game, report.dictionary.length
    remarks = notices(screen, report.notices)
    below = trouble(screen, report, pointers.above_the_mends, spoilers)
    room = None if reserved is None else screen.height - reserved - len(remarks) - len(below)
    if game.rules.boards > 1:
        return _several(screen, report, room, spoilers) + remarks + below
    above = board_view.lines(screen, now.account, length, pointers.to_correct_a_round)
    if game.moves:
        above += board_view.known_letters(screen, now.account, length)
    above += screen.wrap(_doubt_about_the_count(now.account, pointers.to_settle_the_count))
    if not spoilers or not report.board.words:
        return above + remarks + heading(screen, report.board) + below
    room = None if room is None else room - len(above)
    return above + remarks + candidates(screen, report.board, room, pointers.see_all) + below


def _doubt_about_the_count(account: Account, how_to_settle_it: str) -> str:
    if account.guesses_made is not None or account.game.won:
        return ""
    fewest = min(account.fewest, account.game.rules.max_guesses)
    return f"At least {counted(fewest, 'guess')} so far.{how_to_settle_it}"


def _several(screen: Screen, report: Report, room: int | None, spoilers: bool) -> Block:
    """Draw several boards, with each board's word count and likeliest words below it."""
    game = report.game
    lines = None if room is None else max(1, min(room - len(game.turns) - 2, _LINES_A_BOARD))

    def below(index: int, columns: int) -> Block:
        if index not in game.in_play:
            return plain("Solved" if game.boards[index].solved else "Hidden")
        words = report.boards[index].words
        shown = words[: None if lines is None else 8 * lines] if spoilers else []
        rows = grid(list(map(screen.alphabet.spell, shown)), columns)[:lines]
        likely = len(report.boards[index].likely)
        count = f"{likely:,} likely" if 0 < likely < len(words) else counted(len(words), "word")
        return bold(plain(count)) + grid_lines(rows)

    return board_view.boards_side_by_side(screen, game, report.dictionary.length, below)
