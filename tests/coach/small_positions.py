"""Positions that are written out in full, so that what the coach says of them needs no search."""

from itertools import permutations

from wordle_helper.candidates.report import BoardReport
from wordle_helper.rules.game import Game, Rules
from wordle_helper.words.dictionary import Dictionary

TRAP = "batch hatch latch match"
LONG_TRAP = "batch catch hatch latch match patch watch"


def made_up(count, form="{}"):
    """Words that have no letter of `TRAP` or of FUZZY. The first are OODGK, OODGN and OODGR."""
    words = ["oo" + "".join(ending) for ending in permutations("dgknrs", 3)]
    return " ".join(map(form.format, words[:count]))


def dictionary_of(words, **fields):
    """In `batch:3 hatch ?latch`, BATCH weighs three times as much, and only LATCH is unlikely."""
    entries = [entry.partition(":") for entry in words.split()]
    weights = {word.lstrip("?"): float(weight or 1) for word, _, weight in entries}
    unlikely = frozenset(word[1:] for word, _, _ in entries if word.startswith("?"))
    even = Dictionary(tuple(weights), dict.fromkeys(weights, 1), **fields)
    return even.reweighted(weights, unlikely)


def game_of(played, answers, **rules):
    game = Game(Rules(boards=len(answers), **rules))
    for guess in played.split():
        game = game.played(guess, answers)
    return game


def report_of(words, played="", **fields):
    """The report after the guesses that were played. All of the words must still fit."""
    dictionary = dictionary_of(words, **fields)
    board = game_of(played, dictionary.guesses[:1]).board
    assert board.candidates(dictionary.answers) == dictionary.answers
    return BoardReport(board, dictionary, dictionary.answers)
