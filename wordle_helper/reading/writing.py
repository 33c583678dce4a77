"""Clues written in the notation that reads them back."""

import os
import shutil
from contextlib import suppress

from ..errors import WordleError
from ..rules.clues import Clue, Loose, Row
from ..rules.game import USUAL_GUESSES, Game


def loose_entries(clue: Loose, length: int) -> dict[str, str]:
    """What to type at each of the three prompts. Empty means none."""
    yellows = []
    for letter in sorted(clue.yellow):
        places = sorted(place + 1 for place, other in clue.not_at if other == letter)
        yellows.append(letter + "".join(f"({p})" if length > 9 else str(p) for p in places))
    green = dict(clue.green)
    return {
        "grey": "".join(sorted(clue.grey)),
        "yellow": " ".join(yellows),
        "green": "".join(green.get(place, "_") for place in range(length)) if green else "",
    }


def _lines(clue: Clue, length: int) -> list[str]:
    if isinstance(clue, Row):
        return [f"{clue.guess} {clue.colours}"]
    entries = loose_entries(clue, length)
    # Blank greens keep the length on record. A full set goes by place, lest it read as colours.
    entries["green"] = entries["green"] or "_" * length
    if entries["green"].isalpha():
        entries["green"] = " ".join(f"{c}{p}" for p, c in enumerate(entries["green"], 1))
    return [f"{label}: {entry or '-'}" for label, entry in entries.items()]


def clue_file(game: Game, length: int) -> str:
    """The game as an ordinary clue file."""
    lines = ["hard"] if game.hard else []
    if game.max_guesses != USUAL_GUESSES:
        lines.append(f"max-guesses: {game.max_guesses}")
    lines += [line for clue in game.clues for line in _lines(clue, length)]
    return "".join(f"{line}\n" for line in lines)


def save(path: str, text: str) -> None:
    """Write the file whole or not at all, so that a failure leaves any old one as it was."""
    target = os.path.realpath(path)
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
