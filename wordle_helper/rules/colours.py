"""Words, and the colours that the game gives a guess."""

from collections.abc import Iterable

Word = str  # In lower case, with one character for each tile: "crane".
Colours = str  # A guess's colours, with one of the letters below for each tile: "bbyby".

GREEN, YELLOW, GREY = "g", "y", "b"
COLOUR_NAMES = {GREEN: "green", YELLOW: "yellow", GREY: "grey"}


def score(guess: Word, answer: Word) -> Colours:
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


def is_win(colours: Colours) -> bool:
    return set(colours) == {GREEN}


def by_colours(guess: Word, words: Iterable[Word]) -> dict[Colours, list[Word]]:
    """The words, in their order, under the colours that `guess` gets against each."""
    groups: dict[Colours, list[Word]] = {}
    for word in words:
        groups.setdefault(score(guess, word), []).append(word)
    return groups
