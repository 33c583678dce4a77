"""Many games played with exactly the advice that a player gets."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from ..rules.clues import Row
from ..rules.colours import score
from ..rules.game import Game
from . import parallel
from .adviser import Adviser

# A position, its candidates, and those among them whose games are to be played.
Branch = tuple[Game, Sequence[str], Sequence[str]]

_WORTH_PROCESSES = 100  # Games.


def play_all(
    adviser: Adviser, game: Game, answers: Sequence[str], opener: str | None
) -> Iterator[Counter[int]]:
    """How many games took each number of guesses, a share of the games at a time.

    Games that reach the same position share its advice, which sees only the candidates.
    """
    words = adviser.dictionary.answers
    branches = _branches((game, words, answers), opener or adviser.choose(game, words))
    branches.sort(key=lambda branch: len(branch[1]), reverse=True)
    return parallel.each(partial(_play_out, adviser), branches, len(answers) >= _WORTH_PROCESSES)


def _play_out(adviser: Adviser, start: Branch) -> Counter[int]:
    turns: Counter[int] = Counter()
    open_branches = [start]
    while open_branches:
        game, words, _ = branch = open_branches.pop()
        if game.won:
            turns[len(game.turns)] += 1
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
