"""`league`: friends' games as a table."""

from collections.abc import Sequence
from functools import partial

from ..errors import WordleError
from ..friends import league
from ..friends.odds import odds_for
from ..friends.openers import habit_of
from ..home import friends, journal
from ..home.friends import FriendGame, first_of_each_day
from ..reading.notation import Notation
from ..rules.days import LAST_DAY, today
from ..terminal.screen import Screen
from ..terminal.views import league as league_view
from ..wording import listed, name_among, quoted
from ..words.lexicon import Lexicon
from . import inputs, logs
from .output import Json, notify, print_json
from .request import Request


def run(request: Request) -> int:
    first, last = request.since or 0, LAST_DAY if request.until is None else request.until
    if first > last:
        raise WordleError("it is after --until", "--since")
    lexicon = inputs.load_lists(request.lists)
    found, notices = _games(request.operands, lexicon.notation)
    notices = [*lexicon.notices, *notices]
    notify(notices)
    everything = first_of_each_day(found)
    games = [game for game in everything if first <= game.day <= last]
    table = league.standings(games, partial(_opener, lexicon))
    days = sorted({game.day for game in games})
    pair = [_standing_of(name, table) for name in request.versus or ()]
    if pair and pair[0] == pair[1]:
        raise WordleError("it takes two different players", "--versus")
    duel = league.versus(games, pair[0].name, pair[1].name) if pair else None
    screen = Screen.detect(lexicon.alphabet)
    if request.json:
        result: Json = {"days": len(days), "players": [row._asdict() for row in table]}
        print_json(result | ({"versus": duel._asdict()} if duel else {}) | {"warnings": notices})
    elif duel:
        screen.show(league_view.head_to_head(screen, pair, duel))
    elif table:
        screen.show(league_view.league(screen, table, days))
    else:
        print("No games in that period." if everything else "No games yet: name a chat's file.")
    return 0


def _games(paths: Sequence[str], notation: Notation) -> tuple[list[FriendGame], list[str]]:
    if not paths:
        own = [
            FriendGame.of(logs.YOU, g.day, g.record()) for g in journal.games() if g.day is not None
        ]
        return own + friends.games(), []
    games: list[FriendGame] = []
    notices: list[str] = []
    for log in logs.read_logs(paths, notation):
        found, remarks = logs.everyones_games(log)
        games, notices = games + found, notices + remarks
    return games, notices


def _opener(lexicon: Lexicon, games: list[FriendGame]) -> str | None:
    """One who has won today in one guess has the answer for an opener, so that stays hidden."""
    if any(game.day >= today() and game.turns == 1 for game in games):
        return None
    answers = dict(lexicon.history.before(today()).dated)
    return habit_of(games, answers, odds_for(lexicon.guesses, lexicon.english)).opener


def _standing_of(typed: str, table: list[league.Standing]) -> league.Standing:
    by_name = {standing.name: standing for standing in table}
    if name := name_among(typed, by_name):
        return by_name[name]
    others = f"; {listed(map(quoted, list(by_name)[:10]))} have" if table else ""
    raise WordleError(f"{quoted(typed)} has no game here{others}", "--versus")
