"""What is searched: the words with their weights and colours, and the positions among them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ...rules.colours import Word
from ...rules.hard import Demands
from ..suggestion import GUESSES_FOR_A_LOSS
from ..table import ColourTable, demands_after

Group = tuple[int, ...]  # Words by their index, in order, which is heaviest first.
Column = int  # A guess, by its column in the table.

# Guesses left, when they cannot run out. Once they have, nothing more can be lost either.
PLENTY = 1 << 30


class Node(NamedTuple):
    group: Group
    guesses_left: int
    demands: Demands | None  # None outside hard mode.
    ultra: bool = False  # Whether each guess adds ultra-hard mode's demands too.

    def after(self, guess: Word, code: int, group: Group) -> "Node":
        """The position when the guess gets the colours of `code`, and so leaves `group`."""
        demands = self.demands
        if demands is not None:
            demands |= demands_after(guess, code, self.ultra)
        left = self.guesses_left - 1
        return Node(group, left if 0 < left < len(group) else PLENTY, demands, self.ultra)


class Candidates:
    """The words of one search, heaviest first, and the colours of every guess against them.

    A search that `avoids_risk` plays a lost game to its end, and adds a price for the loss.
    Otherwise any lost game counts as one guess more than the limit, as in a player's score.
    """

    def __init__(
        self,
        table: ColourTable,
        words: Sequence[Word],
        weights: Sequence[int],
        avoids_risk: bool = True,
    ) -> None:
        self.table, self.words, self.weights = table, words, weights
        self.avoids_risk, self.loss_price = avoids_risk, GUESSES_FOR_A_LOSS if avoids_risk else 0
        self.codes = codes = table.rows(words)
        self.columns = [table.column[word] for word in words]  # Each word, as a guess.
        self.total_weight = sum(weights)
        # More than any line of play costs. A guess that is not safe costs at least this.
        self.unsafe = self.total_weight * (len(words) + 2 + GUESSES_FOR_A_LOSS)
        self.infinite = 4 * self.unsafe  # The bound that cuts nothing short.
        self.codes_of = lru_cache(4096)(lambda column: codes[:, column].copy().data)
        self._own = {column: index - len(words) for index, column in enumerate(self.columns)}

    def tie_break(self, column: Column) -> int:
        """Lower for the guess that goes first among equals."""
        return self._own.get(column, column)

    def start(self, guesses_left: int, demands: Demands | None = None, ultra: bool = False) -> Node:
        return Node(tuple(range(len(self.words))), guesses_left or PLENTY, demands, ultra)


def split(group: Group, codes: memoryview) -> dict[int, list[int]]:
    """The group's words by the colour code that a guess gets against each."""
    parts: dict[int, list[int]] = {}
    for word in group:
        parts.setdefault(codes[word], []).append(word)
    return parts
