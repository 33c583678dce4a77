"""The day's grids, turned into a factor for each word's chance. No factor is ever zero."""

from collections import defaultdict

import numpy as np

from ..advice.table import Array, ColourTable, code_of
from ..rules.colours import GREEN, YELLOW
from ..rules.days import Day
from ..rules.finished import FriendGame, first_of_each_day
from ..words.dictionary import Dictionary
from ..words.history import History
from . import HISTORY_DAYS, Evidence, Grids, UsedGrid
from .odds import ColourOdds, odds_for
from .openers import SKIPS, OpenerHabit, habit_of

# Rows are not independent, so a row's odds are raised to a power below 1.
_LATER_ROW = 0.6
_EACH_MORE_FRIEND = 0.1  # Friends guess alike, so that power falls as they grow in number.
_DOUBT = 0.02  # The chance that a row is a slip or a joke.
_MOST_RATED = 4000  # Answers. Lighter ones are taken to give each row as often as the average.
_WIN = GREEN * 5


def weigh(dictionary: Dictionary, history: History, day: Day, grids: Grids) -> Evidence:
    """The dictionary with the chances that the day's grids give.

    No game and no answer from after the day is looked at, nor the day's own answer.
    """
    earlier: dict[str, list[FriendGame]] = defaultdict(list)
    todays = []
    for game in first_of_each_day(grids.games):
        if day - HISTORY_DAYS <= game.day < day:
            earlier[game.name].append(game)
        elif game.day == day:
            todays.append(game)
    first, later = odds_for(dictionary.guesses)
    answers, scales = dict(history.before(day).dated), _Scales(dictionary, first, later)
    habits: list[tuple[UsedGrid, OpenerHabit]] = []
    notices = []
    for game in todays:
        rows = game.colours.split()
        if not rows:
            notices.append(f"{game.name}'s score came with no grid that agrees with it")
        elif not scales.is_possible(rows):
            notices.append(f"no answer could give {game.name}'s grid, so it is left out")
        else:
            named, games = grids.openers.get(game.name), earlier[game.name]
            habit = OpenerHabit({named: 1}) if named else habit_of(games, answers, first)
            habits.append((UsedGrid(game.name, rows, habit.opener), habit))
    if not habits:
        return Evidence(dictionary, (), tuple(notices))
    weights = dict(zip(scales.words, scales.after(habits).tolist(), strict=True))
    return Evidence(dictionary.reweighted(weights), tuple(g for g, _ in habits), tuple(notices))


class _Scales:
    """Arrays with an entry for each possible answer."""

    def __init__(self, dictionary: Dictionary, first: ColourOdds, later: ColourOdds) -> None:
        self.words, self._odds = dictionary.answers, later
        self._table = ColourTable(self.words)
        self._prior = np.array(list(map(dictionary.weights.__getitem__, self.words)))
        self._prior /= self._prior.sum()
        rated = [index for index, word in enumerate(self.words) if dictionary.must_win(word)]
        self._rated = rated[:_MOST_RATED]
        words = [self.words[index] for index in self._rated]
        self._first_shares, self._shares = first.shares(words), later.shares(words)

    def is_possible(self, rows: list[str]) -> bool:
        one_astray = any(sorted(row) == [*GREEN * 4, YELLOW] for row in rows)
        if _WIN in rows[:-1] or one_astray:
            return False
        codes = [code_of(row) for row in rows if row != _WIN]
        is_seen = bool(self._shares[:, codes].all(axis=1).any())
        return is_seen or self._odds.is_possible(codes, self.words)

    def after(self, grids: list[tuple[UsedGrid, OpenerHabit]]) -> Array:
        """The chances, given the grids. What two friends have alike is counted once."""
        chances = self._prior.copy()
        first_rows = {(grid.opener, grid.rows[0]): habit for grid, habit in grids}
        for (_, row), habit in first_rows.items():
            chances *= self._factor(self._by_opener(row, habit))
        different = dict.fromkeys(tuple(grid.rows) for grid, _ in grids)
        power = _LATER_ROW / (1 + _EACH_MORE_FRIEND * (len(different) - 1))
        for rows in different:
            for row in rows[1:]:
                if row != _WIN:
                    chances *= self._factor(self._by_any_word(row, self._shares) ** power)
            chances /= chances.sum()
        return np.asarray(np.maximum(chances, 1e-100))

    def _by_any_word(self, row: str, shares: Array) -> Array:
        rated = shares[:, code_of(row)]
        likelihood = np.full(len(self.words), np.average(rated, weights=self._prior[self._rated]))
        likelihood[self._rated] = rated
        return likelihood

    def _by_opener(self, row: str, habit: OpenerHabit) -> Array:
        played = {word: (1 - SKIPS) * chance for word, chance in habit.chances.items()}
        likelihood = (1 - sum(played.values())) * self._by_any_word(row, self._first_shares)
        for word, chance in played.items():
            likelihood += chance * (self._table.codes_of(word) == code_of(row))
        return likelihood

    def _factor(self, likelihood: Array) -> Array:
        mean = float(likelihood @ self._prior) or 1
        return (1 - _DOUBT) * likelihood / mean + _DOUBT
