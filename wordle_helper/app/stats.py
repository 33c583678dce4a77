"""Journal statistics: the totals, the player's handicap, and the player's results against par."""

from collections.abc import Callable
from typing import NamedTuple

from ..home import Home, answers, journal
from ..results import par
from ..results.handicap import HANDICAP_GAMES, Handicap, handicap_of
from ..results.par import AgainstPar, OverPar
from ..results.stats import Stats, sum_up
from ..rules.colours import Word
from ..rules.days import Day
from ..rules.result import Result
from .grading import LatestGames


class NotableGame(NamedTuple):
    day: Day | None
    answer: Word
    against_par: AgainstPar


class Overview(NamedTuple):
    totals: Stats
    handicap: Handicap | None
    over_par: OverPar | None
    # The best and the worst game against par. Empty if fewer than two games have a par.
    best_and_worst: list[NotableGame]


class JournalStats:
    """Reads the journal once. A front end can check `to_grade` before `overview` grades games."""

    def __init__(self, home: Home) -> None:
        self._home, self._games = home, journal.by_key(home)
        self._latest = LatestGames(home, self._games, HANDICAP_GAMES)
        self.to_grade = len(self._latest.ungraded)

    def overview(self, day: Day, on_each_graded: Callable[[], None] = lambda: None) -> Overview:
        """Grade any ungraded recent games, and return the figures with the streak as of `day`."""
        graded = self._latest.graded(on_each_graded)
        games = list((self._games | graded).values())
        by_day: dict[Day | None, str] = dict(answers.by_day(self._home).items()) if games else {}
        with_par = [
            NotableGame(game.day, answer, result)
            for game in games
            if (answer := game.answer or by_day.get(game.day))
            and (result := par.against_par(answer, Result.of_stored(game)))
        ]
        ranked = sorted(with_par, key=lambda game: game.against_par.over_par)
        return Overview(
            sum_up(games, day),
            handicap_of([game.rating.costs for game in graded.values() if game.rating]),
            par.over_par(game.against_par for game in with_par),
            [ranked[0], ranked[-1]] if ranked[1:] else [],
        )
