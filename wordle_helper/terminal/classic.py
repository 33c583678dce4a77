"""The classic exercise: four small functions and a game with plain `input` and `print`."""

import os
import random
from collections.abc import Iterable

from ..errors import WordleError
from ..reading.lists.formats import open_list
from ..rules.alphabet import USUAL_LENGTH, Alphabet
from ..rules.colours import GREEN, GREY, YELLOW, score
from ..rules.game import USUAL_GUESSES
from ..words.english import bundled
from ..words.loading import default_list

_ALPHABET = Alphabet()
_MARKS = {GREEN: "^", YELLOW: "+", GREY: "x"}
_WELCOME = """\
Welcome to WORDLE, the word game. Find the secret word in six guesses.

Every word has five different letters, and none ends in S. Each guess must
be in the word list. Below each of its letters you will see a mark:

   ^  the letter is in the right place
   +  the letter is in the word, but in another place
   x  the letter is not in the word

When asked for a file, press Enter to use the bundled word list.
"""


def _letters(word: str) -> str:
    """The word as it is compared, with a character for each of its own."""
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
    """The words that agree with `match`, and have each letter of `miss` but not in that place."""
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


def playWordle(answer: str | None = None) -> None:  # noqa: N802
    """Play one game, against `answer` or a random word of a list that the player names."""
    print(_WELCOME)
    words = _ask_for_words()
    offensive = set(bundled("offensive.txt").split())
    polite = [word for word in words if word not in offensive] or words
    answer = random.choice(polite) if answer is None else _ALPHABET.tiles(answer)
    if answer not in words:
        print("Answer supplied is not legal.")
        return
    for turn in range(1, USUAL_GUESSES + 1):
        while (
            guess := _ALPHABET.tiles(input(f"Enter your guess ({turn}): ").strip())
        ) not in words:
            print("Guess must be a 5-letter word in the wordlist. Try again!")
        print(" ".join(_ALPHABET.upper(guess)))
        print(" ".join(_MARKS[colour] for colour in score(guess, answer)))
        if guess == answer:
            print("CONGRATULATIONS! You win!")
            return
    print(f"Sorry! The word was {answer}. Better luck next time!")


def _ask_for_words() -> list[str]:
    while True:
        name = input("Enter the name of the file from which to extract the wordlist: ").strip()
        name = name or default_list()
        if not os.path.isfile(name):
            print("File does not exist. Try again!")
            continue
        try:
            if words := createWordlist(name)[0]:
                return [_ALPHABET.tiles(word) for word in words]
            print("That file has no word that this game can use. Try again!")
        except WordleError as error:
            print(f"{error}. Try again!")
