"""The table of a league. A loss counts as seven guesses."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..results.stats import streaks
from ..rules.colours import Word
from ..rules.days import Day
from ..rules.finished import LOSS, FriendGame
from .adjusting import adjusted_means

_FEW_GAMES, _FEW_SHARE = 10, 0.2  # Below both, of the most that anyone played, is too few to rank.
_FEW_DAYS = 10  # So few say too little about how hard each was.


class Standing(NamedTuple):
    name: str
    games: int
    won: int
    mean: float
    adjusted: float  # The mean on an average day.
    max_streak: int
    opener: Word | None
    histogram: list[int]  # The games that took 1 to 6 guesses, and those lost.
    few_games: bool
    current_streak: int
    total: int | None = None  # Of guesses, where a missed day has a price.
    rank: int | None = None  # Equals share one. With few games there is none.


def guesses(game: FriendGame) -> int:
    return game.turns if game.won else LOSS


def _by_name(games: Sequence[FriendGame]) -> dict[str, list[FriendGame]]:
    by_name = defaultdict(list)
    for game in games:
        by_name[game.name].append(game)
    return by_name


def is_adjusted(games: Sequence[FriendGame], missed: int | None) -> bool:
    """Whether the table ranks by the adjusted mean, and not by the plain one."""
    return missed is None and len({game.day for game in games}) > _FEW_DAYS


def standings(
    games: Sequence[FriendGame],
    opener_of: Callable[[list[FriendGame]], str | None],
    missed: int | None = None,
    is_last_day_over: bool = False,
) -> list[Standing]:
    """The table, best first. `games` has at most one for a player and a day.

    `missed` is the price of a day that only others played. If there is one, the totals rank.
    """
    by_name, days = _by_name(games), days_played(games)
    adjusted = adjusted_means([(game.name, game.day, guesses(game)) for game in games])
    totals = totals_of(games, missed) if days and missed is not None else {}
    most, last = max(map(len, by_name.values()), default=0), max(days, default=0)
    table = []
    for name, own in by_name.items():
        counts = Counter(map(guesses, own))
        runs = streaks({game.day: game.won for game in own if not game.archive})
        mean = totals[name] / len(days) if totals else sum(map(guesses, own)) / len(own)
        table.append(
            Standing(
                name=name,
                games=len(own),
                won=len(own) - counts[LOSS],
                mean=mean,
                adjusted=min(max(mean if totals else adjusted[name], 1), LOSS),
                max_streak=max(runs.values(), default=0),
                opener=opener_of(own),
                histogram=[counts[number] for number in range(1, LOSS + 1)],
                few_games=not totals and len(own) < min(_FEW_GAMES, _FEW_SHARE * most),
                current_streak=runs.get(last, 0 if is_last_day_over else runs.get(last - 1, 0)),
                total=totals.get(name),
            )
        )
    return _ranked(table, is_adjusted(games, missed))


def with_plain_means(table: Sequence[Standing]) -> list[Standing]:
    """The same ranks and totals, but each mean is of the games that were played."""
    return [
        row._replace(mean=sum(n * count for n, count in enumerate(row.histogram, 1)) / row.games)
        for row in table
    ]


def days_played(games: Sequence[FriendGame]) -> set[Day]:
    """An archive game is played after its day, so nobody else has missed that day."""
    return {game.day for game in games if not game.archive}


def totals_of(games: Sequence[FriendGame], missed: int) -> dict[str, int]:
    """Each player's guesses over the days that anyone played. An archive game makes up for none."""
    totals = dict.fromkeys((game.name for game in games), missed * len(days_played(games)))
    for game in games:
        if not game.archive:
            totals[game.name] += guesses(game) - missed
    return totals


def _ranked(table: list[Standing], by_adjusted: bool) -> list[Standing]:
    def shown(row: Standing) -> float:
        if row.total is not None:
            return row.total
        return round(row.adjusted if by_adjusted else row.mean, 2)

    table = sorted(table, key=lambda row: (row.few_games, shown(row), -row.games, row.name))
    ranks: dict[float, int] = {}
    return [
        row if row.few_games else row._replace(rank=ranks.setdefault(shown(row), place))
        for place, row in enumerate(table, 1)
    ]
