"""A review, as values."""

from statistics import mean
from typing import NamedTuple

from ..results.par import AgainstPar
from ..rules.colours import Word
from ..rules.game import Game, Turn
from ..rules.result import Result
from .groups import Group


class Note(NamedTuple):
    kind: str  # One of those in `habits.HABITS`, "used_before" or "good".
    text: str


class Comment(NamedTuple):
    """What the coach says of one turn. For a fine turn it is only praise."""

    words_left: str = ""
    notes: tuple[Note, ...] = ()  # The costliest first.
    instead: str = ""  # Why the better guess is better.
    drawn: tuple[str, ...] = ()  # The few words whose groups show that reason, if there are such.


class RatedTurn(NamedTuple):
    """One turn with its figures. The counts add up over the boards in play."""

    turn: Turn
    left_before: int
    left_after: int
    likely_before: int
    likely_after: int
    expected_guesses: float | None
    best: str
    best_expected_guesses: float | None
    skill: int
    luck: int
    words_left: list[str]  # The likeliest of those that fitted before it.
    groups: list[Group]  # What the guess would leave, if the likely words are few.
    best_groups: list[Group]
    comment: Comment

    @property
    def guesses_lost(self) -> float:
        """How many guesses more than the best it takes, on average."""
        return max(0, (self.expected_guesses or 0) - (self.best_expected_guesses or 0))


class Review(NamedTuple):
    game: Game
    answers: tuple[Word | None, ...]  # Each board's, where it is known.
    result: Result
    turns: tuple[RatedTurn, ...]
    helper: Game | None  # The helper's own game, if all the answers are known.
    notices: tuple[str, ...]
    against_par: AgainstPar | None = None  # If the game is over, and its answer is Wordle's.
    on_par: str = ""  # That in words.

    @property
    def skill(self) -> int:
        return round(mean(turn.skill for turn in self.turns))

    @property
    def luck(self) -> int:
        return round(mean(turn.luck for turn in self.turns))
