"""`league`: friends' games as a table."""

from collections.abc import Sequence

import click

from ..app import Home
from ..app.league import games_in, league_of
from ..app.lists import load_words
from ..app.options import WordOptions
from ..errors import WordleError
from ..rules.days import LAST_DAY, Day
from ..terminal.screen import Screen
from ..terminal.views import league as league_view
from .opening import read_logs
from .options import FILES, JSON, PAST, command
from .output import Json, notify, print_json
from .values import calendar_day


@command(
    FILES,
    click.option("--since", metavar="DATE", type=calendar_day, help="the first day that counts"),
    click.option("--until", metavar="DATE", type=calendar_day, help="the last day that counts"),
    click.option("--versus", metavar="A B", nargs=2, help="two players head to head"),
    PAST,
    JSON,
)
def league(
    home: Home,
    files: Sequence[str],
    since: Day | None,
    until: Day | None,
    versus: Sequence[str] | None,
    past: Sequence[str],
    as_json: bool,
) -> None:
    """Rank your friends.

    Each FILE is a chat or a score sheet. With none, it ranks you and the friends that are kept.
    """
    first, last = since or 0, LAST_DAY if until is None else until
    if first > last:
        raise WordleError("it is after --until", "--since")
    lexicon = load_words(home, WordOptions(past=past))
    everything, notices = games_in(home, read_logs(files, lexicon.notation))
    notices = [*lexicon.notices, *notices]
    notify(notices)
    result = league_of([game for game in everything if first <= game.day <= last], lexicon)
    duel, screen = result.versus(versus) if versus else None, Screen.detect(lexicon.alphabet)
    if as_json:
        keys: Json = {"days": len(result.days), "players": [row._asdict() for row in result.table]}
        print_json(keys | ({"versus": duel[1]._asdict()} if duel else {}) | {"warnings": notices})
    elif duel:
        screen.show(league_view.head_to_head(screen, *duel))
    elif result.table:
        screen.show(league_view.league(screen, result.table, result.days))
    else:
        print("No games in that period." if everything else "No games yet: name a chat's file.")
