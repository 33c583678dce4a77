"""A friend's usual opener, from the first rows of their games and those days' answers.

A friend is taken to be in one of many states: keeping to some opener, or varying. The chance of
each is carried from game to game.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from ..advice.table import code_of
from ..rules.colours import Word
from ..rules.days import Day
from ..rules.finished import FriendGame
from .odds import ColourOdds

_GAMES = 30
_KEEPS_ONE = 0.6  # The share of people who keep to one opener.
_CHANGES = 0.03  # The chance, each game, that a friend changes their ways.
SKIPS = 0.1  # The chance that a friend with an opener plays another word that day.
_SURE = 0.8
_WORTH_FOLLOWING = 0.01


class OpenerHabit(NamedTuple):
    """The chance that a friend keeps to each opener. With the rest, the first word is unknown."""

    chances: Mapping[Word, float]

    @property
    def opener(self) -> str | None:
        return next((word for word, chance in self.chances.items() if chance >= _SURE), None)


def habit_of(
    games: Iterable[FriendGame], answers: Mapping[Day, str], odds: ColourOdds
) -> OpenerHabit:
    """What a friend's games show of their opener.

    Only the games whose days are in `answers` count.
    """
    known = sorted((game.day, game.colours[:5]) for game in games if game.colours)
    known = [(day, row) for day, row in known if day in answers][-_GAMES:]
    if not known:
        return OpenerHabit({})
    words = [answers[day] for day, _ in known]
    at_first = _KEEPS_ONE * odds.popularity
    keeps, varies = at_first, 1 - _KEEPS_ONE
    evidence = zip(known, odds.every_guess.rows(words), odds.shares(words), strict=True)
    for (_, row), codes, shares in evidence:
        by_any_word = shares[code_of(row)] + 1e-6
        keeps = keeps * ((1 - SKIPS) * (codes == code_of(row)) + SKIPS * by_any_word)
        varies *= by_any_word
        scale = (1 - _CHANGES) / (keeps.sum() + varies)
        keeps = scale * keeps + _CHANGES * at_first
        varies = scale * varies + _CHANGES * (1 - _KEEPS_ONE)
    guesses = odds.every_guess.guesses
    likeliest = np.flatnonzero(keeps > _WORTH_FOLLOWING).tolist()
    return OpenerHabit({guesses[index]: float(keeps[index]) for index in likeliest})
