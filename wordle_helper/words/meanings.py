"""What an English word means, from WordNet. The file is read only when a meaning is wanted."""

import re
from functools import cache
from typing import NamedTuple

from .bundle import bundled
from .dictionary import Dictionary


class Meaning(NamedTuple):
    gloss: str
    base: str  # The word that the gloss is for, if this is only a form of it, as TREES is of TREE.


def meaning_of(word: str, dictionary: Dictionary) -> Meaning | None:
    if dictionary.english is None:
        return None
    start = _lines().find(f"\n{word}\t")
    if start < 0:
        return None
    _, base, gloss = _lines()[start + 1 : _lines().index("\n", start + 1)].split("\t")
    return Meaning(gloss, base)


def riddle_for(word: str, dictionary: Dictionary) -> str | None:
    """The word's gloss as a hint: with a blank for anything that has the word or its base in it."""
    meaning = meaning_of(word, dictionary)
    if meaning is None:
        return None
    base = meaning.base or word
    stem = base[:-1] if len(base) > 4 else base  # As in SPICE and "spicy".
    return re.sub(rf"(?i)\w*({word}|{stem})\w*", "___", meaning.gloss)


@cache
def _lines() -> str:
    return "\n" + bundled("meanings.txt")
