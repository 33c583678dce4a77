"""Suggestions for a position, by any strategy. The prompts and every command share them."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from ..rules.game import Game
from ..rules.hard import demands
from ..words.dictionary import Dictionary
from ..words.openers import stored_openers
from . import Advice, Settings, Suggestion, narrowing, never
from .measures import measure
from .search.effort import UNLIMITED, Budget, Effort, TooLargeError
from .search.lookahead import Lookahead, Outcome
from .search.position import Candidates
from .table import Table

# The effort for up to so many words. These widths reach the optimum on both lists in
# `benchmarks/advice.py`, with as much work as fits its time limits. With many words the work runs
# out early, and is better spread over more first guesses.
_EFFORTS = {
    most: Effort(first_width=40, width=width, work=5e8)
    for most, width in ((200, 40), (600, 16), (math.inf, 3))
}
# Up to this many words, a search is quick enough to check a risk of losing in full.
_RISK_CHECKED = 300


class Adviser:
    """Advice on one dictionary. It depends only on the position, never on what was asked before.

    Methods take the game's candidates, likeliest first, since callers have them at hand.
    """

    def __init__(
        self, dictionary: Dictionary, settings: Settings, effort: Effort | None = None
    ) -> None:
        self.dictionary, self.settings = dictionary, settings
        self.effort = UNLIMITED if settings.exact else effort
        self.table = Table(dictionary.guesses)

    def advise(
        self, game: Game, words: Sequence[str], is_stopped: Callable[[], bool] = never
    ) -> Advice:
        if game.won or not words or not self.settings.top:
            return Advice()
        position = _Question(self, game, words, is_stopped)
        picks = position.best(self.settings.top)
        if self.settings.strategy != "lookahead" and position.searched <= _RISK_CHECKED:
            picks = [Outcome(p.word, None, position.rate(p.word).loss_chance) for p in picks]
        return position.advice(picks)

    def choose(self, game: Game, words: Sequence[str]) -> str:
        """The word that `advise` would put first."""
        return words[0] if len(words) < 3 else _Question(self, game, words).best(1)[0].word

    def compare(self, game: Game, words: Sequence[str], guess: str) -> Advice:
        """Two suggestions: the best guess, and then `guess`, which may be any string of letters."""
        position = _Question(self, game, words)
        best = position.best(1)[0]
        if best.expected_guesses is None:
            best = position.rate(best.word)
        mine = best if guess == best.word else position.rate(guess)
        if best.expected_guesses is None or mine.expected_guesses is None:
            best, mine = Outcome(best.word), Outcome(mine.word)
        return position.advice([best, mine])


class _Question:
    def __init__(
        self,
        adviser: Adviser,
        game: Game,
        words: Sequence[str],
        is_stopped: Callable[[], bool] = never,
    ) -> None:
        self.adviser, self.game, self.words, self.is_stopped = adviser, game, words, is_stopped
        self.weights = [adviser.dictionary.weights[word] for word in words]
        self.demands = frozenset(demands(game.board)) if game.rules.hard else None
        self.narrowed: dict[str, str] = {}
        self.exact = adviser.settings.exact
        every_word = self.exact or (game.guesses_left in (1, 2) and len(words) <= _RISK_CHECKED)
        likely = sum(map(adviser.dictionary.is_likely, words))
        self.searched = (
            len(words) if every_word else narrowing.count_to_search(self.weights, likely)
        )
        self.searchable = self.exact or narrowing.is_searchable(adviser.table, self.searched)

    def best(self, top: int) -> list[Outcome]:
        strategy = self.adviser.settings.strategy
        if strategy != "lookahead":
            return self._one_step(strategy, top)
        if top <= len(self._stored):
            return self._stored[:top]
        if outcomes := self._look_ahead(lambda search: search.best(top)):
            return outcomes
        self.narrowed["depth"] = "it looked one move ahead, by entropy"
        return self._one_step("entropy", top)

    def rate(self, word: str) -> Outcome:
        stored = [outcome for outcome in self._stored if outcome.word == word]
        outcomes = stored or self._look_ahead(lambda search: [search.rate(word)])
        return outcomes[0] if outcomes else Outcome(word)

    def advice(self, picks: list[Outcome]) -> Advice:
        """The picks with their one-step figures, which always count every word."""
        codes = Table([pick.word for pick in picks]).rows(self.words)
        left, worst, bits = (
            measure(name, codes, np.array(self.weights)).tolist()
            for name in ("remaining", "minimax", "entropy")
        )
        weights, total = dict(zip(self.words, self.weights, strict=True)), sum(self.weights)
        whole = self.searched == len(self.words) and not self.narrowed
        suggestions = (
            Suggestion(
                word=pick.word,
                expected_guesses=pick.expected_guesses,
                expected_left=left[index],
                worst_left=worst[index],
                bits=bits[index],
                chance=weights.get(pick.word, 0) / total,
                loss_chance=pick.loss_chance if self.game.guesses_left else 1.0,
                proven=pick.proven and whole,
            )
            for index, pick in enumerate(picks)
        )
        notice = f"the search was narrowed: {'; '.join(self.narrowed.values())}"
        return Advice(tuple(suggestions), (notice,) if self.narrowed else ())

    @cached_property
    def _stored(self) -> list[Outcome]:
        if self.game.moves or self.adviser.effort:
            return []
        return [Outcome(*opener) for opener in stored_openers(self.adviser.dictionary, self.game)]

    @cached_property
    def _search(self) -> Lookahead:
        words = self.words[: self.searched]
        weights = narrowing.whole_numbers(self.weights[: self.searched])
        candidates = Candidates(self._table(words), words, weights)
        effort = self.adviser.effort or next(
            e for most, e in _EFFORTS.items() if len(words) <= most
        )
        start = candidates.start(self.game.guesses_left, self.demands)
        return Lookahead(candidates, start, Budget(effort, self.is_stopped))

    def _look_ahead(self, ask: Callable[[Lookahead], list[Outcome]]) -> list[Outcome]:
        """What the search answers, or nothing if the position is too large to search."""
        if self.searchable:
            try:
                return ask(self._search)
            except (TooLargeError, RecursionError):
                self.searchable = False
                del self._search
        return []

    def _table(self, words: Sequence[str]) -> Table:
        table = self.adviser.table
        if self.exact or narrowing.fits(table, len(words)):
            return table
        fewer = narrowing.promising(table, words, self.demands)
        if len(fewer.guesses) < len(table.guesses):
            self.narrowed["guesses"] = (
                f"it tried {len(fewer.guesses):,} of {len(table.guesses):,} guesses"
            )
        return fewer

    def _one_step(self, strategy: str, top: int) -> list[Outcome]:
        words = self.words
        if not self.exact and not narrowing.fits(self.adviser.table, len(words)):
            words = narrowing.sample(words, narrowing.MAX_SEARCHED)
            if len(words) < len(self.words):
                self.narrowed["words"] = f"it sampled {len(words):,} of {len(self.words):,} words"
        table = self._table(words)
        legal = table.legal(self.demands or frozenset())
        codes = table.rows(words)
        codes = codes.take(legal, axis=1) if self.demands else codes
        weights = np.array([self.adviser.dictionary.weights[word] for word in words])
        scores = measure(strategy, codes, weights) * (-1 if strategy == "entropy" else 1)
        own = legal.searchsorted([table.column[word] for word in words])
        order = legal.copy()
        order[own] = np.arange(-len(words), 0)
        useful = codes.min(axis=0) != codes.max(axis=0)
        if self.game.guesses_left == 1:  # Only a possible answer can still win.
            useful[:] = False
        useful[own] = True
        ranked = np.lexsort([order, scores])
        return [Outcome(table.guesses[column]) for column in legal[ranked[useful[ranked]][:top]]]
