"""The journal summed up: its totals, the player's handicap, and their games against par."""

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
    best_and_worst: list[NotableGame]  # Against par. With fewer than two games it is empty.


class JournalStats:
    """It reads the journal once, so that a front end can first see how much is `to_grade`."""

    def __init__(self, home: Home) -> None:
        self._home, self._games = home, journal.by_key(home)
        self._latest = LatestGames(home, self._games, HANDICAP_GAMES)
        self.to_grade = len(self._latest.ungraded)

    def overview(self, day: Day, on_each_graded: Callable[[], None] = lambda: None) -> Overview:
        """The figures, with the streak as of the day."""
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
