"""The quality, time and memory of advice: `python -m benchmarks.advice --help`."""

import argparse
import tempfile
from itertools import product
from pathlib import Path

from .timing import IMPORT_NUMPY, ROOT, Run, helper, run

GAMES = {
    "usual": "adieu bbbyb\ncrane bbbbg\nmouse bybgg\nthose ggggg\n",
    "very poor": "fuzzy bbbbb\nqajaq bbbbb\nimmix bbbbb\nthose ggggg\n",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("guesses", help="the original 12,972 guesses")
    parser.add_argument("answers", help="the original 2,315 answers")
    parser.add_argument("plausible", help="WordleBot's 3,158 answers")
    parser.add_argument("--doddle", help="the doddle command, in a venv of its own with numpy<2")
    paths = parser.parse_args()

    def report(work: str, done: Run, result: str) -> None:
        unit = run(IMPORT_NUMPY, repeats=5).seconds  # Each time, since the load may change.
        print(
            f"{work:42}{done.seconds / unit:6.1f} T{done.megabytes:5.0f} MB  {result}", flush=True
        )

    def bench(work: str, *options: object) -> None:
        done = helper("bench", "--json", *options)
        report(work, done, "total {total}, mean {mean:.4f}, {lost} lost".format(**done.json))

    def advice(work: str, clues: str, *options: object) -> Run:
        done = helper(*options, "--json", stdin=clues, repeats=5)
        report(work, done, done.json["suggestions"][0]["word"])
        return done

    original = ["--words", paths.guesses, "--answers", paths.answers]
    for mode in ([], ["--exact"], ["--hard"], ["--hard", "--exact"]):
        bench(f"12,972 / 2,315, SALET {' '.join(mode)}", *original, "--opener", "salet", *mode)
    bench("14,855 / 3,158, TARSE", "--answers", paths.plausible, "--opener", "tarse")
    for opener in ("tarse", "least", "reast", "tarns"):
        options = ["--answers", paths.plausible, "--opener", opener, "--hard"]
        bench(f"14,855 / 3,158, {opener.upper()} --hard", *options)
    for mode in ([], ["--hard"]):
        bench(f"14,855 / 2,315, own opener {''.join(mode)}", "--answers", "original", *mode)
        bench(f"all 14,855 by default {''.join(mode)}", *mode)
    with tempfile.TemporaryDirectory() as folder:
        few = Path(folder, "3000.txt")
        few.write_text("\n".join((ROOT / "wordle.txt").read_text().split()[::4][:3000]))
        advice(
            "openers, remaining, 3,000 words", "", "openers", "--strategy=remaining", "--words", few
        )
    advice("after crane bbbbb", "crane bbbbb")
    advice("after fuzzy bbbbb", "fuzzy bbbbb")
    advice("no clue", "")
    advice("no clue, --no-past", "", "--no-past")
    for (kind, game), mode in product(GAMES.items(), ([], ["--hard"])):
        done = helper("review", "--json", *mode, stdin=game, repeats=3)
        skills = [turn["skill"] for turn in done.json["turns"]]
        report(f"review of four {kind} turns {' '.join(mode)}", done, f"skill {skills}")
    ours = advice("12,972 / 2,315 after crane bbbbb", "crane bbbbb", *original)
    if paths.doddle:
        theirs = run([paths.doddle, "solve", "--solver=ENTROPY"], "CRANE=00000\n", repeats=3)
        report("the same by doddle", theirs, f"{theirs.seconds / ours.seconds:.0f} times as long")


if __name__ == "__main__":
    main()
