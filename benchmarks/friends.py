"""What friends' grids are worth: `python -m benchmarks.friends GRIDS ANSWERS`.

GRIDS is a CSV of player, puzzle and grid. ANSWERS lists the answers with their dates.
"""

import csv
import math
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import mean

from wordle_helper import score
from wordle_helper.friends import Grids
from wordle_helper.friends.weighing import weigh
from wordle_helper.rules.days import date_of
from wordle_helper.rules.finished import FriendGame
from wordle_helper.words.lexicon import Lexicon
from wordle_helper.words.loading import WordOptions, load_lexicon

from .timing import helper, in_yardsticks, yardstick

_SQUARES = str.maketrans("gyb ", "🟩🟨⬛\n")
_BANDS = (0.1, 0.3, 0.5, 0.7, 0.9, 1.01)


def read_grids(path: str) -> list[FriendGame]:
    with open(path, encoding="utf-8") as file:
        rows = [(row["player"], int(row["puzzle"]), row["grid"]) for row in csv.DictReader(file)]
    return [FriendGame(n, d, len(g.split()), g.endswith("ggggg"), g) for n, d, g in rows]


def as_chat(games: Sequence[FriendGame]) -> Iterator[str]:
    for name, day, turns, won, colours, _ in sorted(games, key=lambda game: game.day):
        heading = f"Wordle {day:,} {turns if won else 'X'}/6"
        yield f"[{date_of(day)}, 08:00:00] {name}: {heading}\n\n{colours.translate(_SQUARES)}\n"


def outcomes(
    lexicon: Lexicon, games: Sequence[FriendGame], days: Sequence[int], with_history: bool = True
) -> Iterator[tuple[float, float, bool]]:
    """For each day: the bits gained, the first candidate's chance, and whether it was right."""
    answers = dict(lexicon.history.dated)
    for day in days:
        before = lexicon.on(day)
        known = tuple(game for game in games if with_history or game.day == day)
        after = weigh(before, lexicon.history, day, Grids(known)).dictionary
        old, new = (d.weights[answers[day]] / sum(d.weights.values()) for d in (before, after))
        first = after.answers[0]
        chance = after.weights[first] / sum(after.weights.values())
        yield math.log2(new / old), chance, first == answers[day]


def chances(lexicon: Lexicon, games: list[FriendGame]) -> None:
    by_name, by_day = defaultdict(list), defaultdict(list)
    for game in games:
        by_name[game.name].append(game)
        by_day[game.day].append(game.name)
    total = 0.0
    for name, own in by_name.items():
        days = [game.day for game in own][:: 1 + len(own) // 200]
        alone, learnt = (mean(o[0] for o in outcomes(lexicon, own, days, h)) for h in (False, True))
        print(f"{name}: {alone:.1f} bits with no history, {learnt:.1f} with it ({len(days)} days)")
        total += alone * len(own)
    print(f"One grid with no history: {total / len(games):.1f} bits")
    results = list(outcomes(lexicon, games, sorted(by_day)))
    print(f"All grids: {mean(o[0] for o in results):.2f} bits. The first candidate, by its chance:")
    for low, high in zip((0, *_BANDS), _BANDS, strict=False):
        band = [(chance, right) for _, chance, right in results if low <= chance < high]
        stated, right = (mean(column) for column in zip(*band, strict=True))
        print(f"  from {low:4.0%}: {len(band):4} days, stated {stated:.0%}, right {right:.0%}")


def made_up_games(lexicon: Lexicon, people: int, days: range) -> list[FriendGame]:
    rng, answers, games = Random(0), dict(lexicon.history.dated), []
    for day in days:
        for person in range(people):
            guesses = [lexicon.guesses[person], *rng.sample(lexicon.guesses, rng.randint(1, 4))]
            rows = [score(g, answers[day]) for g in guesses if g != answers[day]] + ["ggggg"]
            games.append(FriendGame(f"Friend {person}", day, len(rows), True, " ".join(rows)))
    return games


def games_and_speed(lexicon: Lexicon, games: list[FriendGame], past: str, folder: Path) -> None:
    def written(name: str, lines: Iterator[str]) -> Path:
        with open(folder / name, "w", encoding="utf-8") as file:
            file.writelines(lines)
        return folder / name

    unit, answers = yardstick(), dict(lexicon.history.dated)
    five = written("five", as_chat(made_up_games(lexicon, 5, range(1770, 1801))))
    advice = ["--friends", five, "--puzzle", 1800, "--past", past, "--json"]
    print(f"Advice, five grids: {in_yardsticks(*advice):.1f} T, {helper(*advice).megabytes:.0f} MB")
    shares = list(as_chat(made_up_games(lexicon, 20, range(400, 400 + 1461))))
    talk = "[2024-01-01, 09:00:00] Friend 1: Well, that was a close one, wasn't it? 😅\n"
    for label, chatter in (("four years", 0), ("with chatter", 41)):
        chat = written("chat", (share + talk * chatter for share in shares))
        done = helper("league", chat, "--past", past, "--json")
        size = f"{chat.stat().st_size >> 20} MiB"
        print(f"League, {label} ({size}): {done.seconds / unit:.0f} T, {done.megabytes:.0f} MB")

    pair = [game for game in games if game.name in ("A", "B")]
    both = sorted({g.day for g in pair if g.name == "A"} & {g.day for g in pair if g.name == "B"})
    days = written("days", (f"{date_of(day)},{answers[day]}\n" for day in both[-200:]))
    bench = ["bench", "--day-by-day", "--games", days, "--past", past, "--json"]
    for label, more in (("no grids", []), ("A and B", ["--friends", written("ab", as_chat(pair))])):
        result = helper(*bench, *more).json
        print(f"{label}: {result['games']} days, mean {result['mean']:.2f}, {result['lost']} lost")


def main() -> None:
    grids, past = sys.argv[1:]
    lexicon, games = load_lexicon(WordOptions(past=[past])), read_grids(grids)
    with tempfile.TemporaryDirectory() as folder:
        games_and_speed(lexicon, games, past, Path(folder))
    chances(lexicon, games)


if __name__ == "__main__":
    main()
