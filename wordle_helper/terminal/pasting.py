"""Ask for what a pasted share or a picture does not tell: whose grid it is, and its words."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..app.missing_words import WordOffers
from ..app.pastes import is_share, read_paste, words_in
from ..reading.notation import Notation
from ..reading.record import Record
from ..rules.colours import Word
from ..rules.game import Turn
from .console import Question

_STOP = "-"
_WHOSE = "Whose grid is this? (y yours, f a friend's)"
_MINE = ("", "y", "yes", "yours", "m", "me", "mine")
_FRIENDS = ("f", "friend", "friend's", "friends", "a friend's", "n", "no")


# A function that asks a question. The reply is a `Record` if more of the paste arrived, and
# otherwise the text that was typed.
Ask = Callable[[Question[Record | str]], Record | str]


def _question(label: str, record: Record, notation: Notation) -> Question[Record | str]:
    def parse(text: str) -> Record | str:
        return read_paste(text, notation, record.rules.get("boards", 1)) if is_share(text) else text

    return Question(label, parse)


def is_a_friends(record: Record, notation: Notation, ask: Ask) -> tuple[bool, Record]:
    """Ask whose grid this is, for a grid that has no words.

    Returns whether the grid is a friend's, and the record with any late rows or typed words added.
    """
    while True:
        awaits_squares = record.result and not record.turns
        label = f"Squares of row 1 ({_STOP} if none)" if awaits_squares else _WHOSE
        answer = ask(_question(label, record, notation))
        if isinstance(answer, Record):
            record = record._replace(moves=record.moves + answer.moves)
        elif awaits_squares:
            if answer == _STOP:
                return False, record._replace(result=None)
        elif answer.lower() in _FRIENDS + _MINE:
            return answer.lower() in _FRIENDS, record
        elif words := words_in(answer, notation):  # A player who types the words must own the grid.
            return False, record.with_words(words)


def word_for_row(number: int, colours: str, offers: Sequence[Word]) -> str:
    """Return the label of the prompt that asks for a row's word.

    `offers` are only ever Wordle's English words, so `str.upper` is enough to display them.
    """
    on_tab = f"; Tab: {', '.join(offers).upper()}" if offers else ""
    return f"Word for row {number} ({colours}{on_tab})"


def complete(
    record: Record,
    notation: Notation,
    ask: Ask,
    say: Callable[[str], None],
    offers: WordOffers | None,
) -> Record:
    """Ask for the record's missing rows and words, and return the completed record.

    If a paste arrives slowly, its later lines are read as replies to these questions. A reply that
    is neither squares nor words is therefore ignored, and the question is asked again.
    """
    if record.from_picture and record.unsure:
        say(f"Note: {record.unsure.cause}.")
        record = record._replace(notices=())
    rows_awaited = record.result.turns if record.result and not any(record.moves) else 0
    reminder = ""
    while True:
        number, turn = next(
            ((n, t) for n, t in enumerate(record.turns, 1) if not t.guess), (0, None)
        )
        if turn and not any(turn.colours):
            record = _with_row_typed(record, number, turn, notation, ask)
            continue
        likely = offers.for_row(record, number - 1) if turn and offers else []
        if turn and likely and turn.row().won:  # Only the answer shows five greens.
            record = record.with_words(likely)
            continue
        if turn:
            label = word_for_row(number, " ".join(turn.colours), likely) + reminder
        elif len(record.turns) < rows_awaited:
            label = f"Squares of row {len(record.turns) + 1} ({_STOP} if none)"
        else:
            return record._replace(unsure=None)
        answer, reminder = ask(replace(_question(label, record, notation), offers=likely)), ""
        if isinstance(answer, Record):
            record = record._replace(moves=record.moves + answer.moves)
        elif answer == _STOP:
            rows_awaited = 0
        elif words := words_in(answer, notation):
            record = record.with_words(words)
        elif answer:
            reminder = f", of {notation.length} letters"


def _with_row_typed(
    record: Record, number: int, unread: Turn, notation: Notation, ask: Ask
) -> Record:
    """Ask for a row that could not be read from a picture, and return the corrected record."""

    def parse(text: str) -> Record:
        place, row = record.moves.index(unread), [] if text == _STOP else [notation.turn(text, 1)]
        return record._replace(moves=(*record.moves[:place], *row, *record.moves[place + 1 :]))

    completed = ask(Question(f"Row {number}, as word and colours ({_STOP} if none)", parse))
    assert isinstance(completed, Record)
    return completed
