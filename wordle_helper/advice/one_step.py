"""The strategies that look one move ahead: `remaining`, `entropy` and `minimax`."""

from collections.abc import Mapping, Sequence
from itertools import chain

import numpy as np

from ..rules.hard import Demands
from .measures import measure
from .table import ColourTable

# How much worse an everyday word may be than the best of all, and still go first: a share of the
# words left, or of the bits. Either is about a twentieth of a guess.
_MARGIN = {"remaining": 0.1, "minimax": 0.1, "entropy": 0.03}


def ranking(
    strategy: str,
    table: ColourTable,
    boards: Sequence[Mapping[str, float]],
    demands: Demands | None,
    last_guess: bool,
) -> list[tuple[str, bool]]:
    """The useful guesses, best first, each with whether it is nearly as good as the best.

    `boards` has each board's words and weights. Their measures add up.
    """
    legal = table.legal(demands or frozenset())
    scores, useful = np.zeros(len(legal)), np.zeros(len(legal), bool)
    for words in boards:
        codes = table.rows(list(words))
        codes = codes.take(legal, axis=1) if demands else codes
        scores += measure(strategy, codes, np.array(list(words.values())))
        useful |= codes.min(axis=0) != codes.max(axis=0)
    scores *= -1 if strategy == "entropy" else 1
    own = legal.searchsorted([table.column[word] for word in dict.fromkeys(chain(*boards))])
    tie_break = legal.copy()
    tie_break[own] = np.arange(-len(own), 0)
    if last_guess:  # Only a possible answer can still win.
        useful[:] = False
    useful[own] = True
    ranked = np.lexsort([tie_break, scores])
    ranked = ranked[useful[ranked]]
    near = scores[ranked] <= scores[ranked[0]] + _MARGIN[strategy] * abs(scores[ranked[0]])
    words_ranked = map(table.guesses.__getitem__, legal[ranked].tolist())
    return list(zip(words_ranked, near.tolist(), strict=True))
