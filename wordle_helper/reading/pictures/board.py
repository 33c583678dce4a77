"""The rows of a picture, put together and checked."""

from ...errors import WordleError
from ...rules.game import Game, Turn
from ...wording import listed
from ..notation import Notation
from ..record import Record
from .files import open_picture
from .grid import find_grid
from .letters import Reader
from .rows import Rows

_MOST_UNSURE = 2


def read_picture(data: bytes, name: str, notation: Notation) -> Record:
    """The game in a picture.

    A row that cannot be read for sure has no guess, and perhaps no colours.
    """
    words = sorted(notation.words)
    if not "".join(words).isascii():
        raise WordleError("a picture can be read only for a list in the letters A to Z")
    picture, reader = open_picture(data), Reader(words)
    rows = Rows(picture, find_grid(picture, notation.length)).played()
    turns = [
        Turn(reader.word([tile.ink for tile in row]), ("".join(tile.colour for tile in row),))
        if row
        else Turn("", ("",))
        for row in rows
    ]
    reading = ", ".join(f"{guess.upper() or '?'} {colours[0]}".strip() for guess, colours in turns)
    unsure = [str(number) for number, turn in enumerate(turns, 1) if not turn.guess]
    if len(unsure) > _MOST_UNSURE:
        raise WordleError(
            f"rows {listed(unsure)} are hidden or not clear enough: try a sharp picture of all six"
        )
    if not Game().add(*(turn for turn in turns if turn.guess)).board.candidates(words):
        raise WordleError(f"no word fits what was read ({reading}), so some of it may be wrong")
    notice = f"{name}: read {reading or 'an empty board'}"
    record = Record(tuple(turns), from_picture=True, place=name, notices=(notice,))
    if not unsure:
        return record
    rows_are = f"rows {listed(unsure)} are" if len(unsure) > 1 else f"row {unsure[0]} is"
    cause = f"{rows_are} covered, cut off or not clear (read {reading})"
    return record._replace(unsure=WordleError(cause, name))
