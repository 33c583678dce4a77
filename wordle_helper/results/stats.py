"""A journal summed up."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..rules.days import Day
from ..rules.finished import JournalGame

TREND_GAMES, _TREND_STEPS = 30, 6


class Stats(NamedTuple):
    games: int
    won: int
    current_streak: int
    max_streak: int
    histogram: dict[int, int]  # Games won, by their guesses.
    mean: float | None  # Of the games won.
    skill: float | None
    luck: float | None
    rated: int
    trend: list[float]  # The mean of each run of dated wins, ending with the latest.


def sum_up(games: Sequence[JournalGame], day: Day) -> Stats:
    """The games' totals, streaks and means, as of a day.

    `games` are in order of their days. Of two on one day, the first counts in a streak.
    """
    won_on = {
        game.day: game.won for game in reversed(games) if game.day is not None and not game.archive
    }
    streak_to = streaks(won_on)
    wins = [game.turns for game in games if game.won]
    dated = [game.turns for game in games if game.won and game.day is not None]
    # Ratings from before version 1.5 were worked out differently, so the two kinds never mix.
    rated = [game for game in games if game.costs] or [g for g in games if g.skill is not None]
    return Stats(
        games=len(games),
        won=len(wins),
        current_streak=streak_to.get(day, streak_to.get(day - 1, 0)),
        max_streak=max(streak_to.values(), default=0),
        histogram=dict(sorted(Counter(wins).items())),
        mean=_mean(wins),
        skill=_mean(game.skill for game in rated),
        luck=_mean(game.luck for game in rated),
        rated=len(rated),
        trend=_trend(dated),
    )


def streaks(won_on: Mapping[Day, bool]) -> dict[Day, int]:
    """For each day that was played, the days won in a row up to it."""
    streak_to: dict[Day, int] = {}
    for day in sorted(won_on):
        streak_to[day] = streak_to.get(day - 1, 0) + 1 if won_on[day] else 0
    return streak_to


def _trend(guesses: Sequence[int]) -> list[float]:
    """The mean of each of the last few runs of games."""
    ends = range(len(guesses), 0, -TREND_GAMES)[:_TREND_STEPS]
    runs = [guesses[max(0, end - TREND_GAMES) : end] for end in reversed(ends)]
    return [sum(run) / len(run) for run in runs]


def _mean(values: Iterable[int | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None
