"""`config`: list, show, set or unset preferences."""

from collections.abc import Sequence

import click

from ..app import Home
from ..app import config as stored
from ..app.preferences import PREFERENCES, known_name
from ..errors import WordleError
from ..terminal.screen import Screen
from ..terminal.views import stats as stats_view
from ..wording import printable
from .options import JSON, command
from .output import print_json


def _names(_: click.Context, __: object, start: str) -> list[str]:
    return [name for name in PREFERENCES if name.startswith(start)]


@command(
    click.argument("operands", nargs=-1, metavar="[NAME [VALUE]]", shell_complete=_names),
    click.option("--unset", metavar="NAME", shell_complete=_names, help="go back to the default"),
    JSON,
)
def config(home: Home, operands: Sequence[str], unset: str | None, as_json: bool) -> None:
    """List, show or set preferences."""
    if unset is not None and operands:
        raise WordleError("it takes one name, and no value", "--unset")
    texts = operands if unset is None else [unset]
    name = known_name(texts[0]) if texts else None
    if name and (unset is not None or texts[1:]):
        stored.put(home, name, " ".join(texts[1:]) if texts[1:] else None)
    values = stored.values(home, name)
    if as_json:
        print_json({**values})
    elif name:
        print(printable(values[name]))
    else:
        screen = Screen.detect()
        screen.show(stats_view.preferences(screen, values))
