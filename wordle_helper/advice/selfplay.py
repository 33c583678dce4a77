"""Many games played with exactly the advice that a player gets."""

import multiprocessing
import os
import signal
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from ..rules.clues import Row
from ..rules.colours import score
from ..rules.game import Game
from .adviser import Adviser

# A position, its candidates, and those among them whose games are to be played.
Branch = tuple[Game, Sequence[str], Sequence[str]]

_WORTH_PROCESSES = 100  # Games.
_MAX_PROCESSES = 8
_inherited: Adviser  # Set in each worker process.


def play_all(
    adviser: Adviser, game: Game, answers: Sequence[str], opener: str | None
) -> Iterator[Counter[int]]:
    """How many games took each number of guesses, a share of the games at a time.

    Games that reach the same position share its advice, which sees only the candidates.
    """
    words = adviser.dictionary.answers
    branches = _branches((game, words, answers), opener or adviser.choose(game, words))
    branches.sort(key=lambda branch: len(branch[1]), reverse=True)
    processes = min(os.cpu_count() or 1, _MAX_PROCESSES)
    if sys.platform != "linux" or processes < 2 or len(answers) < _WORTH_PROCESSES:
        yield from (_play_out(adviser, branch) for branch in branches)
        return
    with multiprocessing.get_context("fork").Pool(processes, _start_worker, [adviser]) as pool:
        yield from pool.imap_unordered(_work, branches)


def _start_worker(adviser: Adviser) -> None:
    global _inherited
    _inherited = adviser
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.


def _work(branch: Branch) -> Counter[int]:
    return _play_out(_inherited, branch)


def _play_out(adviser: Adviser, start: Branch) -> Counter[int]:
    turns: Counter[int] = Counter()
    open_branches = [start]
    while open_branches:
        game, words, _ = branch = open_branches.pop()
        if game.won:
            turns[len(game.rows)] += 1
        else:
            open_branches += _branches(branch, adviser.choose(game, words))
    return turns


def _branches(branch: Branch, guess: str) -> list[Branch]:
    """The positions that the games reach with one more guess."""
    game, words, answers = branch
    colours = {word: score(guess, word) for word in words}
    left, playing = defaultdict(list), defaultdict(list)
    for word in words:
        left[colours[word]].append(word)
    for answer in answers:
        playing[colours[answer]].append(answer)
    return [(game.add(Row(guess, shown)), left[shown], playing[shown]) for shown in playing]
