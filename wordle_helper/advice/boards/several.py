"""The best guesses for several boards."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import prod

import numpy as np

from ...rules.colours import Word
from ...rules.game import Game
from ...waiting import heartbeat
from .. import narrowing, one_step
from ..search.lookahead import Outcome
from ..shared import AdviceSetup
from ..table import Array, ColourTable, few_codes
from ..vocabulary import RARE_WORD_SAVES
from . import waste
from .endgame import Endgame, OpenBoards
from .replies import ReplySampler
from .waste import FINEST, BoardWords

_TAIL = 0.03  # The share of a board's weight that its lightest words may hold, and be left out.
_MOST_WORDS = 2500  # Of a larger board, an even sample is used.
# The endgame is searched up to so many words on the uncertain boards, and so many joint answers.
_ENDGAME_WORDS, _ENDGAME_ANSWERS = 20, 64
_ENDGAME_OTHERS = 6  # The guesses that it tries beside the possible answers.
# So many guesses, this near the best estimate, are tried with replies, if the words are few.
_REPLIED, _NEAR, _REPLIED_WORDS = 8, 0.08, 1500
_REPLIES_ANSWERS, _REPLIES_OTHERS = 240, 60


class SeveralBoards:
    """A position with several boards unsolved. `fitting` has the words of those that are shown."""

    def __init__(self, setup: AdviceSetup, game: Game, fitting: Sequence[Sequence[str]]) -> None:
        self.setup, self.game = setup, game
        self.narrowed: dict[str, str] = {}
        self.hidden = len(game.unsolved) - len(fitting)  # Each needs a guess of its own.
        self.guesses_left = game.guesses_left - self.hidden
        allowed = [tuple(filter(setup.table.column.__contains__, words)) for words in fitting]
        self.sure = [words[0] for words in allowed if len(words) == 1]
        counted = allowed if _is_small(allowed) else list(map(self._counted, allowed))
        self.is_small = _is_small(counted)
        self.uncounted = [set(a).difference(b) for a, b in zip(fitting, counted, strict=True)]
        self.boards = list(map(self._in_units, counted))
        self.answers = list(dict.fromkeys(word for words in counted for word in words))
        self.endgame = Endgame(setup.dictionary.weights, self._others)

    def best(self, top: int) -> list[Outcome]:
        setup, strategy = self.setup, self.setup.settings.strategy
        certain = self.sure or [board.words[0] for board in self.boards if len(board.words) == 1]
        if certain and (self.sure or not self.is_small):
            words = list(dict.fromkeys(certain))
            best_first = sorted(zip(self._estimates_of(words), words, strict=True))
            return [self._outcome(word, estimate) for estimate, word in best_first[:top]]
        if strategy != "lookahead":
            boards = [dict(zip(*board, strict=True)) for board in self.boards]
            ranking = one_step.ranking(strategy, self._table, boards, None, self._no_spare_guess)
            return list(map(Outcome, setup.vocabulary.from_ranking(ranking, top)))
        opener = waste.fitted().opener
        has_the_opener = setup.dictionary.english and opener in setup.table.column
        if has_the_opener and not (self.game.moves or self.is_small):
            others = self._ranked(top) if top > 1 else []
            return [self.rate(opener), *(pick for pick in others if pick.word != opener)][:top]
        return self._ranked(top)

    def rate(self, word: Word) -> Outcome:
        return self._outcome(word, self._estimates_of([word])[0])

    def _ranked(self, top: int) -> list[Outcome]:
        """The guesses, best first.

        The most promising guesses get a closer look, and the first is always one of those.
        """
        vocabulary, guesses = self.setup.vocabulary, self._table.guesses
        estimates = self._estimates
        order = [c for c in self._order[:3000].tolist() if vocabulary.is_polite(guesses[c])]
        order = order or self._order.tolist()
        usual = [column for column in order if vocabulary.is_usual(guesses[column])]
        if self.is_small:
            answers = map(self._table.column.__getitem__, self.answers)
            closer = [*answers, *order[: 2 * _ENDGAME_OTHERS], *usual[:_ENDGAME_OTHERS]]
        else:
            near = (c for c in order[:_REPLIED] if estimates[c] <= estimates[order[0]] + _NEAR)
            closer = [*near, *usual[:3]]
        rated = [self._outcome(guesses[c], estimates[c]) for c in dict.fromkeys(closer)]
        rated.sort(key=_loss_and_guesses)
        least_loss, fewest = _loss_and_guesses(rated[0])
        good = (least_loss, fewest + (RARE_WORD_SAVES if vocabulary.is_narrow else 0))
        ranking = [(pick.word, _loss_and_guesses(pick) <= good) for pick in rated]
        ranking += [(guesses[c], False) for c in order[: 2 * top] if c not in closer]
        known = {pick.word: pick for pick in rated}
        words = vocabulary.from_ranking(ranking, top)
        return [known.get(word) or self.rate(word) for word in words]

    def best_known(self) -> Outcome | None:
        """The best of the first few guesses that a player could have found."""
        is_usual = self.setup.vocabulary.is_usual
        return next((pick for pick in self.best(top=5) if is_usual(pick.word)), None)

    def _outcome(self, word: Word, estimate: float) -> Outcome:
        if self.is_small:
            position = tuple(sorted(board.words for board in self.boards))
            loss, guesses = self.endgame.cost(position, self.guesses_left, word)
            return Outcome(word, guesses + self.hidden, None if self.hidden else loss)
        heartbeat()
        if self._replies:
            codes = [few_codes([word], board.words)[:, 0] for board in self.boards]
            estimate += self._replies.correction(codes)
        guesses = len(self.game.unsolved) + max(0.0, round(float(estimate), 5))
        return Outcome(word, guesses)

    @property
    def _no_spare_guess(self) -> bool:
        return 0 < self.guesses_left <= len(self.boards)

    @cached_property
    def _table(self) -> ColourTable:
        table, largest = self.setup.table, max(len(board.words) for board in self.boards)
        if self.game.moves and narrowing.fits(table, 4 * largest):
            return table
        return narrowing.promising(table, self.answers, None, 500)

    @cached_property
    def _estimates(self) -> Array:
        effects = []
        for board in self.boards:
            heartbeat()
            effects.append(_effect(self._table, board))
        return waste.after(effects).round(5)

    @cached_property
    def _order(self) -> Array:
        """The guesses by their estimates. With none to spare, only an answer can still win."""
        order = np.argsort(self._estimates, kind="stable")
        return order[self._is_answer[order]] if self._no_spare_guess else order

    @cached_property
    def _is_answer(self) -> Array:
        mask = np.zeros(len(self._table.guesses), bool)
        mask[[self._table.column[word] for word in self.answers]] = True
        return mask

    @cached_property
    def _replies(self) -> ReplySampler | None:
        sizes = [len(board.words) for board in self.boards]
        is_worthwhile = min(sizes) > 1 and sum(sizes) <= _REPLIED_WORDS
        if not (is_worthwhile and self.setup.settings.strategy == "lookahead"):
            return None
        order = np.argsort(self._estimates, kind="stable")
        columns = {*order[self._is_answer[order]][:_REPLIES_ANSWERS], *order[:_REPLIES_OTHERS]}
        replies = ColourTable([self._table.guesses[column] for column in sorted(columns)])
        codes = [replies.rows(board.words) for board in self.boards]
        return ReplySampler(self.boards, codes, replies.all_green)

    def _estimates_of(self, words: Sequence[Word]) -> list[float]:
        all_green = self.setup.table.all_green
        effects = {
            b: waste.effect(b, few_codes(words, b.words), all_green) for b in set(self.boards)
        }
        return [float(e) for e in waste.after([effects[board] for board in self.boards])]

    def _others(self, position: OpenBoards) -> list[str]:
        """The best guesses for an endgame that cannot be an answer, and that teach something."""
        table, words = self._table, {word for group in position for word in group}
        estimates = waste.after([_effect(table, self._in_units(group)) for group in position])
        best = np.argsort(estimates.round(5), kind="stable")[: len(words) + _ENDGAME_OTHERS]
        guesses = [table.guesses[column] for column in best if table.guesses[column] not in words]
        return [g for g in guesses if self.endgame.teaches(position, g)][:_ENDGAME_OTHERS]

    def _counted(self, words: tuple[Word, ...]) -> tuple[str, ...]:
        weights = np.array([self.setup.dictionary.weights[word] for word in words])
        kept = int(weights.cumsum().searchsorted((1 - _TAIL) * weights.sum())) + 1
        kept = int((weights >= weights[min(kept, len(words)) - 1]).sum())  # Equals stay together.
        return tuple(narrowing.sample(words[:kept], _MOST_WORDS))

    def _in_units(self, words: tuple[Word, ...]) -> BoardWords:
        weights = [self.setup.dictionary.weights[word] for word in words]
        unit = 1 if weights[0] == weights[-1] else FINEST
        units = tuple(max(1, round(unit * weight / weights[0])) for weight in weights)
        return BoardWords(words, units)


def _is_small(boards: Sequence[Sequence[str]]) -> bool:
    sizes = [len(words) for words in boards if len(words) > 1]
    return sum(sizes) <= _ENDGAME_WORDS and prod(sizes) <= _ENDGAME_ANSWERS


@lru_cache(256)  # The same boards come up again and again, above all after the opener.
def _effect(table: ColourTable, board: BoardWords) -> waste.Effect:
    return waste.effect(board, table.rows(board.words), table.all_green)


def _loss_and_guesses(pick: Outcome) -> tuple[float, float]:
    """Lower for the better guess. An endgame on several boards avoids any loss first."""
    return pick.loss_chance or 0, pick.expected_guesses or 0
