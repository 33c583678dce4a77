"""Suggestions for a position, by any strategy. The prompts and every command share them."""

from collections.abc import Sequence
from copy import copy
from itertools import islice

from ..rules.clues import Row
from ..rules.colours import Word, by_colours, score
from ..rules.game import Game, Turn
from ..rules.hard import hard_mode_fault
from ..waiting import heartbeat
from ..words.dictionary import Dictionary
from . import OWN_OPENER, Advice, Settings, figures, narrowing
from .boards.several import SeveralBoards
from .one_board import OneBoard
from .search.effort import UNLIMITED, Effort
from .search.lookahead import Outcome
from .shared import AdviceSetup
from .suggestion import Suggestion
from .table import ColourTable
from .vocabulary import Vocabulary, marks

Fitting = Sequence[Sequence[Word]]  # Each board's candidates, likeliest first.
Solver = OneBoard | SeveralBoards  # It finds and rates the guesses of one position.

_MUCH_LIKELIER = 0.2
_MUCH_QUICKER = 0.1  # Guesses.
_TRIED_IN_A_GROUP, _TRIED_FOR_A_LOSS, _NAMED_AT_RISK = 20, 40, 3
_WORTH_NAMING = 0.002  # The chance that a word at risk must have.
_PLAYED_OUT = 300  # Up to this many words, a one-step strategy's risk is found by playing it out.


class Adviser:
    """Advice on one dictionary. It depends only on the position, never on what was asked before.

    Methods take the boards' candidates, since callers have them at hand.
    """

    def __init__(
        self, dictionary: Dictionary, settings: Settings, effort: Effort | None = None
    ) -> None:
        self.dictionary, self.settings = dictionary, settings
        allowed: Sequence[str] = dictionary.guesses
        if dictionary.common:
            allowed = list(filter(dictionary.common.__contains__, allowed))
        if settings.banned:
            allowed = [word for word in allowed if word not in settings.banned] or allowed
        vocabulary = Vocabulary(dictionary, settings.everyday)
        effort = UNLIMITED if settings.exact else effort
        self.setup = AdviceSetup(dictionary, settings, ColourTable(allowed), vocabulary, effort)
        self._chosen: dict[tuple[Game, int], str] = {}  # Games that are played out share positions.

    def variant(self, dictionary: Dictionary, settings: Settings) -> "Adviser":
        """An adviser with other chances or another view of risk, which shares this one's tables.

        It must have the same words, vocabulary and bans.
        """
        other = copy(self)
        other.dictionary, other.settings, other._chosen = dictionary, settings, {}
        other.setup = self.setup._replace(dictionary=dictionary, settings=settings)
        return other

    def advise(self, game: Game, fitting: Fitting) -> Advice:
        """The best guesses. A last guess is one that may win, and a likelier word is rated too."""
        boards = _open_boards(game, fitting)
        if not (self.settings.top and boards and all(boards)):
            return Advice()
        if not self._has_a_word(boards):
            return Advice(notices=("every word that fits is banned, so none is suggested",))
        solver = self._solver(game, boards)
        advice = self._best(solver, game, boards)
        picks = advice.suggestions
        if game.guesses_left == 1 or self.settings.may_be_last:
            return advice._replace(suggestions=tuple(p for p in picks if p.chance) or picks)
        if boards[1:] or self.settings.strategy != "lookahead":
            return advice
        return advice._replace(rival=self._rival(solver, game, boards[0], picks))

    def _rival(
        self, solver: Solver, game: Game, words: Sequence[Word], picks: Sequence[Suggestion]
    ) -> Suggestion | None:
        """The word that a player would wonder about: a much likelier one, or else a quicker one."""
        first, weights = picks[0], self.dictionary.weights
        chance = weights[words[0]] / self.dictionary.weight_of(words)
        if chance >= first.chance + _MUCH_LIKELIER and words[0] not in self.settings.banned:
            return self._advice(solver, game, [words], [solver.rate(words[0])]).suggestions[0]
        soonest = (first.expected_guesses or 0) - _MUCH_QUICKER
        quicker = (pick for pick in picks if (pick.expected_guesses or 0) < soonest)
        return next((p for p in quicker if p.is_riskier_than(first)), None)

    def saved_by(self, safer: Word, riskier: Word, game: Game, fitting: Fitting) -> list[str]:
        """A few answers on which the advice loses after one guess, but wins after the other.

        It plays the games out, and so looks at only some: there may be more, or none may be found.
        """
        words = _open_boards(game, fitting)[0]
        if game.rules.boards > 1 or not game.moves:
            return []
        counted = set(OneBoard(self.setup, game, words).counted)
        groups = [[w for w in g if w in counted] for g in by_colours(riskier, words).values()]
        weights = self.dictionary.weights
        least = _WORTH_NAMING * self.dictionary.weight_of(words)
        # In each group the likeliest words are found first, so its last ones are those at risk.
        doubtful = [
            word
            for group in sorted(groups, key=len, reverse=True)
            for word in group[game.guesses_left - 1 :][:_TRIED_IN_A_GROUP]
            if word != riskier and self.dictionary.may_offer(word) and weights[word] >= least
        ]
        saved = (
            word
            for word in doubtful[:_TRIED_FOR_A_LOSS]
            if not self._wins(game, words, riskier, word) and self._wins(game, words, safer, word)
        )
        return list(islice(saved, _NAMED_AT_RISK))

    def _wins(self, game: Game, words: Sequence[Word], guess: Word, answer: Word) -> bool:
        """Whether this guess, and then the advice, finds the answer in time."""
        while guess != answer and game.guesses_left > 1:
            row = Row(guess, score(guess, answer))
            game, words = game.add(row), row.candidates(words)
            guess = self.choose(game, [words])
        return guess == answer

    def _best(self, solver: Solver, game: Game, boards: Fitting) -> Advice:
        top = self.settings.top
        picks, labels = solver.best(top), []
        if self.setup.vocabulary.is_narrow and picks[0].expected_guesses is not None:
            best_first = sorted(picks, key=Outcome.cost)
            labels = marks([pick.word for pick in best_first], boards)
        if opener := self._own_opener(game, boards):
            picks = [solver.rate(opener), *(pick for pick in picks if pick.word != opener)][:top]
            labels.insert(0, (opener, OWN_OPENER))
        if self.settings.strategy != "lookahead":
            picks = [self._played_out(game, boards, pick.word) for pick in picks]
        elif opener and self.settings.openers[len(game.moves) + 1 :]:
            picks[0] = picks[0]._replace(loss_chance=None)  # The search ignored the next opener.
        advice = self._advice(solver, game, boards, picks)._replace(marks=tuple(labels))
        if opener and isinstance(solver, OneBoard) and solver.risks_the_plausible(opener):
            shown = self.dictionary.alphabet.upper(opener)
            warning = f"in hard mode, no way is known to win every plausible word after {shown}"
            return advice._replace(notices=(*advice.notices, warning))
        return advice

    def choose(self, game: Game, fitting: Fitting) -> str:
        """The word that `advise` would put first."""
        boards = _open_boards(game, fitting)
        if opener := self._own_opener(game, boards):
            return opener
        likeliest = boards[0][0]
        obvious = len(boards) == 1 and len(boards[0]) <= min(2, game.guesses_left)
        obvious = obvious and self.setup.vocabulary.is_usual(likeliest)
        if (obvious and likeliest not in self.settings.banned) or not self._has_a_word(boards):
            return likeliest
        if (position := _key(game, boards)) not in self._chosen:
            self._chosen[position] = self._solver(game, boards).best(1)[0].word
        return self._chosen[position]

    def compare(
        self, game: Game, fitting: Fitting, guesses: Sequence[Word], with_best_known: bool = False
    ) -> Advice:
        """The best guess, and then each of `guesses`, which may be any strings of letters.

        `with_best_known` puts a word that people know in place of a rare one that was not played.
        """
        boards = _open_boards(game, fitting)
        if not (boards and all(boards)):
            return Advice()
        if not self._has_a_word(boards):  # The answer is a banned word, so the bans were wrong.
            unbanned = Adviser(self.dictionary, self.settings._replace(banned=frozenset()))
            return unbanned.compare(game, fitting, guesses, with_best_known)
        solver = self._solver(game, boards)
        prefers_known = with_best_known and self.setup.vocabulary.is_narrow
        best = solver.best_known() if prefers_known and isinstance(solver, OneBoard) else None
        if best is None:
            best = solver.best(1)[0]
            is_strange = not self.setup.vocabulary.is_usual(best.word) and best.word not in guesses
            best = (solver.best_known() if prefers_known and is_strange else None) or best
        if best.expected_guesses is None:
            best = solver.rate(best.word)
        picks = [best, *(best if word == best.word else solver.rate(word) for word in guesses)]
        if any(pick.expected_guesses is None for pick in picks):
            picks = [Outcome(pick.word) for pick in picks]
        return self._advice(solver, game, boards, picks)

    def _has_a_word(self, boards: Fitting) -> bool:
        banned = self.settings.banned
        are_all_banned = (banned.issuperset(words[: len(banned) + 1]) for words in boards)
        return bool(boards) and not any(are_all_banned)

    def _solver(self, game: Game, boards: Fitting) -> Solver:
        setup = self._with_likeliest(boards) if self.dictionary.common else self.setup
        if len(game.unsolved) == 1:
            return OneBoard(setup, game, boards[0])
        return SeveralBoards(setup, game, boards)

    def _with_likeliest(self, boards: Fitting) -> AdviceSetup:
        """The setup with the likeliest candidates added to the guesses.

        A word outside the common ones may be played only if it may well be the answer.
        """
        table, banned = self.setup.table, self.settings.banned
        allowed = ([word for word in words if word not in banned] for words in boards)
        if not self.settings.exact:
            allowed = (narrowing.without_junk(words, self.dictionary) for words in allowed)
        likeliest = dict.fromkeys(word for words in allowed for word in words)
        more = [word for word in likeliest if word not in table.column]
        table = ColourTable([*table.guesses, *more]) if more else table
        return self.setup._replace(table=table)

    def _own_opener(self, game: Game, boards: Fitting) -> str | None:
        """The player's fixed guess for this turn, if they kept to those and it is of use."""
        played = {*(turn.guess for turn in game.turns), *self.settings.played}
        count = len(game.moves)
        done, due = self.settings.openers[:count], self.settings.openers[count:]
        if not due or played != set(done) or self.settings.may_be_last:
            return None
        nearly_solved = played and max(map(len, boards)) < 3
        if nearly_solved or hard_mode_fault(game, due[0], self.dictionary.alphabet):
            return None
        return None if due[0] in self.settings.banned else due[0]

    def _advice(self, solver: Solver, game: Game, boards: Fitting, picks: list[Outcome]) -> Advice:
        if game.guesses_left < 1:
            picks = [pick._replace(loss_chance=1.0) for pick in picks]
        if solver.narrowed:
            picks = [pick._replace(proven=False) for pick in picks]
        suggestions = figures.suggestions(picks, boards, solver.uncounted, self.dictionary)
        notice = f"the search was narrowed: {'; '.join(solver.narrowed.values())}"
        uncounted = sum(map(len, solver.uncounted))
        return Advice(suggestions, (notice,) if solver.narrowed else (), (), uncounted)

    def _played_out(self, game: Game, boards: Fitting, guess: Word) -> Outcome:
        """The guess with its risk of losing, when this adviser's own choices follow it."""
        if game.rules.boards > 1 or len(boards[0]) > _PLAYED_OUT:
            return Outcome(guess)
        weight_of = self.dictionary.weight_of
        lost = self._lost(game, boards[0], guess)
        return Outcome(guess, None, weight_of(lost) / weight_of(boards[0]))

    def _lost(self, game: Game, words: Sequence[Word], guess: Word) -> list[str]:
        heartbeat()
        lost = []
        for colours, group in by_colours(guess, words).items():
            after = game.add(Turn(guess, (colours,)))
            # Every guess that is advised rules out a word, so a guess for each word is enough.
            if after.won or len(group) <= after.guesses_left:
                continue
            if after.guesses_left:
                group = self._lost(after, group, self.choose(after, [group]))
            lost += group
        return lost


def _key(game: Game, boards: Fitting) -> tuple[Game, int]:
    return game, hash(tuple(map(tuple, boards)))


def _open_boards(game: Game, fitting: Fitting) -> Fitting:
    """The candidates of the boards that are shown and not yet solved."""
    return [fitting[index] for index in game.in_play]
