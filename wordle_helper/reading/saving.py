"""Clues written in the notation that reads them back."""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress

from ..errors import WordleError
from ..rules.alphabet import Alphabet
from ..rules.clues import LetterClue
from ..rules.days import Day, date_of
from ..rules.game import Game, Move, Turn, usual_guesses
from .notation import NOT_SHOWN


def letter_entries(clue: LetterClue, length: int, show: Callable[[str], str]) -> dict[str, str]:
    """What to type at each of the three prompts, with `show` for each tile. Empty means none."""
    yellows = []
    for letter in sorted(clue.yellow):
        places = sorted(place + 1 for place, other in clue.not_at if other == letter)
        yellows.append(show(letter) + "".join(f"({p})" if length > 9 else str(p) for p in places))
    green = dict(clue.green)
    # Marks and clusters stand apart, lest they join their neighbours.
    gap = "" if all(map(str.isalpha, [*clue.grey, *green.values()])) else " "
    return {
        "grey": gap.join(map(show, sorted(clue.grey))),
        "yellow": " ".join(yellows),
        "green": gap.join(show(green.get(place, "_")) for place in range(length)) if green else "",
    }


def move_lines(move: Move, length: int, alphabet: Alphabet) -> list[str]:
    if isinstance(move, Turn):
        return [
            " ".join(
                [alphabet.spell(move.guess), *(colours or NOT_SHOWN for colours in move.colours)]
            )
        ]
    entries = letter_entries(move, length, alphabet.text)
    # Blank greens keep the length on record. A full set goes by place, lest it read as colours.
    entries["green"] = entries["green"] or "_" * length
    if len(move.green) == length:
        entries["green"] = " ".join(f"{alphabet.text(c)}{p + 1}" for p, c in sorted(move.green))
    return [f"{label}: {entry or '-'}" for label, entry in entries.items()]


def clue_file(game: Game, length: int, alphabet: Alphabet, day: Day | None = None) -> str:
    """The game as an ordinary clue file."""
    hard, max_guesses, boards, sequence = game.rules
    lines = [] if day is None else [f"date: {date_of(day)}"]
    lines += ["hard"] * hard + [f"boards: {boards}"] * (boards > 1) + ["sequence"] * sequence
    lines += [f"max-guesses: {max_guesses}"] * (max_guesses != usual_guesses(boards))
    lines += [line for move in game.moves for line in move_lines(move, length, alphabet)]
    return "".join(f"{line}\n" for line in lines)


def file_named(path: str) -> str:
    """The file that a save would write."""
    if os.path.basename(path) in ("", os.curdir, os.pardir):
        raise WordleError("not saved: this names a folder, not a file", path)
    return os.path.realpath(path)


def save(path: str, text: str) -> None:
    """Write the file whole or not at all, so that a failure leaves any old one as it was."""
    target = file_named(path)
    temporary = os.path.join(os.path.dirname(target), f".wordle-{os.urandom(6).hex()}.tmp")
    exists = os.path.exists(target)
    if exists and not (os.path.isfile(target) and os.access(target, os.W_OK)):
        raise WordleError("not saved: this is not a file that can be written", path)
    try:
        with open(temporary, "x", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if exists:
            shutil.copymode(target, temporary)
        os.replace(temporary, target)
    except OSError as error:
        raise WordleError(
            f"not saved: {(error.strerror or 'cannot write').lower()}", path
        ) from None
    finally:
        with suppress(OSError):
            os.remove(temporary)
