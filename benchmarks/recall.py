"""How often a grid's real word is offered: `python -m benchmarks.recall GAMES.csv DAYS.csv`.

Each game is filled in knowing only the games before it, and its earlier rows' words. The player
with a fixed opener plays the same games, but starts each with one word.
"""

from collections import Counter, defaultdict

from wordle_helper.coach.recall import OFFERED, Recall
from wordle_helper.home.played import journal_game
from wordle_helper.rules.clues import Row
from wordle_helper.rules.colours import score
from wordle_helper.rules.days import Day
from wordle_helper.rules.finished import JournalGame
from wordle_helper.rules.game import Game
from wordle_helper.rules.result import Result
from wordle_helper.words.dictionary import Dictionary

from .real_games import RealGame, parser_for_games, read_games, setup_with

FIXED_OPENERS = ("stare", "adieu", "pious", "tripe", "mound")
_WEEK = 7


def rank(recall: Recall, game: RealGame, index: int) -> int | None:
    """Where the row's real word stands among the offers, from 1."""
    rows = [row if i < index else Row("", row.colours) for i, row in enumerate(game.rows)]
    offers = recall.likeliest(rows, index, game.answer)
    return offers.index(game.guesses[index]) + 1 if game.guesses[index] in offers else None


def as_a_grid(game: RealGame) -> JournalGame:
    bare = Game().add(*(Row("", row.colours) for row in game.rows))
    return journal_game(bare, Result.of(bare.won, len(game.rows), 6), game.day, None, False)


def real_words(dictionary: Dictionary, games: list[RealGame]) -> None:
    recall, ranks = Recall(dictionary, [], {}), defaultdict[str, Counter[int | None]](Counter)
    for game in games:
        for index, row in enumerate(game.rows):
            if not row.won:
                found = rank(recall, game, index)
                ranks[f"row {index + 1}" if index < 3 else "later rows"][found] += 1
                if index:
                    ranks["after the opener"][found] += 1
        recall.learn(game.guesses)
    for name, counts in sorted(ranks.items()):
        first, offered = counts[1] / counts.total(), 1 - counts[None] / counts.total()
        print(f"{name:17}{counts.total():5} rows: first {first:.0%}, among {OFFERED} {offered:.0%}")


def fixed_opener(dictionary: Dictionary, games: list[RealGame], answers: dict[Day, str]) -> None:
    """A new player imports one week of grids, and fills them in."""
    at_once, later = list[bool](), list[bool]()
    for number, start in enumerate(range(0, len(games) - _WEEK, _WEEK)):
        opener = FIXED_OPENERS[number % len(FIXED_OPENERS)]
        week = [g._replace(guesses=[opener, *g.guesses[1:]]) for g in games[start : start + _WEEK]]
        week = [game for game in week if score(opener, game.answer) != "ggggg"]
        recall = Recall(dictionary, list(map(as_a_grid, week)), answers)
        for game in week:
            (later if game is not week[0] else at_once).append(rank(recall, game, 0) == 1)
            recall.learn(game.guesses)
    print(
        f"A fixed opener is first in {sum(at_once)} of {len(at_once)} first games, from the week's "
        f"grids alone, and in {sum(later)} of {len(later)} later games"
    )


def main() -> None:
    given = parser_for_games(__doc__).parse_args()
    lexicon, games = setup_with(given.days).lexicon, read_games(given.games)
    real_words(lexicon.fair(), games)
    fixed_opener(lexicon.fair(), games, {game.day: game.answer for game in games})


if __name__ == "__main__":
    main()
