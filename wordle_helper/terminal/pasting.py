"""The questions that complete a pasted share or a picture: whose it is, and what its words are."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..app.catching_up import WordOffers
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


# It asks a question, whose reply is either more of the paste or some other text.
Ask = Callable[[Question[Record | str]], Record | str]


def _question(label: str, record: Record, notation: Notation) -> Question[Record | str]:
    def parse(text: str) -> Record | str:
        return read_paste(text, notation, record.rules.get("boards", 1)) if is_share(text) else text

    return Question(label, parse)


def is_a_friends(record: Record, notation: Notation, ask: Ask) -> tuple[bool, Record]:
    """Whether a grid with no words is a friend's; and the grid, with any lines that came late."""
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
        elif words := words_in(answer, notation):  # Only one's own grid comes with words.
            return False, record.with_words(words)


def word_for_row(number: int, colours: str, offers: Sequence[Word]) -> str:
    """The label of the question on a row's word. Offers are made only for Wordle's own words."""
    on_tab = f"; Tab: {', '.join(offers).upper()}" if offers else ""
    return f"Word for row {number} ({colours}{on_tab})"


def complete(
    record: Record,
    notation: Notation,
    ask: Ask,
    say: Callable[[str], None],
    offers: WordOffers | None,
) -> Record:
    """The clues with all their rows, and a word for each.

    Where a paste comes slowly, line by line, its later lines arrive as the answers here. So a line
    that is neither squares nor a word is passed over, and the question is asked again.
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
    """The record, with what the player types in place of a row that its picture did not show."""

    def parse(text: str) -> Record:
        place, row = record.moves.index(unread), [] if text == _STOP else [notation.turn(text, 1)]
        return record._replace(moves=(*record.moves[:place], *row, *record.moves[place + 1 :]))

    completed = ask(Question(f"Row {number}, as word and colours ({_STOP} if none)", parse))
    assert isinstance(completed, Record)
    return completed
