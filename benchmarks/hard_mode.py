"""Hard mode's promise and its speed: `python -m benchmarks.hard_mode PLAUSIBLE DAYS.csv`."""

import sys
from collections import Counter
from statistics import median

from wordle_helper import load_dictionary, score

from .timing import helper, in_yardsticks

_POSITIONS = 12


def main() -> None:
    plausible, days = sys.argv[1:]
    for label, past in (("bundled", []), ("current", ["--past", days])):
        result = helper("bench", "--hard", "--games", plausible, *past, "--json").json
        print(f"{label}: {result['games']} games, mean {result['mean']:.3f}, {result['lost']} lost")
    words = load_dictionary().plausible
    for opener in (helper("--hard", "--json").json["suggestions"][0]["word"], "adieu"):
        commonest = Counter(score(opener, word) for word in words).most_common(_POSITIONS)
        times = [in_yardsticks("--hard", "--json", opener, row, repeats=3) for row, _ in commonest]
        print(f"After {opener.upper()}: median {median(times):.1f} T, at worst {max(times):.1f} T")


if __name__ == "__main__":
    main()
