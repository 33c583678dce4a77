"""Friends' games gathered for a league, with each player under one name."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from ..errors import Option, WordleError
from ..friends.league import League, league_of, player_named
from ..friends.standings import guesses
from ..home import Home, friends, journal
from ..home.played import record_of
from ..reading.logs.games import Log, check_players
from ..reading.text import clean_name
from ..rules.days import Day, today
from ..rules.finished import FriendGame, first_of_each_day, on_clashing_games
from ..wording import name_among, quoted
from ..words import crowd
from ..words.lexicon import Lexicon
from .logs import everyones_games, namesake_notices, own_name


class OpenLeague(NamedTuple):
    league: League
    notices: list[str]
    new_names: Mapping[str, str]  # Renamings, from old name to new, that are not stored yet.


def open_league(
    home: Home,
    lexicon: Lexicon,
    logs: Sequence[Log],
    same: Sequence[str] = (),
    days: range | None = None,
    missed: int | None = None,
) -> OpenLeague:
    """Build the league from the logs' games, or from the stored games if there are no logs.

    Each text in `same` has the form OLD=NEW, and says that two names belong to one player.
    """
    found, notices = _games_in(home, logs)
    remembered, given = friends.other_names(home), _other_names(same, found)
    everything, clashes = _one_game_a_day(found, remembered | given)
    one_name = partial(_last_name_of, names=remembered | given)
    pairs = (pair for log in logs for pair in log.likely_namesakes)
    notices += namesake_notices(pair for pair in pairs if len(set(map(one_name, pair))) > 1)
    return OpenLeague(
        league_of(everything, days, lexicon, missed),
        notices=[*lexicon.notices, *notices, *clashes],
        new_names={old: new for old, new in given.items() if remembered.get(old, old) != new},
    )


def _games_in(home: Home, logs: Sequence[Log]) -> tuple[list[FriendGame], list[str]]:
    """Return the logs' games and any notices.

    If there are no logs, the games are the player's journal and the friends' stored games.
    """
    games: list[FriendGame] = []
    notices: list[str] = []
    if not logs:
        user = own_name(friends.names(home))
        own = journal.games(home)
        games = [record_of(g).as_friends(user, g.day) for g in own if g.day is not None]
        games += friends.games(home)
    user = own_name({game.friend or game.sender for log in logs for game in log.games})
    for log in logs:
        found, remarks = everyones_games(log, user=user)
        games, notices = games + found, notices + remarks
    check_players({game.name for game in games})
    return games, notices


def _other_names(texts: Sequence[str], games: Sequence[FriendGame]) -> dict[str, str]:
    """Parse OLD=NEW texts into a map from old name to new. A new name need not have any games."""
    names, found = dict.fromkeys(game.name for game in games), {}
    for text in texts:
        splits = [(text[:at], text[at + 1 :]) for at, sign in enumerate(text) if sign == "="]
        splits = [(old, clean_name(new)) for old, new in splits if clean_name(new)]
        if not splits:
            raise WordleError(f"{quoted(text)} is not two names, as in OLD=NEW", Option("same"))
        old, new = next((pair for pair in splits if name_among(pair[0], names)), splits[0])
        found[player_named(old, names, "same")] = name_among(new, names) or new
    return found


def par_on(lexicon: Lexicon, day: Day) -> float | None:
    """Return an earlier day's par, or None if the day's answer or its par is not known.

    Today's par is withheld, because it would reveal how hard the word is.
    """
    answer = dict(lexicon.history.dated).get(day) if day < today() else None
    return crowd.pars()[answer].guesses if answer in crowd.pars() else None


def remember_names(home: Home, names: Mapping[str, str]) -> None:
    friends.keep_other_names(home, names)


def _one_game_a_day(
    games: Sequence[FriendGame], names: Mapping[str, str]
) -> tuple[list[FriendGame], list[str]]:
    """Apply the renamings, and keep each player's first game of each day.

    Also returns a notice if a game that was dropped has a different score from the game kept.
    """
    renamed = [game._replace(name=_last_name_of(game.name, names)) for game in games]
    firsts = {(game.name, game.day): game for game in first_of_each_day(renamed)}
    others = [g for g in renamed if guesses(g) != guesses(firsts[g.name, g.day])]
    return list(firsts.values()), on_clashing_games(others)


def _last_name_of(name: str, names: Mapping[str, str]) -> str:
    """Follow a chain of renamings from `name`, and return the name at its end.

    If the chain ends in a cycle, the result is the name in the cycle that sorts first.
    """
    seen = [name]
    while (name := names.get(name, name)) not in seen:
        seen.append(name)
    return min(seen[seen.index(name) :])
