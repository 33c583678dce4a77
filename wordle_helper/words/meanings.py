"""What a word means. The file is read only when a meaning is wanted.

The meanings are model-written. Each gives the best-known sense in at most twelve words, without the
word or its stem, so that it can also serve as a hint.
"""

from functools import cache

from .bundle import bundled
from .dictionary import Dictionary


def meaning_of(word: str, dictionary: Dictionary) -> str | None:
    return meanings().get(word) if dictionary.english else None


@cache
def meanings() -> dict[str, str]:
    lines = (line.partition(" ") for line in bundled("meanings.txt").splitlines())
    return {word: meaning for word, _, meaning in lines}
