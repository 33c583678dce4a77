"""The colours that the game gives a guess."""

from collections.abc import Iterable

GREEN, YELLOW, GREY = "g", "y", "b"
COLOUR_NAMES = {GREEN: "green", YELLOW: "yellow", GREY: "grey"}


def score(guess: str, answer: str) -> str:
    """The colours of `guess` against `answer`: greens first, then yellows from the left."""
    spare = [wanted for letter, wanted in zip(guess, answer, strict=True) if letter != wanted]
    colours = ""
    for letter, wanted in zip(guess, answer, strict=True):
        if letter == wanted:
            colours += GREEN
        elif letter in spare:
            spare.remove(letter)
            colours += YELLOW
        else:
            colours += GREY
    return colours


def by_colours(guess: str, words: Iterable[str]) -> dict[str, list[str]]:
    """The words, in their order, under the colours that `guess` gets against each."""
    groups: dict[str, list[str]] = {}
    for word in words:
        groups.setdefault(score(guess, word), []).append(word)
    return groups
