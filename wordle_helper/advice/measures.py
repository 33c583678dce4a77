"""How each guess splits the words that are left: the measures that look one move ahead.

`codes` has a row for each word, heaviest first, and a column for each guess.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from .table import Array

_BLOCK_CELLS = 1 << 17  # Small enough to stay in the processor's cache.
# Up to this many words, comparing every pair is quicker than tallying the groups (measured).
_PAIRWISE = 80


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


def measure(strategy: str, codes: Array, weights: Array) -> Array:
    """Each guess's words left on average (`remaining`) or at worst (`minimax`), or its bits."""
    uniform = weights.min() == weights.max()
    chances = weights / weights.sum()
    results = []
    for slots, guesses, size in _blocks(codes):
        flat = slots.ravel()
        if strategy != "entropy" or uniform:
            counts = np.bincount(flat, minlength=guesses * size).reshape(guesses, size)
        if strategy == "minimax":
            results.append(counts.max(axis=1))
            continue
        shares: Array
        if uniform:
            shares = counts / len(weights)
        else:
            shares = np.bincount(flat, chances.repeat(guesses), guesses * size).reshape(-1, size)
        factor: Array = counts if strategy == "remaining" else -np.log2(np.where(shares, shares, 1))
        results.append(np.einsum("ij,ij->i", shares, factor))
    # Rounding makes equal splits tie, whatever order their sums were taken in.
    rounded: Array = np.round(np.concatenate(results), 9) + 0
    return rounded


def weight_found_next(codes: Array, weights: Sequence[int]) -> Array:
    """For each guess, the total weight of the heaviest word in each of its groups.

    That is the weight that can be found by the guess after it, so it bounds the guess's cost.
    """
    dtype = np.int32 if sum(weights) < 1 << 28 else np.int64
    if len(weights) > _PAIRWISE * codes.itemsize:
        lightest_first = np.array(weights[::-1], dtype)[:, None]
        totals = []
        for slots, guesses, size in _blocks(codes[::-1]):
            heaviest = np.zeros(guesses * size, dtype)
            heaviest[slots.ravel()] = lightest_first.repeat(guesses)  # The last write stays.
            totals.append(heaviest.reshape(guesses, size).sum(axis=1, dtype=dtype))
        return np.concatenate(totals)
    leads = np.ones(codes.shape, bool)
    for word in range(1, len(weights)):
        np.logical_and.reduce(codes[:word] != codes[word], 0, out=leads[word])
    total: Array = np.zeros(codes.shape[1], dtype)
    start = 0
    for weight, equals in groupby(weights):  # Few weights differ, and bytes add quickest.
        size = len(list(equals))
        count = leads[start : start + size].view(np.uint8).sum(0, np.min_scalar_type(size))
        total += count if weight == 1 else np.multiply(count, weight, dtype=dtype)
        start += size
    return total
