"""`export` and `stats`: the player's games."""

from ..home import friends, journal
from ..home.friends import FriendGame
from ..home.played import Played
from ..insight.stats import sum_up
from ..reading.logs.games import EXPORT_TITLE
from ..reading.writing import as_text
from ..rules.alphabet import Alphabet
from ..system import prepare_streams
from ..terminal.screen import Screen
from ..terminal.views import stats as stats_view
from .output import print_json
from .request import Request


def run_export(request: Request) -> int:
    prepare_streams(utf_8=True)  # The locale's encoding may lack the squares, or a friend's name.
    stored: list[Played | FriendGame] = [*journal.games(), *friends.games()]
    games = (as_text(game.record()) for game in stored)
    print("\n".join([f"{EXPORT_TITLE}\n", *games]), end="")
    return 0


def run_stats(request: Request) -> int:
    stats = sum_up(journal.games(), request.clues.day_or_today)
    if request.json:
        print_json(stats._asdict())
    else:
        screen = Screen.detect(Alphabet())
        screen.show(stats_view.stats(screen, stats))
    return 0
