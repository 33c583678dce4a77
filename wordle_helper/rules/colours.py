"""The colours that the game gives a guess."""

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
