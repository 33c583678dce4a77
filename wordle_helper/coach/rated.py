"""A review, as values."""

from enum import Enum
from statistics import mean
from typing import NamedTuple

from ..results.par import AgainstPar
from ..rules.colours import Word
from ..rules.game import Game, Turn
from ..rules.result import Result
from .groups import Group

WEAK_COST = 0.1  # A turn that costs so many guesses is weak.


class Kind(Enum):
    """What a note is about. Every kind but `GOOD` is a habit, and has a name and a tip."""

    habit: str
    tip: str

    def __new__(cls, key: str, habit: str = "", tip: str = "") -> "Kind":
        kind = object.__new__(cls)
        kind._value_, kind.habit, kind.tip = key, habit, tip
        return kind

    GOOD = "good"
    GREY_AGAIN = (
        "grey_again",
        "Playing a letter that was grey",
        "Before you enter a word, check it against the keyboard.",
    )
    YELLOW_AGAIN = (
        "yellow_again",
        "Leaving a yellow where it was",
        "Move each yellow to a place that it has not had.",
    )
    CLUE_DROPPED = (
        "clue_dropped",
        "Leaving out a green or a yellow when few words fit",
        "Once few words are left, play one that keeps every green and yellow.",
    )
    UNLIKELY = (
        "unlikely",
        "Playing an unlikely answer",
        "Try everyday words before plurals, past tenses and rare words.",
    )
    FAMILY = (
        "family",
        "Trying a trap's words one by one",
        "When words differ in one letter, play one that tests several of those letters.",
    )
    WEAK_SPLIT = (
        "weak_split",
        "Playing a word that tells little",
        "List a few words that fit, and test the letters in which they differ.",
    )
    LONG_SHOT = (
        "long_shot",
        "Passing over the likeliest word",
        "Of the words that fit, play the most ordinary one first.",
    )
    RISK = (
        "risk",
        "Risking the game to save a guess",
        "When guesses are short, play a word that leaves no more words than you have guesses.",
    )


class Note(NamedTuple):
    kind: Kind
    text: str
    own_tip: str = ""  # A tip that suits this turn better than its kind's does.

    @property
    def tip(self) -> str:
        return self.own_tip or self.kind.tip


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
    # In guesses. They are None where there is no look-ahead.
    cost: float | None = None
    luck_guesses: float | None = None  # More is luckier.
    extra_risk: float = 0
    likely_words: tuple[Word, ...] = ()  # The likely ones among the words of its groups.

    @property
    def is_weak(self) -> bool:
        return any(note.kind is not Kind.GOOD for note in self.comment.notes)

    @property
    def is_risky(self) -> bool:
        return any(note.kind is Kind.RISK for note in self.comment.notes)


class Review(NamedTuple):
    game: Game
    answers: tuple[Word | None, ...]  # Each board's, where it is known.
    result: Result
    turns: tuple[RatedTurn, ...]
    helper: Game | None  # The helper's own game, if it was asked for and the answers are known.
    notices: tuple[str, ...]
    against_par: AgainstPar | None = None  # If the game is over, and its answer is Wordle's.
    on_par: str = ""  # That in words.
    expected: float | None = None  # The guesses that best play needs, before the first.
    on_luck: str = ""  # If luck decided the game: what was likely, and what came.

    @property
    def cost(self) -> float | None:
        return _total([turn.cost for turn in self.turns])

    @property
    def luck_guesses(self) -> float | None:
        return _total([turn.luck_guesses for turn in self.turns])

    @property
    def weakest(self) -> int | None:
        """The index of the weak turn that cost most, or of a risky one with even less skill."""
        turns = self.turns
        weak = [index for index, turn in enumerate(turns) if turn.is_weak]
        if not weak:
            return None
        costliest = max(weak, key=lambda index: (turns[index].cost or 0, -turns[index].skill))
        risky = [index for index in weak if turns[index].is_risky]
        return min([costliest, *risky], key=lambda index: turns[index].skill)

    @property
    def skill(self) -> int:
        return round(mean(turn.skill for turn in self.turns))

    @property
    def luck(self) -> int:
        return round(mean(turn.luck for turn in self.turns))


def _total(figures: list[float | None]) -> float | None:
    return None if None in figures else sum(figure or 0.0 for figure in figures)
