"""The league: its table, its champions, and two players head to head. A loss counts as seven."""

from calendar import monthrange
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from ..results.stats import streaks
from ..rules.colours import Word
from ..rules.days import Day, date_of, today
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
    opener: Word | None
    histogram: list[int]  # The games that took 1 to 6 guesses, and those lost.
    few_games: bool
    current_streak: int
    total: int | None = None  # Of guesses, where a missed day has a price.
    rank: int | None = None  # Equals share one. With few games there is none.


class Versus(NamedTuple):
    days: int
    wins: tuple[int, int]
    ties: int


class Period(NamedTuple):
    """A week or a month of the competition."""

    start: Day  # It may be before the first puzzle.
    winners: list[str]
    total: int  # Each winner's guesses.
    days: int
    runners_up: list[str]
    runners_up_total: int | None
    is_over: bool  # Until then, its winners only lead.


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

    `missed` is the price of a day that only others played. If there is one, the totals rank.
    """
    by_name, days = _by_name(games), _days_played(games)
    adjusted = adjusted_means([(game.name, game.day, guesses(game)) for game in games])
    totals = _totals(games, missed) if days and missed is not None else {}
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


def _days_played(games: Sequence[FriendGame]) -> set[Day]:
    """An archive game is played after its day, so nobody else has missed that day."""
    return {game.day for game in games if not game.archive}


def _totals(games: Sequence[FriendGame], missed: int) -> dict[str, int]:
    """Each player's guesses over the days that anyone played. An archive game makes up for none."""
    totals = dict.fromkeys((game.name for game in games), missed * len(_days_played(games)))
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


def period_of(day: Day, period: str) -> range:
    """The days of that day's "week" or "month"."""
    written = date.fromisoformat(date_of(day))
    if period == "week":
        return range(start := day - written.weekday(), start + 7)
    return range(start := day - written.day + 1, start + monthrange(written.year, written.month)[1])


def champions(games: Sequence[FriendGame], period: str, missed: int | None) -> list[Period]:
    """Who had the lowest total in each "week" or "month", and who came next."""
    period_by_day = {day: period_of(day, period) for day in {game.day for game in games}}
    by_period = defaultdict(list)
    for game in games:
        by_period[period_by_day[game.day]].append(game)
    periods = []
    for span, played in sorted(by_period.items(), key=lambda pair: pair[0].start):
        if days := len(_days_played(played)):
            totals = _totals(played, LOSS if missed is None else missed)
            least = min(totals.values())
            others = {name: total for name, total in totals.items() if total > least}
            second = _lowest(others), min(others.values(), default=None)
            is_over = span.stop <= today()
            periods.append(Period(span.start, _lowest(totals), least, days, *second, is_over))
    return periods


def titles(periods: Sequence[Period]) -> dict[str, int]:
    """How many finished periods each player has won or shared, the most first."""
    won = Counter(sorted(name for period in periods if period.is_over for name in period.winners))
    return dict(won.most_common())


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
