"""The classic exercise: three small functions, and the words for its game."""

import os
import random
from collections.abc import Iterable

from ..reading.lists.formats import open_list
from ..rules.alphabet import USUAL_LENGTH, Alphabet
from ..rules.colours import GREEN, YELLOW, score
from ..words.bundle import bundled
from ..words.loading import default_list

_ALPHABET = Alphabet()


def _letters(word: str) -> str:
    """Normalise the word for comparison, keeping one character for each original character."""
    return "".join(_ALPHABET.tiles(letter)[:1] for letter in word)


def check(guess: str, correct: str) -> tuple[str, str]:
    """The guess's green letters and its yellow letters, each in place with `.` elsewhere."""
    if not guess or len(guess) != len(correct):
        raise ValueError(f"need two words of the same length, not {guess!r} and {correct!r}")
    tiles = list(zip(guess, score(_letters(guess), _letters(correct)), strict=True))
    match, miss = (
        "".join(letter if colour == wanted else "." for letter, colour in tiles)
        for wanted in (GREEN, YELLOW)
    )
    return match, miss


def word_filter(match: str, miss: str, words_in: Iterable[str]) -> set[str]:
    """Return the words that agree with `match`, and have each letter of `miss` in another place."""
    greens, yellows = (
        [(place, letter) for place, letter in enumerate(_letters(marks)) if letter != "."]
        for marks in (match, miss)
    )

    def fits(word: str) -> bool:
        return all(word[place : place + 1] == letter for place, letter in greens) and all(
            letter in word and word[place : place + 1] != letter for place, letter in yellows
        )

    return {word for word in words_in if fits(_letters(word))}


def createWordlist(filename: str | os.PathLike[str]) -> tuple[list[str], int]:  # noqa: N802
    """The file's words of five different letters that do not end in `s`, and their count."""
    os.stat(filename)  # A missing file raises what `open` would.
    lines = open_list(os.path.abspath(filename)).lines()
    words = [line for line in map(str.strip, lines) if _is_playable(_ALPHABET.tiles(line))]
    return words, len(words)


def _is_playable(word: str) -> bool:
    return len(word) == len(set(word)) == USUAL_LENGTH and word.isalpha() and word[-1] != "s"


def words_in(name: str) -> list[str] | None:
    """Return the playable words in the file `name`, or in the default list if `name` is empty.

    Returns None if the file does not exist.
    """
    path = name or default_list()
    return list(map(_ALPHABET.tiles, createWordlist(path)[0])) if os.path.isfile(path) else None


def random_answer(words: list[str]) -> str:
    offensive = set(bundled("offensive.txt").split())
    return random.choice([word for word in words if word not in offensive] or words)
