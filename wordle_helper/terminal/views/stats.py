"""Many games summed up, and the preferences."""

from collections.abc import Iterable, Mapping

from ...app.preferences import PREFERENCES
from ...results.par import OverPar
from ...results.stats import TREND_GAMES, Stats
from ...rules.game import USUAL_GUESSES
from ...wording import counted, percent
from ..layout import Block, plain, table
from ..screen import Screen


def histogram(screen: Screen, games: Mapping[int, int], guesses: Iterable[int]) -> Block:
    """A bar for the games that took each number of guesses."""
    most, size = max(games.values(), default=1), min(25, screen.width - 12)
    counts = {number: games.get(number, 0) for number in guesses}
    return table([[str(n), f"{own:,}", screen.bar(own / most, size)] for n, own in counts.items()])


def stats(screen: Screen, summed: Stats, over_par: OverPar | None) -> Block:
    if not summed.games:
        return screen.wrap(
            "No games yet. Finish one at the prompts, or use: wordle-helper import FILE"
        )
    won = f"{summed.won:,} won ({percent(summed.won / summed.games)})"
    mean = ""
    if summed.mean is not None:
        mean = f" A win took {summed.mean:.2f} guesses on average; losses are not in that."
    block = screen.wrap(f"Your journal has {counted(summed.games, 'game')}, {won}.{mean}")
    streaks = f"{summed.current_streak:,} now, {summed.max_streak:,} at best"
    block += screen.wrap(f"Streak, of days in a row with a win in the journal: {streaks}.")
    guesses = sorted({*range(1, USUAL_GUESSES + 1), *summed.histogram})
    block += plain("") + histogram(screen, summed.histogram, guesses) + plain("")
    if summed.trend[1:]:
        means = " -> ".join(f"{mean:.2f}" for mean in summed.trend)
        block += screen.wrap(f"Trend, {TREND_GAMES} wins at a time: {means}")
    else:
        block += screen.wrap(f"The trend shows after {TREND_GAMES} wins.")
    block += against_par(screen, over_par)
    if summed.skill is not None and summed.luck is not None:
        rated = counted(summed.rated, "rated game")
        block += screen.wrap(f"Skill {summed.skill:.0f} and luck {summed.luck:.0f}, over {rated}.")
    return block


def against_par(screen: Screen, summed: OverPar | None) -> Block:
    if summed is None:
        return []
    side = "over" if summed.mean > 0 else "under"
    block = screen.wrap(
        f"You are {abs(summed.mean):.2f} guesses {side} par, in {counted(summed.games, 'game')}. "
        "Par is an estimate of what people would need for each answer, with a loss as 7."
    )
    if summed.trend[1:]:
        means = " -> ".join(f"{mean:+.2f}" for mean in summed.trend)
        block += screen.wrap(f"Against par, {summed.at_a_time} games at a time: {means}")
    return block


def preferences(screen: Screen, values: Mapping[str, str]) -> Block:
    size = max(map(len, values)) + 2
    block = []
    for name, value in values.items():
        _, summary, choices = PREFERENCES[name]
        allowed = f" ({', '.join(choices)})" if choices else ""
        text = f"{name:{size}}{value or '-':9} {summary}{allowed}"
        block += screen.wrap(text, " " * size)
    return block
