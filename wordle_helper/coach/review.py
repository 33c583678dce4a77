"""A finished game's turns, rated for skill and luck. docs/review.md defines both."""

from collections.abc import Sequence
from functools import partial
from statistics import mean

from ..advice import Settings, parallel, selfplay
from ..advice.adviser import Adviser
from ..errors import WordleError
from ..results import par
from ..rules.colours import Word, score
from ..rules.game import Game
from ..rules.hard import hard_mode_fault
from ..rules.result import Result
from ..words.dictionary import Dictionary
from .notes import Critic, Moment
from .rated import RatedTurn, Review
from .scores import Cause, is_as_good, luck, skill

MAX_TURNS = 100
_WORDS_LEFT = 10
_WORTH_PROCESSES = 1000  # Possible answers.


def review(
    game: Game,
    dictionary: Dictionary,
    answers: Sequence[Word | None],
    settings: Settings,
    result: Result | None = None,
) -> Review:
    """Rate each turn of a game of rows, up to the one that wins it.

    With no `result`, the rows show it.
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
                dictionary = dictionary.including(answer)
    if not all(board.candidates(dictionary.answers) for board in game.boards):
        raise WordleError("no word fits these clues: mend them before the review")

    moments = _moments(game, dictionary)
    jobs: list[int | None] = list(range(len(moments)))
    if all(answers):  # Second, so that it starts at once, or else knows the best opener.
        jobs.insert(1, None)
    work = partial(_work, Adviser(dictionary, settings), moments, tuple(filter(None, answers)))
    results = list(parallel.each(work, jobs, len(dictionary.answers) >= _WORTH_PROCESSES))
    helper = next((result for result in results if isinstance(result, Game)), None)
    rated = [result for result in results if not isinstance(result, Game)]
    notices += (notice for _, remarks in rated for notice in remarks)
    turns = tuple(turn for turn, _ in rated)
    result = result or Result.of(game.won, len(turns), game.rules.max_guesses)
    rated_game = Review(game, tuple(answers), result, turns, helper, tuple(dict.fromkeys(notices)))
    answer = answers[0] if dictionary.modelled and len(answers) == 1 else None
    if answer and (against_par := par.against_par(answer, result)):
        on_par = par.in_words(against_par, answer, dictionary)
        return rated_game._replace(against_par=against_par, on_par=on_par)
    return rated_game


def _moments(game: Game, dictionary: Dictionary) -> list[Moment]:
    moments = []
    for index, turn in enumerate(game.turns):
        if not (before := game.before(index)).won:
            fitting = [board.candidates(dictionary.answers) for board in before.boards]
            moments.append(Moment(before, fitting, turn, dictionary))
    return moments


def _work(
    adviser: Adviser, moments: list[Moment], answers: tuple[Word, ...], job: int | None
) -> tuple[RatedTurn, list[str]] | Game:
    """One of the moments rated, with any notices; or, for no moment, the helper's own game."""
    if job is not None:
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
    likeliest = sorted(dict.fromkeys(words_before), key=lambda word: -dictionary.weights[word])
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
