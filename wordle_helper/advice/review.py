"""A finished game's turns, rated for skill and luck. docs/review.md defines both."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from statistics import mean
from typing import NamedTuple

from ..errors import WordleError
from ..rules.clues import Row
from ..rules.colours import score
from ..rules.game import Game, Turn
from ..rules.hard import hard_mode_fault
from ..waiting import Heartbeat, unwatched
from ..words.dictionary import Dictionary
from . import Advice, Settings, parallel, selfplay
from .adviser import Adviser, Fitting
from .suggestion import Suggestion

MAX_TURNS = 100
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


class Review(NamedTuple):
    game: Game
    answers: tuple[str | None, ...]  # Each board's, where it is known.
    won: bool
    turns: tuple[RatedTurn, ...]
    helper: Game | None  # The helper's own game, if all the answers are known.
    notices: tuple[str, ...]

    @property
    def guesses(self) -> int:
        return self.game.guesses_made if self.game.unseen else len(self.turns)

    @property
    def skill(self) -> int:
        return round(mean(turn.skill for turn in self.turns))

    @property
    def luck(self) -> int:
        return round(mean(turn.luck for turn in self.turns))


def review(
    game: Game,
    dictionary: Dictionary,
    answers: Sequence[str | None],
    settings: Settings,
    heartbeat: Heartbeat = unwatched,
    as_advised: Mapping[int, tuple[Game, Dictionary]] | None = None,
) -> Review:
    """Rate each turn of a game, up to the one that wins it.

    `as_advised` has the game and the chances before some of its moves, by their places.
    """
    if not game.turns:
        raise WordleError("a review needs whole rows, such as 'crane bbyby'")
    if len(game.turns) > MAX_TURNS:
        raise WordleError(f"a review takes at most {MAX_TURNS} rows")
    notices = [] if game.is_whole else ["only the guesses that are whole rows are rated"]
    for index, answer in enumerate(answers):
        if answer:
            _check_answer(game, index, answer, dictionary)
            if answer not in dictionary.weights:
                shown = dictionary.alphabet.upper(answer)
                notices.append(f"{shown} is not among the possible answers; it was added")
                dictionary, as_advised = dictionary.including(answer), None
    if not all(board.candidates(dictionary.answers) for board in game.boards):
        raise WordleError("no word fits these clues: mend them before the review")

    adviser = Adviser(dictionary, settings)
    jobs: list[_Moment | tuple[str, ...]] = list(_moments(game, dictionary, as_advised or {}))
    if all(answers):
        jobs.insert(0, tuple(filter(None, answers)))
    worthwhile = len(dictionary.answers) >= _WORTH_PROCESSES
    results = list(parallel.each(partial(_work, adviser, game), jobs, worthwhile, heartbeat))
    helper, turns = None, []
    for job, result in zip(jobs, results, strict=True):
        if isinstance(result, Game):
            helper = result
        elif isinstance(job, _Moment):
            turns.append(_rated(job, result, job.dictionary or dictionary, notices))
    won = game.won and len(turns) <= game.rules.max_guesses
    return Review(game, tuple(answers), won, tuple(turns), helper, tuple(dict.fromkeys(notices)))


class _Moment(NamedTuple):
    """What the player knew, and the turn that followed."""

    before: Game
    fitting: Fitting
    turn: Turn
    dictionary: Dictionary | None  # Only if it is not the game's, since it is slow to send.


def _moments(
    game: Game, dictionary: Dictionary, as_advised: Mapping[int, tuple[Game, Dictionary]]
) -> list[_Moment]:
    moments = []
    for index, move in enumerate(game.moves):
        before, then = as_advised.get(index, (game.before(index), dictionary))
        if isinstance(move, Turn) and not before.won:
            # A grey letter that a later clue shows to be a spare copy must not lose the answer.
            pairs = zip(before.boards, game.boards, strict=True)
            fitting = [board.candidates(then.answers, later) for board, later in pairs]
            moments.append(_Moment(before, fitting, move, None if then is dictionary else then))
    return moments


def _work(
    adviser: Adviser, game: Game, job: _Moment | tuple[str, ...], heartbeat: Heartbeat
) -> Advice | Game:
    """A turn compared with the best; or, given the answers, the helper's own game."""
    if isinstance(job, _Moment):
        adviser = Adviser(job.dictionary, adviser.settings) if job.dictionary else adviser
        return adviser.compare(job.before, job.fitting, [job.turn.guess], heartbeat)
    # An exact search of the opener would take hours, and the turns' ratings do not rest on this.
    player = Adviser(adviser.dictionary, adviser.settings._replace(exact=False))
    return selfplay.play(player, Game(game.rules), job, heartbeat)


def _rated(
    moment: _Moment, advice: Advice, dictionary: Dictionary, notices: list[str]
) -> RatedTurn:
    before, fitting, turn, _ = moment
    best, mine = advice.suggestions
    notices += advice.notices
    if fault := hard_mode_fault(before, turn.guess, dictionary.alphabet):
        notices.append(f"row {len(before.turns) + 1} was not legal: {fault}")
    elif turn.guess in dictionary.accepted and is_as_good(mine, best):
        best = mine
    shown = [
        (Row(turn.guess, turn.colours[i]), fitting[i]) for i in before.in_play if turn.colours[i]
    ]
    words_before = [word for _, words in shown for word in words]
    words_after = [word for row, words in shown for word in row.candidates(words)]
    return RatedTurn(
        turn=turn,
        left_before=len(words_before),
        left_after=len(words_after),
        likely_before=sum(map(dictionary.is_likely, words_before)),
        likely_after=sum(map(dictionary.is_likely, words_after)),
        expected_guesses=mine.expected_guesses,
        best=best.word,
        best_expected_guesses=best.expected_guesses,
        skill=skill(mine, best),
        luck=round(mean([luck(row, words, dictionary.weights) for row, words in shown] or [50])),
    )


def _check_answer(game: Game, index: int, answer: str, dictionary: Dictionary) -> None:
    upper, board = dictionary.alphabet.upper, game.boards[index]
    for number, row in enumerate(board.rows, 1):
        if (right := score(row.guess, answer)) != row.colours:
            raise WordleError(
                f"row {number} does not fit the answer {upper(answer)}: "
                f"{upper(row.guess)} would be {right}, not {row.colours}"
            )
    if not board.candidates([answer]):
        raise WordleError(f"the letter clues rule out the answer {upper(answer)}")


def is_as_good(mine: Suggestion, best: Suggestion) -> bool:
    if mine.expected_guesses is None or best.expected_guesses is None:
        return mine.bits >= best.bits
    mine_loss, best_loss = mine.loss_chance or 0, best.loss_chance or 0
    return (mine_loss, mine.expected_guesses) <= (best_loss, best.expected_guesses)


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


def luck(row: Row, words: Sequence[str], weights: dict[str, float]) -> int:
    """The chance, out of 99, of colours that leave more words than these did. Ties count half."""
    left: Counter[str] = Counter()
    chance: dict[str, float] = defaultdict(float)
    for word in words:
        colours = score(row.guess, word)
        left[colours] += word != row.guess  # A win leaves nothing to find.
        chance[colours] += weights[word]
    got = left[row.colours]
    worse = sum(chance[c] * (1 if left[c] > got else 0.5) for c in chance if left[c] >= got)
    return round(99 * worse / sum(chance.values()))
