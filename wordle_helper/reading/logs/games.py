"""The games in a log of any format, and whose each is."""

from collections import defaultdict
from typing import NamedTuple

from ...errors import WordleError
from ...rules.days import Day
from ...waiting import Heartbeat, unwatched
from ...wording import counted, listed, name_among, quoted
from ..clues.diary import Fault, read_diary, read_messages
from ..documents import Document, Picture, parse
from ..notation import Notation
from ..record import EXPORT_TITLE, Record
from . import apps
from .sheets import columns_left_out, find_sheet, read_sheet

_LAYOUTS = f"The layouts that are known: {', '.join(apps.KNOWN)}, and score sheets with a header"
_CLASHES = 2  # Two different shares on so many days show that a text has several players.


class Log(NamedTuple):
    name: str
    games: list[Record]
    faults: list[Fault]
    notices: tuple[str, ...] = ()
    is_personal: bool = False  # Whether its format shows that a game with no name is the user's.

    @property
    def senders(self) -> list[str]:
        named = [*(game.sender for game in self.games), *(fault.sender for fault in self.faults)]
        return list(dict.fromkeys(filter(None, named)))

    def unknown_layout(self, cause: str) -> WordleError:
        return WordleError(f"{cause}. {_LAYOUTS}", self.name)

    def player(self, wanted: str | None) -> str:
        """The sender whose games are the user's. Empty if the log names nobody."""
        senders = self.senders
        names = listed(map(quoted, senders[:10])) if senders else ""
        if wanted is not None and not senders:
            raise self.unknown_layout("no sender is named in it, so --player can pick no games")
        if wanted is not None:
            if found := name_among(wanted, senders):
                return found
            raise WordleError(f"{quoted(wanted)} sent no game; {names} did", self.name)
        if len(senders) > 1:
            advice = "pick one with --player NAME, or keep them all with --friends"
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
        skipped = f"skipped {counted(len(nameless), 'game')} with no sender, or forwarded"
        return self._replace(
            games=[game for game in self.games if game.sender],
            faults=[fault for fault in self.faults if fault.sender],
            notices=(*self.notices, *(f"{game.place}: {skipped}" for game in nameless[:1])),
        )


def read_log(source: Document, notation: Notation, heartbeat: Heartbeat = unwatched) -> Log:
    if isinstance(source, Picture):
        return Log(source.name, [parse(source, notation)], [])
    is_export = source.head.startswith(EXPORT_TITLE)
    if not (is_export or apps.table_of_messages(source)) and (sheet := find_sheet(source)):
        notices = (*source.notices, *columns_left_out(sheet, source))
        return Log(source.name, read_sheet(sheet, source), [], notices, is_personal=True)
    if not is_export and (chat := apps.chat_in(source)):
        log = Log(source.name, *read_messages(chat, source, notation, heartbeat))
        return (
            log.without_the_nameless() if log.senders and apps.names_every_sender(source) else log
        )
    return Log(source.name, *read_diary(source, notation, heartbeat), is_personal=is_export)
