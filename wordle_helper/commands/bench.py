"""`bench`: play many games and sum them up."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import click

from ..app import Home, selfplay
from ..app.answers import random_games
from ..app.session import Session
from ..errors import WordleError
from ..reading.lists.formats import open_list
from ..terminal.progress import Progress
from ..terminal.screen import Screen
from ..terminal.views.stats import histogram
from ..wording import counted
from . import starting
from .options import FRIENDS, GAME, OPENER, SAMPLE, SEARCH, command, game_options, switch
from .output import notify, print_json
from .values import FILE, whole

_USUAL_ROUNDS = 100  # With several boards, there are too many games to play them all.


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
    home: Home,
    games: str | None,
    day_by_day: bool,
    rounds: int | None,
    friends: Sequence[str],
    sample: int | None,
    seed: int | None,
    as_json: bool,
    **shared: Any,
) -> None:
    """Play many games, and sum up the results."""
    if games and rounds:
        raise WordleError("give either --games or --rounds", "bench")
    if friends and not day_by_day:
        raise WordleError("it takes --day-by-day, since grids are for their own day", "--friends")
    options = game_options(starting.remembered(as_json, ["language"]), **shared)
    setup = starting.load(home, options, words=[shared["opener"] or ""], for_wordle=bool(friends))
    session, notices = starting.open_session(setup, friends=friends)
    notify(notices)
    if not day_by_day:
        _print(session, _play(session, games, rounds, sample, seed), None, as_json)
    elif games is None or sample or session.game.rules.boards > 1:
        raise WordleError("it takes --games with dates, one board and no --sample", "--day-by-day")
    else:
        _print(session, *_play_day_by_day(session, games), as_json)


def _play(
    session: Session, path: str | None, rounds: int | None, sample: int | None, seed: int | None
) -> Counter[int]:
    """The games, counted by their guesses."""
    start, notices = selfplay.sampled(session.position, sample, seed)
    boards = session.game.rules.boards
    if path is not None:
        games, remarks = selfplay.listed_games(open_list(path), start)
        notices += remarks
    elif rounds or boards > 1:
        games = random_games(start.dictionary, seed, boards, rounds or _USUAL_ROUNDS)
    else:
        games = [(word,) for word in start.dictionary.answers]
    if selfplay.is_narrowed(start):
        notices.append("the list is large, so the searches of its early moves are narrowed")
    notify(notices)
    turns: Counter[int] = Counter()
    with Progress("Playing", len(games)) as progress:
        for share in selfplay.play_all(start, games):
            turns += share
            progress.advance(share.total())
    return turns


def _play_day_by_day(session: Session, path: str) -> tuple[Counter[int], float]:
    """The games by their guesses, and the mean surprise of their answers, in bits."""
    days, notices = selfplay.dated_games(open_list(path), session.position.dictionary)
    notify(notices)
    turns: Counter[int] = Counter()
    bits = 0.0
    with Progress("Playing", len(days)) as progress:
        for guesses, surprise in selfplay.play_day_by_day(session, days):
            turns[guesses] += 1
            bits += surprise
            progress.advance(1)
    return turns, bits / len(days)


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
