"""What everyday words cost, and how often one comes first: `python -m benchmarks.everyday`.

Every likely or used word is played as the answer, and counts by its likelihood.
"""

from functools import partial

from wordle_helper import load_dictionary
from wordle_helper.advice import Settings, parallel
from wordle_helper.advice.adviser import Adviser
from wordle_helper.advice.selfplay import Branch, branches
from wordle_helper.rules.game import Game


def play_out(adviser: Adviser, start: Branch) -> tuple[float, float]:
    """The weight of the games whose second guess is an everyday word, and weight × guesses."""
    weights = adviser.dictionary.weights
    everyday = guesses = 0.0
    open_branches = [start]
    while open_branches:
        game, fitting, games = branch = open_branches.pop()
        weight = sum(weights[answer] for (answer,) in games)
        guess = game.turns[-1].guess if game.won else adviser.choose(game, fitting)
        if branch is start and adviser.dictionary.is_everyday(guess):
            everyday += weight
        if game.won:
            guesses += weight * len(game.turns)
        open_branches += [] if game.won else branches(branch, guess)
    return everyday, guesses


def main() -> None:
    dictionary = load_dictionary()
    games = [(word,) for word in dictionary.plausible]
    total = sum(dictionary.weights[word] for (word,) in games)
    for opener in ("stare", "adieu"):
        starts = branches((Game(), [dictionary.answers], games), opener)
        for vocabulary in ("everyday", "all"):
            adviser = Adviser(dictionary, Settings(everyday=vocabulary == "everyday"))
            results = list(parallel.each(partial(play_out, adviser), starts, True))
            share, mean = (sum(column) / total for column in zip(*results, strict=True))
            print(
                f"{opener} {vocabulary:9} everyday first {share:.1%}, mean {mean:.4f}", flush=True
            )


if __name__ == "__main__":
    main()
