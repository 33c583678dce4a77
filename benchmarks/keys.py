"""The keys that a Quordle takes at the prompts, by the advice: `python -m benchmarks.keys`."""

from functools import partial
from statistics import mean

from wordle_helper.advice import Settings, parallel
from wordle_helper.advice.adviser import Adviser
from wordle_helper.advice.selfplay import play
from wordle_helper.app.answers import random_games
from wordle_helper.rules.game import Game, Rules, Turn
from wordle_helper.words.loading import WordOptions, load_lexicon

GAMES = 100


def keys(turn: Turn) -> int:
    """Each row less its last greys, with a space if that makes it short; and Enter."""
    rows = ["=" if row == "ggggg" else row.rstrip("b") for row in filter(None, turn.colours)]
    return sum(len(row) + (row != "=" and len(row) < 5) for row in rows) + 1


def main() -> None:
    rules = Rules(max_guesses=9, boards=4)
    dictionary = load_lexicon(WordOptions()).for_boards(rules.boards)
    work = partial(play, Adviser(dictionary, Settings(everyday=True)), Game(rules))
    games = list(parallel.each(work, random_games(dictionary, 0, rules.boards, GAMES), True))
    typed = mean(sum(map(keys, game.turns)) for game in games)
    print(f"{typed:.1f} keys and {mean(len(game.turns) for game in games):.2f} guesses a game")


if __name__ == "__main__":
    main()
