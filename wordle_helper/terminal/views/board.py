"""A board: its rows, what is known of its letters, the keyboard and the share grid."""

from ...reading.saving import letter_entries
from ...rules.board import Board
from ...rules.clues import LetterClue, Row
from ...rules.colours import GREEN, GREY, YELLOW
from ...rules.game import Game
from ...words.dictionary import Dictionary
from ..layout import Block, Cell, Line, block_width, flow, plain, width
from ..screen import Screen

_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_MAX_OTHER_KEYS = 60


def numbered_moves(game: Game) -> list[int]:
    """The place in `game.moves` of each numbered line: turns first, then letter clues."""
    moves = game.moves
    return sorted(range(len(moves)), key=lambda index: isinstance(moves[index], LetterClue))


def tiles(screen: Screen, row: Row, framed: bool = True) -> Line:
    if framed:
        return list(map(screen.tile, row.guess, row.colours))
    return list(map(Cell, map(screen.letter, row.guess), row.colours))


def row_line(screen: Screen, number: int, row: Row) -> Line:
    """The row's number, tiles and colours. Where that is too wide, the tiles lose their frames."""
    for framed in (True, False):
        line = [Cell(f"{number} "), *tiles(screen, row, framed), Cell(f"  {row.colours}")]
        if block_width([line]) <= screen.width:
            break
    return line


def clues(screen: Screen, board: Board, length: int) -> Block:
    block = [row_line(screen, number, row) for number, row in enumerate(board.rows, 1)]
    letter_clues = (clue for clue in board.clues if isinstance(clue, LetterClue))
    for number, clue in enumerate(letter_clues, len(block) + 1):
        entries = letter_entries(clue, length, screen.letter).items()
        text = ", ".join(f"{label} {entry}" for label, entry in entries if entry)
        block += screen.wrap(f"{number}  {text}", "   ")
    return block


def known_letters(screen: Screen, game: Game, length: int) -> Block:
    board = game.board
    green = dict(sorted(board.green))
    unplaced = board.revealed.copy()
    unplaced.subtract(letter for _, letter in board.green)
    parts = {
        "Word": " ".join(screen.letter(green.get(place, "_")) for place in range(length)),
        "Has": " ".join(map(screen.letter, sorted(unplaced.elements()))),
        "Not": "".join(map(screen.letter, sorted(board.absent))),
    }
    texts = [f"{label}: {part}" for label, part in parts.items() if part]
    return flow(texts + ["Hard mode"] * game.rules.hard, screen.width, gap="   ")


def keyboard(screen: Screen, board: Board, dictionary: Dictionary) -> Block:
    """Each letter as last known: `[A]` green, `(A)` yellow, and a dot once it is ruled out."""
    letters = set("".join(dictionary.guesses))
    others = "".join(sorted(letters.difference(*_KEYS)))[:_MAX_OTHER_KEYS]
    key_width = 2 + max((width(screen.letter(letter)) for letter in others), default=1)
    across = max(1, min(11, (screen.width - 4) // key_width))
    rows = [row for row in _KEYS if not letters.isdisjoint(row)]
    rows += [others[start : start + across] for start in range(0, len(others), across)]
    green, absent = {letter for _, letter in board.green}, board.absent

    def key(letter: str) -> Cell:
        if letter in board.revealed:
            return screen.tile(letter, GREEN if letter in green else YELLOW, marked=True)
        shown = screen.letter(letter)
        return Cell(f" {'.'.ljust(width(shown)) if letter in absent else shown} ")

    return [[Cell(" " * (2 + index % 3)), *map(key, row)] for index, row in enumerate(rows)]


def share_grid(screen: Screen, game: Game) -> Block:
    squares = "🟧🟦⬛" if screen.high_contrast else "🟩🟨⬛"
    marks = GREEN + YELLOW + GREY
    to_squares = str.maketrans(marks, squares if screen.can_show(squares) else marks)
    rules = game.rules
    result = f"{len(game.turns) if game.won else 'X'}/{rules.max_guesses}{'*' * rules.hard}"
    rows = (row.colours.translate(to_squares) for row in game.board.rows)
    return plain(f"Wordle practice {result}", "", *rows)
