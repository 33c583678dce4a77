"""`import`, `export` and `stats`: the player's games."""

from collections.abc import Callable

from ..errors import WordleError, error_location
from ..home import friends, imports, journal
from ..home.friends import FriendGame
from ..home.played import Played, played
from ..insight.stats import sum_up
from ..reading import documents
from ..reading.clues.diary import Diary, read_diary
from ..reading.documents import Document
from ..reading.notation import Notation
from ..reading.text import MAX_LIST_BYTES, Source
from ..reading.writing import as_text
from ..rules.alphabet import Alphabet
from ..terminal.progress import Progress
from ..terminal.screen import Screen
from ..terminal.views import stats as stats_view
from ..wording import counted, listed, quoted
from ..words.loading import Lists, load_lexicon
from .asking import completed
from .output import notify, print_json
from .request import Request


def run_import(request: Request) -> int:
    """Every file is read before any game is added, so that a refusal adds nothing."""
    if not request.clues.files and not request.clues.clipboard:
        raise WordleError("name the files to import; - is standard input", "import")
    notation, notices = load_lexicon(Lists(wordles_past=False)).notation, list[str]()
    found = [documents.read_document(path, MAX_LIST_BYTES) for path in request.clues.files]
    found += [documents.from_clipboard()] if request.clues.clipboard else []
    games: list[Played] = []
    others: list[FriendGame] = []
    with Progress("Reading") as progress:
        for document in found:
            diary = _players_games(
                _read(document, notation, progress.beat), request.player, document.name
            )
            notices += diary.notices
            for record in diary.games:
                notices += record.notices
                if record.friend and record.day is not None and record.result:
                    others.append(FriendGame.of(record.friend, record.day, record))
                elif any(record.moves) or record.result:
                    with error_location(record.place):
                        games.append(played(record))
                else:
                    notices.append(f"{record.place}: no game in it")
    undated = [index for index, game in enumerate(games) if game.day is None]
    if request.clues.day is not None and len(undated) > 1:
        raise WordleError(f"it names one day, but {len(undated)} games lack theirs", "--date")
    if request.clues.day is None and undated:
        count = counted(len(undated), "game has", "games have")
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


def _read(document: Document, notation: Notation, heartbeat: Callable[[], None]) -> Diary:
    if isinstance(document, Source):
        return read_diary(document, notation, heartbeat)
    return Diary([completed(documents.parse(document, notation), notation)], [])


def _players_games(diary: Diary, player: str | None, place: str) -> Diary:
    senders = [*(game.sender for game in diary.games), *(fault.sender for fault in diary.faults)]
    senders = list(dict.fromkeys(filter(None, senders)))
    names = listed(map(quoted, senders[:10])) if senders else ""
    if player is None and len(senders) > 1:
        raise WordleError(f"{names} sent games: pick one with --player NAME", place)
    if player is not None and not senders:
        raise WordleError("no sender is named in it, so --player cannot pick one's games", place)
    if player is not None:
        wanted = player.strip()
        senders = [n for n in senders if n == wanted] or [
            n for n in senders if n.casefold() == wanted.casefold()
        ]
        if not senders:
            raise WordleError(f"{quoted(player)} sent no game; {names} did", place)
    for sender, error in diary.faults:
        if sender in ("", *senders[:1]):
            raise error
    return diary._replace(games=[g for g in diary.games if g.sender in ("", *senders[:1])])


def run_export(request: Request) -> int:
    stored: list[Played | FriendGame] = [*journal.games(), *friends.games()]
    games = (as_text(game.record()) for game in stored)
    print("\n".join(["# wordle-helper journal\n", *games]), end="")
    return 0


def run_stats(request: Request) -> int:
    stats = sum_up(journal.games(), request.clues.day_or_today)
    if request.json:
        print_json(stats._asdict())
    else:
        screen = Screen.detect(Alphabet())
        screen.show(stats_view.stats(screen, stats))
    return 0
