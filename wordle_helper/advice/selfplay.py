"""Games played with exactly the advice that a player gets. A lost game is played to its end."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from ..rules.colours import Word, by_colours, score
from ..rules.game import Answers, Game
from . import parallel
from .adviser import Adviser, Fitting

# A position, each board's candidates, and the games that have reached it.
Branch = tuple[Game, Fitting, Sequence[Answers]]

_WORTH_PROCESSES = 100  # Boards to solve.


def play(adviser: Adviser, game: Game, answers: Answers) -> Game:
    """One game, from its start."""
    fitting: Fitting = [adviser.dictionary.answers] * len(answers)
    while not game.won:
        guess = adviser.choose(game, fitting)
        ((game, fitting, _),) = branches((game, fitting, [answers]), guess)
    return game


def play_all(adviser: Adviser, game: Game, games: Sequence[Answers]) -> Iterator[Counter[int]]:
    """How many games took each number of guesses, a share of the games at a time.

    Games that reach the same position share its advice, which sees only the candidates.
    """
    fitting = [adviser.dictionary.answers] * game.rules.boards
    starts = branches((game, fitting, games), adviser.choose(game, fitting))
    starts.sort(key=lambda branch: len(branch[1][0]), reverse=True)
    worthwhile = len(games) * game.rules.boards**2 >= _WORTH_PROCESSES
    yield from parallel.each(partial(_play_out, adviser), starts, worthwhile)


def _play_out(adviser: Adviser, start: Branch) -> Counter[int]:
    turns: Counter[int] = Counter()
    open_branches = [start]
    while open_branches:
        game, fitting, games = branch = open_branches.pop()
        if game.won:
            turns[len(game.turns)] += len(games)
        else:
            open_branches += branches(branch, adviser.choose(game, fitting))
    return turns


def branches(branch: Branch, guess: Word) -> list[Branch]:
    """The positions that the games reach with one more guess."""
    game, fitting, games = branch
    different = {id(words): words for words in fitting}  # Boards may share one list of words.
    splits = {key: by_colours(guess, words) for key, words in different.items()}
    alike = defaultdict(list)
    for answers in games:
        alike[tuple(score(guess, answer) for answer in answers)].append(answers)
    found: list[Branch] = []
    for colours, reached in alike.items():
        left = [splits[id(words)].get(own, []) for words, own in zip(fitting, colours, strict=True)]
        found.append((game.played(guess, reached[0]), left, reached))
    return found
