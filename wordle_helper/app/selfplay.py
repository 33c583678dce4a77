"""The helper playing a game by itself, turn by turn."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from ..advice import Advice, selfplay
from ..errors import Option, WordleError
from ..rules.game import Answers, Game
from ..wording import counted
from .answers import given_answers, random_games
from .position import Position
from .session import Session


class Step(NamedTuple):
    """One guess of the helper's game, with the candidates and the advice behind the guess."""

    before: Sequence[Sequence[str]]  # The words that fitted each unsolved board before the guess.
    advice: Advice
    game: Game  # After the guess.


def sampled(
    position: Position, size: int | None, seed: int | None, answers: Answers = ()
) -> tuple[Position, list[str]]:
    """Cut the position's words down to a random sample of `size` that includes `answers`.

    Returns the new position and any notices. If `size` is None, the position is unchanged.
    """
    dictionary = position.dictionary
    if size is None:
        return position, []
    listed = counted(len(dictionary.weights), "word")
    if size > len(dictionary.weights):
        raise WordleError(f"the list has only {listed}", Option("sample"))
    words = Random(seed).sample(sorted(dictionary.weights), size)
    others = [word for word in words if word not in answers]
    dictionary = dictionary.only([*answers, *others[len(set(answers).difference(words)) :]])
    evidence = position.evidence._replace(dictionary=dictionary)
    left = len(dictionary.weights)  # More than `size`, if more answers than that were named.
    notice = f"the sample cut the list from {listed} to {left:,}, as answers and as guesses"
    return Position(position.game, evidence, position.settings), [notice]


def one_game(
    session: Session, named: Sequence[str], sample: int | None, seed: int | None
) -> tuple[Position, Answers, list[str]]:
    """Return the starting position, the answers (`named`, or else random), and any notices."""
    boards = session.game.rules.boards
    answers = given_answers(named, session.dictionary, boards)
    start, notices = sampled(session.position, sample, seed, answers)
    return start, answers or random_games(start.dictionary, seed, boards)[0], notices


def solve(start: Position, answers: Answers, with_advice: bool) -> Iterator[Step]:
    """Yield each step of the helper's game, until the helper wins or runs out of guesses."""
    game, fitting, adviser = start.game, start.report.fitting, start.adviser
    while game.guesses_left and not game.won:
        is_own_opener = start.settings.openers and not game.turns
        shows_advice = with_advice and not is_own_opener
        advice = adviser.advise(game, fitting) if shows_advice else Advice()
        picks = advice.suggestions
        guess = picks[0].word if picks else adviser.choose(game, fitting)
        before = [fitting[index] for index in game.in_play]
        ((game, after, _),) = selfplay.branches((game, fitting, [answers]), guess)
        fitting = list(map(list, after))
        yield Step(before, advice, game)
