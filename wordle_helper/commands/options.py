"""The options that several commands share, and what they mean to the core."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

import click
from click import option

from ..app.options import STRATEGIES, VOCABULARIES, Options, Settings, WordOptions
from ..app.preferences import OFF, ON
from ..rules.game import MAX_BOARDS, Rules
from ..version import VERSION
from .program import PROGRAM
from .values import FILE, calendar_day, day_named, puzzle_number, whole

Decorator = Callable[[Any], Any]


def command(*parts: Decorator, **settings: Any) -> Callable[[Callable[..., Any]], click.Command]:
    """Make a function a command with these options. It gets the `Home`, and then their values."""

    def make(function: Callable[..., Any]) -> click.Command:
        version = click.version_option(VERSION, message=f"{PROGRAM} {VERSION}")
        function = click.pass_obj(function)
        for part in reversed([*parts, version]):
            function = part(function)
        made: click.Command = click.command(**settings)(function)
        return made

    return make


def switch(*names: str, help: str, **more: Any) -> Decorator:
    return option(*names, is_flag=True, help=help, **more)


def on_or_off(name: str, help: str) -> Decorator:
    """A switch and its opposite. With neither, its value is None, and a preference may decide."""
    return option(f"--{name}/--no-{name}", default=None, help=help)


def several(*names: str, metavar: str, help: str, **more: Any) -> Decorator:
    return option(*names, metavar=metavar, help=help, multiple=True, **more)


JSON = switch("--json", "as_json", help="print JSON")
CLIPBOARD = switch("--clipboard", help="read the clipboard's picture")
FILES = click.argument("files", nargs=-1, type=FILE, metavar="[FILE ...]")
FRIENDS = several(
    "--friends", metavar="FILE", type=FILE, help="take the day's grids in this chat as clues"
)
COLUMNS = several(
    "--column", metavar="ROLE=HEADER", help="give a sheet's column its role, such as score=Guesses"
)
DAY = (
    option("--date", metavar="DATE", type=calendar_day, help="the game's day (default: today)"),
    option("--puzzle", metavar="N", type=puzzle_number, help="the same, by its number"),
)
PAST = several("--past", metavar="FILE", type=FILE, help="more answers that were already used")
NO_PAST = switch("--no-past", help="ignore the bundled and stored past answers")
GAME = (
    on_or_off("hard", help="every guess uses what was revealed"),
    on_or_off("ultra-hard", help="every guess fits all the clues"),
    option("--max-guesses", metavar="N", type=whole(1), help="default: 6, or boards + 5"),
    option("--boards", metavar="N", type=whole(1, MAX_BOARDS), help="2 for Dordle, 4 for Quordle"),
    switch("--sequence", help="a board shows only once the one before it is solved", default=None),
    *DAY,
    option("--language", metavar="CODE", help="es, de, fr, pt and more; 'list' names them"),
    option("--words", metavar="FILE", type=FILE, help="the accepted words (default: wordle.txt)"),
    option("--answers", metavar="FILE", type=FILE, help="the only possible answers, or 'original'"),
    PAST,
    NO_PAST,
    option("--length", metavar="N", type=whole(2, 15), help="default: the clues' or the list's"),
    on_or_off("fold-accents", help="treat accented letters as plain ones"),
    option("--vocabulary", type=click.Choice(VOCABULARIES), help="the words to suggest"),
    on_or_off("high-contrast", help="orange and blue tiles"),
)
OPENER = option("--opener", metavar="WORD[,WORD...]", help="your own first guesses")
RATING = (
    several("--ban", metavar="WORD", help="never suggest it; may repeat"),
    switch("--exact", help="search until the best guess is proven"),
    JSON,
)
SEARCH = (
    option("--strategy", type=click.Choice(STRATEGIES), help="how to choose"),
    option("--top", metavar="N", type=whole(0), help="a table of N suggestions (JSON has 5)"),
    *RATING,
)
SEED = option("--seed", metavar="N", type=int, help="repeat random choices")
SAMPLE = (option("--sample", metavar="N", type=whole(1), help="cut the list to N words"), SEED)


def game_options(flags: Mapping[str, Any], remembered: Collection[str]) -> Options:
    """The values of `GAME`, and of any options on the advice, as the core takes them."""
    given = {name: value for name, value in flags.items() if value is not None}

    def fields_of(names: Iterable[str]) -> dict[str, Any]:
        return {name: given[name] for name in names if name in given}

    overrides = {
        "vocabulary": given.get("vocabulary", "all" if given.get("exact") else None),
        "openers": given.get("opener"),
        "table": ON if given.get("top") else None,
        "high-contrast": {True: ON, False: OFF, None: None}[given.get("high_contrast")],
        "no-spoilers": {True: OFF, False: ON, None: None}[given.get("spoilers")],
    }
    return Options(
        words=WordOptions(**fields_of(WordOptions._fields), wordles_past=not flags["no_past"]),
        rules=fields_of(Rules._fields),
        day=day_named(flags["date"], flags["puzzle"]),
        search=Settings(**fields_of(["strategy", "top", "exact"])),
        ban=given.get("ban", ()),
        overrides={name: value for name, value in overrides.items() if value is not None},
        remembered=remembered,
    )
