"""A league: its table, its champions, a day's card, and two players head to head."""

from calendar import monthrange
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from ..errors import Option, WordleError
from ..rules.days import Day, date_of, today
from ..rules.finished import LOSS, FriendGame
from ..wording import listed, name_among, quoted
from ..words.lexicon import Lexicon
from .odds import odds_for
from .openers import habit_of
from .standings import (
    Standing,
    days_played,
    guesses,
    is_adjusted,
    standings,
    totals_of,
    with_plain_means,
)

PERIODS = ("week", "month")
_LATELY = 7  # Days.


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


def period_of(day: Day, period: str) -> range:
    """The days of that day's "week" or "month"."""
    written = date.fromisoformat(date_of(day))
    if period == "week":
        return range(start := day - written.weekday(), start + 7)
    return range(start := day - written.day + 1, start + monthrange(written.year, written.month)[1])


class League(NamedTuple):
    everything: list[FriendGame]
    games: list[FriendGame]  # Those of its period.
    table: list[Standing]
    missed: int | None  # The price of a missed day, if it has one.
    is_adjusted: bool  # Whether the table ranks by the adjusted mean.

    @property
    def days(self) -> list[Day]:
        return sorted({game.day for game in self.games})

    def card(self, day: Day) -> Card:
        posted = {game.name: game for game in self.everything if game.day == day}
        lately = {game.name for game in self.everything if day - _LATELY <= game.day < day}
        winners = _lowest({name: game.turns for name, game in posted.items() if game.won})
        return Card(day, winners, sorted(lately.difference(posted)))

    def champions(self, period: str) -> list[Period]:
        """Who had the lowest total in each "week" or "month", and who came next."""
        period_by_day = {day: period_of(day, period) for day in self.days}
        by_period = defaultdict(list)
        for game in self.games:
            by_period[period_by_day[game.day]].append(game)
        periods = []
        for span, played in sorted(by_period.items(), key=lambda pair: pair[0].start):
            if days := len(days_played(played)):
                totals = totals_of(played, LOSS if self.missed is None else self.missed)
                least = min(totals.values())
                others = {name: total for name, total in totals.items() if total > least}
                second = _lowest(others), min(others.values(), default=None)
                is_over = span.stop <= today()
                periods.append(Period(span.start, _lowest(totals), least, days, *second, is_over))
        return periods

    def titles(self, period: str) -> dict[str, int]:
        """How many finished periods each player has won or shared, the most first."""
        winners = (name for one in self.champions(period) if one.is_over for name in one.winners)
        return dict(Counter(sorted(winners)).most_common())

    @property
    def other_champion(self) -> tuple[str, list[str]] | None:
        """The period and its winners, if all games are in one period that the leader lost."""
        leaders = sorted(row.name for row in self.table if row.rank == 1)
        for period in PERIODS:
            found = self.champions(period) if _are_in_one(self.games, period) else []
            if found and found[0].winners != leaders:
                return period, found[0].winners
        return None

    def versus(self, names: Sequence[str]) -> tuple[list[Standing], Versus]:
        """Two players' standings, and their results on the days that both played."""
        by_name = {standing.name: standing for standing in self.table}
        first, second = (player_named(typed, by_name, "versus") for typed in names)
        if first == second:
            raise WordleError("it takes two different players", Option("versus"))
        ours, theirs = (
            {g.day: guesses(g) for g in self.games if g.name == name} for name in (first, second)
        )
        leads = [theirs[day] - ours[day] for day in ours.keys() & theirs.keys()]
        wins = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
        return [by_name[first], by_name[second]], Versus(len(leads), wins, leads.count(0))


def _lowest(totals: Mapping[str, int]) -> list[str]:
    least = min(totals.values(), default=0)
    return sorted(name for name, total in totals.items() if total == least)


def player_named(typed: str, names: Collection[str], option: str) -> str:
    if name := name_among(typed, names):
        return name
    others = f"; {listed(map(quoted, list(names)[:10]))} have" if names else ""
    raise WordleError(f"{quoted(typed)} has no game here{others}", Option(option))


def league_of(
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
        table = standings(games, opener, LOSS, is_over)
        return League(everything, games, with_plain_means(table), LOSS, is_adjusted=False)
    table = standings(games, opener, missed, is_over)
    return League(everything, games, table, missed, is_adjusted(games, missed))


def _are_in_one(games: Sequence[FriendGame], period: str) -> bool:
    days = [game.day for game in games]
    return bool(days) and max(days) in period_of(min(days), period)


def _is_a_period(games: Sequence[FriendGame], everything: Sequence[FriendGame]) -> bool:
    """Whether they are all the games of one week, or of one month."""
    spans = [period_of(games[0].day, p) for p in PERIODS if _are_in_one(games, p)]
    return any(sum(game.day in span for game in everything) == len(games) for span in spans)
