"""The helper playing by itself: one game round by round, or many to sum up."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from ..advice import Advice, narrowing, parallel, selfplay
from ..errors import Option, WordleError, error_location
from ..reading.clues.lines import LineReader
from ..reading.lists.past import read_past
from ..reading.lists.words import read_words
from ..reading.text import Source
from ..rules.game import Answers, Game
from ..wording import counted, quoted
from ..words.dictionary import Dictionary
from ..words.history import Answer
from .answers import given_answers
from .position import Position
from .session import Session
from .setup import Setup
from .state import State


class Step(NamedTuple):
    """One guess of the helper's game, with what led to it."""

    before: Sequence[Sequence[str]]  # The words of each board in play.
    advice: Advice
    game: Game  # After the guess.


def sampled(
    position: Position, size: int | None, seed: int | None, answers: Answers = ()
) -> tuple[Position, list[str]]:
    """The position with its word list cut to a random sample, which includes `answers`; and
    notices.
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
    notice = f"the sample cut the list from {listed} to {size:,}, as answers and as guesses"
    return Position(position.game, evidence, position.settings), [notice]


def solve(start: Position, answers: Answers, with_advice: bool) -> Iterator[Step]:
    """The helper's game, until it is won or out of guesses."""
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


def listed_games(source: Source, start: Position) -> tuple[list[Answers], tuple[str, ...]]:
    """The games in a list of answers, and notices. With several boards, each line is one game."""
    dictionary, boards = start.dictionary, start.game.rules.boards
    if boards == 1:
        listed = read_words(source, dictionary.alphabet, dictionary.length)
        _check_possible(list(listed.weights), dictionary, source)
        return [(word,) for word in listed.weights], listed.notices
    games = []
    for line in LineReader(dictionary.notation).read(source):
        with error_location(source.place(line.number)):
            games += [given_answers([line.text], dictionary, boards)] if line.text else []
    if not games:
        raise source.error("it has no games")
    return games, ()


def _check_possible(words: list[str], dictionary: Dictionary, source: Source) -> None:
    if unknown := [word for word in words if word not in dictionary.weights]:
        others = f", nor {counted(len(unknown) - 1, 'other word')}" if len(unknown) > 1 else ""
        raise source.error(
            f"{quoted(dictionary.alphabet.spell(unknown[0]))} is not a possible answer{others}"
        )


def is_narrowed(start: Position) -> bool:
    """Whether the list is too large for a full search of the early moves."""
    words = len(start.dictionary.answers)
    return not start.settings.exact and not narrowing.fits(start.adviser.setup.table, words)


def play_all(start: Position, games: Sequence[Answers]) -> Iterator[Counter[int]]:
    """Play the games in batches. For each batch, give how many took each number of guesses."""
    return selfplay.play_all(start.adviser, start.game, games)


def dated_games(source: Source, dictionary: Dictionary) -> tuple[list[Answer], tuple[str, ...]]:
    """The days and answers in a list, and notices."""
    past = read_past(source, dictionary.alphabet, dictionary.length, strict=True)
    if past.undated or not past.dated:
        raise source.error("playing day by day needs a date for each answer")
    _check_possible([word for _, word in past.dated], dictionary, source)
    return past.dated, past.notices


def play_day_by_day(session: Session, days: Sequence[Answer]) -> Iterator[tuple[int, float]]:
    """Each day's guesses, knowing only the days before it; and its answer's surprise, in bits."""
    setup = session.setup._replace(lexicon=session.setup.lexicon.with_answers(days))
    return parallel.each(partial(_play_day, setup, session.state), days, len(days) > 4)


def _play_day(setup: Setup, state: State, answer: Answer) -> tuple[int, float]:
    day, word = answer
    start = Session(setup, state._replace(given_day=day)).position
    weights = start.dictionary.weights
    played = selfplay.play(start.adviser, start.game, (word,))
    return len(played.turns), math.log2(sum(weights.values()) / weights[word])
