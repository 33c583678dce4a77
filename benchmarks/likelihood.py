"""The likelihoods and the opener on real days: `python -m benchmarks.likelihood DAYS.csv`."""

import math
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import mean

from wordle_helper.advice import Settings
from wordle_helper.advice.adviser import Adviser
from wordle_helper.advice.search.effort import Effort
from wordle_helper.rules.days import date_of
from wordle_helper.rules.game import Game
from wordle_helper.words.likelihood import FIRST_REPEAT
from wordle_helper.words.loading import WordOptions, load_lexicon

from .timing import helper, in_yardsticks

# Thirty openers, each searched with every word as a guess.
LONG_SEARCH = Effort(30, 4, 1e11, estimate_error=0.05)


def main() -> None:
    path = sys.argv[1]
    current, bundled = load_lexicon(WordOptions(past=[path])), load_lexicon(WordOptions())
    days = sorted(answer for answer in current.history.dated if answer[0] >= FIRST_REPEAT)
    for name, lexicon in (("answers current", current), ("only the bundled answers", bundled)):
        known = [
            (dictionary.weights[w], dictionary.group(w))
            for d, w in days
            for dictionary in [lexicon.on(d)]
        ]
        bits = mean(-math.log2(chance) for chance, _ in known)
        print(f"{name}: {bits:.2f} bits; shown as {dict(Counter(group for _, group in known))}")

    with tempfile.TemporaryDirectory() as folder:
        games = Path(folder, "games.csv")
        games.write_text("".join(f"{date_of(day)},{word}\n" for day, word in days))
        for mode in ([], ["--hard"]):
            done = helper(
                "bench", "--json", "--day-by-day", "--games", games, "--past", path, *mode
            )
            result = "{games} days, {bits:.2f} bits, mean {mean:.3f}, {lost} lost".format(
                **done.json
            )
            print(f"day by day {''.join(mode)}: {result}, {done.seconds:.0f} s", flush=True)

    last = days[-1][0] + 1
    histories = [
        (bundled, last, []),
        *((current, day, ["--past", path]) for day in (0, 500, 1200, last)),
    ]
    for lexicon, day, options in histories:
        dictionary = lexicon.on(day)
        fitting = [dictionary.answers]
        first, *others = (
            Adviser(dictionary, Settings(everyday=True)).advise(Game(), fitting).suggestions
        )
        best_of_all = min([first, *others], key=lambda pick: pick.expected_guesses or 0).word
        alone = Adviser(dictionary, Settings()).choose(Game(), fitting)
        words = [alone, best_of_all, first.word]
        best, *ours = (
            Adviser(dictionary, Settings(), LONG_SEARCH).compare(Game(), fitting, words).suggestions
        )
        gaps = ", ".join(
            f"{s.word} {(s.expected_guesses or 0) - (best.expected_guesses or 0):+.3f}"
            for s in ours
        )
        time = in_yardsticks("openers", "--puzzle", day, *options, repeats=5)
        print(f"puzzle {day}, {'current' if options else 'bundled'}: {time:.1f} T")
        print(f"  against {best.word}: all words, best shown, everyday: {gaps}", flush=True)


if __name__ == "__main__":
    main()
