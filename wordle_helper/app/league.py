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
from ..rules.days import Day, date_of, today
from ..rules.finished import FriendGame, first_of_each_day
from ..wording import counted, listed, name_among, quoted
from ..words.lexicon import Lexicon
from .logs import YOU, everyones_games


class League(NamedTuple):
    everything: list[FriendGame]
    games: list[FriendGame]  # Those of its period.
    table: list[Standing]
    missed: int | None  # The price of a missed day, if one is set.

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


def games_in(home: Home, logs: Sequence[Log]) -> tuple[list[FriendGame], list[str]]:
    """The logs' games and notices; or with no log, the player's games and the kept friends'."""
    games: list[FriendGame] = []
    notices: list[str] = []
    if not logs:
        games = [
            record_of(g).as_friends(YOU, g.day) for g in journal.games(home) if g.day is not None
        ]
        games += friends.games(home)
    for log in logs:
        found, remarks = everyones_games(log)
        games, notices = games + found, notices + remarks
    check_players({game.name for game in games})
    return games, notices


def other_names(texts: Sequence[str], games: Sequence[FriendGame]) -> dict[str, str]:
    """What texts such as OLD=NEW say. NEW may be a name that has no game."""
    names, found = dict.fromkeys(game.name for game in games), {}
    for text in texts:
        splits = [(text[:at], text[at + 1 :]) for at, sign in enumerate(text) if sign == "="]
        splits = [(old, clean_name(new)) for old, new in splits if clean_name(new)]
        if not splits:
            raise WordleError(f"{quoted(text)} is not two names, as in OLD=NEW", Option("same"))
        old, new = next((pair for pair in splits if name_among(pair[0], names)), splits[0])
        found[_player(old, names, "same")] = name_among(new, names) or new
    return found


def kept_names(home: Home) -> dict[str, str]:
    return friends.other_names(home)


def keep_names(home: Home, names: Mapping[str, str]) -> None:
    friends.keep_other_names(home, names)


def one_game_a_day(
    games: Sequence[FriendGame], names: Mapping[str, str]
) -> tuple[list[FriendGame], list[str]]:
    """The games under each player's one name, and a notice if some of them clash."""
    renamed = [game._replace(name=_last_name_of(game.name, names)) for game in games]
    firsts = {(game.name, game.day): game for game in first_of_each_day(renamed)}
    others = [g for g in renamed if league.guesses(g) != league.guesses(firsts[g.name, g.day])]
    return list(firsts.values()), [
        f"left out {counted(len(others), 'game')} whose player has another for that day, "
        f"such as that of {quoted(game.name)} on {date_of(game.day)}"
        for game in others[:1]
    ]


def _last_name_of(name: str, names: Mapping[str, str]) -> str:
    """Where the names lead. If they go round in a ring, it is the same one for all of them."""
    seen = [name]
    while (name := names.get(name, name)) not in seen:
        seen.append(name)
    return min(seen[seen.index(name) :])


def league_of(
    everything: list[FriendGame], days: range, lexicon: Lexicon, missed: int | None = None
) -> League:
    answers = dict(lexicon.history.before(today()).dated)
    # An opener that has won today is today's answer.
    lucky = {game.name for game in everything if game.day >= today() and game.turns == 1}

    def opener(own: list[FriendGame]) -> str | None:
        if own[0].name in lucky or not any(game.colours for game in own):
            return None
        return habit_of(own, answers, odds_for(lexicon.guesses)[0]).opener

    games = [game for game in everything if game.day in days]
    is_over = any(game.day >= days.stop for game in everything)
    return League(everything, games, league.standings(games, opener, missed, is_over), missed)
