"""What friends' games tell: a league table, their openers, and clues to the day's answer.

`league` and `standings` rank the players. For clues, `odds` tells how often people's guesses would
give a row for each answer, `openers` infers a friend's opener, and `weighing` turns both into new
chances. Only the modules that compute these values load NumPy.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ..rules.colours import Word
from ..rules.finished import FriendGame
from ..words.dictionary import Dictionary

HISTORY_DAYS = 120  # A friend's opener is judged by games of so many days before.


class Grids(NamedTuple):
    """Friends' games of any days, and the openers that the player has named."""

    games: tuple[FriendGame, ...] = ()
    openers: Mapping[str, str] = {}


class UsedGrid(NamedTuple):
    name: str
    rows: list[str]
    opener: Word | None  # If it is known with some confidence.


class Evidence(NamedTuple):
    dictionary: Dictionary  # With the chances that the grids give.
    used: tuple[UsedGrid, ...] = ()
    notices: tuple[str, ...] = ()
