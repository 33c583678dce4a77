"""Friends' games, made into a league."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ..errors import Option, WordleError
from ..friends import league
from ..friends.league import Card, Period, Standing, Versus
from ..friends.odds import odds_for
from ..friends.openers import habit_of
from ..home import Home, friends, journal
from ..home.played import record_of
from ..reading.logs.games import Log, check_players
from ..reading.text import clean_name
from ..rules.days import Day, today
from ..rules.finished import LOSS, FriendGame, first_of_each_day, on_clashing_games
from ..wording import listed, name_among, quoted
from ..words.lexicon import Lexicon
from .logs import everyones_games, own_name

PERIODS = ("week", "month")


class League(NamedTuple):
    everything: list[FriendGame]
    games: list[FriendGame]  # Those of its period.
    table: list[Standing]
    missed: int | None  # The price of a missed day, if it has one.
    notices: tuple[str, ...] = ()
    new_names: Mapping[str, str] = {}  # The pairs of names that the home does not remember yet.

    @property
    def days(self) -> list[Day]:
        return sorted({game.day for game in self.games})

    @property
    def is_adjusted(self) -> bool:
        return league.is_adjusted(self.games, self.missed)

    def card(self, day: Day) -> Card:
        return league.card(self.everything, day)

    def champions(self, period: str) -> list[Period]:
        return league.champions(self.games, period, self.missed)

    def titles(self, period: str) -> dict[str, int]:
        return league.titles(self.champions(period))

    @property
    def other_champion(self) -> tuple[str, list[str]] | None:
        """The period and its winners, if the games are all in one week or month that the leader
        lost.
        """
        leaders = sorted(row.name for row in self.table if row.rank == 1)
        for period in PERIODS:
            found = self.champions(period) if _are_in_one(self.games, period) else []
            if found and found[0].winners != leaders:
                return period, found[0].winners
        return None

    def versus(self, names: Sequence[str]) -> tuple[list[Standing], Versus]:
        """Two players' standings, and their results on the days that both played."""
        by_name = {standing.name: standing for standing in self.table}
        first, second = (_player(typed, by_name, "versus") for typed in names)
        if first == second:
            raise WordleError("it takes two different players", Option("versus"))
        return [by_name[first], by_name[second]], league.versus(self.games, first, second)


def _player(typed: str, names: Collection[str], option: str) -> str:
    if name := name_among(typed, names):
        return name
    others = f"; {listed(map(quoted, list(names)[:10]))} have" if names else ""
    raise WordleError(f"{quoted(typed)} has no game here{others}", Option(option))


def open_league(
    home: Home,
    lexicon: Lexicon,
    logs: Sequence[Log],
    same: Sequence[str] = (),
    days: range | None = None,
    missed: int | None = None,
) -> League:
    """The league of the logs' games, or with no log, of those in the home.

    `same` has texts such as OLD=NEW, which make two names one player.
    """
    found, notices = _games_in(home, logs)
    remembered, given = friends.other_names(home), _other_names(same, found)
    everything, clashes = _one_game_a_day(found, remembered | given)
    return _league_of(everything, days, lexicon, missed)._replace(
        notices=(*lexicon.notices, *notices, *clashes),
        new_names={old: new for old, new in given.items() if remembered.get(old, old) != new},
    )


def _games_in(home: Home, logs: Sequence[Log]) -> tuple[list[FriendGame], list[str]]:
    """The logs' games and notices; or with no log, the player's games and the kept friends'."""
    games: list[FriendGame] = []
    notices: list[str] = []
    if not logs:
        user = own_name(friends.names(home))
        games = [
            record_of(g).as_friends(user, g.day) for g in journal.games(home) if g.day is not None
        ]
        games += friends.games(home)
    user = own_name({game.friend or game.sender for log in logs for game in log.games})
    for log in logs:
        found, remarks = everyones_games(log, user=user)
        games, notices = games + found, notices + remarks
    check_players({game.name for game in games})
    return games, notices


def _other_names(texts: Sequence[str], games: Sequence[FriendGame]) -> dict[str, str]:
    """For each old name in texts such as OLD=NEW, its new name, which may have no game yet."""
    names, found = dict.fromkeys(game.name for game in games), {}
    for text in texts:
        splits = [(text[:at], text[at + 1 :]) for at, sign in enumerate(text) if sign == "="]
        splits = [(old, clean_name(new)) for old, new in splits if clean_name(new)]
        if not splits:
            raise WordleError(f"{quoted(text)} is not two names, as in OLD=NEW", Option("same"))
        old, new = next((pair for pair in splits if name_among(pair[0], names)), splits[0])
        found[_player(old, names, "same")] = name_among(new, names) or new
    return found


def remember_names(home: Home, names: Mapping[str, str]) -> None:
    friends.keep_other_names(home, names)


def _one_game_a_day(
    games: Sequence[FriendGame], names: Mapping[str, str]
) -> tuple[list[FriendGame], list[str]]:
    """The games under each player's one name, and a notice if some of them clash."""
    renamed = [game._replace(name=_last_name_of(game.name, names)) for game in games]
    firsts = {(game.name, game.day): game for game in first_of_each_day(renamed)}
    others = [g for g in renamed if league.guesses(g) != league.guesses(firsts[g.name, g.day])]
    return list(firsts.values()), on_clashing_games(others)


def _last_name_of(name: str, names: Mapping[str, str]) -> str:
    """The name at the end of a chain of renamings.

    If the chain is a ring, it is the ring's first name.
    """
    seen = [name]
    while (name := names.get(name, name)) not in seen:
        seen.append(name)
    return min(seen[seen.index(name) :])


def _league_of(
    everything: list[FriendGame], days: range | None, lexicon: Lexicon, missed: int | None
) -> League:
    """The league over these days, or with None over all of them."""
    answers = dict(lexicon.history.before(today()).dated)
    # If a friend has won today in one guess, their opener would give today's answer away.
    lucky = {game.name for game in everything if game.day >= today() and game.turns == 1}

    def opener(own: list[FriendGame]) -> str | None:
        if own[0].name in lucky or not any(game.colours for game in own):
            return None
        return habit_of(own, answers, odds_for(lexicon.guesses)[0]).opener

    games = [game for game in everything if days is None or game.day in days]
    is_over = days is not None and any(game.day >= days.stop for game in everything)
    if missed is None and days and len(days) > 1 and _is_a_period(games, everything):
        # The period's champions are chosen by the same rule.
        table = league.standings(games, opener, LOSS, is_over)
        return League(everything, games, league.with_plain_means(table), LOSS)
    return League(everything, games, league.standings(games, opener, missed, is_over), missed)


def _are_in_one(games: Sequence[FriendGame], period: str) -> bool:
    days = [game.day for game in games]
    return bool(days) and max(days) in league.period_of(min(days), period)


def _is_a_period(games: Sequence[FriendGame], everything: Sequence[FriendGame]) -> bool:
    """Whether they are all the games of one week, or of one month."""
    spans = [league.period_of(games[0].day, p) for p in PERIODS if _are_in_one(games, p)]
    return any(sum(game.day in span for game in everything) == len(games) for span in spans)
