"""Views of the statistics over many games, and of the list of preferences."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from typing import TYPE_CHECKING

from ...app.preferences import PREFERENCES
from ...results.handicap import Change, Handicap
from ...results.par import OverPar
from ...results.stats import TREND_GAMES
from ...rules.days import date_of, today
from ...rules.game import USUAL_GUESSES
from ...wording import counted, percent
from ..layout import Block, block_width, bold, plain, side_by_side, table
from ..screen import Screen

if TYPE_CHECKING:
    from ...app.stats import NotableGame, Overview

_EIGHTHS, _PLAIN_EIGHTHS = " ▁▂▃▄▅▆▇█", " ..::||##"
_CHART_LINES = 5


def histogram(screen: Screen, games: Mapping[int, int], guesses: Iterable[int]) -> Block:
    """Draw a bar for each number in `guesses`, showing how many games took that many guesses."""
    most, size = max(games.values(), default=1), min(25, screen.width - 12)
    counts = {number: games.get(number, 0) for number in guesses}
    return table([[str(n), f"{own:,}", screen.bar(own / most, size)] for n, own in counts.items()])


def stats(screen: Screen, overview: "Overview") -> Block:
    summed = overview.totals
    if not summed.games:
        return screen.wrap(
            "No games yet. Finish one at the prompts, or use: wordle-helper import FILE"
        )
    block = handicap(screen, overview.handicap)
    if overview.handicap is None:
        how = "wordle-helper review --last 30 helps you to fill them in"
        block = screen.wrap(f"No handicap yet, since no game has all its words: {how}.")
    block += plain("") + _charts(screen, overview) + plain("")
    won = f"{summed.won:,} won ({percent(summed.won / summed.games)})"
    mean = "" if summed.mean is None else f", in {summed.mean:.2f} guesses on average"
    block += screen.wrap(f"Your journal has {counted(summed.games, 'game')}, {won}{mean}.")
    streaks = f"{summed.current_streak:,} now, {summed.max_streak:,} at best"
    block += screen.wrap(f"Streak, of days in a row with a win in the journal: {streaks}.")
    block += against_par(screen, overview.over_par)
    for title, game in zip(("Best", "Worst"), overview.best_and_worst, strict=False):
        block += screen.wrap(f"{title} against par: {_notable(game)}.")
    return block


def handicap(screen: Screen, found: Handicap | None, whose: str = "your last") -> Block:
    if found is None:
        return []
    margin = "" if found.margin is None else f", give or take {found.margin:.2f}"
    games = f"{whose} {found.games:,} games" if found.games > 1 else "one game"
    later = round(found.mean, 2) - round(found.opener, 2)
    block = bold(screen.wrap(f"Handicap {found.mean:.2f}{margin}."))
    return block + screen.wrap(
        f"That is how many extra guesses your choices cost per game, over {games} whose words are "
        f"known. Your opener costs {found.opener:.2f} of that, and later turns {later:.2f}. "
        f"{_change(found.change)}".strip()
    )


def _change(change: Change | None) -> str:
    if change is None:
        return ""
    size, side = f"{abs(change.difference):.2f}", "less" if change.difference < 0 else "more"
    halves = f"The last {change.games} games cost {size} {side} per game than those before"
    if not change.is_clear:
        return f"{halves}, which could be chance: the margin is {change.margin:.2f}."
    verdict = "you have improved" if change.difference < 0 else "you have slipped"
    return f"{halves}. That is beyond the margin of {change.margin:.2f}, so {verdict}."


def _charts(screen: Screen, overview: "Overview") -> Block:
    summed, found = overview.totals, overview.handicap
    guesses = sorted({*range(1, USUAL_GUESSES + 1), *summed.histogram})
    wins = plain("Wins by guesses") + histogram(screen, summed.histogram, guesses)
    if found and found.trend[1:]:
        trend = chart(screen, f"Handicap (each bar: {found.games_in_a_run} games)", found.trend)
    elif summed.trend[1:]:
        trend = chart(screen, f"Guesses per win (each bar: {TREND_GAMES} wins)", summed.trend)
    else:
        return wins
    both = side_by_side([trend, wins], gap=4)
    return both if block_width(both) <= screen.width else trend + plain("") + wins


def chart(screen: Screen, title: str, values: Sequence[float]) -> Block:
    """Draw a vertical bar for each value, on a scale from zero, with the latest on the right."""
    steps = _EIGHTHS if screen.can_show(_EIGHTHS) else _PLAIN_EIGHTHS
    top = max(0.1, ceil(10 * max(values) - 1e-9) / 10)
    heights = [round(8 * _CHART_LINES * value / top) for value in values]
    lines = []
    for line in reversed(range(_CHART_LINES)):
        label = f"{top:.1f}" if line == _CHART_LINES - 1 else "" if line else "0"
        bars = (steps[min(8, max(0, height - 8 * line))] * 2 for height in heights)
        lines.append(f"{label:>3} {' '.join(bars)}".rstrip())
    span = max(3 * len(values) - 1, len("older latest"))
    return plain(title, *lines, f"    older{'latest':>{span - 5}}")


def _notable(game: "NotableGame") -> str:
    """Describe a game's result against par.

    The answer is left out for today's game or a later one, since somebody may see the screen.
    """
    par, result = game.against_par
    word = "" if game.day is not None and game.day >= today() else f"{game.answer.upper()} "
    when = "" if game.day is None else f"on {date_of(game.day)}"
    how = f"won in {result.guesses}" if result.won else "lost"
    return f"{word or 'the game '}{when}".strip() + f", {how} where par is {par:.1f}"


def against_par(screen: Screen, summed: OverPar | None) -> Block:
    if summed is None:
        return []
    side = "over" if summed.mean > 0 else "under"
    return screen.wrap(
        f"You average {abs(summed.mean):.2f} guesses {side} par, across "
        f"{counted(summed.games, 'game')}. Par estimates how many guesses people need for each "
        "answer. Here a loss counts as 7."
    )


def preferences(screen: Screen, values: Mapping[str, str]) -> Block:
    size = max(map(len, values)) + 2
    block = []
    for name, value in values.items():
        _, summary, choices = PREFERENCES[name]
        allowed = f" ({', '.join(choices)})" if choices else ""
        text = f"{name:{size}}{value or '-':9} {summary}{allowed}"
        block += screen.wrap(text, " " * size)
    return block
