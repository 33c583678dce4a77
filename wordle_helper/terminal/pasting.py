"""A share or a picture at the prompt: whole or a line at a time, and with or without its words."""

import os
import re
from collections.abc import Callable
from urllib.parse import unquote

from ..errors import WordleError
from ..reading.clues import guesses
from ..reading.clues.board_shares import GAME_NAME
from ..reading.clues.games import read_game
from ..reading.clues.headings import read_heading
from ..reading.clues.kinds import Other
from ..reading.clues.lines import LineReader
from ..reading.clues.unlabelled import is_prose
from ..reading.marks import FOREIGN_SQUARES, SQUARES
from ..reading.notation import Notation
from ..reading.record import Record
from ..reading.text import Source, tidy, unquoted
from ..rules.game import Turn
from .console import Question

_STOP = "-"
_WHOSE = "Whose grid is this? (y yours, f a friend's)"
_MINE = ("", "y", "yes", "yours", "m", "me", "mine")
_FRIENDS = ("f", "friend", "friend's", "friends", "a friend's", "n", "no")
_SIGN_OF_A_SHARE = f"[{SQUARES}{FOREIGN_SQUARES}🟢🟡⚫⚪\u20e3]|_square:"


def read_paste(text: str, notation: Notation, boards: int | None = None) -> Record:
    return read_game(Source.of(text), notation, boards)


def is_paste(text: str, notation: Notation) -> bool:
    """Whether the text must be read as a file is, since the prompts would take it otherwise."""
    lines = tidy(text).split("\n")
    if text.strip().isalpha() or any(re.match(r"/[a-z]", line) for line in lines):
        return False  # A command; or letters, even if they spell `hard`.
    if is_share(text) or GAME_NAME.search(text) or re.search(r"#|//|^\s*[|`{]", text):
        return True
    read = LineReader(notation).read(Source.of(text))
    if not {line.strip() for line in lines if line.strip(" ,;")} <= {line.text for line in read}:
        return True  # A table, a link or a time stamp.
    titled = is_prose(lines[0]) and len(lines) > 1
    return titled or any(not isinstance(line.kind, Other | Turn) for line in read)


def is_share(text: str) -> bool:
    """Whether the text is, or is a line of, a share."""
    return bool(re.search(_SIGN_OF_A_SHARE, text) or read_heading(text))


def dragged_path(text: str) -> str | None:
    """The file that a path names, in whichever way the terminal has quoted it."""
    if not re.search(r"[/\\.]\w", text) or "\n" in text:
        return None
    bare = unquoted(text.removeprefix("& "))  # PowerShell puts & before a quoted path.
    options = [text, bare, bare.replace("'\\''", "'"), bare.replace("''", "'")]
    if not re.match(r"[A-Za-z]:\\|\\\\", bare):
        options.append(re.sub(r"\\(.)", r"\1", text))
    if url := re.match(r"file://(?:localhost)?(?:/(?=[A-Za-z]:))?(.*)", bare):
        options.append(unquote(url[1]))
    return next(filter(os.path.isfile, map(os.path.expanduser, options)), None)


def is_a_friends(
    record: Record, notation: Notation, ask: Callable[[Question[Record | str]], Record | str]
) -> tuple[bool, Record]:
    """Whether a grid with no words is a friend's; and the grid, with any lines that came late."""

    def parse(text: str) -> Record | str:
        return read_paste(text, notation) if is_share(text) else text

    while True:
        awaited = record.result and not record.turns
        label = f"Squares of row 1 ({_STOP} if none)" if awaited else _WHOSE
        answer = ask(Question(label, parse))
        if isinstance(answer, Record):
            record = record._replace(moves=record.moves + answer.moves)
        elif awaited:
            if answer == _STOP:
                return False, record._replace(result=None)
        elif answer.lower() in _FRIENDS or answer.lower() in _MINE:
            return answer.lower() in _FRIENDS, record
        elif words := _words_in(answer, notation):  # Only one's own grid comes with words.
            known = [Turn(w, t.colours) for w, t in zip(words, record.turns, strict=False)]
            return False, record._replace(moves=(*known, *record.turns[len(known) :]))


def complete(
    record: Record,
    notation: Notation,
    ask: Callable[[Question[Record | str]], Record | str],
    say: Callable[[str], None],
) -> Record:
    """The clues with all their rows, and a word for each.

    Where a paste comes slowly, line by line, its later lines arrive as the answers here. So a line
    that is neither squares nor a word is passed over, and the question is asked again.
    """

    def parse(text: str) -> Record | str:
        return read_paste(text, notation, record.rules.get("boards")) if is_share(text) else text

    def parse_row(text: str) -> Record:
        return Record(() if text == _STOP else (notation.turn(text, 1),))

    if record.from_picture and record.unsure:
        say(f"Note: {record.unsure.cause}.")
        record = record._replace(notices=())
    moves = list(record.moves)
    awaited = record.result.turns if record.result and not any(moves) else 0
    again = ""
    while True:
        turns = [(index, move) for index, move in enumerate(moves) if isinstance(move, Turn)]
        missing = [(n, index, turn) for n, (index, turn) in enumerate(turns, 1) if not turn.guess]
        if missing and not any(missing[0][2].colours):  # A picture's row, with its colours unsure.
            row = ask(
                Question(f"Row {missing[0][0]}, as word and colours ({_STOP} if none)", parse_row)
            )
            assert isinstance(row, Record)
            moves[missing[0][1] : missing[0][1] + 1] = row.moves
            continue
        if missing:
            label = f"Word for row {missing[0][0]} ({' '.join(missing[0][2].colours)}){again}"
        elif len(turns) < awaited:
            label = f"Squares of row {len(turns) + 1} ({_STOP} if none)"
        else:
            return record._replace(moves=tuple(moves), unsure=None)
        answer, again = ask(Question(label, parse)), ""
        if isinstance(answer, Record):
            moves += answer.moves
        elif answer == _STOP:
            awaited = 0
        else:
            words = _words_in(answer, notation)
            again = f", of {notation.length} letters" if answer and not words else ""
            for (_, index, turn), word in zip(missing, words, strict=False):
                moves[index] = turn._replace(guess=word)


def _words_in(text: str, notation: Notation) -> list[str]:
    """The guesses in an answer, less any link or time stamp."""
    try:
        lines = LineReader(notation).read(Source.of(text))
        found = [word for line in lines for word in guesses.on_a_line(line.text, notation)]
        return [notation.word(w) for w in found if notation.is_listed(w) or not w.istitle()]
    except WordleError:
        return []
