"""The best guesses for one board: how much of it to search, and with what effort."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from ..rules.alphabet import USUAL_LENGTH
from ..rules.colours import Word
from ..rules.game import USUAL_GUESSES, Game
from ..rules.hard import demands_of
from ..words.english import hard_openers
from . import efforts, narrowing, one_step, safe_openers
from .search.effort import PROMISED_WORK, TooLargeError
from .search.lookahead import Outcome
from .search.node import Candidates
from .search.planner import Planner
from .shared import AdviceSetup
from .table import ColourTable

Result = TypeVar("Result")

_CONTENDS = 0.75  # The share of the likeliest word's chance that a possible last guess must have.
_OPENING_WORDS = 2000  # A language's opener is chosen on so many of its likeliest words.
_OPENING_GUESSES = 700  # Beside the possible answers, so many whose letters split them well.
# Longer words are slow to compare, and shorter ones slow to tell apart. So with many of either, in
# a bundled or a language's list, the guesses are those of an opening, and only so many words count.
_MANY, _MOST_COUNTED = 300, 600


class OneBoard:
    """A position with one board left, whose candidates are `fitting`, likeliest first."""

    def __init__(self, setup: AdviceSetup, game: Game, fitting: Sequence[str]) -> None:
        self.setup, self.game = setup, game
        self.exact, self.strategy = setup.settings.exact, setup.settings.strategy
        self.words = list(filter(setup.table.column.__contains__, fitting))  # Less any banned.
        self.demands = frozenset(demands_of(game)) if game.rules.hard else None
        self.narrowed: dict[str, str] = {}
        self.counted = self.words  # Those that are searched, likeliest first.
        if not self.exact and self.strategy == "lookahead":
            weights = [setup.dictionary.weights[word] for word in self.words]
            all_likely = all(map(setup.dictionary.is_likely, reversed(self.words)))
            count = narrowing.count_to_search(weights, all_likely, game.guesses_left)
            self.counted = self.words[:count]
            if setup.dictionary.common and not game.moves:
                self.counted = self.counted[:_OPENING_WORDS]
            if self._are_many_of_another_length(self.counted):
                self.counted = self.counted[:_MOST_COUNTED]
        self.is_everyday = setup.vocabulary.is_narrow and not self.exact
        self._guards = game.rules.hard and setup.settings.guards_plausible
        if (
            self.is_everyday
            and self._guards
            and game.moves
            and not self._are_many_of_another_length(self.counted)
        ):
            heavy, must_win = set(self.counted), setup.dictionary.must_win
            self.counted = [word for word in self.words if word in heavy or must_win(word)]
        self.uncounted = [set(fitting).difference(self.counted)]
        self._planner: Planner | None = None
        self.searchable = self.exact or narrowing.is_searchable(setup.table, len(self.counted))

    def _are_many_of_another_length(self, words: Sequence[Word]) -> bool:
        is_other = self.setup.table.length != USUAL_LENGTH
        return is_other and bool(self.setup.dictionary.common) and len(words) > _MANY

    def best(self, top: int) -> list[Outcome]:
        if self.strategy != "lookahead":
            return self._one_step(self.strategy, top)

        if outcomes := self._look_ahead(partial(self._shortlist, top)):
            return outcomes
        self.narrowed["depth"] = "it looked one move ahead, by entropy"
        return self._one_step("entropy", top)

    def best_known(self) -> Outcome | None:
        """The best guess that a player could have found, if the position can be searched."""
        vocabulary = self.setup.vocabulary
        found = self._look_ahead(lambda p: list(map(p.outcome, vocabulary.best_known(p))))
        return found[0] if found else None

    def rate(self, word: Word) -> Outcome:
        return self._look_ahead(lambda planner: planner.rate(word)) or Outcome(word)

    def risks_the_plausible(self, word: Word) -> bool:
        """Whether this guess can lose a plausible word in hard mode, where another would not."""
        setup, game = self.setup, self.game
        if not (game.rules.hard and setup.dictionary.modelled and self.strategy == "lookahead"):
            return False
        if not game.moves:
            return game.guesses_left == USUAL_GUESSES and word not in hard_openers()
        return bool(self._look_ahead(lambda planner: planner.is_needlessly_unsafe(word)))

    def _shortlist(self, top: int, planner: Planner) -> list[Outcome]:
        vocabulary = self.setup.vocabulary
        if (
            self.is_everyday
            and self._guards
            and (openers := safe_openers.to_suggest(self.game, self.setup))
        ):
            return safe_openers.best_of(openers, planner, vocabulary, top)
        if self.setup.settings.may_be_last:
            return self._contenders(planner, top)
        return list(map(planner.outcome, vocabulary.shortlist(planner, top)))

    def _contenders(self, planner: Planner, top: int) -> list[Outcome]:
        """The best of the likeliest words, and so good whether or not this is the last guess."""
        dictionary = self.setup.dictionary
        words = list(filter(dictionary.may_offer, self.counted)) or self.counted
        least = _CONTENDS * dictionary.weights[words[0]]
        contenders = {word for word in words if dictionary.weights[word] >= least}
        picks = list(map(planner.outcome, planner.best(top, contenders.__contains__)))
        others = [word for word in words if word not in contenders][: top - len(picks)]
        return picks + list(map(planner.rate, others))

    def _new_planner(self, words: Sequence[Word]) -> Planner:
        setup, game = self.setup, self.game
        effort = setup.effort or efforts.for_words(len(words), self._guards, self.is_everyday)
        table, is_promised = None, False
        if not game.moves and game.guesses_left >= USUAL_GUESSES and not setup.effort:
            if effort.estimate_error and (setup.dictionary.modelled or setup.dictionary.common):
                is_hard_language = game.rules.hard and not setup.dictionary.english
                effort = efforts.LANGUAGE_HARD_OPENING if is_hard_language else efforts.OPENING
                table = narrowing.promising(setup.table, words, None, _OPENING_GUESSES)
            elif effort.estimate_error and len(words) <= efforts.SHORT_LIST:
                effort = efforts.SHORT_LIST_OPENING
        elif (
            self.is_everyday
            and self._guards
            and safe_openers.began_with_one(game, setup.dictionary)
        ):
            effort, is_promised = effort._replace(safety_work=PROMISED_WORK), True
        weights = narrowing.whole_numbers([setup.dictionary.weights[word] for word in words])
        candidates = Candidates(
            table or self._table(words), words, weights, setup.settings.avoids_risk
        )
        start = candidates.start(game.guesses_left, self.demands, game.rules.ultra_hard)
        usual = setup.vocabulary.is_usual if self.is_everyday else None
        hints = safe_openers.hints(game, candidates, start) if is_promised else []
        is_guarded = setup.dictionary.must_win if self._guards else None
        return Planner(candidates, start, effort, usual, is_guarded, hints)

    def _look_ahead(self, ask: Callable[[Planner], Result]) -> Result | None:
        """What the search answers, or None if the position is too large to search."""
        if self.searchable:
            try:
                self._planner = self._planner or self._new_planner(self.counted)
                return ask(self._planner)
            except (TooLargeError, RecursionError):
                self.searchable, self._planner = False, None
        return None

    def _table(self, words: Sequence[Word]) -> ColourTable:
        table = self.setup.table
        if self._are_many_of_another_length(words) and not self.exact:
            return narrowing.promising(table, words, self.demands, _OPENING_GUESSES)
        if self.exact or narrowing.fits(table, len(words)):
            return table
        fewer = narrowing.promising(table, words, self.demands)
        if len(fewer.guesses) < len(table.guesses):
            tried = f"it tried {len(fewer.guesses):,} of {len(table.guesses):,} guesses"
            self.narrowed["guesses"] = tried
        return fewer

    def _one_step(self, strategy: str, top: int) -> list[Outcome]:
        words: Sequence[Word] = self.words
        if not self.exact and not narrowing.fits(self.setup.table, len(words)):
            words = narrowing.sample(words, narrowing.MAX_SEARCHED)
            if len(words) < len(self.words):
                self.narrowed["words"] = f"it sampled {len(words):,} of {len(self.words):,} words"
        boards = [{word: self.setup.dictionary.weights[word] for word in words}]
        last_guess = self.game.guesses_left == 1 or self.setup.settings.may_be_last
        ranking = one_step.ranking(strategy, self._table(words), boards, self.demands, last_guess)
        return list(map(Outcome, self.setup.vocabulary.from_ranking(ranking, top)))
