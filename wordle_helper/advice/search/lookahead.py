"""The search itself: depth first, giving up on each line as soon as it cannot beat the best.

A method that takes a `bound` gives the true cost if that is below the bound. Otherwise it gives
some floor that reaches the bound, which is all that its caller needs to know.
"""

from bisect import insort
from collections.abc import Iterator
from itertools import tee
from operator import itemgetter
from typing import NamedTuple

from ..table import Table
from .effort import STEP, Budget
from .floors import Floors
from .memo import Memo
from .position import Candidates, Column, Position, split

_OWN_WORDS = 24  # How many of a group's own words to try before ranking every guess.
_SHARE_FOR_ONE_GUESS = 0.2  # Of the work, for rating a single guess.


class Outcome(NamedTuple):
    """A guess, with what a look-ahead found out about it, if there was one."""

    word: str
    expected_guesses: float | None = None
    loss_chance: float | None = None
    proven: bool = False


class _Costed(NamedTuple):
    cost: int
    tie_break: int  # Possible answers come first, likeliest first, and then the best-known words.
    word: str


class Lookahead:
    """The search from one position, its `start`."""

    def __init__(self, candidates: Candidates, start: Position, budget: Budget) -> None:
        self.candidates, self.start, self.budget = candidates, start, budget
        self.floors, self.memo = Floors(candidates, budget), Memo()

    def best(self, top: int) -> list[Outcome]:
        """The best guesses. The first is settled before the others, so `top` does not sway it."""
        first_pass, second_pass = tee(self.floors.ranked(self.start, self.candidates.infinite))
        found: list[_Costed] = []
        self._improve(found, first_pass, 1)
        first = self._outcome(found[0].word, found[0].cost)
        if top > 1:
            self._improve(found, second_pass, top)
        return [
            first if word == first.word else self._outcome(word, cost)
            for cost, _, word in found[:top]
        ]

    def rate(self, guess: str) -> Outcome:
        """What any one guess costs, whether or not it is listed, legal or useful."""
        self.budget.restart(_SHARE_FOR_ONE_GUESS)
        codes = Table([guess]).rows(self.candidates.words)[:, 0].data
        cost = self._guess_cost(self.start, guess, codes, self.candidates.infinite)
        return self._outcome(guess, cost)

    def _improve(
        self, found: list[_Costed], ranked: Iterator[tuple[int, Column]], top: int
    ) -> None:
        """Try guesses until the first `top` found cannot be bettered, or the effort is spent."""
        candidates, budget = self.candidates, self.budget
        own = {column: i - len(candidates.words) for i, column in enumerate(candidates.columns)}
        costed = {entry.word for entry in found}
        for tried, (floor, column) in enumerate(ranked):
            tie_break, bound = own.get(column, column), candidates.infinite
            if len(found) >= top:
                rival = found[top - 1]
                all_lose = top == 1 and rival.cost >= candidates.penalty
                if (floor, tie_break) > (rival.cost, rival.tie_break):
                    break
                if not budget.allows_another(tried, budget.effort.first_width, all_lose):
                    break
                bound = rival.cost + (tie_break < rival.tie_break)
            word = candidates.table.guesses[column]
            if word not in costed and (cost := self._play(self.start, column, bound)) < bound:
                insort(found, _Costed(cost, tie_break, word))

    def _outcome(self, guess: str, cost: int) -> Outcome:
        lost, guesses = divmod(cost, self.candidates.penalty)
        weight = self.candidates.total_weight
        return Outcome(guess, guesses / weight, lost / weight, self.budget.tried_all)

    def _position_cost(self, position: Position, bound: int) -> int:
        """The cost of three or more words, with the best guess."""
        if (known := self.memo.recall(position, bound)) is not None:
            return known
        best, others_floor = self._try_own_words(position, bound)
        if others_floor < min(best, bound):
            others_floor = min(best, bound)
            width, penalty = self.budget.effort.width, self.candidates.penalty
            for tried, (floor, column) in enumerate(self.floors.ranked(position, others_floor)):
                if floor >= min(best, bound):
                    break
                if tried and not self.budget.allows_another(tried, width, best >= penalty):
                    break
                best = min(best, self._play(position, column, min(best, bound)))
        if best >= bound:
            best = max(bound, min(best, others_floor))
        self.memo.remember(position, best, bound)
        return best

    def _try_own_words(self, position: Position, bound: int) -> tuple[int, int]:
        """The best result among the group's own words, and a floor for all the guesses not tried.

        Only a possible answer can beat two guesses a word, so most small groups end here.
        """
        candidates, group = self.candidates, position.group
        self.budget.spend(STEP + 50 * len(group) * min(len(group), _OWN_WORDS))
        for_group = itemgetter(*group)
        weights = for_group(candidates.weights)
        weight = sum(weights)
        late = 1 + candidates.penalty * (position.guesses_left == 2)
        best = candidates.infinite
        for index, word in enumerate(group):
            perfect = 2 * weight - weights[index]  # If it tells all the others apart.
            if index == _OWN_WORDS or position.guesses_left == 1 or perfect >= min(best, bound):
                return best, perfect
            codes = for_group(candidates.codes_of(candidates.columns[word]))
            if (len(group) - len(set(codes))) * weights[-1] > weights[index]:
                continue  # Too many words share their colours: a quick form of the test below.
            found_next = sum(dict(zip(codes[::-1], weights[::-1], strict=True)).values())
            floor = perfect + (weight - found_next) * late
            if floor <= 2 * weight:
                if floor < min(best, bound):
                    floor = self._play(position, candidates.columns[word], min(best, bound))
                best = min(best, floor)
        return best, 2 * weight

    def _play(self, position: Position, column: Column, bound: int) -> int:
        guess, codes = self.candidates.table.guesses[column], self.candidates.codes_of(column)
        return self._guess_cost(position, guess, codes, bound)

    def _guess_cost(self, position: Position, guess: str, codes: memoryview, bound: int) -> int:
        """The cost of making this guess, and then playing well.

        It starts as the sum of the new groups' floors, which their costs replace one by one.
        """
        candidates, weights = self.candidates, self.candidates.weights
        self.budget.spend(STEP + 100 * len(position.group))
        parts = split(position.group, codes)
        total = sum(weights[word] for word in parts.pop(candidates.table.all_green, ()))
        penalty_now = candidates.penalty if position.guesses_left == 1 else 0
        penalty_next = candidates.penalty if position.guesses_left == 2 else 0
        most_saved, open_groups = self.floors.most_saved, []
        for code, part in parts.items():
            heaviest = weights[part[0]]
            if len(part) == 1:
                total += (2 + penalty_now) * heaviest
                continue
            weight = sum(map(weights.__getitem__, part))
            floor = max(2 * weight - heaviest, 3 * weight - most_saved)  # Exact for two words.
            floor += penalty_next * (weight - heaviest)
            total += (1 + penalty_now) * weight + floor
            if len(part) > 2:
                open_groups.append((weight, floor, code, tuple(part)))
        open_groups.sort(reverse=True)
        for _, floor, code, group in open_groups:
            if total >= bound:
                break
            after = position.after(guess, code, group)
            total += self._position_cost(after, bound - total + floor) - floor
        return total
