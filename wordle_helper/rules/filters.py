"""The three filters behind letter clues. They compare letters as `score` does, in either case."""

from collections.abc import Iterable
from functools import lru_cache

from .alphabet import Alphabet

_tiles = Alphabet().tiles


@lru_cache(16)  # The same letters are tried on thousands of words in a row.
def _tile_set(letters: str | frozenset[str]) -> frozenset[str]:
    return frozenset(_tiles(letters) if isinstance(letters, str) else "".join(map(_tiles, letters)))


def _letter_set(letters: Iterable[str]) -> frozenset[str]:
    return _tile_set(letters if isinstance(letters, str) else frozenset(letters))


def has_any_letter(word: str, letters: Iterable[str]) -> bool:
    """Whether any of the letters is in the word."""
    return not _letter_set(letters).isdisjoint(_tiles(word))


def has_all_letters(word: str, letters: Iterable[str]) -> bool:
    """Whether every one of the letters is in the word."""
    return _letter_set(letters).issubset(_tiles(word))


def has_positioned_letters(word: str, letters: Iterable[str | None]) -> bool:
    """Whether the word agrees with a list such as `[None, "e", None, None, "d"]`."""
    tiles = _tiles(word)
    for place, letter in enumerate(_tiles(letters) if isinstance(letters, str) else letters):
        if letter and tiles[place : place + 1] != _tiles(letter):
            return False
    return True
