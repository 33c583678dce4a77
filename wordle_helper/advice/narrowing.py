"""What a search leaves out to stay quick and small: unlikely words, and most of a huge list."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm

import numpy as np

from ..rules.colours import Word
from ..rules.hard import Demands
from ..words.dictionary import Dictionary
from .table import Array, ColourTable

# To answer at once, the look-ahead leaves out the lightest words, up to this share of the weight.
_TAIL, _EARLY_TAIL, _EARLY = 0.02, 0.05, 5  # The second holds with five guesses left, or more.
# With so few words, all count, by the guesses left.
_FEW, _FEW_NEAR_THE_END = 20, {1: 300, 2: 300, 3: 40}
_FEWEST_KEPT = 3
# Past this many words, unless their table is small, the look-ahead gives way to entropy.
MAX_SEARCHED = 6_000
_TABLE_BYTES = 240 << 20  # Enough for the default list against itself.
_FINEST_WEIGHT = 1 << 20
_MOST_UNCOMMON = 300
_JUNK_COUNTS_FROM = 0.02  # This share of the likeliest word's weight.


def count_to_search(weights: Sequence[float], all_likely: bool, guesses_left: int) -> int:
    """How many of the words, heaviest first, to search."""
    few = len(weights) <= _FEW_NEAR_THE_END.get(guesses_left, _FEW)
    if few or all_likely or weights[0] == weights[-1]:
        return len(weights)
    kept = len(weights) - 1
    spare = (_EARLY_TAIL if guesses_left >= _EARLY else _TAIL) * sum(weights)
    for index in range(kept, 0, -1):
        spare -= weights[index]
        if spare < 0:
            break
        kept = index
    while kept < len(weights) - 1 and weights[kept - 1] == weights[kept] > _TAIL * weights[0]:
        kept += 1  # Equals that are not light go or stay together.
    return max(kept, _FEWEST_KEPT)


def without_junk(words: Sequence[Word], dictionary: Dictionary) -> list[str]:
    """Of a language's candidates, likeliest first, those that may well be the answer."""
    weights = dictionary.weights
    least = _JUNK_COUNTS_FROM * weights[words[0]]
    return [w for w in words[:_MOST_UNCOMMON] if dictionary.is_likely(w) or weights[w] >= least]


def whole_numbers(weights: Sequence[float]) -> list[int]:
    """The weights as integers, in exact proportion if they are simple fractions of the first."""
    scale = 1
    for ratio in sorted({weight / weights[0] for weight in weights}):
        simple = Fraction(ratio).limit_denominator(_FINEST_WEIGHT)
        scale = lcm(scale, simple.denominator)
        if scale > _FINEST_WEIGHT or abs(simple - ratio) > 1e-14 * ratio:
            scale = _FINEST_WEIGHT
            break
    return [max(1, round(weight / weights[0] * scale)) for weight in weights]


def sample(words: Sequence[Word], size: int) -> Sequence[str]:
    """At most `size` of the words, evenly spread."""
    if len(words) <= size:
        return words
    return [words[index * len(words) // size] for index in range(size)]


def fits(table: ColourTable, words: int) -> bool:
    return words * len(table.guesses) * table.dtype.itemsize**2 <= _TABLE_BYTES


def is_searchable(table: ColourTable, words: int) -> bool:
    return words <= MAX_SEARCHED or fits(table, 3 * words)


def promising(
    table: ColourTable, words: Sequence[Word], demands: Demands | None, room: int = 0
) -> ColourTable:
    """A smaller table: the words, and the guesses whose letters split them most evenly.

    It takes `room` of those, or by default as many as fit.
    """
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
    room = room or max(500, _TABLE_BYTES // (4 * len(words) * table.dtype.itemsize**2) - len(words))
    best = legal[np.argsort(-np.asarray(scores)[legal], kind="stable")[:room]]
    columns = {*best.tolist(), *(table.column[word] for word in words)}
    return ColourTable([table.guesses[column] for column in sorted(columns)])
