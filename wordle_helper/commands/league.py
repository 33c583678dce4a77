"""`league`: friends' games as a table, a day's card or a list of champions."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

import click

from ..app import Home
from ..app import league as leagues
from ..app.lists import load_words
from ..app.options import WordOptions
from ..errors import WordleError
from ..friends.league import PERIODS, League
from ..rules.days import LAST_DAY, Day, date_of
from ..terminal.console import yes_or_no
from ..terminal.screen import Screen
from ..terminal.views import league as league_view
from ..wording import listed, quoted
from .options import COLUMNS, DAY, FILES, JSON, PAST, command, several
from .output import Json, notify, print_json
from .starting import console_for_questions, read_logs
from .values import day_named, day_or_month, whole


@command(
    FILES,
    click.option("--since", metavar="DATE", type=day_or_month, help="the first day, or month"),
    click.option("--until", metavar="DATE", type=day_or_month, help="the last day, or month"),
    *DAY,
    click.option("--by", type=click.Choice(PERIODS), help="each period's champions"),
    click.option("--missed", metavar="N", type=whole(0, 99), help="a missed day counts as N"),
    several("--same", metavar="OLD=NEW", help="two names are one player"),
    click.option("--versus", metavar="A B", nargs=2, help="two players head to head"),
    COLUMNS,
    PAST,
    JSON,
)
def league(
    home: Home,
    files: Sequence[str],
    since: range | None,
    until: range | None,
    date: Day | None,
    puzzle: Day | None,
    by: str | None,
    missed: int | None,
    same: Sequence[str],
    versus: Sequence[str] | None,
    column: Sequence[str],
    past: Sequence[str],
    as_json: bool,
) -> None:
    """Rank your friends.

    Each FILE is a chat or a score sheet. With none, it ranks you and the friends that are kept.
    With --date or --puzzle, it gives that day's card.
    """
    day = day_named(date, puzzle)
    days = _days(since, until, day)
    _check_options_apply(day, by, missed, versus)
    lexicon = load_words(home, WordOptions(past=past))
    logs = read_logs(home, files, lexicon.notation, columns=column)
    result, notices, new_names = leagues.open_league(home, lexicon, logs, same, days, missed)
    par = None if day is None else leagues.par_on(lexicon, day)
    notify(notices)
    if as_json:
        print_json(
            _as_json(result, day, by, versus)
            | ({} if day is None else {"par": par})
            | {"warnings": notices}
        )
    else:
        _show(Screen.detect(), result, day, by, versus, par)
        _offer_to_keep(home, new_names)


def _check_options_apply(
    day: Day | None, by: str | None, missed: int | None, versus: Sequence[str] | None
) -> None:
    if by and versus:
        raise WordleError("two players head to head have no champions: leave out --versus", "--by")
    if day is not None and (by or missed is not None):
        raise WordleError("it does not apply to one day's card", "--by" if by else "--missed")


def _days(since: range | None, until: range | None, day: Day | None) -> range | None:
    if day is not None and (since or until):
        raise WordleError("a day's card is for one day, so it takes no --since or --until")
    if day is not None:
        return range(day, day + 1)
    if not (since or until):
        return None
    days = range(since.start if since else 0, until.stop if until else LAST_DAY + 1)
    if not days:
        raise WordleError("it is after --until", "--since")
    return days


def _as_json(result: League, day: Day | None, by: str | None, versus: Sequence[str] | None) -> Json:
    keys: Json = {"days": len(result.days), "players": [row._asdict() for row in result.table]}
    if day is not None:
        card = result.card(day)
        keys |= {"winners": card.winners, "missing": card.missing}
    if by:
        keys["periods"] = [p._asdict() | {"start": date_of(p.start)} for p in result.champions(by)]
        keys["titles"] = result.titles(by)
    return keys | ({"versus": result.versus(versus)[1]._asdict()} if versus else {})


def _show(
    screen: Screen,
    result: League,
    day: Day | None,
    by: str | None,
    versus: Sequence[str] | None,
    par: float | None,
) -> None:
    if versus:
        screen.show(league_view.head_to_head(screen, result, *result.versus(versus)))
    elif day is not None and result.everything:
        screen.show(league_view.card(result, result.card(day), par))
    elif not result.everything:
        print("No games yet: name a chat's file.")
    elif not result.table:
        print("No games in that period.")
    elif by:
        screen.show(league_view.champions(result, by))
    else:
        screen.show(league_view.league(screen, result))


def _offer_to_keep(home: Home, names: Mapping[str, str]) -> None:
    console = console_for_questions() if names else None
    if console is None:
        return
    pairs = listed(f"{quoted(old)} is {quoted(new)}" for old, new in names.items())
    with suppress(EOFError):
        if console.ask(yes_or_no(f"Remember that {pairs}?", default=False)):
            leagues.remember_names(home, names)
