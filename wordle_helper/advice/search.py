"""Look-ahead to the end of the game: depth-first branch and bound, with a memo.

A cost is a whole number: each word's weight times the guesses that it takes, plus `loss` times
the weight of the words found too late. `loss` outweighs any number of guesses, so one
comparison avoids losing first and saves guesses second. docs/advice.md explains the bounds.
"""

from bisect import insort
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import tee
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from . import StoppedError
from .measures import leaders
from .table import Array, Demands, Table, demands_after

Group = tuple[int, ...]  # Rows of the table, in order, which is heaviest first.

_AMPLE = 1 << 30  # Guesses left, when they cannot run out or have already done so.
_OWN_WORDS = 24  # How many of a group's own words to try before ranking every guess.
# While every guess tried can lose, a search may go this much wider, and this far over its work.
_WIDENING, _OVERTIME = 10, 1.5
_ONE_GUESS = 0.2  # The share of the work that rating a single guess gets.
_GIVE_UP = 12  # Times its work, at which even a search of one guess a move is abandoned.
_CALL = 10_000  # The work that a step in Python is worth, in cells of the table.


@dataclass(frozen=True)
class Effort:
    """A fixed amount of search. `work` is counted in cells of the table, never by a clock."""

    first_width: int  # Guesses tried for the move at hand.
    width: int  # Guesses tried for each later move.
    work: float  # When it is spent, later moves try one guess each.


UNLIMITED = Effort(_AMPLE, _AMPLE, float("inf"))


class TooLargeError(Exception):
    """Even the narrowest search would take too long."""


@dataclass(frozen=True)
class Outcome:
    """A guess, with what a look-ahead found out about it, if there was one."""

    word: str
    expected_guesses: float | None = None
    loss_chance: float | None = None
    proven: bool = False


class _Scored(NamedTuple):
    cost: int
    order: int  # Among equals: possible answers, likeliest first, then the best-known words.
    word: str


def _is_trap(led: Array, own: Array, weights: list[int]) -> bool:
    """Whether guesses can only rule out one word each, so that the heaviest must go first."""
    if np.count_nonzero(led > weights[0]) > len(own):
        return False
    return bool((led[own] - weights[0]).tolist() == [weights[1], *weights[1:]])


class Search:
    """One position's search. `asked` is what hard mode demands, or None in normal mode."""

    def __init__(
        self,
        table: Table,
        words: Sequence[str],
        weights: Sequence[int],
        guesses_left: int,
        asked: Demands | None,
        effort: Effort,
        stopped: Callable[[], bool],
    ) -> None:
        self.table, self.weights, self.effort, self.stopped = table, weights, effort, stopped
        self.rows = table.rows(words)
        self.columns = [table.column[word] for word in words]
        self.left, self.already_lost = guesses_left or _AMPLE, not guesses_left
        self.answers, self.asked = words, asked
        self.words = tuple(range(len(words)))
        self.weight = sum(weights)
        self.loss = self.weight * (len(words) + 2)
        self.infinite = self.loss * (self.weight + 2)
        self.all_green = 3**table.length - 1
        self.most_saved = 3 * self.weight  # No guess saves more on a group than on all the words.
        self.spent, self.work = 0, effort.work
        self.complete = True  # No guess has been left untried that might have been better.
        self.memo: dict[tuple[Group, int, Demands | None], tuple[int, bool]] = {}
        rows = self.rows
        self._codes = lru_cache(4096)(lambda column: rows[:, column].copy().data)
        self._legal = lru_cache(2048)(table.legal)

    def best(self, top: int) -> list[Outcome]:
        """The best guesses. The first is settled before the others, so `top` does not sway it."""
        first_pass, second_pass = tee(
            self._ranked(self.words, self.left, self.asked, self.infinite)
        )
        found: list[_Scored] = []
        self._improve(found, first_pass, 1)
        first = self._outcome(found[0].cost, found[0].word)
        if top > 1:
            self._improve(found, second_pass, top)
        return [
            first if word == first.word else self._outcome(cost, word)
            for cost, _, word in found[:top]
        ]

    def rate(self, guess: str) -> Outcome:
        """What any one guess costs, whether or not it is listed, legal or useful."""
        self.spent, self.work = 0, self.effort.work * _ONE_GUESS
        codes = Table([guess]).rows(self.answers)[:, 0].data
        return self._outcome(
            self._split(self.words, guess, codes, self.left, self.asked, self.infinite), guess
        )

    def _improve(self, found: list[_Scored], ranked: Iterator[tuple[int, int]], top: int) -> None:
        """Try guesses until the first `top` found cannot be bettered, or the effort is spent."""
        own = {column: index - len(self.columns) for index, column in enumerate(self.columns)}
        costed = {scored.word for scored in found}
        for tried, (floor, column) in enumerate(ranked):
            order, bound = own.get(column, column), self.infinite
            if len(found) >= top:
                rival = found[top - 1]
                if (floor, order) > (rival.cost, rival.order):
                    break
                if not self._may_try(tried, self.effort.first_width, rival.cost if top == 1 else 0):
                    self.complete = False
                    break
                bound = rival.cost + (order < rival.order)
            if self.table.guesses[column] not in costed:
                cost = self._play(self.words, column, self.left, self.asked, bound)
                if cost < bound:
                    insort(found, _Scored(cost, order, self.table.guesses[column]))

    def _outcome(self, cost: int, guess: str) -> Outcome:
        lost, guesses = divmod(cost, self.loss)
        loss_chance = 1.0 if self.already_lost else lost / self.weight
        return Outcome(guess, guesses / self.weight, loss_chance, self.complete)

    def _may_try(self, tried: int, width: int, least: int) -> bool:
        """Whether to try one more guess. The search widens while all so far can lose."""
        widening = _WIDENING if least >= self.loss else 1
        return tried < width * widening and self.spent < self.work * min(widening, _OVERTIME)

    def _cost(self, group: Group, left: int, asked: Demands | None, bound: int) -> int:
        """The least cost of three or more words; or, if that reaches `bound`, a floor that does."""
        key = (group, left if left < len(group) else _AMPLE, asked)
        known, settled = self.memo.get(key, (0, False))
        if settled or known >= bound:
            return known
        best, untried = self._try_own_words(group, left, asked, bound)
        if untried < min(best, bound):
            untried = min(best, bound)
            for tried, (floor, column) in enumerate(self._ranked(group, left, asked, untried)):
                if floor >= min(best, bound):
                    break
                if tried and not self._may_try(tried, self.effort.width, best):
                    self.complete = False
                    break
                best = min(best, self._play(group, column, left, asked, min(best, bound)))
        if best >= bound:
            best = max(bound, min(best, untried))
        self.memo[key] = (best, best < bound)
        return best

    def _try_own_words(
        self, group: Group, left: int, asked: Demands | None, bound: int
    ) -> tuple[int, int]:
        """The least cost or floor among the words that might beat two guesses a word.

        No other guess can, so most small groups end here. Also gives a floor for those others.
        """
        self.spent += _CALL + 50 * len(group) * min(len(group), _OWN_WORDS)
        pick = itemgetter(*group)
        weights = pick(self.weights)
        weight = sum(weights)
        best = self.infinite
        for index, word in enumerate(group):
            perfect = 2 * weight - weights[index]
            if index == _OWN_WORDS or left == 1 or perfect >= min(best, bound):
                return best, perfect
            codes = pick(self._codes(self.columns[word]))
            if (len(group) - len(set(codes))) * weights[-1] > weights[index]:
                continue  # Too many words share their colours: a quick form of the test below.
            led = sum(dict(zip(codes[::-1], weights[::-1], strict=True)).values())
            cost = perfect + (weight - led) * (1 + self.loss * (left == 2))
            if cost <= 2 * weight:
                if cost < min(best, bound):
                    cost = self._play(group, self.columns[word], left, asked, min(best, bound))
                best = min(best, cost)
        return best, 2 * weight

    def _play(self, group: Group, column: int, left: int, asked: Demands | None, bound: int) -> int:
        guess, codes = self.table.guesses[column], self._codes(column)
        return self._split(group, guess, codes, left, asked, bound)

    def _split(
        self,
        group: Group,
        guess: str,
        codes: memoryview,
        left: int,
        asked: Demands | None,
        bound: int,
    ) -> int:
        """The cost of making one guess and then playing well, or a floor that reaches `bound`."""
        self.spent += _CALL + 100 * len(group)
        if self.stopped():
            raise StoppedError
        parts: dict[int, list[int]] = {}
        for word in group:
            parts.setdefault(codes[word], []).append(word)
        weights = self.weights
        total = sum(weights[word] for word in parts.pop(self.all_green, ()))
        late, last = (self.loss if left == 1 else 0), (self.loss if left == 2 else 0)
        left = left - 1 or _AMPLE
        unsolved = []
        for code, part in parts.items():
            heaviest = weights[part[0]]
            if len(part) == 1:
                total += (2 + late) * heaviest
                continue
            weight = sum(map(weights.__getitem__, part))
            floor = max(2 * weight - heaviest, 3 * weight - self.most_saved)  # Exact for two words.
            floor += last * (weight - heaviest)
            total += (1 + late) * weight + floor
            if len(part) > 2:
                unsolved.append((weight, floor, code, tuple(part)))
        unsolved.sort(reverse=True)
        for _, floor, code, members in unsolved:
            if total >= bound:
                break
            after = None if asked is None else asked | demands_after(guess, code)
            total += self._cost(members, left, after, bound - total + floor) - floor
        return total

    def _ranked(
        self, group: Group, left: int, asked: Demands | None, bound: int
    ) -> Iterator[tuple[int, int]]:
        """The floor and column of each useful, legal guess that may beat `bound`, lowest first.

        Among equal floors, the group's own words come first, and then the best-known words.
        """
        weights = [self.weights[word] for word in group]
        weight = sum(weights)
        codes = self.rows if len(group) == len(self.rows) else self.rows.take(group, axis=0)
        own: Array = np.array([self.columns[word] for word in group])
        legal = self._legal(asked) if asked else None
        if legal is not None:
            codes, own = codes.take(legal, axis=1), legal.searchsorted(own)
        self.spent += 10 * _CALL + 3000 * len(group)
        self.spent += codes.size * codes.itemsize * min(len(group), 100) // 16
        if self.spent > _GIVE_UP * self.effort.work:
            raise TooLargeError
        led = leaders(codes, weights)
        del codes  # This generator lives on through the search below it.
        saved = led.copy()  # What a guess saves against three guesses a word.
        saved[own] += np.array(weights, saved.dtype)
        # The weight that is surely found in time, where the guesses are about to run out.
        safe = None if left > 2 else led if left == 2 else saved - led
        least = max(weights[0], 3 * weight - bound)  # A guess that saves no more teaches nothing.
        hopeful = np.flatnonzero(saved > least)
        if group is self.words:
            self.most_saved = int(saved.max())
        elif _is_trap(led, own, weights):
            hopeful = hopeful[hopeful == own[0]]
        if safe is not None:
            hopeful = hopeful[safe[hopeful] >= max(0, weight - bound // self.loss)]
        # Most searches want only the first few, so those are sorted first.
        key = (saved if safe is None else safe)[hopeful]
        cut = np.partition(key, -64)[-64] if len(key) > 256 else 0
        for batch in (hopeful[key >= cut], hopeful[key < cut]):
            keys = [led[batch], -saved[batch], *([] if safe is None else [-safe[batch]])]
            for index in batch[np.lexsort(keys)].tolist():
                lost = 0 if safe is None else weight - int(safe[index])
                floor = 3 * weight - int(saved[index]) + lost * self.loss
                yield floor, index if legal is None else int(legal[index])
