"""Import many games at once, either into the journal or as friends' games."""

from collections.abc import Sequence
from contextlib import suppress

from ..errors import Option, StoreError, WordleError, error_location
from ..home import Home, answers, imports
from ..home.journal import Added
from ..reading.logs.games import Log
from ..reading.notation import Notation
from ..reading.record import Record
from ..rules.days import Day
from ..rules.finished import FriendGame, JournalGame
from ..wording import counted
from ..words.loading import wordles_words
from . import told
from .keeping import journal_game, wrong_day_notice
from .logs import everyones_games, namesake_notices
from .settling import Settler


def wordles_notation() -> Notation:
    """Return Wordle's own notation, since the home stores only games of Wordle itself."""
    return wordles_words().notation


def import_games(
    home: Home, logs: Sequence[Log], player: str | None, as_friends: bool, day: Day | None
) -> Added:
    """Import the logs' games, so that either all are added or none is.

    `player` is the user's name in the logs. `day` is the day to give a game that has no date.
    """
    games: list[JournalGame] = []
    others: list[FriendGame] = []
    notices: list[str] = []
    settler = _settler(home)
    for log in logs:
        own, theirs, remarks = _split_own_and_friends(log, player, as_friends)
        others, notices = others + theirs, notices + remarks
        notices += namesake_notices(log.likely_namesakes if as_friends else ())
        for record in own:
            notices += record.notices
            if any(record.moves) or record.result:
                with error_location(record.place):
                    games.append(_as_journal_game(settler, record))
            else:
                notices.append(f"{record.place}: no game in it")
    notices += _on_undated(sum(game.day is None for game in games), day)
    on_record = answers.on_record(home)
    dated = (game._replace(day=day) if game.day is None else game for game in games)
    doubts = list(filter(None, (wrong_day_notice(game, on_record) for game in dated)))
    more = f"; so may those of {counted(len(doubts) - 1, 'more game')}" if doubts[1:] else ""
    notices += (doubt + more for doubt in doubts[:1])
    added = imports.add(home, games, others, day)
    return added._replace(notices=notices + added.notices)


def _settler(home: Home) -> Settler:
    lexicon = wordles_words()
    with suppress(StoreError):  # The error is reported later, when the games are added.
        lexicon = lexicon.with_answers(answers.by_day(home).items())
    return Settler(lexicon._replace(has_wordles_past=True), dates_by_answer=False)


def _as_journal_game(settler: Settler, record: Record) -> JournalGame:
    """The record's game, with any rating that an export gave it."""
    game = journal_game(settler.without_asking(told.in_a_record(record)))
    if (
        record.rating
        and record.rating.costs
        and not (game.is_whole and len(record.rating.costs) == game.turns)
    ):
        raise WordleError("its rating needs one cost for each of its rows: remove the rating line")
    return game.with_rating(record.rating)


def _on_undated(undated: int, day: Day | None) -> list[str]:
    if day is not None and undated > 1:
        raise WordleError(f"it names one day, but {undated} games lack theirs", Option("date"))
    if day is not None or not undated:
        return []
    count = counted(undated, "game has", "games have")
    return [f"{count} no day, and so no place in a streak: a line 'date:' gives one"]


def _split_own_and_friends(
    log: Log, wanted: str | None, as_friends: bool
) -> tuple[list[Record], list[FriendGame], list[str]]:
    """Split a log into the user's own games and friends' games. Also returns any notices."""
    in_export = any(record.friend for record in log.games)
    if as_friends and not (log.senders or in_export):
        raise log.with_no_sender()
    if as_friends and wanted is None and not in_export:
        return [], *everyones_games(log)
    player = log.player(wanted)
    log = log if wanted is None else log.without_the_nameless()
    if log.faults:
        raise log.faults[0]
    own = [game for game in log.games if game.sender in ("", player) and not game.friend]
    if as_friends or in_export:
        return own, *everyones_games(log._replace(is_personal=True), but=player)
    return own, [], list(log.notices)
