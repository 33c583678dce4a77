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
from .options import GAME, SAMPLE, SEARCH, command
from .output import notify, position_json, print_json


@command(click.argument("guesses", nargs=-1, metavar="[WORD ...]"), *GAME, *SEARCH, *SAMPLE)
def openers(home: Home, guesses: Sequence[str], **flags: Any) -> None:
    """Rank first guesses, or compare some."""
    session, notices = starting.for_the_helper(home, flags, guesses)
    with error_location("openers"):
        words = list(dict.fromkeys(w for t in guesses for w in session.notation.listed_words(t)))
    position, remarks = sampled(session.position, flags["sample"], flags["seed"])
    notify([*notices, *remarks])
    with Progress("Searching"):
        advice = position.compare(words) if words else position.advise()
    notify(advice.notices)
    if flags["as_json"]:
        print_json(position_json(position.report, advice, notices))
    else:
        screen = Screen.of(session.setup)
        screen.show(advice_view.advice(screen, advice._replace(notices=())))
