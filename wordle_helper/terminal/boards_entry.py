"""Ask the player for a turn on several boards. `app/short_turns.py` parses the typed line."""

from functools import partial

from ..app import short_turns
from ..candidates import Mend
from ..errors import WordleError
from ..reading.record import Record
from ..rules.colours import GREEN, Word
from ..rules.game import Game, Turn
from ..wording import listed
from .console import Question
from .dialogue import Dialogue
from .entry import ask_first, refuse_bare_command, with_typo_corrected
from .previews import mark_tiles

HOW = (
    "Type each unsolved board's colours on one line (g green, y yellow, b grey): a space ends a "
    "row early, and = is a solved board. Put your word first, unless you played the suggestion."
)


def next_move(dialogue: Dialogue) -> Turn | Record | Mend:
    session, notation, thinking = dialogue.session, dialogue.notation, dialogue.thinking

    def suggestion(patience: float | None = None) -> Word:
        return "".join(thinking.words[:1]) if thinking and thinking.wait(patience) else ""

    def parse(text: str) -> Turn:
        refuse_bare_command(text)
        return short_turns.read_turn(session, text, suggestion)

    def tiles(text: str) -> list[str]:
        _, colours = short_turns.word_and_colours(text, notation)
        return [""] * (len(text) - len(colours)) + _tiles(colours)

    def preview(text: str) -> str:
        word, colours = short_turns.word_and_colours(text, notation)
        guess = notation.alphabet.tiles(word) or suggestion(patience=0)
        next_up = _next_up(notation.length, short_turns.boards_in_play(session.game), colours)
        return f"{notation.alphabet.upper(guess)}, {next_up}" if guess and next_up else next_up

    label = f"Turn {len(session.game.turns) + 1}"
    question = Question(label, parse, preview=preview, tiles=tiles, keeps_spaces=True)
    entry = ask_first(dialogue, question)
    return with_typo_corrected(dialogue, entry) if isinstance(entry, Turn) else entry


def ask_for_new_board(dialogue: Dialogue) -> Game | None:
    """In a sequence game, ask for the colours of earlier guesses on a newly revealed board.

    Returns the game with those colours added, or None if there are no colours to ask for.
    """
    session = dialogue.session
    if not (guesses := list(short_turns.hidden_guesses(session).values())):
        return None
    label = f"Board {session.game.in_play[0] + 1}"
    dialogue.say(f"{label} now shows its colours for {listed(guesses)}.")
    parse = partial(short_turns.with_board_shown, session)
    preview = partial(_next_up, session.notation.length, guesses)
    return dialogue.ask(Question(label, parse, preview=preview, tiles=_tiles, keeps_spaces=True))


def _tiles(text: str) -> list[str]:
    return mark_tiles(text.replace(short_turns.SOLVED, GREEN))


def _next_up(length: int, names: list[str], text: str) -> str:
    """Return a preview that names the row being typed and shows its colours so far.

    `names` has a name for each expected row. The preview is "" if `text` cannot be parsed.
    """
    try:
        rows, row = short_turns.short_rows(text, length)
    except WordleError:
        return ""
    if len(rows) >= len(names):
        return "all rows typed" if len(rows) == len(names) and not row else "too many colours"
    return f"{names[len(rows)]}: {row.ljust(length, '_')}"
