"""Reasons in place of scores: reviews, habits and hints. docs/review.md describes them.

`review` rates each turn, `notes` chooses what to say of it, and `habits` adds the notes up over
many games. `wording` has a review's sentences. `hints` chooses what to give away.
"""

from typing import NamedTuple

from ..rules.game import Game, Turn
from ..words.dictionary import Dictionary


class Moment(NamedTuple):
    """What the player knew, and the turn that followed."""

    before: Game
    fitting: list[list[str]]  # Each board's candidates, likeliest first.
    turn: Turn
    dictionary: Dictionary


class Note(NamedTuple):
    kind: str  # One of those in `wording.HABITS`, "used_before" or "good".
    text: str


class Comment(NamedTuple):
    """What the coach says of one turn. For a fine turn it is only praise."""

    words_left: str = ""
    notes: tuple[Note, ...] = ()  # The costliest first.
    instead: str = ""  # Why the better guess is better.
    drawn: tuple[str, ...] = ()  # The few words whose groups show that reason, if there are such.
