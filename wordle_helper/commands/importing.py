"""`import`: add games to the journal, or keep them as friends'."""

from ..errors import WordleError, error_location
from ..home import imports
from ..home.friends import FriendGame
from ..home.played import Played, played
from ..reading.logs.games import Log
from ..reading.record import Record
from ..wording import counted
from ..words.loading import Lists, load_lexicon
from . import logs
from .output import notify, print_json
from .request import Request


def run(request: Request) -> int:
    """Every file is read before any game is added, so that a refusal adds nothing."""
    if not request.clues.files and not request.clues.clipboard:
        raise WordleError("name the files to import; - is standard input", "import")
    notation, notices = load_lexicon(Lists(wordles_past=False)).notation, list[str]()
    games: list[Played] = []
    others: list[FriendGame] = []
    for log in logs.read_logs(request.clues.files, notation, request.clues.clipboard):
        own, theirs, remarks = _sorted_out(log, request.player, request.as_friends)
        others, notices = others + theirs, notices + remarks
        for record in own:
            notices += record.notices
            if any(record.moves) or record.result:
                with error_location(record.place):
                    games.append(played(record))
            else:
                notices.append(f"{record.place}: no game in it")
    undated = sum(game.day is None for game in games)
    if request.clues.day is not None and undated > 1:
        raise WordleError(f"it names one day, but {undated} games lack theirs", "--date")
    if request.clues.day is None and undated:
        count = counted(undated, "game has", "games have")
        notices.append(
            f"{count} no day, and so no place in a streak: --date or a line 'date:' gives one"
        )
    added, known, clashes = imports.add(games, others, request.clues.day)
    notify([*notices, *clashes])
    if request.json:
        print_json({"added": added, "known": known, "warnings": [*notices, *clashes]})
    else:
        print(f"Added {counted(added, 'game')}; {known:,} already known.")
    return 0


def _sorted_out(
    log: Log, wanted: str | None, as_friends: bool
) -> tuple[list[Record], list[FriendGame], list[str]]:
    """The user's own games, those to keep as friends', and notices."""
    in_export = any(record.friend for record in log.games)
    if as_friends and not (log.senders or in_export):
        raise log.unknown_layout("it names no sender of a Wordle game")
    if as_friends and wanted is None and not in_export:
        return [], *logs.everyones_games(log)
    player = log.player(wanted)
    log = log if wanted is None else log.without_the_nameless()
    for sender, error in log.faults:
        if sender in ("", player):
            raise error
    own = [game for game in log.games if game.sender in ("", player) and not game.friend]
    if as_friends or in_export:
        return own, *logs.everyones_games(log._replace(is_personal=True), but=player)
    return own, [], list(log.notices)
