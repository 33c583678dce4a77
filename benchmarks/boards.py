"""Advice on several boards: `python -m benchmarks.boards --help`."""

import argparse
import tempfile
from pathlib import Path
from random import Random

from wordle_helper import score

from .timing import helper, run, yardstick

GAMES = 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("guesses", help="the original 12,972 guesses")
    parser.add_argument("answers", help="the original 2,315 answers")
    parser.add_argument("--doddle", help="the doddle command, in a venv of its own with numpy<2")
    paths, unit = parser.parse_args(), yardstick()
    answers = Path(paths.answers).read_text().split()
    lists = ["--json", "--words", paths.guesses, "--answers", paths.answers]

    for boards in (2, 4, 8, 32):
        runs = []
        for seed, opener in enumerate(["", "crane", "crane", "crane", "moist", "fuzzy"]):
            game = Random(seed).sample(answers, boards)
            turn = " ".join([opener, *(score(opener, answer) for answer in game if opener)])
            runs.append(helper(*lists, "--boards", boards, stdin=turn, repeats=3))
        times = " ".join(f"{one.seconds / unit:.1f}" for one in runs)
        memory = max(one.megabytes for one in runs)
        print(f"{boards} boards; no clue, CRANE x 3, MOIST, FUZZY: {times} T, {memory:.0f} MB")
    for seed in range(3 if paths.doddle else 0):
        game = Random(seed).sample(answers, 4)
        ours = helper("solve", *lists, "--boards", 4, *game)
        theirs = run([paths.doddle, "run", f"--answer={','.join(game)}", "--guess=crane"])
        print(f"a Quordle: {ours.seconds / unit:.1f} T; by Doddle, {theirs.seconds / unit:.1f} T")
    with tempfile.TemporaryDirectory() as folder:
        for boards in (2, 4, 8):
            path = Path(folder, "games.txt")
            games = (" ".join(Random(seed).sample(answers, boards)) for seed in range(GAMES))
            path.write_text("\n".join(games))
            done = helper("bench", *lists, "--boards", boards, "--games", path)
            result = "mean {mean:.3f}, {lost} lost".format(**done.json)
            print(f"{GAMES:,} games of {boards} boards: {result}, {done.seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
