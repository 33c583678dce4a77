"""Friends' games, made into a league."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ..errors import Option, WordleError
from ..friends import league
from ..friends.league import Standing, Versus
from ..friends.odds import odds_for
from ..friends.openers import habit_of
from ..home import Home, friends, journal
from ..home.played import record_of
from ..reading.logs.games import Log
from ..rules.days import Day, today
from ..rules.finished import FriendGame, first_of_each_day
from ..wording import listed, name_among, quoted
from ..words.lexicon import Lexicon
from .logs import YOU, everyones_games


class League(NamedTuple):
    games: list[FriendGame]
    table: list[Standing]

    @property
    def days(self) -> list[Day]:
        return sorted({game.day for game in self.games})

    def versus(self, names: Sequence[str]) -> tuple[list[Standing], Versus]:
        """Two players' standings, and their results on the days that both played."""
        pair = list(map(self._standing_of, names))
        if pair[0] == pair[1]:
            raise WordleError("it takes two different players", Option("versus"))
        return pair, league.versus(self.games, pair[0].name, pair[1].name)

    def _standing_of(self, typed: str) -> Standing:
        by_name = {standing.name: standing for standing in self.table}
        if name := name_among(typed, by_name):
            return by_name[name]
        others = f"; {listed(map(quoted, list(by_name)[:10]))} have" if by_name else ""
        raise WordleError(f"{quoted(typed)} has no game here{others}", Option("versus"))


def games_in(home: Home, logs: Sequence[Log]) -> tuple[list[FriendGame], list[str]]:
    """The logs' games and notices; or with no log, the player's games and the kept friends'."""
    if not logs:
        own = (game for game in journal.games(home))
        games = [record_of(g).as_friends(YOU, g.day) for g in own if g.day is not None]
        return first_of_each_day(games + friends.games(home)), []
    games, notices = [], list[str]()
    for log in logs:
        found, remarks = everyones_games(log)
        games, notices = games + found, notices + remarks
    return first_of_each_day(games), notices


def league_of(games: list[FriendGame], lexicon: Lexicon) -> League:
    return League(games, league.standings(games, partial(_opener, lexicon)))


def _opener(lexicon: Lexicon, games: list[FriendGame]) -> str | None:
    """A player's usual opener. It stays hidden if they have won with it today."""
    if any(game.day >= today() and game.turns == 1 for game in games):
        return None
    answers = dict(lexicon.history.before(today()).dated)
    return habit_of(games, answers, odds_for(lexicon.guesses, lexicon.english)).opener
