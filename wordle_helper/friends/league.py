"""The league table, and two players head to head. A loss counts as seven guesses."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ..insight.stats import streaks
from ..rules.finished import FriendGame

LOSS = 7
_FEW_GAMES, _FEW_SHARE = 10, 0.2  # Below both, of the most that anyone played, is too few to rank.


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


class Versus(NamedTuple):
    days: int
    wins: tuple[int, int]
    ties: int


def guesses(game: FriendGame) -> int:
    return game.turns if game.won else LOSS


def standings(
    games: Sequence[FriendGame], opener_of: Callable[[list[FriendGame]], str | None]
) -> list[Standing]:
    """The table, best first. `games` has at most one for a player and a day."""
    by_name = defaultdict(list)
    for game in games:
        by_name[game.name].append(game)
    adjusted, most = adjusted_means(games), max(map(len, by_name.values()), default=0)
    table = []
    for name, own in by_name.items():
        counts = Counter(map(guesses, own))
        runs = streaks({game.day: game.won for game in own if not game.archive})
        table.append(
            Standing(
                name=name,
                games=len(own),
                won=len(own) - counts[LOSS],
                mean=sum(map(guesses, own)) / len(own),
                adjusted=adjusted[name],
                max_streak=max(runs.values(), default=0),
                opener=opener_of(own),
                histogram=[counts[number] for number in range(1, LOSS + 1)],
                few_games=len(own) < min(_FEW_GAMES, _FEW_SHARE * most),
            )
        )
    return sorted(table, key=lambda row: (row.few_games, row.adjusted, -row.games, row.name))


def adjusted_means(games: Sequence[FriendGame]) -> dict[str, float]:
    """The least-squares fit of guesses = player + day, where the days average zero.

    Each day's term is the mean of what its players' terms leave, so only the players need solving
    for. The tiny addition to each day's count is what centres the days.
    """
    names = {name: row for row, name in enumerate({game.name: None for game in games})}
    days = {day: column for column, day in enumerate({game.day for game in games})}
    played, scores = np.zeros((2, len(names), len(days)))
    for game in games:
        played[names[game.name], days[game.day]] = 1
        scores[names[game.name], days[game.day]] = guesses(game)
    shares = played / (played.sum(axis=0) + 1e-6)
    system = np.diag(played.sum(axis=1)) - shares @ played.T
    means = np.linalg.solve(system, scores.sum(axis=1) - shares @ scores.sum(axis=0))
    return dict(zip(names, means.round(4).tolist(), strict=True))


def versus(games: Sequence[FriendGame], first: str, second: str) -> Versus:
    ours, theirs = (
        {g.day: guesses(g) for g in games if g.name == name} for name in (first, second)
    )
    leads = [theirs[day] - ours[day] for day in ours.keys() & theirs.keys()]
    wins = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    return Versus(len(leads), wins, leads.count(0))
