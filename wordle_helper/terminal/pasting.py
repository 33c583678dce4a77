"""The questions that complete a pasted share or a picture: whose it is, and what its words are."""

from collections.abc import Callable

from ..app.pastes import is_share, read_paste, words_in
from ..reading.notation import Notation
from ..reading.record import Record
from ..rules.game import Turn
from .console import Question

_STOP = "-"
_WHOSE = "Whose grid is this? (y yours, f a friend's)"
_MINE = ("", "y", "yes", "yours", "m", "me", "mine")
_FRIENDS = ("f", "friend", "friend's", "friends", "a friend's", "n", "no")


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
        elif words := words_in(answer, notation):  # Only one's own grid comes with words.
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
            words = words_in(answer, notation)
            again = f", of {notation.length} letters" if answer and not words else ""
            for (_, index, turn), word in zip(missing, words, strict=False):
                moves[index] = turn._replace(guess=word)
