"""Many games added to the home at once: to the journal, or as friends'."""

from collections.abc import Sequence

from ..errors import Option, WordleError, error_location
from ..home import Home, imports
from ..home.journal import Added
from ..home.played import journal_game
from ..reading.logs.games import Log
from ..reading.notation import Notation
from ..reading.record import Record, StatedResult
from ..rounds.recognising import account_of
from ..rules.days import Day
from ..rules.finished import FriendGame, JournalGame
from ..rules.game import Game
from ..wording import counted
from ..words.loading import wordles_words
from .logs import everyones_games


def wordles_notation() -> Notation:
    """How to read the games that the home keeps, which are Wordle's."""
    return wordles_words().notation


def import_games(
    home: Home, logs: Sequence[Log], player: str | None, as_friends: bool, day: Day | None
) -> Added:
    """Add all the logs' games, or none. `player` is the user's name in them.

    `day` is for a game that has none.
    """
    games: list[JournalGame] = []
    others: list[FriendGame] = []
    notices: list[str] = []
    for log in logs:
        own, theirs, remarks = _sorted_out(log, player, as_friends)
        others, notices = others + theirs, notices + remarks
        for record in own:
            notices += record.notices
            if any(record.moves) or record.result:
                with error_location(record.place):
                    games.append(journal_game(_with_its_result(record)))
            else:
                notices.append(f"{record.place}: no game in it")
    notices += _on_undated(sum(game.day is None for game in games), day)
    added = imports.add(home, games, others, day)
    return added._replace(notices=notices + added.notices)


def _with_its_result(record: Record) -> Record:
    """The record with its result, if its rows alone do not show how many guesses it took."""
    if record.result or record.rules.get("boards", 1) > 1:
        return record
    if not (record.letter_clues or record.counted):
        return record
    game = Game(record.settled_rules(), record.moves, record.counted)
    account = account_of(game, wordles_words().on(record.day or 0), record.answer)
    if game.won and account.guesses_made is None:
        raise WordleError(
            "its letters do not show how many guesses it took: add a line such as "
            f"'result: won in {min(account.fewest, game.rules.max_guesses)}'"
        )
    if account.is_whole or not (game.won or account.fewest >= game.rules.max_guesses):
        return record._replace(moves=game.turns)
    result = StatedResult(account.fewest if game.won else game.rules.max_guesses, game.won)
    moves = record.moves if record.letter_clues else ()
    return record._replace(result=result, moves=moves, answer=record.answer or game.board.answer)


def _on_undated(undated: int, day: Day | None) -> list[str]:
    if day is not None and undated > 1:
        raise WordleError(f"it names one day, but {undated} games lack theirs", Option("date"))
    if day is not None or not undated:
        return []
    count = counted(undated, "game has", "games have")
    return [f"{count} no day, and so no place in a streak: a line 'date:' gives one"]


def _sorted_out(
    log: Log, wanted: str | None, as_friends: bool
) -> tuple[list[Record], list[FriendGame], list[str]]:
    """The user's own games, those to keep as friends', and notices."""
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
