"""The league: its table, its champions, and two players head to head. A loss counts as seven."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from ..insight.stats import streaks
from ..rules.days import Day, date_of
from ..rules.finished import LOSS, FriendGame
from .adjusting import adjusted_means

_FEW_GAMES, _FEW_SHARE = 10, 0.2  # Below both, of the most that anyone played, is too few to rank.
_FEW_DAYS = 10  # So few say too little about how hard each was.
_LATELY = 7  # Days.


class Standing(NamedTuple):
    name: str
    games: int
    won: int
    mean: float
    adjusted: float  # The mean on an average day.
    max_streak: int
    opener: str | None
    histogram: list[int]  # The games that took 1 to 6 guesses, and those lost.
    few_games: bool
    current_streak: int
    rank: int | None = None  # Equals share one. With few games there is none.


class Versus(NamedTuple):
    days: int
    wins: tuple[int, int]
    ties: int


class Period(NamedTuple):
    start: Day  # It may be before the first puzzle.
    winners: list[str]
    total: int  # Each winner's guesses.
    days: int


class Card(NamedTuple):
    """One day."""

    day: Day
    winners: list[str]
    missing: list[str]  # Those who played lately, but not on this day.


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

    `missed` is the price of a day that only others played, if it has one.
    """
    by_name, days = _by_name(games), {game.day for game in games}
    adjusted = adjusted_means([(game.name, game.day, guesses(game)) for game in games])
    most, last = max(map(len, by_name.values()), default=0), max(days, default=0)
    table = []
    for name, own in by_name.items():
        counts = Counter(map(guesses, own))
        runs = streaks({game.day: game.won for game in own if not game.archive})
        mean = _total(own, len(days), missed or 0) / (len(own) if missed is None else len(days))
        table.append(
            Standing(
                name=name,
                games=len(own),
                won=len(own) - counts[LOSS],
                mean=mean,
                adjusted=min(max(adjusted[name] if missed is None else mean, 1), LOSS),
                max_streak=max(runs.values(), default=0),
                opener=opener_of(own),
                histogram=[counts[number] for number in range(1, LOSS + 1)],
                few_games=missed is None and len(own) < min(_FEW_GAMES, _FEW_SHARE * most),
                current_streak=runs.get(last, 0 if is_last_day_over else runs.get(last - 1, 0)),
            )
        )
    return _ranked(table, is_adjusted(games, missed))


def _total(own: Sequence[FriendGame], days: int, missed: int) -> int:
    return sum(map(guesses, own)) + missed * (days - len(own))


def _ranked(table: list[Standing], by_adjusted: bool) -> list[Standing]:
    def shown(row: Standing) -> float:
        return round(row.adjusted if by_adjusted else row.mean, 2)

    table = sorted(table, key=lambda row: (row.few_games, shown(row), -row.games, row.name))
    ranks: dict[float, int] = {}
    return [
        row if row.few_games else row._replace(rank=ranks.setdefault(shown(row), place))
        for place, row in enumerate(table, 1)
    ]


def champions(games: Sequence[FriendGame], period: str, missed: int | None) -> list[Period]:
    """Who had the lowest total in each "week" or "month", over the days that anyone played."""
    by_start = defaultdict(list)
    for game in games:
        written = date.fromisoformat(date_of(game.day))
        by_start[game.day - (written.weekday() if period == "week" else written.day - 1)].append(
            game
        )
    periods = []
    for start, played in sorted(by_start.items()):
        days, price = len({game.day for game in played}), LOSS if missed is None else missed
        totals = {name: _total(own, days, price) for name, own in _by_name(played).items()}
        periods.append(Period(start, _lowest(totals), min(totals.values()), days))
    return periods


def _lowest(totals: Mapping[str, int]) -> list[str]:
    least = min(totals.values(), default=0)
    return sorted(name for name, total in totals.items() if total == least)


def card(games: Sequence[FriendGame], day: Day) -> Card:
    posted = {game.name: game for game in games if game.day == day}
    lately = {game.name for game in games if day - _LATELY <= game.day < day}
    winners = _lowest({name: game.turns for name, game in posted.items() if game.won})
    return Card(day, winners, sorted(lately.difference(posted)))


def versus(games: Sequence[FriendGame], first: str, second: str) -> Versus:
    ours, theirs = (
        {g.day: guesses(g) for g in games if g.name == name} for name in (first, second)
    )
    leads = [theirs[day] - ours[day] for day in ours.keys() & theirs.keys()]
    wins = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    return Versus(len(leads), wins, leads.count(0))
