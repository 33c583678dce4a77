"""`bench`: play many games and sum them up."""

from collections import Counter
from typing import Any

import click

from ..app import Home, benches
from ..app.session import Session
from ..errors import WordleError
from ..terminal.progress import Progress
from ..terminal.screen import Screen
from ..terminal.views.stats import histogram
from ..wording import counted
from . import starting
from .options import FRIENDS, GAME, OPENER, SAMPLE, SEARCH, command, switch
from .output import notify, print_json
from .values import FILE, whole


@command(
    click.option("--games", metavar="FILE", type=FILE, help="the answers to play (default: all)"),
    switch("--day-by-day", help="play each dated answer as of its day"),
    click.option("--rounds", metavar="N", type=whole(1, 10**6), help="play N random games"),
    FRIENDS,
    *GAME,
    OPENER,
    *SEARCH,
    *SAMPLE,
)
def bench(
    home: Home, games: str | None, day_by_day: bool, rounds: int | None, **flags: Any
) -> None:
    """Play many games, and sum up the results."""
    if games and rounds:
        raise WordleError("give either --games or --rounds", "bench")
    if flags["friends"] and not day_by_day:
        raise WordleError("it takes --day-by-day, since grids are for their own day", "--friends")
    session, notices = starting.for_the_helper(home, flags)
    notify(notices)
    if not day_by_day:
        bench = benches.of_answers(session, games, rounds, flags["sample"], flags["seed"])
    elif games is None or flags["sample"] or session.game.rules.boards > 1:
        raise WordleError("it takes --games with dates, one board and no --sample", "--day-by-day")
    else:
        bench = benches.day_by_day(session, games)
    notify(bench.notices)
    turns, bits = Counter[int](), 0.0
    with Progress("Playing", bench.games) as progress:
        for batch, surprise in bench.results:
            turns, bits = turns + batch, bits + surprise
            progress.advance(batch.total())
    _print(session, turns, bits / bench.games if day_by_day else None, flags["as_json"])


def _print(session: Session, turns: Counter[int], bits: float | None, as_json: bool) -> None:
    rules = session.game.rules
    total, played = sum(guesses * games for guesses, games in turns.items()), turns.total()
    mean, worst = total / played, max(turns)
    lost = sum(games for guesses, games in turns.items() if guesses > rules.max_guesses)
    if as_json:
        summary = {"games": played, "total": total, "mean": mean, "worst": worst, "lost": lost}
        more = {} if bits is None else {"bits": bits}
        print_json({**summary, "histogram": dict(sorted(turns.items())), **more})
        return
    screen = Screen.of(session.setup)
    text = f"{counted(played, 'game')}, {counted(total, 'guess')}"
    text += f": mean {mean:.4f}, worst {worst}, {lost:,} lost."
    screen.show(screen.wrap(text if bits is None else f"{text} {bits:.2f} bits an answer."))
    screen.show(histogram(screen, turns, range(rules.boards, worst + 1) or [worst]))
