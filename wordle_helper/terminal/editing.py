"""The commands that change the game, or save it."""

import os
from functools import partial

from ..errors import WordleError
from ..home import preferences
from ..home.preferences import BANNED
from ..home.store import StoreError
from ..reading.record import Record
from ..reading.text import unquoted
from ..reading.writing import as_text, letter_entries, move_lines
from ..rules.clues import LetterClue
from ..rules.game import Move, Turn
from ..saving import file_named, save
from ..wording import counted, quoted
from .console import Question, yes_or_no
from .entry import LABELS, row_tiles
from .session import Session

_REMOVE = "-"


def undo(session: Session, _: str) -> None:
    session.undo()
    if not session.game.moves:
        session.say("The board is empty.")


def edit(session: Session, argument: str) -> None:
    index, typed = _line_named(session, argument)
    old = session.game.moves[index]
    new = _replacement(session, typed) if typed else _retyped(session, old)
    session.change(session.game.with_move_changed(index, new))


def insert(session: Session, argument: str) -> None:
    """Put a forgotten row before the line that has its number now."""
    index, typed = _line_named(session, argument)
    question = Question("The forgotten row", lambda text: _replacement(session, text))
    moves = list(session.game.moves)
    moves.insert(index, question.parse(typed) if typed else session.console.ask(question))
    session.change(session.game.with_moves(moves))


def _line_named(session: Session, argument: str) -> tuple[int, str]:
    """The move on the line that the argument starts with, and the rest of the argument."""
    number, rest = [*argument.split(None, 1), ""][:2]
    lines = {str(index + 1): index for index in range(len(session.game.moves))}
    if number not in lines:
        raise WordleError(f"the board has {counted(len(lines), 'line')}, and no {quoted(number)}")
    return lines[number], rest


def _replacement(session: Session, text: str) -> Move:
    return (
        LetterClue() if text == _REMOVE else session.notation.turn(text, session.game.rules.boards)
    )


def _retyped(session: Session, move: Move) -> Move:
    """The move as the player retypes it. An empty one means that it is to go."""
    notation, ask = session.notation, session.console.ask
    if isinstance(move, Turn):
        return ask(
            Question(
                f"Row ({_REMOVE} removes it)",
                lambda text: _replacement(session, text),
                default=move_lines(move, notation.length, notation.alphabet)[0],
                tiles=lambda text: row_tiles(text, notation),
            )
        )
    edited = LetterClue()
    for label, default in letter_entries(move, notation.length, notation.alphabet.text).items():
        edited |= ask(Question(LABELS[label], partial(notation.letter_clue, label), default))
    return edited


def set_guesses_left(session: Session, text: str) -> None:
    game = session.game
    most = game.rules.max_guesses - len(game.turns)
    if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= most):
        raise WordleError(f"the rows leave 1 to {most} guesses; /lost ends a game with none")
    session.change(game._replace(unseen=most - int(text)))


def toggle_hard(session: Session, _: str) -> None:
    rules = session.game.rules
    if rules.boards > 1:
        raise WordleError(f"hard mode is for one board only, not {rules.boards}")
    session.change(session.game.restated({"hard": not rules.hard}))
    session.say(f"Hard mode is {'off' if rules.hard else 'on'}.")


def ban(session: Session, text: str) -> None:
    """A second time lifts the ban."""
    word, settings = session.notation.word(text), session.settings
    verdict = "may be suggested again" if word in settings.banned else "will not be suggested"
    session.say(f"{session.notation.alphabet.upper(word)} {verdict}.")
    if language := session.lexicon.language:
        try:
            kept = set(preferences.stored(language).get(BANNED, "").split())
            kept = kept - {word} if word in settings.banned else kept | {word}
            preferences.put(BANNED, " ".join(sorted(kept)) or None, language)
            session.say(f"That is remembered for {language.name}.")
        except StoreError as error:
            session.say(f"That holds until you leave, but is not kept: {error}.")
    session.toggle_ban(word)


def save_game(session: Session, name: str) -> None:
    if not name.isprintable():
        raise WordleError(f"{quoted(name)} is not a file name")
    path, notation = os.path.expanduser(unquoted(name)), session.notation
    if os.path.isfile(file_named(path)):
        session.say(f"{path} already exists.")
        if not session.console.ask(yes_or_no("Overwrite it?", default=False)):
            session.say("Not saved.")
            return
    save(
        path,
        as_text(Record.of(session.game, session.given_day), notation.length, notation.alphabet),
    )
    session.say(f"Saved to {path}.")
