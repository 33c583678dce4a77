"""One game as the journal holds it, in copies that know more or less of it."""

from support import WON

from wordle_helper.home import played
from wordle_helper.rules.clues import Row
from wordle_helper.rules.finished import UNKNOWN
from wordle_helper.rules.game import Game
from wordle_helper.rules.result import Result

ROWS = [Row(*line.split()) for line in WON.splitlines()]
WHOLE = played.journal_game(Game().add(*ROWS), Result.of(True, 3, 6), 1700, "abbey", False)
GRID = WHOLE._replace(guesses=" ".join([UNKNOWN] * 3), answer=None)
SCORE = GRID._replace(guesses="", colours="")


def with_letters(greys):
    """The game with only its last row, and a letter clue for the guesses before it."""
    letters = f"{greys}\nyellow: -\ngreen: _____"
    return WHOLE._replace(guesses="abbey", colours="ggggg", letters=letters)


LETTERS = with_letters("grey: cnr")
