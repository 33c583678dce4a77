"""What a search leaves out to stay quick and small: unlikely words, and most of a huge list."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm

import numpy as np

from ..rules.hard import Demands
from .table import Array, Table

# The look-ahead leaves out the lightest words, up to the first share of the weight, or all the
# unlikely words, up to the second. Else it spends whole guesses guarding against plurals.
_TAIL, _UNLIKELY_TAIL = 0.02, 0.1
# With this few words, all count. Twice as many cost 0.04 guesses a game in hard mode.
_FEW = 20
_FEWEST_KEPT = 3
# Past this many words, unless their table is small, the look-ahead gives way to entropy.
MAX_SEARCHED = 6_000
_TABLE_BYTES = 240 << 20  # Enough for the default list against itself.
_FINEST_WEIGHT = 1 << 32


def count_to_search(weights: Sequence[float], likely: int) -> int:
    """How many of the words, heaviest first, to search. Equal words go or stay together."""
    kept, total = len(weights), sum(weights)
    if kept <= _FEW:
        return kept
    spare = _TAIL * total
    for index in range(kept - 1, 0, -1):
        spare -= weights[index]
        if spare < 0:
            break
        if weights[index] < weights[index - 1]:
            kept = index
    if sum(weights[likely:]) <= _UNLIKELY_TAIL * total:
        kept = min(kept, likely)
    return max(kept, _FEWEST_KEPT)


def whole_numbers(weights: Sequence[float]) -> list[int]:
    """The weights as integers, in exact proportion if they are simple fractions of the first."""
    scale = 1
    for weight in set(weights):
        ratio = weight / weights[0]
        simple = Fraction(ratio).limit_denominator(1_000_000)
        scale = lcm(scale, simple.denominator)
        if scale > _FINEST_WEIGHT or abs(simple - ratio) > 1e-12 * ratio:
            scale = _FINEST_WEIGHT
            break
    return [max(1, round(weight / weights[0] * scale)) for weight in weights]


def sample(words: Sequence[str], size: int) -> Sequence[str]:
    """At most `size` of the words, evenly spread."""
    if len(words) <= size:
        return words
    return [words[index * len(words) // size] for index in range(size)]


def fits(table: Table, words: int) -> bool:
    return words * len(table.guesses) * table.dtype.itemsize**2 <= _TABLE_BYTES


def is_searchable(table: Table, words: int) -> bool:
    return words <= MAX_SEARCHED or fits(table, 3 * words)


def promising(table: Table, words: Sequence[str], demands: Demands | None) -> Table:
    """A smaller table: the words, and the guesses whose letters split them most evenly."""
    held = table.letters[:, [table.column[word] for word in words]]
    size = int(table.letters.max()) + 1

    def evenness(letters: Array) -> Array:
        counts = np.bincount(letters, minlength=size)
        return counts * (len(words) - counts)

    def first_copies(letters: Array, place: int) -> Array:
        return np.asarray((letters[:place] != letters[place]).all(axis=0))

    places = range(table.length)
    anywhere = evenness(np.concatenate([held[p][first_copies(held, p)] for p in places]))
    scores = sum(
        evenness(held[p])[table.letters[p]]
        + anywhere[table.letters[p]] * first_copies(table.letters, p)
        for p in places
    )
    legal = table.legal(demands or frozenset())
    room = max(500, _TABLE_BYTES // (4 * len(words) * table.dtype.itemsize**2) - len(words))
    best = legal[np.argsort(-np.asarray(scores)[legal], kind="stable")[:room]]
    columns = {*best.tolist(), *(table.column[word] for word in words)}
    return Table([table.guesses[column] for column in sorted(columns)])
