"""Games written in a few characters, and word lists of a few words."""

from wordle_helper.reading.notation import Notation
from wordle_helper.rules.game import Game, Rules, Turn
from wordle_helper.words.dictionary import Dictionary


def move(text):
    """A row `slate bbybb`, a round `slte|a|`, a round with its word `slte|a||slate`, or a letter
    clue `(slte|a|)`."""
    if "|" not in text:
        guess, *colours = text.split()
        return Turn(guess, tuple(colours))
    grey, yellow, green, *word = text.strip("()").split("|")
    round_ = Notation().round(grey, yellow, green)._replace(word="".join(word))
    return round_.letters if text.startswith("(") else round_


def moves(text):
    """The moves in a text that has a comma between them."""
    return tuple(map(move, filter(None, text.split(", "))))


def game_of(text, counted=None, **rules):
    return Game(Rules(**rules), moves(text), counted)


def dictionary_of(answers, others="", **fields):
    """A list of answers, which may come with their weights, and of words that are only guesses."""
    weights = dict.fromkeys(answers.split(), 1) if isinstance(answers, str) else answers
    return Dictionary((*weights, *others.split()), weights, **fields)
