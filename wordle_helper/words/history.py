"""Which words have been the answer, and when."""

from collections.abc import Iterable
from typing import NamedTuple

from ..rules.days import Day

Answer = tuple[Day, str]
LONG_AGO = -1  # Before every day: the bound for a word that is just said to be used.


class History(NamedTuple):
    """The past answers.

    `undated` gives, for a word whose day is unknown, the last day that it can have been.
    """

    dated: frozenset[Answer] = frozenset()
    undated: dict[str, Day] = {}

    def __or__(self, other: "History") -> "History":
        both = self.undated.keys() & other.undated.keys()
        earlier = {word: min(self.undated[word], other.undated[word]) for word in both}
        return History(self.dated | other.dated, self.undated | other.undated | earlier)

    def with_answers(self, answers: Iterable[Answer]) -> "History":
        """The history with these answers, in place of any others for their days."""
        new = frozenset(answers)
        days = {day for day, _ in new}
        return History(new.union(old for old in self.dated if old[0] not in days), self.undated)

    def before(self, day: Day) -> "History":
        """What a player could know on the morning of that day."""
        return History(
            frozenset(answer for answer in self.dated if answer[0] < day),
            {word: latest for word, latest in self.undated.items() if latest < day},
        )

    def without(self, word: str) -> "History":
        return History(
            frozenset(answer for answer in self.dated if answer[1] != word),
            {other: latest for other, latest in self.undated.items() if other != word},
        )

    def last_uses(self) -> dict[str, Day | None]:
        """Each used word, with the last day on which it is known to have been the answer."""
        return {**dict.fromkeys(self.undated), **{word: day for day, word in sorted(self.dated)}}

    def days_of(self, word: str) -> list[Day]:
        return sorted(day for day, answer in self.dated if answer == word)
