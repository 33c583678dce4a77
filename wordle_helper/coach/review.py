"""A finished game's turns, rated for skill and luck. docs/review.md defines both."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from statistics import mean
from typing import NamedTuple

from ..advice import Settings, parallel, selfplay
from ..advice.adviser import Adviser
from ..advice.suggestion import Suggestion
from ..advice.table import code_of, few_codes
from ..errors import WordleError
from ..results import par
from ..rules.clues import Row
from ..rules.colours import Word, score
from ..rules.game import Game, Turn
from ..rules.hard import hard_mode_fault
from ..words.dictionary import Dictionary
from . import Comment, Moment
from .groups import Group
from .notes import Cause, Critic

MAX_TURNS = 100
_WORDS_LEFT = 10
_WORTH_PROCESSES = 1000  # Possible answers.


class RatedTurn(NamedTuple):
    """One turn with its figures. The counts add up over the boards in play."""

    turn: Turn
    left_before: int
    left_after: int
    likely_before: int
    likely_after: int
    expected_guesses: float | None
    best: str
    best_expected_guesses: float | None
    skill: int
    luck: int
    words_left: list[str]  # The likeliest of those that fitted before it.
    groups: list[Group]  # What the guess would leave, if the likely words are few.
    best_groups: list[Group]
    comment: Comment

    @property
    def guesses_lost(self) -> float:
        """How many guesses more than the best it takes, on average."""
        return max(0, (self.expected_guesses or 0) - (self.best_expected_guesses or 0))


class Review(NamedTuple):
    game: Game
    answers: tuple[Word | None, ...]  # Each board's, where it is known.
    won: bool
    turns: tuple[RatedTurn, ...]
    helper: Game | None  # The helper's own game, if all the answers are known.
    notices: tuple[str, ...]
    result: par.AgainstPar | None = None  # Against par, if the answer is known and is Wordle's.
    on_par: str = ""  # That in words.

    @property
    def guesses(self) -> int:
        return len(self.turns)

    @property
    def skill(self) -> int:
        return round(mean(turn.skill for turn in self.turns))

    @property
    def luck(self) -> int:
        return round(mean(turn.luck for turn in self.turns))


def review(
    game: Game,
    dictionary: Dictionary,
    answers: Sequence[Word | None],
    settings: Settings,
    as_advised: Mapping[int, tuple[Game, Dictionary]] | None = None,
) -> Review:
    """Rate each turn of a game of rows, up to the one that wins it.

    `as_advised` has the game and the chances before some of its moves, by their places.
    """
    if not game.turns:
        raise WordleError("a review needs whole rows, such as 'crane bbyby'")
    if len(game.turns) > MAX_TURNS:
        raise WordleError(f"a review takes at most {MAX_TURNS} rows")
    notices = []
    for index, answer in enumerate(answers):
        if answer:
            _check_answer(game, index, answer, dictionary)
            if answer not in dictionary.weights:
                shown = dictionary.alphabet.upper(answer)
                notices.append(f"{shown} is not among the possible answers; it was added")
                dictionary, as_advised = dictionary.including(answer), None
    if not all(board.candidates(dictionary.answers) for board in game.boards):
        raise WordleError("no word fits these clues: mend them before the review")

    moments = _moments(game, dictionary, as_advised or {})
    jobs: list[int | None] = list(range(len(moments)))
    if all(answers):  # Second, so that it starts at once, or else knows the best opener.
        jobs.insert(1, None)
    work = partial(_work, Adviser(dictionary, settings), moments, tuple(filter(None, answers)))
    results = list(parallel.each(work, jobs, len(dictionary.answers) >= _WORTH_PROCESSES))
    helper = next((result for result in results if isinstance(result, Game)), None)
    rated = [result for result in results if not isinstance(result, Game)]
    notices += (notice for _, remarks in rated for notice in remarks)
    turns = tuple(turn for turn, _ in rated)
    won = game.won and len(turns) <= game.rules.max_guesses
    rated_game = Review(game, tuple(answers), won, turns, helper, tuple(dict.fromkeys(notices)))
    answer = answers[0] if dictionary.modelled and len(answers) == 1 else None
    if answer and (result := par.against_par(answer, len(turns), won)):
        return rated_game._replace(result=result, on_par=par.in_words(result, answer, dictionary))
    return rated_game


def _moments(
    game: Game, dictionary: Dictionary, as_advised: Mapping[int, tuple[Game, Dictionary]]
) -> list[Moment]:
    moments = []
    for index, turn in enumerate(game.turns):
        before, then = as_advised.get(index, (game.before(index), dictionary))
        if not before.won:
            fitting = [board.candidates(then.answers) for board in before.boards]
            moments.append(Moment(before, fitting, turn, then))
    return moments


def _work(
    adviser: Adviser, moments: list[Moment], answers: tuple[Word, ...], job: int | None
) -> tuple[RatedTurn, list[str]] | Game:
    """One of the moments rated, with any notices; or, for no moment, the helper's own game."""
    if job is not None:
        if moments[job].dictionary is not adviser.dictionary:
            adviser = Adviser(moments[job].dictionary, adviser.settings)
        return _rated(moments[job], adviser)
    if adviser.settings.exact:  # That would take hours on the opener, and no rating rests on this.
        adviser = Adviser(adviser.dictionary, adviser.settings._replace(exact=False))
    return selfplay.play(adviser, Game(moments[-1].before.rules), answers)


def _rated(moment: Moment, adviser: Adviser) -> tuple[RatedTurn, list[str]]:
    before, fitting, turn, dictionary = moment
    advice = adviser.compare(before, fitting, [turn.guess], with_best_known=True)
    (best, mine), notices = advice.suggestions, list(advice.notices)
    if fault := hard_mode_fault(before, turn.guess, dictionary.alphabet):
        notices.append(f"row {len(before.turns) + 1} was not legal: {fault}")
    elif turn.guess in dictionary.accepted and is_as_good(mine, best):
        best = mine
    shown = [(turn.row(i), fitting[i]) for i in before.in_play if turn.colours[i]]
    words_before = [word for _, words in shown for word in words]
    words_after = [word for row, words in shown for word in row.candidates(words)]
    rating, critic, at_risk = skill(mine, best), Critic(moment, mine, best), list[str]()
    if critic.cause is Cause.RISK:
        at_risk = adviser.saved_by(best.word, turn.guess, before, fitting)
        if not at_risk:
            critic.doubt_the_risk()
    likeliest = sorted(
        dict.fromkeys(words_before), key=dictionary.weights.__getitem__, reverse=True
    )
    rated = RatedTurn(
        turn=turn,
        left_before=len(words_before),
        left_after=len(words_after),
        likely_before=len(dictionary.likely_among(words_before)),
        likely_after=len(dictionary.likely_among(words_after)),
        expected_guesses=mine.expected_guesses,
        best=best.word,
        best_expected_guesses=best.expected_guesses,
        skill=rating,
        luck=round(mean([luck(row, words, dictionary.weights) for row, words in shown] or [50])),
        words_left=likeliest[:_WORDS_LEFT],
        groups=critic.groups(mine.word),
        best_groups=critic.groups(best.word),
        comment=critic.comment(rating, at_risk),
    )
    return rated, notices


def _check_answer(game: Game, index: int, answer: Word, dictionary: Dictionary) -> None:
    upper, board = dictionary.alphabet.upper, game.boards[index]
    for number, row in enumerate(board.rows, 1):
        if (right := score(row.guess, answer)) != row.colours:
            raise WordleError(
                f"row {number} does not fit the answer {upper(answer)}: "
                f"{upper(row.guess)} would be {right}, not {row.colours}"
            )


def is_as_good(mine: Suggestion, best: Suggestion) -> bool:
    if mine.expected_guesses is None or best.expected_guesses is None:
        return mine.bits >= best.bits
    # A guess that wins sooner is not marked down for a risk that is too small to speak of.
    is_quicker = mine.expected_guesses < best.expected_guesses and not mine.is_risky
    return is_quicker or mine.cost() <= best.cost()


def skill(mine: Suggestion, best: Suggestion) -> int:
    """How well a guess was chosen.

    99 for the best guess, falling to 0 for one that wastes a whole turn or throws the game.
    """
    if is_as_good(mine, best):
        return 99
    if mine.expected_guesses is None or best.expected_guesses is None:
        share = mine.bits / best.bits
    else:
        wasted = max(0, mine.expected_guesses - best.expected_guesses)
        risked = max(0, (mine.loss_chance or 0) - (best.loss_chance or 0))
        share = max(0, 1 - wasted) * (1 - risked)
    return min(98, round(99 * share))


def luck(row: Row, words: Sequence[Word], weights: dict[Word, float]) -> int:
    """The chance, out of 99, of colours that leave more words than these did. Ties count half."""
    groups: dict[int, list[str]] = defaultdict(list)
    for word, code in zip(words, few_codes([row.guess], words)[:, 0].tolist(), strict=True):
        groups[code].append(word)
    # A win leaves none.
    left = {code: len(own) - (own == [row.guess]) for code, own in groups.items()}
    chance = {code: sum(map(weights.__getitem__, own)) for code, own in groups.items()}
    got = left.get(code_of(row.colours), 0)
    worse = sum(chance[c] * (1 if left[c] > got else 0.5) for c in chance if left[c] >= got)
    return round(99 * worse / sum(chance.values()))
