"""How long `import` and `stats` take: `python -m benchmarks.journal`."""

import shutil
import tempfile
from pathlib import Path
from random import Random

from wordle_helper import load_dictionary, score
from wordle_helper.rules.days import date_of
from wordle_helper.words.english import past_answers

from .timing import HOME, helper, yardstick

_SQUARES = str.maketrans("gyb", "🟩🟨⬛")


def diary(games: int, with_words: bool) -> str:
    rng, words, shares = Random(games), load_dictionary().guesses[:3000], []
    for day in range(games):
        guesses = rng.sample(words, rng.randint(2, 6))
        rows = [score(guess, guesses[-1]).translate(_SQUARES) for guess in guesses]
        lines = [
            f"Wordle {day:,} {len(rows)}/6",
            "",
            *rows,
            " ".join(guesses).upper() if with_words else "",
        ]
        shares.append("\n".join(lines))
    return "\n\n".join(shares)


def fill_home() -> None:
    """2,000 games with their words, and as many past answers."""
    words = load_dictionary().guesses
    helper("import", "-", stdin=diary(2000, with_words=True))
    known = dict(past_answers().dated)
    later = sorted(past_answers().undated.keys() - known.values())
    answers = [*(known[day] for day in sorted(known)), *later, *words][:2000]
    listing = "".join(f"{date_of(day)},{word}\n" for day, word in enumerate(answers))
    assert helper("update", "-", stdin=listing).status == 0


def main() -> None:
    unit = yardstick()
    with tempfile.TemporaryDirectory() as folder:
        for with_words in (False, True):
            for games in (2000, 20_000):
                path = Path(folder, "diary.txt")
                path.write_text(diary(games, with_words), encoding="utf-8")
                shutil.rmtree(HOME.name, ignore_errors=True)
                added, first = helper("import", "--json", path), helper("stats", "--json")
                assert added.json["added"] == first.json["games"] == games
                later = helper("stats", repeats=5)
                times = (
                    f"import {added.seconds / unit:5.1f} T, stats {first.seconds / unit:4.1f} T "
                    f"at first and then {later.seconds / unit:3.1f} T"
                )
                print(f"{games:6,} {'games with words' if with_words else 'bare grids':17}{times}")


if __name__ == "__main__":
    main()
