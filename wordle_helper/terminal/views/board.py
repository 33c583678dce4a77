"""Views of a board: its rows, what is known of its letters, and the keyboard."""

from collections.abc import Callable

from ...reading.writing import letter_entries
from ...rounds.account import Account, BoardLine
from ...rules.clues import Row
from ...rules.colours import GREEN, YELLOW
from ...rules.game import Game, Turn
from ...wording import counted
from ...words.dictionary import Dictionary
from ..layout import Block, Cell, StyledLine, block_width, bold, flow, plain, side_by_side, width
from ..screen import Screen

_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_MAX_OTHER_KEYS = 60
# In columns: the gap between boards, and the least width that fits a board's word count.
_GAP, _NARROWEST = 2, 10


def tiles(screen: Screen, row: Row, framed: bool = True) -> StyledLine:
    if framed:
        return list(map(screen.tile, row.guess, row.colours))
    return list(map(Cell, map(screen.letter, row.guess), row.colours))


def row_line(screen: Screen, number: int, row: Row) -> StyledLine:
    """Return a line with the row's number, tiles and colour marks.

    If that line is too wide for the screen, the tiles are drawn without their frames.
    """
    for framed in (True, False):
        line = [Cell(f"{number} "), *tiles(screen, row, framed), Cell(f"  {row.colours}")]
        if block_width([line]) <= screen.width:
            break
    return line


def rows(screen: Screen, game: Game, length: int) -> Block:
    """Draw a game's rows, with the boards side by side if there are several."""
    if game.rules.boards > 1:
        return boards_side_by_side(screen, game, length, lambda index, columns: [])
    return [row_line(screen, number, row) for number, row in enumerate(game.board.rows, 1)]


def lines(screen: Screen, account: Account, length: int, if_not: str = "") -> Block:
    """Draw every move so far. A round whose word is known or inferred is drawn as a row of tiles.

    `if_not` is shown beside the last inferred word, and tells the player how to correct that word.
    Any `{}` in `if_not` is replaced by the line's number.
    """
    if account.game.rules.boards > 1:
        return rows(screen, account.game, length)
    block = []
    for number, line in enumerate(account.lines, 1):
        if isinstance(line.move, Turn):
            block.append(row_line(screen, number, line.move.row()))
        elif line.drawn:
            how = if_not.format(number) if line in account.inferred[-1:] else ""
            block += _round_line(screen, number, line, line.drawn, how)
        else:
            entries = letter_entries(line.move, length, screen.letter).items()
            text = ", ".join(f"{label} {entry}" for label, entry in entries if entry)
            block += screen.wrap(f"{number}  {text or 'nothing new'}", "   ")
    return block


def _round_line(screen: Screen, number: int, line: BoardLine, row: Row, if_not: str) -> Block:
    start = row_line(screen, number, row)[:-1]
    marks = (f"if you played {screen.alphabet.upper(row.guess)}{if_not}", f"maybe{if_not}", "maybe")
    if line.known_word:
        marks = ("these colours, or nearly", "or nearly", "maybe")
    ways = [[[*start, Cell(f"  {mark}")]] for mark in marks]
    return next((way for way in ways if block_width(way) <= screen.width), ways[-1])


def boards_side_by_side(
    screen: Screen, game: Game, length: int, below: Callable[[int, int], Block]
) -> Block:
    """Draw the boards side by side, with the block `below(index, width)` under each board.

    If the boards do not all fit across the screen, only the boards in play are drawn, and the
    solved boards are listed by their answers.
    """
    letters = (letter for turn in game.turns for letter in turn.guess)
    letter_width = max((width(screen.letter(letter)) for letter in letters), default=1)
    numbers = plain("", *map(str, range(1, len(game.turns) + 1)))
    room = screen.width - block_width(numbers)
    shown, framed = list(range(game.rules.boards)), True
    size = length * (letter_width + 2)
    if len(shown) * (size + _GAP) > room:
        shown = game.in_play
        # Without colour, the frames must stay, because only they show a tile's colour.
        if len(shown) * (size + _GAP) > 2 * room and screen.colour:
            framed, size = False, max(length * letter_width, _NARROWEST)

    def column(index: int) -> Block:
        own = [turn.row(index) for turn in game.turns]
        block = bold(plain(f"Board {index + 1}".ljust(size)))
        for row in own:
            block.append(tiles(screen, row, framed) if row in game.boards[index].rows else [])
        return block + below(index, size)

    across = max(1, room // (size + _GAP))
    block: Block = []
    for start in range(0, len(shown), across):
        block += side_by_side([numbers, *map(column, shown[start : start + across])], _GAP)
    answers = [(i, board.answer) for i, board in enumerate(game.boards) if i not in shown]
    solved = [f"{index + 1} {screen.alphabet.upper(answer)}" for index, answer in answers if answer]
    return block + flow(["Solved:", *solved], screen.width, gap="  ") if solved else block


def known_letters(screen: Screen, account: Account, length: int) -> Block:
    game, board = account.game, account.game.board
    green = dict(sorted(board.green))
    unplaced = board.revealed.copy()
    unplaced.subtract(letter for _, letter in board.green)
    parts = {
        "Word": " ".join(screen.letter(green.get(place, "_")) for place in range(length)),
        "Has": " ".join(map(screen.letter, sorted(unplaced.elements()))),
        "Not": "".join(map(screen.letter, sorted(board.absent))),
    }
    texts = [f"{label}: {part}" for label, part in parts.items() if part]
    if game.rules.hard:
        texts.append(game.rules.mode.capitalize())
    left = game.rules.max_guesses - (account.guesses_made or 0)
    if account.guesses_made and left > 0 and not (account.is_whole or game.won):
        texts.append(f"{counted(left, 'guess')} left")
    return flow(texts, screen.width, gap="   ")


def keyboard(screen: Screen, game: Game, dictionary: Dictionary) -> Block:
    """Draw a keyboard that shows `[A]` for green, `(A)` for yellow, and a dot if ruled out.

    With several boards, a key shows the letter's best result on any board that is still in play.
    """
    letters = dictionary.letters
    others = "".join(sorted(letters.difference(*_KEYS)))[:_MAX_OTHER_KEYS]
    key_width = 2 + max((width(screen.letter(letter)) for letter in others), default=1)
    across = max(1, min(11, (screen.width - 4) // key_width))
    keys = [row for row in _KEYS if not letters.isdisjoint(row)]
    keys += [others[start : start + across] for start in range(0, len(others), across)]
    boards = [game.boards[index] for index in game.in_play]
    green = {letter for board in boards for _, letter in board.green}
    revealed = {letter for board in boards for letter in board.revealed}
    absent = frozenset.intersection(*(board.absent for board in boards))

    def key(letter: str) -> Cell:
        if letter in revealed:
            return screen.tile(letter, GREEN if letter in green else YELLOW, marked=True)
        shown = screen.letter(letter)
        return Cell(f" {'.'.ljust(width(shown)) if letter in absent else shown} ")

    return [[Cell(" " * (2 + index % 3)), *map(key, row)] for index, row in enumerate(keys)]
