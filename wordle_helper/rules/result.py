"""How a game ended. Par, the share and the journal all read this one value.

>>> [Result.of(solved, guesses, 6).verdict.value for solved, guesses in [(True, 6), (False, 6)]]
['won', 'lost']
>>> Result.of(False, 2, 6).verdict.value, Result.of(True, 7, 8).score, Result.lost(6).score
('unfinished', 7, 7)
"""

from enum import Enum
from typing import NamedTuple

from .finished import LOSS, JournalGame


class Verdict(Enum):
    WON = "won"
    LOST = "lost"
    UNFINISHED = "unfinished"


class Result(NamedTuple):
    verdict: Verdict
    guesses: int  # Those that were made.
    limit: int  # Those that the rules allow.

    @classmethod
    def of(cls, solved: bool, guesses: int, limit: int) -> "Result":
        """The result after so many guesses. A word that is found past the limit is no win."""
        if solved and guesses <= limit:
            return cls(Verdict.WON, guesses, limit)
        return cls(Verdict.LOST if guesses >= limit else Verdict.UNFINISHED, guesses, limit)

    @classmethod
    def lost(cls, limit: int) -> "Result":
        return cls(Verdict.LOST, limit, limit)

    @classmethod
    def of_stored(cls, game: JournalGame) -> "Result":
        return cls(Verdict.WON if game.won else Verdict.LOST, game.turns, game.max_guesses)

    @property
    def won(self) -> bool:
        return self.verdict is Verdict.WON

    @property
    def is_over(self) -> bool:
        return self.verdict is not Verdict.UNFINISHED

    @property
    def score(self) -> int:
        """The guesses that a game counts as. A loss is 7, or one more than a higher limit."""
        return max(LOSS, self.limit + 1) if self.verdict is Verdict.LOST else self.guesses
