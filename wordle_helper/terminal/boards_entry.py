"""Getting a turn on several boards from the player, as one short line.

The line is the guess, unless the suggestion was played, and then a row of colours for each board in
play. A space ends a row early, leaving the rest grey, and `=` is a row of greens.

>>> short_rows("bby g =y", 5)
(['bbybb', 'gbbbb', 'ggggg'], 'y')
"""

from contextlib import suppress

from ..candidates import Mend
from ..errors import WordleError
from ..reading.marks import MARKS, are_marks
from ..reading.notation import NOT_SHOWN
from ..reading.record import Record
from ..rules.colours import GREEN, GREY
from ..rules.game import Game, Turn
from ..wording import counted, listed, quoted
from .console import Question
from .dialogue import Dialogue
from .entry import first_question, meant, refuse_bare_command

HOW = (
    "Type each unsolved board's colours on one line (g green, y yellow, b grey): a space ends a "
    "row early, and = is a solved board. Put your word first, unless you played the suggestion."
)
_SOLVED = "="


def short_rows(text: str, length: int) -> tuple[list[str], str]:
    """The rows that have ended, and the start of the next."""
    rows: list[str] = []
    row, just_filled = "", False
    for char in text:
        if char == " ":
            rows += [] if just_filled else [row.ljust(length, GREY)]
            row = ""
        elif char == _SOLVED:
            rows += [row.ljust(length, GREY), GREEN * length] if row else [GREEN * length]
            row = ""
        elif char in MARKS:
            row += MARKS[char]
        else:
            raise WordleError(f"{quoted(char)} is not a colour: use g, y and b, or = if solved")
        just_filled = char == _SOLVED or len(row) == length
        if len(row) == length:
            rows, row = [*rows, row], ""
    return rows, row


def _whole_rows(text: str, length: int, names: list[str]) -> list[str]:
    """A row for each of the things named. Enter ends the last."""
    rows, last = short_rows(text, length)
    if last or (len(rows) == len(names) - 1 and text.endswith(" ")):
        rows.append(last.ljust(length, GREY))
    if len(rows) != len(names):
        wanted = f"{counted(len(names), 'row')}, for {listed(names)}"
        raise WordleError(f"that is {counted(len(rows), 'row')} of colours: type {wanted}")
    return rows


def _tiles(text: str) -> list[str]:
    return [GREEN if char == _SOLVED else MARKS.get(char, "") for char in text]


def _next_up(text: str, length: int, names: list[str]) -> str:
    try:
        rows, row = short_rows(text, length)
    except WordleError:
        return ""
    if len(rows) >= len(names):
        return "all rows typed" if len(rows) == len(names) and not row else "too many colours"
    return f"{names[len(rows)]}: {row.ljust(length, '_')}"


class SeveralBoardsEntry:
    def __init__(self, dialogue: Dialogue) -> None:
        self.dialogue, self.notation, self.game = dialogue, dialogue.notation, dialogue.session.game
        self.names = [f"board {index + 1}" for index in self.game.in_play]

    def next_move(self) -> Turn | Record | Mend:
        label = f"Turn {len(self.game.turns) + 1}"
        entry = first_question(self.dialogue, label, self._parse, self._preview, self._tiles)
        if isinstance(entry, Turn):
            return entry._replace(guess=meant(self.dialogue, entry.guess))
        assert isinstance(entry, Record | Mend)
        return entry

    def _split(self, text: str) -> tuple[str, str]:
        """The word, if one is typed, and the colours."""
        word, _, rest = text.partition(" ")
        is_colours = are_marks(word, len(word)) and not self.notation.is_listed(word)
        return (word, rest) if self.notation.is_word(word) and not is_colours else ("", text)

    def _suggestion(self, patience: float | None) -> str:
        thinking = self.dialogue.thinking
        return "".join(thinking.words[:1]) if thinking and thinking.wait(patience) else ""

    def _parse(self, text: str) -> Turn:
        refuse_bare_command(text)
        word, colours = self._split(text)
        boards = self.game.rules.boards
        if NOT_SHOWN in colours.split() and self.notation.boards_in(text) == boards:
            return self.notation.turn(text, boards)  # As in a clue file.
        if (
            not word
            and len(first := text.split(" ")[0]) > 1
            and first.isalpha()
            and not are_marks(first, len(first))
        ):
            self.notation.word(first)
        shown = dict(
            zip(
                self.game.in_play,
                _whole_rows(colours, self.notation.length, self.names),
                strict=True,
            )
        )
        guess = self.notation.word(word) if word else self._suggestion(None)
        if not guess:
            raise WordleError("there is no suggestion, so type your word before its colours")
        return Turn(guess, tuple(shown.get(index, "") for index in range(boards)))

    def _tiles(self, text: str) -> list[str]:
        _, colours = self._split(text)
        return [""] * (len(text) - len(colours)) + _tiles(colours)

    def _preview(self, text: str) -> str:
        word, colours = self._split(text)
        guess = self._suggestion(0)
        with suppress(WordleError):
            guess = self.notation.word(word) if word else guess
        upcoming = _next_up(colours, self.notation.length, self.names)
        return (
            f"{self.notation.alphabet.upper(guess)}, {upcoming}" if guess and upcoming else upcoming
        )


def with_board_shown(dialogue: Dialogue) -> Game | None:
    """The game with the colours of a board that has just come into view, if one has."""
    game, length = dialogue.session.game, dialogue.notation.length
    board = game.in_play[0]
    hidden = [index for index, turn in enumerate(game.turns) if not turn.colours[board]]
    if not (game.rules.sequence and hidden):
        return None
    names = [dialogue.notation.alphabet.upper(game.turns[index].guess) for index in hidden]

    def parse(text: str) -> list[str]:
        rows, _ = short_rows(text, length)
        return (
            rows
            if rows[-1:] == [GREEN * length] and len(rows) <= len(names)
            else _whole_rows(text, length, names)
        )

    dialogue.say(f"Board {board + 1} now shows its colours for {listed(names)}.")
    question = Question(
        f"Board {board + 1}",
        parse,
        preview=lambda text: _next_up(text, length, names),
        tiles=_tiles,
        keeps_spaces=True,
    )
    turns = list(game.turns)
    for index, row in zip(hidden, dialogue.ask(question), strict=False):
        colours = turns[index].colours
        turns[index] = turns[index]._replace(colours=(*colours[:board], row, *colours[board + 1 :]))
    return game.with_moves(turns)
