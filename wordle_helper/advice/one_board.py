"""The best guesses for one board: how much of it to search, and with what effort."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from ..rules.game import USUAL_GUESSES, Game
from ..rules.hard import demands_of
from . import Heartbeat, narrowing, one_step
from .search.effort import Effort, TooLargeError
from .search.lookahead import Outcome
from .search.planner import Planner
from .search.position import Candidates
from .setup import AdviceSetup
from .table import Table

Result = TypeVar("Result")

# The effort for up to so many words. These widths reach the optimum on the lists in
# `benchmarks/advice.py`.
_THOROUGH = {
    200: Effort(40, 40, 5e8),
    600: Effort(40, 16, 5e8),
    math.inf: Effort(8, 3, 1e9, estimate_error=0.015),
}
# In hard mode a floor says less about a guess's cost, so more first guesses are worth trying.
_THOROUGH_HARD = _THOROUGH | {200: Effort(100, 40, 5e8), 600: Effort(100, 16, 5e8)}
# Everyday words give up a little anyway, so they get a search that answers at once.
_EVERYDAY = {
    20: Effort(100, 40, 2e8, safety_work=1e9),
    60: Effort(40, 10, 1e8, safety_work=1e9),
    150: Effort(12, 2, 5e8, safety_work=5e8, estimate_error=0.03),
    math.inf: Effort(4, 1, 5e8, safety_work=5e8, estimate_error=0.015),
}
# Real answers' openers are wanted at once too. With five guesses to follow, widening alone keeps
# the risk small.
_OPENING = Effort(3, 1, 5e8, safety_work=0, estimate_error=0.01)
# On a list of at most so many answers, the best openers differ by less than a narrow search sees.
_SHORT_LIST, _SHORT_LIST_OPENING = 2500, Effort(7, 16, 8e9, estimate_error=0.005)
_OPENING_GUESSES = 700  # Beside the possible answers, so many whose letters split them well.


class OneBoard:
    """A position with one board left, whose candidates are `fitting`, likeliest first."""

    def __init__(
        self, setup: AdviceSetup, game: Game, fitting: Sequence[str], heartbeat: Heartbeat
    ) -> None:
        self.setup, self.game, self.heartbeat = setup, game, heartbeat
        self.exact, self.strategy = setup.settings.exact, setup.settings.strategy
        self.words = list(filter(setup.table.column.__contains__, fitting))  # Less any banned.
        self.weights = [setup.dictionary.weights[word] for word in self.words]
        self.demands = frozenset(demands_of(game)) if game.rules.hard else None
        self.narrowed: dict[str, str] = {}
        self.counted = len(self.words)  # The likeliest so many are searched.
        if not self.exact and self.strategy == "lookahead":
            all_likely = all(map(setup.dictionary.is_likely, reversed(self.words)))
            self.counted = narrowing.count_to_search(self.weights, all_likely, game.guesses_left)
        self.uncounted = [set(fitting).difference(self.words[: self.counted])]
        self._planner: Planner | None = None
        self.searchable = self.exact or narrowing.is_searchable(setup.table, self.counted)

    def best(self, top: int) -> list[Outcome]:
        if self.strategy != "lookahead":
            return self._one_step(self.strategy, top)

        def search(planner: Planner) -> list[Outcome]:
            shortlist = self.setup.vocabulary.shortlist(planner, top)
            return [planner.outcome(word, cost) for cost, _, word in shortlist]

        if outcomes := self._look_ahead(search):
            return outcomes
        self.narrowed["depth"] = "it looked one move ahead, by entropy"
        return self._one_step("entropy", top)

    def rate(self, word: str) -> Outcome:
        return self._look_ahead(lambda planner: planner.rate(word)) or Outcome(word)

    def _new_planner(self) -> Planner:
        setup, words = self.setup, self.words[: self.counted]
        is_narrow = setup.vocabulary.is_narrow and not self.exact
        usual = setup.vocabulary.is_usual if is_narrow else None
        efforts = _EVERYDAY if is_narrow else _THOROUGH_HARD if self.game.rules.hard else _THOROUGH
        effort = setup.effort or next(e for most, e in efforts.items() if len(words) <= most)
        table = None
        if (
            not self.game.moves
            and self.game.guesses_left >= USUAL_GUESSES
            and effort.estimate_error
            and not setup.effort
        ):
            if setup.dictionary.modelled:
                effort, table = (
                    _OPENING,
                    narrowing.promising(setup.table, words, None, _OPENING_GUESSES),
                )
            elif len(words) <= _SHORT_LIST:
                effort = _SHORT_LIST_OPENING
        table = table or self._table(words)
        candidates = Candidates(table, words, narrowing.whole_numbers(self.weights[: self.counted]))
        start = candidates.start(self.game.guesses_left, self.demands, self.game.rules.ultra_hard)
        return Planner(candidates, start, effort, self.heartbeat, usual)

    def _look_ahead(self, ask: Callable[[Planner], Result]) -> Result | None:
        """What the search answers, or None if the position is too large to search."""
        if self.searchable:
            try:
                self._planner = self._planner or self._new_planner()
                return ask(self._planner)
            except (TooLargeError, RecursionError):
                self.searchable, self._planner = False, None
        return None

    def _table(self, words: Sequence[str]) -> Table:
        table = self.setup.table
        if self.exact or narrowing.fits(table, len(words)):
            return table
        fewer = narrowing.promising(table, words, self.demands)
        if len(fewer.guesses) < len(table.guesses):
            tried = f"it tried {len(fewer.guesses):,} of {len(table.guesses):,} guesses"
            self.narrowed["guesses"] = tried
        return fewer

    def _one_step(self, strategy: str, top: int) -> list[Outcome]:
        words: Sequence[str] = self.words
        if not self.exact and not narrowing.fits(self.setup.table, len(words)):
            words = narrowing.sample(words, narrowing.MAX_SEARCHED)
            if len(words) < len(self.words):
                self.narrowed["words"] = f"it sampled {len(words):,} of {len(self.words):,} words"
        boards = [{word: self.setup.dictionary.weights[word] for word in words}]
        last_guess = self.game.guesses_left == 1
        ranking = one_step.ranking(strategy, self._table(words), boards, self.demands, last_guess)
        return list(map(Outcome, self.setup.vocabulary.from_ranking(ranking, top)))
