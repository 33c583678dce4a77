"""`import`, `export` and `stats`: the player's games."""

from collections.abc import Sequence

import click

from ..app import Home, journal
from ..errors import WordleError
from ..rules.days import Day
from ..system import prepare_streams
from ..terminal.screen import Screen
from ..terminal.views import stats as stats_view
from ..wording import counted
from .options import CLIPBOARD, COLUMNS, DAY, FILES, JSON, command, switch
from .output import notify, print_json, summary_json
from .values import day_named, day_or_today


@command(
    FILES,
    click.option("--player", metavar="NAME", help="in a chat, the sender whose games are yours"),
    switch("--friends", help="keep all senders' games"),
    COLUMNS,
    CLIPBOARD,
    *DAY,
    JSON,
)
def import_(
    home: Home,
    files: Sequence[str],
    player: str | None,
    friends: bool,
    column: Sequence[str],
    clipboard: bool,
    date: Day | None,
    puzzle: Day | None,
    as_json: bool,
) -> None:
    """Add games to your journal."""
    from ..app.importing import import_games, wordles_notation  # Its readers take 10 ms.
    from .starting import read_logs

    if not files and not clipboard:
        raise WordleError("name the files to import; - is standard input", "import")
    logs = read_logs(home, files, wordles_notation(), clipboard, column)
    added, known, notices = import_games(home, logs, player, friends, day_named(date, puzzle))
    notify(notices)
    if as_json:
        print_json({"added": added, "known": known, "warnings": notices})
    else:
        print(f"Added {counted(added, 'game')}; {known:,} already known.")


@command()
def export(home: Home) -> None:
    """Print your journal."""
    prepare_streams(utf_8=True)  # The locale's encoding may lack the squares, or a friend's name.
    print(journal.export(home), end="")


@command(*DAY, JSON)
def stats(home: Home, date: Day | None, puzzle: Day | None, as_json: bool) -> None:
    """Show your handicap, your streak and your games against par."""
    from ..terminal.stats_progress import overview_with_progress  # The coach's modules take 30 ms.

    overview = overview_with_progress(home, day_or_today(date, puzzle))
    if as_json:
        print_json(overview.totals._asdict() | summary_json(overview.handicap, overview.over_par))
    else:
        screen = Screen.detect()
        screen.show(stats_view.stats(screen, overview))
