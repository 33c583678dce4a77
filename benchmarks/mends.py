"""How often the true mend is offered first: `python -m benchmarks.corrections`.

Each game has a likely answer and three rows, with one random tile wrong and no word left. The
guesses are either any likely words, or likely words that fit the rows so far.
"""

from random import Random

from wordle_helper import Dictionary, load_dictionary, score
from wordle_helper.insight.report import examine
from wordle_helper.rules.clues import Row
from wordle_helper.rules.game import Game

GAMES = 1000


def true_rank(dictionary: Dictionary, likely: list[str], rng: Random, fitting: bool) -> int:
    """The place of the true mend among those offered, from 0."""
    while True:
        answer = rng.choices(likely, [dictionary.weights[word] for word in likely])[0]
        game = Game()
        while len(game.board.rows) < 3 and not game.won:
            guess = rng.choice(game.board.candidates(likely) if fitting else likely)
            game = game.add(Row(guess, score(guess, answer)))
        row, place = rng.choice(game.board.rows), rng.randrange(5)
        colour = rng.choice("gyb".replace(row.colours[place], ""))
        wrong = Row(row.guess, row.colours[:place] + colour + row.colours[place + 1 :])
        report = examine(game.with_row_changed(0, row, wrong), dictionary)
        if len(game.board.rows) == 3 and not report.board.words:
            return [*(mend.game for mend in report.board.corrections), game].index(game)


def main() -> None:
    dictionary = load_dictionary()
    likely = list(filter(dictionary.is_likely, dictionary.answers))
    for fitting in (False, True):
        rng = Random(0)
        ranks = [true_rank(dictionary, likely, rng, fitting) for _ in range(GAMES)]
        first, three = (sum(rank < top for rank in ranks) / GAMES for top in (1, 3))
        guesses = "guesses that fit" if fitting else "any guesses"
        print(f"{guesses:18}first {first:.1%}, in the first three {three:.1%}")


if __name__ == "__main__":
    main()
