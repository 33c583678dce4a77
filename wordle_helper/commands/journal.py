"""`import`, `export` and `stats`: the player's games."""

from argparse import Namespace
from collections.abc import Iterator

from ..errors import WordleError, error_location
from ..home import journal
from ..home.journal import Played
from ..insight.stats import sum_up
from ..reading import documents
from ..reading.clues.diary import read_games
from ..reading.documents import Document
from ..reading.notation import Notation
from ..reading.text import MAX_LIST_BYTES, Source
from ..rules.alphabet import Alphabet
from ..terminal.progress import Progress
from ..terminal.screen import Screen
from ..terminal.views import stats as stats_view
from ..wording import counted
from ..words.loading import Lists, load_lexicon
from . import inputs
from .asking import ask_for_words
from .output import notify, print_json


def run_import(options: Namespace) -> int:
    """Every file is read before any game is added, so that a refusal adds nothing."""
    if not options.files and not options.clipboard:
        raise WordleError("name the files to import; - is standard input", "import")
    notation, notices = load_lexicon(Lists(wordles_past=False)).notation, list[str]()
    found = [documents.read_document(path, MAX_LIST_BYTES) for path in options.files]
    found += inputs.read_documents(options, [])
    games: list[Played] = []
    with Progress("Reading") as progress:
        for document in found:
            for game in _games(document, notation, options.player, notices):
                games.append(game)
                progress.beat()
    undated = [index for index, game in enumerate(games) if game.day is None]
    if options.day is not None and len(undated) > 1:
        raise WordleError(f"it names one day, but {len(undated)} games lack theirs", "--date")
    if options.day is not None and undated:
        games[undated[0]] = games[undated[0]]._replace(day=options.day)
    elif undated:
        count = counted(len(undated), "game has", "games have")
        notices.append(
            f"{count} no day, and so no place in a streak: --date or a line 'date:' gives one"
        )
    added, known, clashes = journal.add(games) if games else (0, 0, [])
    notify([*notices, *clashes])
    if options.json:
        print_json({"added": added, "known": known, "warnings": [*notices, *clashes]})
    else:
        print(f"Added {counted(added, 'game')}; {known:,} already known.")
    return 0


def _games(
    document: Document, notation: Notation, player: str | None, notices: list[str]
) -> Iterator[Played]:
    if isinstance(document, Source):
        parts = read_games(document, notation, player, notices)
    else:
        parsed = documents.parse(document, notation)
        notices += parsed.notices
        if (unsure := parsed.unsure) and not ask_for_words(parsed, notation):
            raise unsure
        parts = iter([(document.name, parsed)])
    for place, parsed in parts:
        with error_location(place):
            if (parsed.boards or 1) > 1:
                raise WordleError("the journal keeps only Wordle, and this game has several boards")
            if any(parsed.moves) or parsed.result:
                yield journal.played(parsed)
            else:
                notices.append(f"{place}: no game in it")


def run_export(options: Namespace) -> int:
    texts = ["# wordle-helper journal", *map(journal.as_text, journal.games())]
    print("\n\n".join(texts))
    return 0


def run_stats(options: Namespace) -> int:
    stats = sum_up(journal.games(), inputs.day_of(options))
    if options.json:
        print_json(stats._asdict())
    else:
        screen = Screen.detect(Alphabet(), high_contrast=False)
        screen.show(stats_view.stats(screen, stats))
    return 0
