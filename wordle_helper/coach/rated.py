"""The data types that hold the result of a review."""

from enum import Enum
from statistics import mean
from typing import NamedTuple

from ..results.par import AgainstPar
from ..rules.colours import Word
from ..rules.game import Game, Turn
from ..rules.result import Result
from .groups import Group

WEAK_COST = 0.1  # A turn is weak if it costs at least this many guesses.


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
    own_tip: str = ""  # A tip for this turn, which replaces the general tip of the note's kind.

    @property
    def tip(self) -> str:
        return self.own_tip or self.kind.tip


class Comment(NamedTuple):
    """What the coach says about one turn. For a fine turn, the comment holds at most praise."""

    words_left: str = ""
    notes: tuple[Note, ...] = ()  # The costliest first.
    instead: str = ""  # A sentence that names the better guess, usually with the reason.
    # The few words, if any, whose groups are drawn to show why the other guess is better.
    drawn: tuple[str, ...] = ()


class RatedTurn(NamedTuple):
    """One turn with its figures. The counts of words are summed over the boards in play."""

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
    words_left: list[str]  # The likeliest of the words that fitted before the turn.
    groups: list[Group]  # The groups that the guess could leave, if few words are likely.
    best_groups: list[Group]
    comment: Comment
    # The cost and the luck are measured in guesses. Both are None if there is no look-ahead.
    cost: float | None = None
    luck_guesses: float | None = None  # A higher number is luckier.
    extra_risk: float = 0
    likely_words: tuple[Word, ...] = ()  # The words in the groups that are likely answers.

    @property
    def is_weak(self) -> bool:
        return any(note.kind is not Kind.GOOD for note in self.comment.notes)

    @property
    def is_risky(self) -> bool:
        return any(note.kind is Kind.RISK for note in self.comment.notes)


class Review(NamedTuple):
    game: Game
    answers: tuple[Word | None, ...]  # The answer of each board, or None where it is not known.
    result: Result
    turns: tuple[RatedTurn, ...]
    helper: Game | None  # The helper's own game, if it was asked for and the answers are known.
    notices: tuple[str, ...]
    # The score compared with par. It is set only if the game is over and its answer has a par.
    against_par: AgainstPar | None = None
    on_par: str = ""  # The comparison with par, in words.
    # The mean number of guesses that best play needs from the start of the game.
    expected: float | None = None
    on_luck: str = ""  # If luck decided the game, a sentence on what was likely and what happened.

    @property
    def cost(self) -> float | None:
        return _total([turn.cost for turn in self.turns])

    @property
    def luck_guesses(self) -> float | None:
        """How many guesses the colours saved in the whole game. It is negative after bad luck."""
        return _total([turn.luck_guesses for turn in self.turns])

    @property
    def weakest(self) -> int | None:
        """The index of the weakest turn, or None if no turn is weak.

        The weakest turn is the weak turn that cost the most, unless a risky turn has a lower skill.
        """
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
        """The turns' mean luck as a percentile, from 0 to 99. `luck_guesses` is in guesses."""
        return round(mean(turn.luck for turn in self.turns))


def _total(figures: list[float | None]) -> float | None:
    return None if None in figures else sum(figure or 0.0 for figure in figures)
