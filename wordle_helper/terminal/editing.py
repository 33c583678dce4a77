"""The slash commands that change or save the game."""

import os
from functools import partial

from ..app.pastes import path_typed
from ..app.session_preferences import toggle_ban
from ..errors import StoreError, WordleError
from ..reading.writing import letter_entries, move_lines
from ..rounds.account import BoardLine
from ..rules.clues import LetterClue, Round
from ..rules.game import Game, Move, Turn
from ..saving import file_named
from ..wording import counted, quoted
from .console import Question, yes_or_no
from .dialogue import Dialogue
from .entry import LABELS
from .previews import row_tiles

_REMOVE = "-"
_WORDS_OFFERED = 5


def undo(dialogue: Dialogue, _: str) -> None:
    was_kept = dialogue.kept_games.has_this_game
    # In the middle of a round, an undo drops only what has been typed of that round.
    if dialogue.is_mid_entry:
        dialogue.session.change_without_undo(dialogue.session.state)
    else:
        dialogue.session.undo()
    if was_kept and not dialogue.kept_games.has_this_game:
        dialogue.say("The game is out of your journal until it ends again.")
    if not dialogue.session.game.moves:
        dialogue.say("The board is empty.")


def edit(dialogue: Dialogue, argument: str) -> None:
    line, typed = _line_named(dialogue, argument)
    session = dialogue.session
    if isinstance(line.move, Turn):
        new = _replacement(dialogue, typed) if typed else _retyped(dialogue, line.move)
        session.edit(line, new)
        return
    parse = partial(_with_what_was_played, dialogue, line)
    label = f"Your word (Enter: retype the letters; {_REMOVE} removes them)"
    question = Question(label, parse, offers=list(line.chances)[:_WORDS_OFFERED])
    is_asked = not typed and isinstance(line.move, Round)
    if game := dialogue.console.ask(question) if is_asked else parse(typed):
        session.change_with_undo(game)
    else:
        session.edit(line, _retyped(dialogue, line.move))


def _with_what_was_played(dialogue: Dialogue, line: BoardLine, text: str) -> Game | None:
    """Return the game with the typed word or row in place of a board line that holds letters.

    Returns None if `text` is empty, which means that the player wants to retype the letters.
    """
    session = dialogue.session
    if dialogue.notation.is_word(text):
        return session.with_word(line, dialogue.notation.word(text))
    return session.game.replacing(line.span, _replacement(dialogue, text)) if text else None


def insert(dialogue: Dialogue, argument: str) -> None:
    """Insert a forgotten row before the board line whose number starts the argument."""
    line, typed = _line_named(dialogue, argument)
    question = Question("The forgotten row", partial(_replacement, dialogue))
    row = question.parse(typed) if typed else dialogue.console.ask(question)
    dialogue.session.insert(line, row)


def _line_named(dialogue: Dialogue, argument: str) -> tuple[BoardLine, str]:
    """Return the board line whose number starts the argument, and the rest of the argument."""
    number, rest = [*argument.split(None, 1), ""][:2]
    lines = {str(n): line for n, line in enumerate(dialogue.session.position.account.lines, 1)}
    if number not in lines:
        raise WordleError(f"the board has {counted(len(lines), 'line')}, and no {quoted(number)}")
    return lines[number], rest


def _replacement(dialogue: Dialogue, text: str) -> Move:
    boards = dialogue.session.game.rules.boards
    return LetterClue() if text == _REMOVE else dialogue.notation.turn(text, boards)


def _retyped(dialogue: Dialogue, move: Move) -> Move:
    """Ask the player to retype a move, and return the new move.

    An empty `LetterClue` is returned if the line is to be removed from the board.
    """
    notation, ask = dialogue.notation, dialogue.console.ask
    if isinstance(move, Turn):
        return ask(
            Question(
                f"Row ({_REMOVE} removes it)",
                partial(_replacement, dialogue),
                default=move_lines(move, notation.length, notation.alphabet)[0],
                tiles=partial(row_tiles, notation),
            )
        )

    def checked(label: str, text: str) -> str:
        notation.letter_clue(label, text)
        return text

    entries = letter_entries(move, notation.length, notation.alphabet.text).items()
    edited = notation.round(
        *(ask(Question(LABELS[label], partial(checked, label), old)) for label, old in entries)
    )
    if isinstance(move, Round) and edited.letters:
        return edited._replace(suggested=move.suggested)
    return edited.letters


def set_guesses_left(dialogue: Dialogue, text: str) -> None:
    try:
        dialogue.session.set_guesses_left(int(text) if text.isdecimal() and len(text) < 10 else 0)
    except WordleError as error:
        raise WordleError(f"{error}; /lost ends a game with none") from None


def toggle_hard(dialogue: Dialogue, _: str) -> None:
    dialogue.session.toggle_hard()
    when = ", from the next game" if dialogue.session.state.has_ended else ""
    dialogue.say(f"Hard mode is {'on' if dialogue.session.rules_to_come.hard else 'off'}{when}.")


def ban(dialogue: Dialogue, text: str) -> None:
    """Ban a word from the suggestions, or lift the ban if the word is already banned."""
    word, setup = dialogue.notation.word(text), dialogue.session.setup
    verdict = "may be suggested again" if word in setup.settings.banned else "will not be suggested"
    dialogue.say(f"{dialogue.notation.alphabet.upper(word)} {verdict}.")
    try:
        toggle_ban(dialogue.session, word)
    except StoreError as error:
        dialogue.say(f"That holds until you leave, but is not kept: {error}.")
    else:
        if language := setup.lexicon.language:
            dialogue.say(f"That is remembered for {language.name}.")


def save_game(dialogue: Dialogue, name: str) -> None:
    path = path_typed(name)
    if os.path.isfile(file_named(path)):
        dialogue.say(f"{path} already exists.")
        if not dialogue.console.ask(yes_or_no("Overwrite it?", default=False)):
            dialogue.say("Not saved.")
            return
    dialogue.session.save(path)
    dialogue.say(f"Saved to {path}.")
