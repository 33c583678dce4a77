"""Benchmarks: the helper plays many games, so that its results can be summarised."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ..advice import narrowing, parallel, selfplay
from ..errors import error_location
from ..reading.clues.lines import LineReader
from ..reading.lists.formats import open_list
from ..reading.lists.past import read_past
from ..reading.lists.words import read_words
from ..reading.text import Source
from ..rules.colours import Word
from ..rules.game import Answers
from ..wording import counted, quoted
from ..words.dictionary import Dictionary
from ..words.history import Answer
from .answers import given_answers, random_games
from .selfplay import sampled
from .session import Session
from .setup import Setup
from .state import State

_USUAL_GAMES = 100  # With several boards, there are too many games to play them all.

# The results of some games: how many games took each number of guesses, and the surprise of their
# answers in bits. The surprise is 0 unless the games are played day by day.
Batch = tuple[Counter[int], float]


class Bench(NamedTuple):
    games: int
    results: Iterator[Batch]  # The games are played as this iterator is consumed.
    notices: Sequence[str]


def of_answers(
    session: Session, path: str | None, rounds: int | None, sample: int | None, seed: int | None
) -> Bench:
    """Return a benchmark of the games in the file at `path`, or else of `rounds` random games.

    By default there is a game for every answer, or `_USUAL_GAMES` random games on several boards.
    """
    start, notices = sampled(session.position, sample, seed)
    boards, answers = session.game.rules.boards, start.dictionary.answers
    if path is not None:
        games, remarks = _games_in(open_list(path), start.dictionary, boards)
        notices += remarks
    elif rounds or boards > 1:
        games = random_games(start.dictionary, seed, boards, rounds or _USUAL_GAMES)
    else:
        games = [(word,) for word in answers]
    if not (start.settings.exact or narrowing.fits(start.adviser.setup.table, len(answers))):
        notices.append("the list is large, so the searches of its early moves are narrowed")
    results = ((turns, 0.0) for turns in selfplay.play_all(start.adviser, start.game, games))
    return Bench(len(games), results, notices)


def _games_in(
    source: Source, dictionary: Dictionary, boards: int
) -> tuple[list[Answers], Sequence[str]]:
    """Return a file's games and any notices. With several boards, each line is one game."""
    if boards == 1:
        listed = read_words(source, dictionary.alphabet, dictionary.length)
        _check_possible(listed.weights, dictionary, source)
        return [(word,) for word in listed.weights], listed.notices
    games = []
    for line in LineReader(dictionary.notation).read(source):
        if line.text:
            with error_location(source.place(line.number)):
                games.append(given_answers([line.text], dictionary, boards))
    if not games:
        raise source.error("it has no games")
    return games, ()


def _check_possible(words: Iterable[Word], dictionary: Dictionary, source: Source) -> None:
    if unknown := [word for word in words if word not in dictionary.weights]:
        first = quoted(dictionary.alphabet.spell(unknown[0]))
        others = f", nor {counted(len(unknown) - 1, 'other word')}" if len(unknown) > 1 else ""
        raise source.error(f"{first} is not a possible answer{others}")


def day_by_day(session: Session, path: str) -> Bench:
    """Return a benchmark with a game for each dated answer in the file.

    In each game, the helper knows only the answers of earlier days.
    """
    source, dictionary = open_list(path), session.dictionary
    past = read_past(source, dictionary.alphabet, dictionary.length, strict=True)
    if past.undated or not past.dated:
        raise source.error("playing day by day needs a date for each answer")
    _check_possible((word for _, word in past.dated), dictionary, source)
    setup = session.setup._replace(lexicon=session.setup.lexicon.with_answers(past.dated))
    play = partial(_play_day, setup, session.state)
    results = parallel.each(play, past.dated, worthwhile=len(past.dated) > 4)
    return Bench(len(past.dated), results, past.notices)


def _play_day(setup: Setup, state: State, answer: Answer) -> Batch:
    day, word = answer
    start = Session(setup, state._replace(given_day=day)).position
    weights = start.dictionary.weights
    played = selfplay.play(start.adviser, start.game, (word,))
    return Counter([len(played.turns)]), math.log2(sum(weights.values()) / weights[word])
