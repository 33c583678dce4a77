"""Find the openers that lose no plausible word in hard mode: `python -m tools.build_hard_openers`.

Proving that takes seconds for each, too long for a player to wait. It tries the words that split
the plausible ones best. Where a second guess was hard to find, it is written down as well, so that
the advice need only check it.
"""

import argparse
from pathlib import Path

import numpy as np

from wordle_helper import load_dictionary
from wordle_helper.advice import Heartbeat, parallel, unwatched
from wordle_helper.advice.measures import measure
from wordle_helper.advice.search.effort import PROMISED_WORK, Budget, Effort
from wordle_helper.advice.search.position import Candidates, Column, Position, split
from wordle_helper.advice.search.safety import Safety
from wordle_helper.advice.table import Table, decode
from wordle_helper.rules.game import USUAL_GUESSES
from wordle_helper.words.english import DATA

AT_ONCE = 5e7  # The work within which a second guess need not be written down.
QUICK = 4e8  # The most that checking one may take, for an opener that the helper itself suggests.

DICTIONARY = load_dictionary()
TABLE = Table(DICTIONARY.guesses)
WORDS = [word for word in DICTIONARY.answers if DICTIONARY.must_win(word)]
CANDIDATES = Candidates(TABLE, WORDS, [1] * len(WORDS))


def safe_guess(position: Position, work: float, hint: Column | None = None) -> Column | None:
    budget = Budget.for_safety(Effort(1, 1, 0, safety_work=work), unwatched)
    return Safety(CANDIDATES, budget).find(position, hint)


def line_for(opener: str, _: Heartbeat) -> str | None:
    """The opener and its written second guesses, as `tarse quick bbbbb:colin`; or None."""
    start, parts = CANDIDATES.start(USUAL_GUESSES, frozenset()), []
    groups = split(start.group, CANDIDATES.codes_of(TABLE.column[opener]))
    is_quick = True
    for code, group in sorted(groups.items(), key=lambda pair: len(pair[1])):
        position = start.after(opener, code, tuple(group))
        if safe_guess(position, AT_ONCE) is None:
            if (column := safe_guess(position, PROMISED_WORK)) is None:
                return None
            is_quick = is_quick and safe_guess(position, QUICK, column) is not None
            parts.append(f"{decode(code, len(opener))}:{TABLE.guesses[column]}")
    return " ".join([opener, "quick" if is_quick else "slow", *parts])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=int, default=150, help="of all, and as many everyday ones")
    count = parser.parse_args().words
    bits = measure("entropy", CANDIDATES.codes, np.ones(len(WORDS)))
    best = [TABLE.guesses[column] for column in np.argsort(-bits, kind="stable")]
    best = [word for word in best if word not in DICTIONARY.offensive]
    openers = sorted({*best[:count], *list(filter(DICTIONARY.is_everyday, best))[:count]})
    lines = list(filter(None, parallel.each(line_for, openers, True)))
    Path(DATA, "hard_openers.txt").write_text("".join(f"{line}\n" for line in lines))
    print(f"{len(lines)} of {len(openers)} openers win all {len(WORDS):,} words")


if __name__ == "__main__":
    main()
