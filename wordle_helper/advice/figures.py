"""A guess's figures, as a `Suggestion`."""

from collections.abc import Collection, Sequence
from math import fsum

import numpy as np

from ..words.dictionary import Dictionary
from .measures import measure
from .search.lookahead import Outcome
from .suggestion import Suggestion
from .table import few_codes


def suggestions(
    picks: Sequence[Outcome],
    boards: Sequence[Sequence[str]],
    uncounted: Sequence[Collection[str]],
    dictionary: Dictionary,
) -> tuple[Suggestion, ...]:
    """The picks with their one-step figures, which count every word, added up over the boards.

    `uncounted` holds each board's words that the look-ahead left out.
    """
    totals = {name: np.zeros(len(picks)) for name in ("remaining", "minimax", "entropy")}
    chances, left_out = [0.0] * len(picks), 0.0
    for words, ignored in zip(boards, uncounted, strict=True):
        weights = {word: dictionary.weights[word] for word in words}
        total, codes = sum(weights.values()), few_codes([pick.word for pick in picks], words)
        for name in totals:
            totals[name] += measure(name, codes, np.array(list(weights.values())))
        chances = [
            _either(c, weights.get(p.word, 0) / total) for c, p in zip(chances, picks, strict=True)
        ]
        left_out = _either(left_out, fsum(map(weights.__getitem__, ignored)) / total)
    return tuple(
        Suggestion(
            word=pick.word,
            expected_guesses=pick.expected_guesses,
            expected_left=float(totals["remaining"][index]),
            worst_left=int(totals["minimax"][index]),
            bits=float(totals["entropy"][index]),
            chance=chances[index],
            loss_chance=pick.loss_chance,
            proven=pick.proven and not left_out,
            everyday=dictionary.is_everyday(pick.word),
            uncounted=left_out,
        )
        for index, pick in enumerate(picks)
    )


def _either(first: float, second: float) -> float:
    """The chance of either of two independent events."""
    return 1.0 if 1 in (first, second) else first + second - first * second
