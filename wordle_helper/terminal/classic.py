"""The classic exercise's game, with plain `input` and `print`."""

from ..app.classic import random_answer, words_in
from ..errors import WordleError
from ..rules.alphabet import Alphabet
from ..rules.colours import GREEN, GREY, YELLOW, score
from ..rules.game import USUAL_GUESSES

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


def playWordle(answer: str | None = None) -> None:  # noqa: N802
    """Play one game, against `answer` or a random word of a list that the player names."""
    print(_WELCOME)
    words = _ask_for_words()
    answer = random_answer(words) if answer is None else _ALPHABET.tiles(answer)
    if answer not in words:
        print("Answer supplied is not legal.")
        return
    for turn in range(1, USUAL_GUESSES + 1):
        prompt = f"Enter your guess ({turn}): "
        while (guess := _ALPHABET.tiles(input(prompt).strip())) not in words:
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
        try:
            words = words_in(name)
        except WordleError as error:
            print(f"{error}. Try again!")
            continue
        if words:
            return words
        if words is None:
            print("File does not exist. Try again!")
        else:
            print("That file has no word that this game can use. Try again!")
