"""English of 4, 6 and 7 letters: `python -m benchmarks.lengths`.

It times the advice, and then lets it play some answers, picked as `play` picks them.
"""

from statistics import mean

from wordle_helper import load_dictionary, score
from wordle_helper.app.answers import random_games
from wordle_helper.words.other_lengths import OTHER_LENGTHS

from .timing import helper, in_yardsticks, yardstick

_ROWS, _GAMES = 6, 100


def speed(length: int) -> None:
    opening = ["--length", str(length)]
    opener = helper(*opening, "--json").json["suggestions"][0]["word"]
    answers = random_games(load_dictionary(length=length), 0, 1, _ROWS)
    rows = [[opener, score(opener, answer)] for (answer,) in answers] + [[opener, "b" * length]]
    for label, positions in (
        ("The opening", [opening]),
        ("After one row", rows),
        ("The same in hard mode", [[*row, "--hard"] for row in rows]),
        ("After one grey letter", [[*opening, "--grey", "q"]]),
    ):
        times = [in_yardsticks(*position, "--json", repeats=3) for position in positions]
        memory = max(helper(*position, "--json").megabytes for position in positions)
        print(f"  {label}: {mean(times):.1f} T, at worst {max(times):.1f} T and {memory:.0f} MB")


def main() -> None:
    yardstick()
    for length in OTHER_LENGTHS:
        print(f"{length} letters: {len(load_dictionary(length=length).answers):,} words")
        speed(length)
        played = helper("bench", "--length", length, "--rounds", _GAMES, "--seed", 0, "--json").json
        print(f"  {played['games']} games: {played['mean']:.2f} guesses, {played['lost']} lost")


if __name__ == "__main__":
    main()
