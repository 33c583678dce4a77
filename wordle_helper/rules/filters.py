"""The three filters behind loose clues. Each takes either case."""

from collections.abc import Iterable


def has_any_letter(word: str, letters: Iterable[str]) -> bool:
    """Whether any of the letters is in the word."""
    return not set(word.lower()).isdisjoint("".join(letters).lower())


def has_all_letters(word: str, letters: Iterable[str]) -> bool:
    """Whether every one of the letters is in the word."""
    return set(word.lower()).issuperset("".join(letters).lower())


def has_positioned_letters(word: str, letters: Iterable[str | None]) -> bool:
    """Whether the word agrees with a list such as `[None, "e", None, None, "d"]`."""
    for place, letter in enumerate(letters):
        if letter and word[place : place + 1].lower() != letter.lower():
            return False
    return True
