"""The way in for grids as clues. NumPy is loaded only if the day has some."""

from .. import libraries
from ..rules.days import Day
from ..words.dictionary import Dictionary
from ..words.history import History
from . import Evidence, Grids


def evidence(dictionary: Dictionary, history: History, day: Day, grids: Grids) -> Evidence:
    if not any(game.day == day for game in grids.games):
        return Evidence(dictionary)
    if not libraries.has("numpy"):
        return Evidence(dictionary, (), ("friends' grids need NumPy: pip install numpy",))
    from .weighing import weigh

    return weigh(dictionary, history, day, grids)
