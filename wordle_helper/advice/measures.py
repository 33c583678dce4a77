"""How each guess splits the words that are left: the measures that look one move ahead.

`codes` has a row for each word, heaviest first, and a column for each guess. A *group* is the words
that give a guess the same colours.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from .table import Array

_BLOCK_CELLS = 1 << 17  # Small enough to stay in the processor's cache.
# Up to this many words, comparing every pair is quicker than tallying the groups (measured).
_PAIRWISE = 100


def _blocks(codes: Array) -> Iterator[tuple[Array, int, int]]:
    """For a few guesses at a time: a slot for each (word, guess), shared within a group.

    Also gives the number of guesses, and of slots that each has.
    """
    words, guesses = codes.shape
    step = max(16, _BLOCK_CELLS // max(words, 512))
    for start in range(0, guesses, step):
        block = codes[:, start : start + step]
        size = 243
        if codes.itemsize > 1:  # Too many codes for a slot each, so number those that occur.
            order = np.argsort(block, axis=0)
            ordered = np.take_along_axis(block, order, axis=0)
            block = np.empty(block.shape, np.intp)
            numbers = (np.diff(ordered, axis=0, prepend=ordered[:1]) != 0).cumsum(axis=0)
            np.put_along_axis(block, order, numbers, axis=0)
            size = words
        yield block + np.arange(block.shape[1]) * size, block.shape[1], size


def group_sizes(codes: Array, units: Array | None = None) -> Array:
    """For each (word, guess), the number of words in that word's group, or their total `units`."""
    dtype = np.min_scalar_type(len(codes) if units is None else int(units.sum()))
    sizes = np.empty(codes.shape, dtype)
    if len(codes) <= _PAIRWISE // (1 if units is None else 5):
        for word, own in enumerate(codes):
            same = (codes == own).view(np.uint8)
            if units is None:
                sizes[word] = same.sum(0, dtype)
            else:
                sizes[word] = np.einsum("i,ij->j", units.astype(dtype), same)
        return sizes
    start = 0
    for slots, guesses, size in _blocks(codes):
        weights = None if units is None else units.repeat(guesses)
        totals = np.bincount(slots.ravel(), weights, guesses * size)
        sizes[:, start : start + guesses] = totals[slots]
        start += guesses
    return sizes


def measure(strategy: str, codes: Array, weights: Array) -> Array:
    """Each guess's words left on average (`remaining`) or at worst (`minimax`), or its bits."""
    chances = weights / weights.sum(dtype=float)  # Whole numbers could overflow on Windows.
    if len(codes) <= _PAIRWISE // 5:
        result = _measure_few(strategy, codes, chances)
    else:
        result = np.concatenate([_measure_block(strategy, *b, chances) for b in _blocks(codes)])
    # Rounding makes equal splits tie, whatever order their sums were taken in.
    rounded: Array = np.round(result, 9) + 0
    return rounded


def _measure_few(strategy: str, codes: Array, chances: Array) -> Array:
    if strategy == "minimax":
        return np.asarray(group_sizes(codes).max(axis=0), int)
    if strategy == "remaining":
        return np.asarray(np.einsum("i,ij->j", chances, group_sizes(codes)))
    shares = np.array([np.einsum("i,ij->j", chances, codes == own) for own in codes])
    return np.asarray(-np.einsum("i,ij->j", chances, np.log2(shares)))


def _measure_block(strategy: str, slots: Array, guesses: int, size: int, chances: Array) -> Array:
    flat, uniform = slots.ravel(), chances.min() == chances.max()
    if strategy != "entropy" or uniform:
        counts = np.bincount(flat, minlength=guesses * size).reshape(guesses, size)
    if strategy == "minimax":
        return np.asarray(counts.max(axis=1))
    shares: Array
    if uniform:
        shares = counts / len(chances)
    else:
        shares = np.bincount(flat, chances.repeat(guesses), guesses * size).reshape(-1, size)
    factor: Array = counts if strategy == "remaining" else -np.log2(np.where(shares, shares, 1))
    return np.asarray(np.einsum("ij,ij->i", shares, factor))


def weight_found_next(codes: Array, weights: Sequence[int]) -> Array:
    """For each guess, the total weight of the heaviest word in each of its groups.

    That is the weight that can be found by the guess after it, so it bounds the guess's cost.
    """
    dtype = np.int32 if sum(weights) < 1 << 30 else np.int64
    if len(weights) > _PAIRWISE * codes.itemsize:
        totals, column = [], np.array(weights, dtype)
        for slots, guesses, size in _blocks(codes):
            heaviest = np.zeros(guesses * size, dtype)
            np.maximum.at(heaviest, slots.ravel(), column.repeat(guesses))
            totals.append(heaviest.reshape(guesses, size).sum(axis=1, dtype=dtype))
        return np.concatenate(totals)
    is_heaviest = np.ones(codes.shape, bool)
    for word in range(1, len(weights)):
        np.logical_and.reduce(codes[:word] != codes[word], 0, out=is_heaviest[word])
    if weights[0] == 1:  # Then all are, and bytes add quickest.
        small = np.min_scalar_type(len(weights))
        return np.asarray(is_heaviest.view(np.uint8).sum(0, small), dtype)
    return np.asarray(np.einsum("i,ij->j", np.array(weights, dtype), is_heaviest.view(np.uint8)))
