"""The games in a log of any format, and whose each is."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ...errors import WordleError, error_location, option_named
from ...rules.days import Day
from ...wording import counted, listed, name_among, quoted
from ..clues.diary import DamagedShareError, read_diary, read_messages
from ..columns import NONE_KNOWN, KnownAnswers
from ..documents import Document, Picture, parse
from ..notation import Notation
from ..record import EXPORT_TITLE, Record
from ..tables import is_json, is_surely_json
from ..text import Source
from . import apps
from .left_out import LeftOut
from .posts import games_that_count
from .recap import likely_namesakes
from .score_tables import find_score_table
from .sheet_columns import NONE_GIVEN, GivenColumns
from .sheets import read_sheet

_LAYOUTS = f"The layouts that are known: {', '.join(apps.KNOWN)}, and score sheets with a header"
MAX_PLAYERS = 2000
_CLASHES = 2  # Two different shares on so many days show that a text has several players.


class Log(NamedTuple):
    name: str
    games: list[Record]
    faults: list[WordleError]  # Why some games that have no sender cannot be read.
    notices: tuple[str, ...] = ()
    is_personal: bool = False  # Whether its format shows that a game with no name is the user's.
    is_a_sheet: bool = False
    likely_namesakes: Sequence[tuple[str, str]] = ()  # Two names that seem to be one player's.

    @property
    def senders(self) -> list[str]:
        return list(dict.fromkeys(game.sender for game in self.games if game.sender))

    def unknown_layout(self, cause: str) -> WordleError:
        return WordleError(f"{cause}. {_LAYOUTS}", self.name)

    def with_no_sender(self) -> WordleError:
        """The error for a log in which nobody's game was found, with what was left out of it."""
        causes = ["it names no sender of a Wordle game", *self.notices]
        return self.unknown_layout("; ".join(causes))

    def player(self, wanted: str | None) -> str:
        """The sender whose games are the user's. Empty if the log names nobody."""
        senders = self.senders
        names = listed(map(quoted, senders[:10])) if senders else ""
        if wanted is not None and not senders:
            cause = f"no sender is named in it, so {option_named('player')} can pick no games"
            raise self.unknown_layout(cause)
        if wanted is not None:
            if found := name_among(wanted, senders):
                return found
            raise WordleError(f"{quoted(wanted)} sent no game; {names} did", self.name)
        if len(senders) > 1:
            one, everyone = option_named("player"), option_named("friends")
            advice = f"pick one with {one} NAME, or keep them all with {everyone}"
            raise WordleError(f"{names} sent games: {advice}", self.name)
        if not senders and self.has_several_players():
            raise self.unknown_layout("it has different games for the same days, and no senders")
        return "".join(senders)

    def has_several_players(self) -> bool:
        by_day: dict[Day | None, set[tuple[object, ...]]] = defaultdict(set)
        for game in self.games:
            if game.day is not None and game.result and not game.archive:
                by_day[game.day].add((game.result, *(turn.colours for turn in game.turns)))
        return not self.is_personal and sum(len(games) > 1 for games in by_day.values()) >= _CLASHES

    def without_the_nameless(self) -> "Log":
        nameless = [game for game in self.games if not game.sender]
        places = [game.place for game in nameless]
        places += (error.place for error in self.faults)
        skipped = f"left out {counted(len(places), 'share')}: no sender is named"
        return self._replace(
            games=[game for game in self.games if game.sender],
            faults=[],
            notices=(*self.notices, *(f"{place}: {skipped}" for place in places[:1])),
        )


def check_players(names: Collection[str]) -> None:
    if len(names) > MAX_PLAYERS:
        raise WordleError(f"{len(names):,} players are more than the limit of {MAX_PLAYERS:,}")


def read_log(
    source: Document,
    notation: Notation,
    known: KnownAnswers = NONE_KNOWN,
    given: GivenColumns = NONE_GIVEN,
) -> Log:
    """The games in a file of any format.

    The `known` answers help to check a sheet's columns, and to colour its words. `given` has the
    roles that the player has given to some of those columns.
    """
    if isinstance(source, Picture):
        return Log(source.name, [parse(source, notation)], [])
    if not is_json(source.head):  # JSON may well be one long line.
        source.check_lines()
    is_export = source.head.startswith(EXPORT_TITLE)
    log = None
    if not is_export:
        log = _sheet(source, notation, known, given) or _chat(source, notation)
    if log is None and is_surely_json(source.head):
        raise source.error(
            "no games were found in this JSON. It must be a chat from Telegram, or a list of "
            'records with no other records inside them, such as {"date": "2026-12-24", "Ann": 4}'
        )
    log = log or Log(source.name, *read_diary(source, notation), is_personal=is_export)
    with error_location(source.name):
        check_players(log.senders)
    return log if log.is_personal else _without_damaged_shares(log)


def _without_damaged_shares(log: Log) -> Log:
    """A diary, less the shares that cannot be read, if it has other games."""
    left_out, games = LeftOut(), []
    for game in log.games:
        if game.sender or game.agrees_with_its_grid:  # A chat's shares have been checked.
            games.append(game)
        else:
            left_out.add(game.place, "share", "the score contradicts the grid")
    if not games:
        return log
    for error in log.faults:
        is_a_share = isinstance(error, DamagedShareError)
        left_out.add(error.place, "share", "it cannot be read", is_a_share, error.cause)
    faults = [error for error in log.faults if not isinstance(error, DamagedShareError)]
    return log._replace(games=games, faults=faults, notices=(*log.notices, *left_out.notices))


def _sheet(
    source: Source, notation: Notation, known: KnownAnswers, given: GivenColumns
) -> Log | None:
    table = None if apps.table_of_messages(source) else find_score_table(source, given)
    if table is None:
        return None
    games, notices = read_sheet(table, source, notation, known, given)
    return Log(
        source.name, games, [], (*source.notices, *notices), is_personal=True, is_a_sheet=True
    )


def _chat(source: Source, notation: Notation) -> Log | None:
    left_out = LeftOut()
    chat = apps.chat_in(source, left_out)
    if chat is None:
        return None
    posts, faults, notices = read_messages(chat, source, notation)
    games = games_that_count([post for post in posts if post.game.sender], left_out)
    games += (post.game for post in posts if not post.game.sender)
    damaged = [error for sender, error in faults if sender]
    for error in damaged:
        left_out.add(error.place, "share", "it cannot be read", example=error.cause)
    nameless = [error for sender, error in faults if not sender]
    log = Log(source.name, games, nameless, notices + left_out.notices)
    log = log._replace(likely_namesakes=likely_namesakes([p for p in posts if p.game.sender]))
    if not (log.senders and apps.names_every_sender(source)):
        return log
    named = sum(bool(post.game.sender) for post in posts) + len(damaged)
    if (unnamed := len(posts) + len(faults) - named) > named:
        raise log.unknown_layout(
            f"no sender is named for {unnamed:,} of its {unnamed + named:,} shares"
        )
    return log.without_the_nameless()
