"""Find the openers that lose no plausible word in hard mode: `python -m tools.build_hard_openers`.

Proving that takes seconds for each, too long for a player to wait. It tries the words that split
the plausible ones best. Where a later guess was hard to find, it is written down as well, so that
the advice need only check it.
"""

import argparse
from pathlib import Path

import numpy as np

from wordle_helper import load_dictionary
from wordle_helper.advice import parallel
from wordle_helper.advice.measures import measure
from wordle_helper.advice.search.effort import PROMISED_WORK, Budget, Effort
from wordle_helper.advice.search.node import Candidates, Column, Node, split
from wordle_helper.advice.search.safety import Safety
from wordle_helper.advice.table import ColourTable, decode
from wordle_helper.rules.game import USUAL_GUESSES
from wordle_helper.words.bundle import DATA

AT_ONCE = 3e7  # The work within which a guess need not be written down.

DICTIONARY = load_dictionary()
TABLE = ColourTable(DICTIONARY.guesses)
WORDS = [word for word in DICTIONARY.answers if DICTIONARY.must_win(word)]
CANDIDATES = Candidates(TABLE, WORDS, [1] * len(WORDS))


def safe_guess(position: Node, work: float) -> Column | None:
    budget = Budget.for_safety(Effort(1, 1, 0, safety_work=work))
    return Safety(CANDIDATES, budget).find(position)


def lines_after(line: str, position: Node) -> list[str]:
    """The line, such as `stale bbbby ripen`, and those that go on from it to a guess that is slow
    to find. There are none if its last guess, made in that position, is not safe."""
    guess, lines = line.split()[-1], [line]
    groups = split(position.group, CANDIDATES.codes_of(TABLE.column[guess]))
    for code, group in sorted(groups.items(), key=lambda pair: len(pair[1])):
        after = position.after(guess, code, tuple(group))
        if safe_guess(after, AT_ONCE) is None:
            if (column := safe_guess(after, PROMISED_WORK)) is None:
                return []
            lines += lines_after(
                f"{line} {decode(code, len(guess))} {TABLE.guesses[column]}", after
            )
    return lines


def lines_for(opener: str) -> list[str]:
    return lines_after(opener, CANDIDATES.start(USUAL_GUESSES, frozenset()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=int, default=150, help="of all, and as many everyday ones")
    count = parser.parse_args().words
    bits = measure("entropy", CANDIDATES.codes, np.ones(len(WORDS)))
    best = [TABLE.guesses[column] for column in np.argsort(-bits, kind="stable")]
    best = [word for word in best if word not in DICTIONARY.offensive]
    openers = sorted({*best[:count], *list(filter(DICTIONARY.is_everyday, best))[:count]})
    safe = list(filter(None, parallel.each(lines_for, openers, True)))
    text = "".join(f"{line}\n" for lines in safe for line in lines)
    Path(DATA, "hard_openers.txt").write_text(text)
    print(f"{len(safe)} of {len(openers)} openers win all {len(WORDS):,} words")


if __name__ == "__main__":
    main()
