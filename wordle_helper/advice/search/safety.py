"""Whether the words that must not be lost can all be found in time, at whatever cost in guesses.

Those words are *guarded*. A position where they can all be found is *safe*, and so is a guess
that leaves only safe positions. The question is much cheaper than the cost, since one safe guess
settles it, and one unsafe group refutes a guess.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from operator import itemgetter

import numpy as np

from ..measures import group_sizes, weight_found_next
from ..table import Array
from .effort import STEP, Budget, TooLargeError
from .node import Candidates, Column, Group, Node, split

Hint = tuple[Node, Column]  # A guess that is thought to be safe there.

# Guesses tried in each position, round by round. Refuting a bad guess can cost many times as much
# as proving a good one, so all get a little thought before any gets much.
_WIDTHS = (2, 6, 20, 60, 200, 2000, 1 << 30)
_OWN_WORDS = 8  # Up to this size, a group's own words are tried before all the guesses are ranked.


class Safety:
    """The proofs of one search. Unless `is_guarded` says otherwise, every word is guarded."""

    def __init__(
        self, candidates: Candidates, budget: Budget, is_guarded: Callable[[str], bool] = bool
    ) -> None:
        self.candidates, self.budget = candidates, budget
        self.guarded = frozenset(i for i, word in enumerate(candidates.words) if is_guarded(word))
        self._safe: dict[Node, Column] = {}
        self._failed: dict[Node, int] = {}  # With the width at which no guess was safe.
        self._width = _WIDTHS[0]
        self._cuts = 0  # How often a guess went untried. Without that, a failure is a proof.

    def find(self, position: Node, hints: Sequence[Hint] = ()) -> Column | None:
        """A safe guess; or None if there is none, or the work ran out. `hints` are tried first."""
        try:
            for later, guess in hints:
                self._widening(partial(self._try, self._only_guarded(later), guess))
            column = self._widening(partial(self._safe_guess, self._only_guarded(position)))
        except TooLargeError:
            self.budget.tried_all = False
            return None
        if self.budget.is_unlimited:
            self._width = _WIDTHS[-1]
        else:
            # Hints are for hard positions, where other safe guesses take a wide search to find.
            self._width = max(self._width, _WIDTHS[4] if hints else _WIDTHS[2])
            enough = self.budget.spent + self.budget.effort.work_on_others
            self.budget.limit = min(self.budget.limit, enough)
        return column

    def _only_guarded(self, position: Node) -> Node:
        """The position without its other words. If it has only those, one stands for them."""
        if len(self.guarded) == len(self.candidates.words):
            return position
        group = tuple(filter(self.guarded.__contains__, position.group))
        return position._replace(group=group or position.group[:1])

    def _widening(self, search: Callable[[], Column | None]) -> Column | None:
        for width in _WIDTHS:
            self._width, cuts = width, self._cuts
            if (column := search()) is not None or self._cuts == cuts:
                break
        return column

    def known_guess(self, position: Node) -> Column | None:
        """The safe guess that was found for a position, if one was."""
        return self._known(self._only_guarded(position))

    def _known(self, position: Node) -> Column | None:
        if len(position.group) <= position.guesses_left:
            return self.candidates.columns[position.group[0]]
        return self._safe.get(position)

    def are_safe(self, positions: Iterable[Node]) -> bool:
        """Whether all are known to be safe, after a search as wide as `find` needed."""
        cuts = self._cuts
        try:
            safe = self._all_safe(map(self._only_guarded, positions))
        except TooLargeError:
            safe, self._cuts = False, cuts + 1
        self.budget.tried_all &= safe or self._cuts == cuts
        return safe

    def _all_safe(self, positions: Iterable[Node]) -> bool:
        """Whether every one of the positions has a safe guess.

        Those with the most demands go first, as they are the likeliest to refute a guess.
        """
        doubtful = [position for position in positions if self._known(position) is None]
        doubtful.sort(
            key=lambda p: (p in self._failed, len(p.demands or ()), len(p.group)), reverse=True
        )
        return all(self._safe_guess(position) is not None for position in doubtful)

    def _safe_guess(self, position: Node) -> Column | None:
        if (known := self._known(position)) is not None or position.guesses_left == 1:
            return known
        if (failed_at := self._failed.get(position, 0)) >= self._width:
            self._cuts += failed_at < _WIDTHS[-1]
            return None
        cuts = self._cuts
        for column in self._hopeful_guesses(position):
            if self._try(position, column) is not None:
                return column
        self._failed[position] = self._width if self._cuts > cuts else _WIDTHS[-1]
        return None

    def _try(self, position: Node, column: Column) -> Column | None:
        """The guess, if it is safe."""
        self.budget.spend(STEP + 100 * len(position.group))
        guess, codes = self.candidates.table.guesses[column], self.candidates.codes_of(column)
        parts = split(position.group, codes).items()
        large = ((code, part) for code, part in parts if len(part) >= position.guesses_left)
        if not self._all_safe(position.after(guess, code, tuple(part)) for code, part in large):
            return None
        self._safe[position] = column
        return column

    def _hopeful_guesses(self, position: Node) -> Iterator[Column]:
        """The legal guesses that are not plainly unsafe, those with the smallest groups first."""
        candidates, group = self.candidates, position.group
        guesses_left, demands = position.guesses_left, position.demands
        if len(group) <= _OWN_WORDS:
            for word in group:
                codes = itemgetter(*group)(candidates.codes_of(candidates.columns[word]))
                if len(group) - len(set(codes)) < guesses_left - 1:  # No group is too large.
                    yield candidates.columns[word]
        legal = candidates.table.legal(demands or frozenset())
        table = candidates.codes.take(group, axis=0)
        table = table.take(legal, axis=1) if demands else table
        self.budget.spend(10 * STEP + 3000 * len(group) + table.nbytes * min(len(group), 100) // 8)
        if guesses_left == 2:
            yield from legal[weight_found_next(table, [1] * len(group)) == len(group)][:1].tolist()
            return
        hopeful = np.flatnonzero(self._spare_the_families(position, table))
        crowding = group_sizes(table.take(hopeful, axis=1)).sum(axis=0, dtype=np.int64)
        useful = crowding < len(group) ** 2
        ranked = legal[hopeful[useful]][np.argsort(crowding[useful], kind="stable")]
        yield from ranked[: self._width].tolist()
        self._cuts += len(ranked) > self._width

    def _spare_the_families(self, position: Node, table: Array) -> Array:
        """Which guesses leave no family too large to be solved in time.

        A *family* is words that differ in one place only, such as BATCH, CATCH and HATCH. Say that
        no legal guess splits more than k of them off from the rest. Later guesses are legal now
        too, so each takes at most k from any part of the family. All but one word must be gone
        before the last guess, so a part of m words needs m − 1 ≤ k × (guesses left − 2).
        """
        possible = np.ones(table.shape[1], bool)
        for family in self._families(position.group):
            if len(family) > position.guesses_left:
                self.budget.spend(STEP + table.shape[1] * len(family) ** 2 // 8)
                together = group_sizes(table[family]).max(axis=0).astype(np.int32)
                most_split_off = len(family) - int(together.min())
                possible &= together - 1 <= most_split_off * (position.guesses_left - 2)
        return possible

    def _families(self, group: Group) -> Iterable[list[int]]:
        """Each family's rows within the group."""
        families = defaultdict(list)
        for row, word in enumerate(map(self.candidates.words.__getitem__, group)):
            for place in range(len(word)):
                families[word[:place], word[place + 1 :]].append(row)
        return families.values()
