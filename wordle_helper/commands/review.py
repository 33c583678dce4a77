"""`review`: rate a finished game, or many."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from statistics import mean

from ..advice import Heartbeat, Settings, parallel
from ..advice.review import RatedTurn, Review, review
from ..errors import WordleError, error_location
from ..home import journal
from ..home.played import played
from ..home.preferences import Preferences
from ..reading.documents import Document, read_document
from ..reading.marks import fields
from ..reading.notation import NOT_SHOWN
from ..reading.record import Record
from ..rules.alphabet import Alphabet
from ..rules.days import date_of, today
from ..system import is_terminal
from ..terminal.layout import plain, table
from ..terminal.progress import Progress
from ..terminal.screen import Screen
from ..terminal.views import review as review_view
from ..wording import counted, printable
from ..words.lexicon import Lexicon
from ..words.loading import Lists, language_of
from . import inputs
from .inputs import Inputs
from .output import Json, game_json, notify, print_json
from .request import Request

Job = tuple[Inputs, list[str | None]]  # A game, and each board's answer where it is known.


def run(request: Request) -> int:
    if (
        not request.clues.files
        and not request.clues.clipboard
        and (sys.stdin is None or is_terminal(sys.stdin))
    ):
        raise WordleError("name the clue file, share or picture of a finished game", "review")
    preferred = inputs.preferences(request, for_a_player=request.is_watched)
    clues = request.clues
    if request.each or any(map(os.path.isdir, clues.files)):
        return _run_each(request, preferred)
    found = inputs.read_documents(
        clues if clues.files or clues.clipboard else clues._replace(files=["-"])
    )
    lexicon = inputs.load_lists(request.lists, found, words=request.answer)
    notify(lexicon.notices)
    job = _job(request, preferred, lexicon, found)
    notify(job[0].notices)
    with Progress("Reviewing") as progress, error_location(", ".join(d.name for d in found)):
        rated = _rate(
            lexicon, inputs.settings(request, preferred, lexicon.notation), job, progress.beat
        )
    _remember([(job[0], rated)], request.lists)
    if request.json:
        print_json(_json(job[0], rated, lexicon))
    else:
        screen = Screen.detect(lexicon.alphabet, preferred)
        screen.show(review_view.review(screen, rated, job[0].day))
        notify(_day_assumed([job[0]]))
    return 0


def _job(request: Request, preferred: Preferences, lexicon: Lexicon, found: list[Document]) -> Job:
    with error_location("--answer"):
        named = [
            lexicon.notation.word(w) for text in request.answer for w in fields(text) or [text]
        ]
    only = named[-1] if named and request.clues.rules.get("boards", 1) == 1 else None
    loaded = inputs.read_game(request.clues, lexicon, found, preferred.rules, only)
    game, named = loaded.game, named or [*filter(None, [loaded.answer])]
    with error_location(", ".join(document.name for document in found)):
        inputs.check_exact(request, game)
        if game.rules.boards == 1 and game.turns and not game.won and not named:
            raise WordleError("no row is all green: if the game was lost, add --answer WORD")
        answers = game.answers(named[-1:] if game.rules.boards == 1 else named)
        if answers is None:
            unsolved = counted(len(game.unsolved), "unsolved board")
            raise WordleError(f"--answer takes a word for each of the {unsolved}")
    return inputs.with_grids(request, loaded), answers


def _rate(lexicon: Lexicon, settings: Settings, job: Job, heartbeat: Heartbeat) -> Review:
    loaded, answers = job
    dictionary = lexicon.for_review(loaded.game.rules, loaded.day, answers[0])
    dictionary = loaded.with_friends(dictionary).dictionary
    return review(loaded.game, dictionary, answers, settings._replace(openers=()), heartbeat)


def _rate_or_fail(
    lexicon: Lexicon, settings: Settings, job: Job, heartbeat: Heartbeat
) -> Review | str:
    try:
        return _rate(lexicon, settings, job, heartbeat)
    except WordleError as error:
        return error.cause


def _run_each(request: Request, preferred: Preferences) -> int:
    """A file that cannot be reviewed is named, and the others are still reviewed."""
    failures: list[str] = []
    found: list[Document] = []
    for path in _paths(request.clues.files):
        try:
            found.append(read_document(path))
        except WordleError as error:
            failures.append(str(error))
    lexicon = inputs.load_lists(request.lists, found[:1], words=request.answer)
    notify(lexicon.notices)
    names, jobs = [], []
    for document in found:
        try:
            jobs.append(_job(request, preferred, lexicon, [document]))
            names.append(document.name)
        except WordleError as error:
            failures.append(str(error))
    rated: list[tuple[str, Inputs, Review]] = []
    work = partial(_rate_or_fail, lexicon, inputs.settings(request, preferred, lexicon.notation))
    with Progress("Reviewing", len(jobs)) as progress:
        results = parallel.each(work, jobs, True, progress.beat)
        for name, (loaded, _), result in zip(names, jobs, results, strict=True):
            progress.advance(1)
            if isinstance(result, str):
                failures.append(f"{name}: {result}")
            else:
                rated.append((name, loaded, result))
    notify([*(notice for _, loaded, _ in rated for notice in loaded.notices), *failures])
    if rated:
        _remember([(loaded, result) for _, loaded, result in rated], request.lists)
        _print_each(
            rated,
            failures,
            lexicon,
            None if request.json else Screen.detect(lexicon.alphabet, preferred),
        )
    return 2 if failures else 0


def _paths(operands: Sequence[str]) -> list[str]:
    paths = []
    for operand in operands:
        if os.path.isdir(operand):
            entries = (e.path for e in os.scandir(operand) if e.is_file() and e.name[0] != ".")
            paths += sorted(entries)
        else:
            paths.append(operand)
    if not paths:
        raise WordleError("there is no file to review", ", ".join(operands) or "--each")
    return paths


def _print_each(
    rated: list[tuple[str, Inputs, Review]],
    failures: list[str],
    lexicon: Lexicon,
    screen: Screen | None,
) -> None:
    """With no screen, as JSON."""
    won = sum(result.won for *_, result in rated)
    skill, luck = mean(r.skill for *_, r in rated), mean(r.luck for *_, r in rated)
    if screen is None:
        games = [{"file": name, **_json(loaded, result, lexicon)} for name, loaded, result in rated]
        print_json({"games": games, "won": won, "skill": skill, "luck": luck, "warnings": failures})
        return
    rows = [["Game", "Guesses", "Helper", "Skill", "Luck"]]
    for name, loaded, result in rated:
        screen.show(screen.wrap(name) + review_view.review(screen, result, loaded.day) + plain(""))
        helper = str(len(result.helper.turns)) if result.helper else "?"
        turns = str(len(result.turns)) if result.won else "lost"
        rows.append(
            [
                printable(os.path.basename(name))[-40:],
                turns,
                helper,
                str(result.skill),
                str(result.luck),
            ]
        )
    summary = f"{counted(len(rated), 'game')}, {won:,} won."
    summary += f" On average: skill {skill:.0f}, luck {luck:.0f}."
    screen.show(table(rows) + screen.wrap(summary))
    notify(_day_assumed([loaded for _, loaded, _ in rated]))


def _day_assumed(games: list[Inputs]) -> list[str]:
    """The likelihoods change from day to day, and so may a rating."""
    if not any(
        g.day is None and g.lexicon.has_wordles_past and g.game.rules.boards == 1 for g in games
    ):
        return []
    return [f"With no date, a game is rated as of today, {date_of(today())}: --date gives another."]


def _remember(rated: list[tuple[Inputs, Review]], lists: Lists) -> None:
    """Give their ratings to the games that the journal already holds."""
    with suppress(WordleError):
        if lists.words or lists.answers or language_of(lists) or not journal.games():
            return
        games = []
        for loaded, result in rated:
            if result.game.rules.boards == 1:
                record = Record.of(result.game, loaded.day)
                record = record._replace(
                    answer=result.answers[0], rating=(result.skill, result.luck)
                )
                with suppress(WordleError):
                    games.append(played(record))
        journal.rate(games)


def _json(loaded: Inputs, rated: Review, lexicon: Lexicon) -> Json:
    alphabet = lexicon.alphabet
    answers = [answer and alphabet.spell(answer) for answer in rated.answers]
    return {
        **({"answer": answers[0]} if len(answers) == 1 else {"answers": answers}),
        "won": rated.won,
        "date": None if loaded.day is None else date_of(loaded.day),
        "rated_as_of": date_of(loaded.day_or_today),
        **game_json(rated.game, alphabet),
        "turns": [_turn_json(turn, alphabet) for turn in rated.turns],
        "skill": rated.skill,
        "luck": rated.luck,
        "helper": rated.helper and [alphabet.spell(turn.guess) for turn in rated.helper.turns],
        "share": review_view.share_line(rated, loaded.day),
        "warnings": [*lexicon.notices, *loaded.notices, *rated.notices],
    }


def _turn_json(rated: RatedTurn, alphabet: Alphabet) -> Json:
    figures = {name: value for name, value in rated._asdict().items() if name != "turn"}
    colours = " ".join(colours or NOT_SHOWN for colours in rated.turn.colours)
    spelled = {"guess": alphabet.spell(rated.turn.guess), "colours": colours}
    return {**spelled, **figures, "best": alphabet.spell(rated.best)}
