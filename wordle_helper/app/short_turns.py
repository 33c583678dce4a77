"""A turn on several boards, typed as one short line.

The line is the guess, unless the suggestion was played, and then a row of colours for each board in
play. A space ends a row early, leaving the rest grey, and `=` is a row of greens.

>>> short_rows("bby g =y", 5)
(['bbybb', 'gbbbb', 'ggggg'], 'y')
"""

from collections.abc import Callable

from ..errors import WordleError
from ..reading.marks import MARKS, are_marks
from ..reading.notation import NOT_SHOWN, Notation
from ..rules.colours import GREEN, GREY, Colours, Word, is_win
from ..rules.game import Game, Turn
from ..wording import counted, listed, quoted
from .session import Session

SOLVED = "="


def short_rows(text: str, length: int) -> tuple[list[Colours], str]:
    """Parse short colours. Returns the completed rows, and the start of the next row."""
    rows: list[Colours] = []
    row, just_filled = "", False
    for char in text:
        if char in MARKS:
            row += MARKS[char]
        elif char not in (" ", SOLVED):
            raise WordleError(f"{quoted(char)} is not a colour: use g, y and b, or = if solved")
        is_full = len(row) == length
        is_cut_short = (char == " " and not just_filled) or (char == SOLVED and row)
        if is_full or is_cut_short:
            rows, row = [*rows, row.ljust(length, GREY)], ""
        if char == SOLVED:
            rows.append(GREEN * length)
        just_filled = is_full or char == SOLVED
    return rows, row


def _whole_rows(text: str, length: int, names: list[str]) -> list[str]:
    """Parse exactly one row for each of `names`. The end of the text completes the last row."""
    rows, last = short_rows(text, length)
    if last or (len(rows) == len(names) - 1 and text.endswith(" ")):
        rows.append(last.ljust(length, GREY))
    if len(rows) != len(names):
        wanted = f"{counted(len(names), 'row')}, for {listed(names)}"
        raise WordleError(f"that is {counted(len(rows), 'row')} of colours: type {wanted}")
    return rows


def boards_in_play(game: Game) -> list[str]:
    return [f"board {index + 1}" for index in game.in_play]


def word_and_colours(text: str, notation: Notation) -> tuple[str, str]:
    """Split a line into its word and the rest. The word is "" if the line starts with none."""
    word, _, rest = text.partition(" ")
    is_colours = are_marks(word, len(word)) and not notation.is_listed(word)
    return (word, rest) if notation.is_word(word) and not is_colours else ("", text)


def read_turn(session: Session, text: str, suggestion: Callable[[], Word]) -> Turn:
    """Parse a line as a turn. `suggestion` is called only if the line has no word."""
    game, notation, boards = session.game, session.notation, session.game.rules.boards
    word, colours = word_and_colours(text, notation)
    if NOT_SHOWN in colours.split() and notation.boards_in(text) == boards:
        return notation.turn(text, boards)  # As in a clue file.
    first = text.split(" ")[0]
    is_a_try_at_a_word = len(first) > 1 and first.isalpha() and not are_marks(first, len(first))
    if is_a_try_at_a_word:
        notation.word(first)  # This call raises an error if the word has the wrong length.
    rows = _whole_rows(colours, notation.length, boards_in_play(game))
    shown = dict(zip(game.in_play, rows, strict=True))
    guess = notation.word(word) if word else suggestion()
    if not guess:
        raise WordleError("there is no suggestion, so type your word before its colours")
    return Turn(guess, tuple(shown.get(index, "") for index in range(boards)))


def hidden_guesses(session: Session) -> dict[int, str]:
    """In a sequence game, return the guesses that lack colours on the current board, by turn."""
    game, upper = session.game, session.notation.alphabet.upper
    turns = enumerate(game.turns if game.rules.sequence else ())
    return {index: upper(turn.guess) for index, turn in turns if not turn.colours[game.in_play[0]]}


def with_board_shown(session: Session, text: str) -> Game:
    """Return the game with the colours in `text` added to the board that was just revealed.

    The rows may stop early with a win, if an earlier guess has already solved that board.
    """
    game, length, hidden = session.game, session.notation.length, hidden_guesses(session)
    rows, _ = short_rows(text, length)
    is_solved = rows and is_win(rows[-1]) and len(rows) < len(hidden)
    rows = rows if is_solved else _whole_rows(text, length, list(hidden.values()))
    turns, board = list(game.turns), game.in_play[0]
    for index, row in zip(hidden, rows, strict=False):
        turns[index] = turns[index].with_colours(board, row)
    return game.with_moves(turns)
