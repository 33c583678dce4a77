"""The search itself: depth first, giving up on each line as soon as it cannot beat the best.

A method that takes a `bound` gives the true cost if that is below the bound. Otherwise it gives
some floor that reaches the bound, which is all that its caller needs to know.
"""

from bisect import insort
from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import NamedTuple

from ...rules.colours import Word
from ..suggestion import cost_of
from ..table import few_codes
from .effort import STEP
from .floors import Floors
from .memo import Memo
from .node import Column, Node, split
from .safety import Safety

_OWN_WORDS = 16  # Up to this size, a group's own words are tried before all the guesses are ranked.
_TRIES_FOR_A_SAFE_ONE = 10  # So many unsafe guesses use up as much of the width as one safe one.
_RISK_THAT_MATTERS = 0.05  # In guesses a game, at the price of a loss.
_SHARE_FOR_MORE = 0.3  # Of the work, for each question after the first.


class Outcome(NamedTuple):
    """A guess, with what a look-ahead found out about it, if there was one."""

    word: Word
    expected_guesses: float | None = None
    loss_chance: float | None = None
    proven: bool = False

    def cost(self) -> float:
        return cost_of(self.expected_guesses, self.loss_chance)


class Costed(NamedTuple):
    cost: int
    tie_break: int  # Possible answers come first, likeliest first, and then the best-known words.
    word: Word
    lost: int = 0  # The weight that its line of play does not find in time.


class Lookahead:
    """A search. With `safety` it plays only safe guesses.

    Without, it tries many more guesses wherever the best so far carries a risk that matters.
    """

    def __init__(self, floors: Floors, safety: Safety | None = None) -> None:
        self.floors, self.safety = floors, safety
        self.candidates, self.start, self.budget = floors.candidates, floors.start, floors.budget
        self.memo = Memo()
        self._lost: dict[Node, int] = {}  # The weight lost by the best line found in each.
        self._first_moves: dict[Column, Costed] = {}  # Those whose cost is known.
        self._estimates: dict[str, float] = {}

    def best(self, top: int, among: Callable[[str], bool], bound: int) -> list[Costed]:
        """Try guesses until the first `top` found cannot be bettered, or the effort is spent."""
        candidates, budget, guesses = self.candidates, self.budget, self.candidates.table.guesses
        bound = min(bound, candidates.unsafe)
        budget.restart(_SHARE_FOR_MORE if self._first_moves else 1)
        found = sorted(c for c in self._first_moves.values() if c.cost < bound and among(c.word))
        tried = 0.0
        for floor, column in self._moves_to_try(top, among):
            rival = found[top - 1] if len(found) >= top else Costed(bound - 1, len(guesses), "")
            tie_break = candidates.tie_break(column)
            if (floor, tie_break) > rival[:2]:
                break
            if column in self._first_moves or not among(guesses[column]):
                continue
            if self._has_tried_enough(tried, top, rival):
                break
            to_beat = rival.cost + (tie_break < rival.tie_break)
            cost = self._try_first(column, to_beat)
            tried += self._tries(cost)
            if cost < to_beat:
                insort(found, self._first_moves[column])
        return found[:top] or self._known_to_be_safe(among, bound)

    def _moves_to_try(self, top: int, among: Callable[[str], bool]) -> Iterator[tuple[int, Column]]:
        if self.budget.effort.estimate_error:
            return self._by_estimate(top, among)
        return self.floors.first_moves()

    def _has_tried_enough(self, tried: float, top: int, rival: Costed) -> bool:
        """Whether the effort is spent. It never is before there are enough guesses to show."""
        is_risky = top == 1 and self.risk_matters(rival.lost, self.start)
        may_stop = bool(self.safety) or rival.cost < self.candidates.unsafe - 1
        width = max(top, self.budget.effort.first_width)
        return may_stop and not self.budget.allows_another(tried, width, is_risky)

    def risk_matters(self, lost: int, position: Node) -> bool:
        """Whether to look further for a guess that loses less than this weight."""
        if self.safety or not lost:
            return False
        weight = sum(map(self.candidates.weights.__getitem__, position.group))
        return self.candidates.loss_price * lost > _RISK_THAT_MATTERS * weight

    def _try_first(self, column: Column, to_beat: int) -> int:
        """The cost of a first guess, which is remembered if it is the true one."""
        candidates = self.candidates
        # Under a bound, a narrow search cannot tell a costly line from a losing one, and so
        # would not widen. The few guesses that estimates pick are worth rating in full.
        in_full = self.budget.effort.estimate_error and not self.safety
        limit = candidates.unsafe if in_full else to_beat
        cost = self._play(self.start, column, limit)
        if cost < limit:
            word, lost = candidates.table.guesses[column], self._lost[self.start]
            self._first_moves[column] = Costed(cost, candidates.tie_break(column), word, lost)
        return cost

    def _known_to_be_safe(self, among: Callable[[str], bool], bound: int) -> list[Costed]:
        """The guess that the proof of safety found, for when the search has found none."""
        column = self.safety.known_guess(self.start) if self.safety else None
        if column is None or not among(self.candidates.table.guesses[column]):
            return []
        return [self._first_moves[column]] if self._try_first(column, bound) < bound else []

    def _by_estimate(self, top: int, among: Callable[[str], bool]) -> Iterator[tuple[int, Column]]:
        """The most promising first guesses, each with a cost that it is unlikely to be below."""
        effort, weight = self.budget.effort, self.candidates.total_weight
        self.budget.tried_all = False
        count = max(top, effort.first_width) * (_TRIES_FOR_A_SAFE_ONE if self.safety else 1)
        for word, estimate in self.floors.most_promising(count, among).items():
            self._estimates[word] = estimate
            # The guesses whose costs are known show how far the estimates fall short.
            shortfalls = [
                known.cost / weight - self._estimates[known.word]
                for known in self._first_moves.values()
                if known.word in self._estimates
            ]
            likely_least = estimate + min(shortfalls) - effort.estimate_error if shortfalls else 0
            yield int(likely_least * weight), self.candidates.table.column[word]

    def rate(self, guess: Word) -> Costed | None:
        """The cost of any guess; or None, if the search has `safety` and the guess is not safe."""
        self.budget.restart(_SHARE_FOR_MORE)
        codes = few_codes([guess], self.candidates.words)[:, 0].data
        cost = self._guess_cost(self.start, guess, codes, self.candidates.unsafe)
        is_safe = cost < self.candidates.unsafe
        return Costed(cost, 0, guess, self._lost[self.start]) if is_safe else None

    def _tries(self, result: int) -> float:
        """How much of the width a guess used up."""
        is_unsafe = self.safety and result >= self.candidates.infinite
        return 1 / _TRIES_FOR_A_SAFE_ONE if is_unsafe else 1

    def _position_cost(self, position: Node, bound: int) -> int:
        """The cost of three or more words, with the best guess."""
        if (known := self.memo.recall(position, bound)) is not None:
            return known
        best, others_floor = self._try_own_words(position, bound)
        if others_floor < min(best, bound):
            others_floor = min(best, bound)
            best = self._try_ranked(position, best, bound)
        if best >= bound:
            best = max(bound, min(best, others_floor))
        self.memo.remember(position, best, bound)
        return best

    def _try_ranked(self, position: Node, best: int, bound: int) -> int:
        """The best result after trying guesses in the order of their floors."""
        tried = 0.0
        for floor, column in self.floors.ranked(position, min(best, bound)):
            if floor >= min(best, bound):
                break
            is_risky = best < bound and self.risk_matters(self._lost[position], position)
            if tried and not self.budget.allows_another(tried, self.budget.effort.width, is_risky):
                break
            result = self._play(position, column, min(best, bound))
            best, tried = min(best, result), tried + self._tries(result)
        if self.safety and best >= self.candidates.infinite:
            safe = self.safety.known_guess(position)
            best = best if safe is None else self._play(position, safe, bound)
        return best

    def _try_own_words(self, position: Node, bound: int) -> tuple[int, int]:
        """The best result among the group's own words, and a floor for all the guesses not tried.

        Only a possible answer can beat two guesses a word, so most small groups end here.
        """
        candidates, group = self.candidates, position.group
        self.budget.spend(STEP + 50 * len(group) * min(len(group), _OWN_WORDS))
        for_group = itemgetter(*group)
        weights = for_group(candidates.weights)
        weight = sum(weights)
        late = 1 + candidates.loss_price if position.guesses_left == 2 else 1
        best = candidates.infinite
        for index, word in enumerate(group):
            perfect = 2 * weight - weights[index]  # If it tells all the others apart.
            if len(group) > _OWN_WORDS or position.guesses_left == 1 or perfect >= min(best, bound):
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

    def _play(self, position: Node, column: Column, bound: int) -> int:
        guess, codes = self.candidates.table.guesses[column], self.candidates.codes_of(column)
        return self._guess_cost(position, guess, codes, bound)

    def _guess_cost(self, position: Node, guess: Word, codes: memoryview, bound: int) -> int:
        """The cost of making this guess, and then playing well.

        It starts as the sum of the new groups' floors, which their costs replace one by one.
        """
        candidates, weights = self.candidates, self.candidates.weights
        self.budget.spend(STEP + 100 * len(position.group))
        parts = split(position.group, codes)
        total = sum(weights[word] for word in parts.pop(candidates.table.all_green, ()))
        if self.safety and _loses_some(self.safety.guarded, parts, position.guesses_left):
            return candidates.infinite
        is_last, is_last_but_one = position.guesses_left == 1, position.guesses_left == 2
        most_saved, open_groups, lost = self.floors.most_saved, [], 0
        for code, part in parts.items():
            heaviest = weights[part[0]]
            if len(part) == 1:
                total += 2 * heaviest
                lost += is_last * heaviest
                continue
            weight = sum(map(weights.__getitem__, part))
            if position.guesses_left <= 2 and not candidates.avoids_risk:
                found_next = is_last_but_one * heaviest
                total += (1 + position.guesses_left) * weight - found_next
                lost += weight - found_next
                continue
            floor = max(2 * weight - heaviest, 3 * weight - most_saved)  # Exact for two words.
            total += weight + floor
            lost_next = is_last_but_one * (weight - heaviest)
            lost += is_last * weight + lost_next
            if len(part) > 2:
                open_groups.append((weight, floor, lost_next, code, tuple(part)))
        total += candidates.loss_price * lost
        # A cost to beat refutes an unsafe guess sooner than safety would. But then the guess uses
        # up some of the width, which the move at hand cannot spare.
        spares_width = position is self.start and not self.budget.is_unlimited
        if self.safety and total < bound and (spares_width or bound > candidates.unsafe // 2):
            afters = (position.after(guess, code, group) for *_, code, group in open_groups)
            if not self.safety.are_safe(afters):
                return candidates.infinite
        open_groups.sort(reverse=True)
        for _, floor, lost_next, code, group in open_groups:
            if total >= bound:
                return total
            floor += candidates.loss_price * lost_next
            after = position.after(guess, code, group)
            total += self._position_cost(after, bound - total + floor) - floor
            lost += self._lost.get(after, 0) - lost_next
        if total < bound:
            self._lost[position] = lost
        return total


def _loses_some(guarded: frozenset[int], parts: dict[int, list[int]], guesses_left: int) -> bool:
    """Whether a last guess leaves a guarded word, or the one before it leaves two together."""
    if guesses_left > 2:
        return False
    return any(len(guarded.intersection(part)) >= guesses_left for part in parts.values())
