"""`openers`: rank first guesses, or compare some."""

from collections.abc import Sequence
from typing import Any

import click

from ..app import Home
from ..app.selfplay import sampled
from ..errors import error_location
from ..terminal.progress import Progress
from ..terminal.screen import Screen
from ..terminal.views import advice as advice_view
from . import starting
from .options import GAME, SAMPLE, SEARCH, command, game_options
from .output import notify, position_json, print_json


@command(click.argument("guesses", nargs=-1, metavar="[WORD ...]"), *GAME, *SEARCH, *SAMPLE)
def openers(
    home: Home,
    guesses: Sequence[str],
    sample: int | None,
    seed: int | None,
    as_json: bool,
    **shared: Any,
) -> None:
    """Rank first guesses, or compare some."""
    options = game_options(starting.remembered(as_json, ["language"]), **shared)
    session, notices = starting.open_session(starting.load(home, options, words=guesses))
    with error_location("openers"):
        words = list(dict.fromkeys(w for t in guesses for w in session.notation.listed_words(t)))
    position, remarks = sampled(session.position, sample, seed)
    notify([*notices, *remarks])
    with Progress("Searching"):
        advice = position.compare(words) if words else position.advise()
    notify(advice.notices)
    if as_json:
        print_json(position_json(position.report, advice, notices))
    else:
        screen = Screen.of(session.setup)
        screen.show(advice_view.advice(screen, advice._replace(notices=())))
