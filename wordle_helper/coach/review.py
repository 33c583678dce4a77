"""Rates each turn of a game by its cost and its luck. docs/review.md defines both.

A turn's *luck* is the position's value before the turn, plus the turn's cost, minus the one guess
that the turn took, minus the value after the turn. So the number of guesses in a game equals its
starting value, plus its total cost, minus its total luck.
"""

from collections.abc import Sequence
from functools import cache
from statistics import mean

from ..advice import Settings, selfplay
from ..advice.adviser import Adviser
from ..errors import WordleError
from ..results import par
from ..rules.clues import Row
from ..rules.colours import GREY, Word, score
from ..rules.game import Game, Turn
from ..rules.hard import hard_mode_fault
from ..rules.result import Result
from ..words.dictionary import Dictionary
from .fortune import on_luck
from .groups import groups_of
from .notes import Critic
from .outlook import Outlook
from .rated import RatedTurn, Review
from .scores import skill
from .values import AdviceContext, Assessment, Valuer

MAX_TURNS = 100
_WORDS_LEFT = 10


class Coach:
    """Reviews games, using the fair chances of one dictionary.

    *Fair chances* use only what a player can tell from a word, and ignore the past answers.
    """

    def __init__(self, dictionary: Dictionary, settings: Settings) -> None:
        self.dictionary, self._settings = dictionary, settings
        self._valuer = Valuer(dictionary, settings)
        self._start = Outlook(dictionary.answers, dictionary)

    def review(
        self,
        game: Game,
        answers: Sequence[Word | None],
        advised: AdviceContext,
        result: Result | None,
    ) -> Review:
        """Rate each turn of a game of rows, up to and including the winning turn.

        If `result` is None, the result is worked out from the rows.
        """
        if not game.turns:
            raise WordleError("a review needs whole rows, such as 'crane bbyby'")
        if len(game.turns) > MAX_TURNS:
            raise WordleError(f"a review takes at most {MAX_TURNS} rows")
        for index, answer in enumerate(answers):
            if answer:
                _check_answer(game, index, answer, self.dictionary)
                if answer not in self.dictionary.weights:
                    return self._with_answer_added(answer, game, answers, advised, result)
        stages = _stages(game)
        outlooks = self._outlooks(stages)
        if not all(board.words for board in outlooks[-1]):
            raise WordleError("no word fits these clues: mend them before the review")
        played = list(zip(stages[:-1], outlooks, game.turns, strict=False))
        found = [
            self._valuer.assess(then, boards, turn.guess, advised) for then, boards, turn in played
        ]
        values = [*(one.value for one in found), self._last_value(stages[-1], outlooks[-1])]
        # The game was lost at the limit of guesses, even if more rows follow.
        if len(played) > game.rules.max_guesses:
            values[game.rules.max_guesses :] = [1.0] * (len(values) - game.rules.max_guesses)
        turns = tuple(
            _rated(*moment, one, after)
            for moment, one, after in zip(played, found, values[1:], strict=True)
        )
        notices = [notice for one in found for notice in one.notices]
        for number, (then, _, turn) in enumerate(played, 1):
            if fault := hard_mode_fault(then, turn.guess, self.dictionary.alphabet):
                notices.append(f"row {number} was not legal: {fault}")
        result = result or Result.of(game.won, len(turns), game.rules.max_guesses)
        rated = Review(
            game,
            tuple(answers),
            result,
            turns,
            None,
            tuple(dict.fromkeys(notices)),
            expected=values[0],
        )
        return self._with_luck_and_par(rated, outlooks) if len(answers) == 1 else rated

    def rate_guess(self, before: Game, guess: Word, advised: AdviceContext) -> RatedTurn:
        """Rate one guess in a game of one board, before its colours are known.

        The luck and the counts of words after the guess have no meaning in the result. The result
        always includes the groups that the best guess makes of the likely words.
        """
        ((board,),) = self._outlooks([before])
        found = self._valuer.assess(before, [board], guess, advised)
        rated = _rated(before, [board], Turn(guess, (GREY * len(guess),)), found, None)
        words = board.likely or board.words
        groups = groups_of(rated.best, {word: board.chances[word] for word in words})
        return rated._replace(best_groups=groups, likely_words=tuple(words))

    def _outlooks(self, stages: Sequence[Game]) -> list[list[Outlook]]:
        """Return the words that fit each board, for each stage of a game."""

        @cache
        def after(rows: tuple[Row, ...]) -> Outlook:
            return after(rows[:-1]).after(rows[-1]) if rows else self._start

        return [[after(board.rows) for board in stage.boards] for stage in stages]

    def _last_value(self, game: Game, boards: Sequence[Outlook]) -> float | None:
        if game.won or not game.guesses_left:
            return 0.0 if game.won else 1.0
        return self._valuer.value_of(game, boards)

    def _with_answer_added(
        self,
        answer: Word,
        game: Game,
        answers: Sequence[Word | None],
        advised: AdviceContext,
        result: Result | None,
    ) -> Review:
        coach = Coach(self.dictionary.including(answer), self._settings)
        with_it = advised._replace(dictionary=cache(lambda: advised.dictionary().including(answer)))
        rated = coach.review(game, answers, with_it, result)
        shown = self.dictionary.alphabet.upper(answer)
        notice = f"{shown} is not among the possible answers; it was added"
        return rated._replace(notices=(notice, *rated.notices))

    def _with_luck_and_par(self, rated: Review, outlooks: list[list[Outlook]]) -> Review:
        rated = rated._replace(on_luck=on_luck(rated, [board for (board,) in outlooks]))
        answer = rated.answers[0] if self.dictionary.modelled else None
        if answer and (against_par := par.against_par(answer, rated.result)):
            on_par = par.in_words(against_par, answer, self.dictionary)
            return rated._replace(against_par=against_par, on_par=on_par)
        return rated


def helpers_game(rated: Review, dictionary: Dictionary, settings: Settings) -> Game | None:
    """Return the game that the helper would have played, or None if an answer is not known."""
    answers = tuple(filter(None, rated.answers))
    if len(answers) < len(rated.answers):
        return None
    for answer in answers:
        dictionary = dictionary if answer in dictionary.weights else dictionary.including(answer)
    # An exact search of the opener would take hours, and no rating rests on this game.
    adviser = Adviser(dictionary, settings._replace(exact=False))
    return selfplay.play(adviser, Game(rated.game.rules), answers)


def _rated(
    before: Game, boards: list[Outlook], turn: Turn, found: Assessment, value_after: float | None
) -> RatedTurn:
    is_legal = not hard_mode_fault(before, turn.guess, boards[0].dictionary.alphabet)
    is_no_worse = (found.mine.expected_guesses or 0) <= (found.best.expected_guesses or 0)
    if found.is_fine and is_no_worse and is_legal and turn.guess in boards[0].dictionary.accepted:
        found = found._replace(best=found.mine)
    shown = [(turn.row(index), boards[index]) for index in before.in_play if turn.colours[index]]
    after = [board.after(row) for row, board in shown]
    weights = boards[0].dictionary.weights
    likeliest = dict.fromkeys(word for _, board in shown for word in board.words[:_WORDS_LEFT])
    luck = None
    if found.value is not None and found.cost is not None and value_after is not None:
        luck = found.value + found.cost - 1 - value_after if before.guesses_left else 0.0
    critic, points = Critic(before, turn, boards[before.in_play[0]], found), skill(found)
    groups = critic.groups(found.mine.word)
    return RatedTurn(
        turn=turn,
        left_before=sum(len(board.words) for _, board in shown),
        left_after=sum(len(board.words) for board in after),
        likely_before=sum(len(board.likely) for _, board in shown),
        likely_after=sum(len(board.likely) for board in after),
        expected_guesses=found.mine.expected_guesses,
        best=found.best.word,
        best_expected_guesses=found.best.expected_guesses,
        skill=points,
        luck=round(mean([board.luck(row) for row, board in shown] or [50])),
        words_left=sorted(likeliest, key=lambda word: -weights[word])[:_WORDS_LEFT],
        groups=groups,
        best_groups=critic.groups(found.best.word),
        comment=critic.comment(points),
        cost=found.cost,
        luck_guesses=luck,
        extra_risk=found.extra_risk,
        likely_words=tuple(critic.likely) if groups else (),
    )


def _check_answer(game: Game, index: int, answer: Word, dictionary: Dictionary) -> None:
    upper, board = dictionary.alphabet.upper, game.boards[index]
    for number, row in enumerate(board.rows, 1):
        if (right := score(row.guess, answer)) != row.colours:
            raise WordleError(
                f"row {number} does not fit the answer {upper(answer)}: "
                f"{upper(row.guess)} would be {right}, not {row.colours}"
            )


def _stages(game: Game) -> list[Game]:
    """The game before its first turn, and after each turn up to the winning one."""
    stages = [game.before(0)]
    while len(stages) <= len(game.turns) and not stages[-1].won:
        stages.append(game.before(len(stages)))
    return stages
