"""How often the true mend is offered first: `python -m benchmarks.mends`.

Each game has a likely answer and three rows, with one random tile wrong and no word left. The
guesses are any plausible words, or ones that fit the true colours so far, or the colours as typed.
"""

from random import Random

from wordle_helper import Dictionary, load_dictionary, score
from wordle_helper.candidates.report import examine
from wordle_helper.rules.clues import Row
from wordle_helper.rules.game import Game

GAMES = 1000
PLAYERS = ("any word", "fits the true colours", "fits the typed colours")


def true_rank(dictionary: Dictionary, rng: Random, player: str) -> int:
    """The place of the true mend among those offered, from 0."""
    words = dictionary.plausible
    while True:
        answer = rng.choices(words, [dictionary.weights[word] for word in words])[0]
        true = typed = Game()
        wrong_turn, place = rng.randrange(3), rng.randrange(5)
        for turn in range(3):
            seen = {"any word": Game(), "fits the true colours": true}.get(player, typed)
            guess = rng.choice(seen.board.candidates(words) or words)
            colours = score(guess, answer)
            true = true.add(Row(guess, colours))
            if turn == wrong_turn:
                other = rng.choice("gyb".replace(colours[place], ""))
                colours = colours[:place] + other + colours[place + 1 :]
            typed = typed.add(Row(guess, colours))
        won_early = any(row.won for game in (true, typed) for row in game.board.rows[:2])
        if not won_early and not typed.board.candidates(dictionary.answers):
            offered = [mend.game for mend in examine(typed, dictionary).board.mends]
            return offered.index(true) if true in offered else GAMES


def main() -> None:
    dictionary = load_dictionary()
    for player in PLAYERS:
        rng = Random(0)
        ranks = [true_rank(dictionary, rng, player) for _ in range(GAMES)]
        first, three = (sum(rank < top for rank in ranks) / GAMES for top in (1, 3))
        print(f"{player:24}first {first:.1%}, in the first three {three:.1%}", flush=True)


if __name__ == "__main__":
    main()
