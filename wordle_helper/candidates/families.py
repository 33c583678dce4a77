"""A *family* is three or more words that differ in only one place, such as _OOSE."""

from collections.abc import Sequence

from ..rules.colours import Word

_SMALLEST = 3


def family_of(word: Word, others: Sequence[str]) -> list[str]:
    """The largest family that the word makes with some of the others, in their order; or none.

    >>> family_of("moose", ["loose", "mouse", "goose"]), family_of("moose", ["loose", "mouse"])
    (['loose', 'goose', 'moose'], [])
    """
    words = dict.fromkeys([*others, word])
    families = (
        [w for w in words if w.startswith(word[:place]) and w.endswith(word[place + 1 :])]
        for place in range(len(word))
    )
    largest = max(families, key=len)
    return largest if len(largest) >= _SMALLEST else []


def pattern_of(words: Sequence[Word]) -> str:
    """The letters that all the words have in the same place, with a blank in each other place.

    >>> pattern_of(["loose", "goose", "moose"])
    '_oose'
    """
    return "".join(own[0] if len(set(own)) == 1 else "_" for own in zip(*words, strict=True))
