"""`review`: rate a finished game, or many."""

import os
import sys
from collections.abc import Sequence
from typing import Any

import click

from ..app import Home, from_words, reviews
from ..app.operands import are_words, documents_in
from ..app.options import Clues, Options
from ..app.reviews import FinishedGame, NeedsAnswerError
from ..app.setup import Setup
from ..coach.rated import Review
from ..errors import BAD_INPUT, WordleError, error_location
from ..reading.documents import Document, read_document
from ..reading.text import Source
from ..rules.days import date_of, today
from ..system import is_terminal
from ..terminal.progress import Progress
from ..terminal.screen import Screen
from ..terminal.views import habits as habits_view
from ..terminal.views import review as review_view
from . import starting
from .options import CLIPBOARD, FILES, FRIENDS, GAME, RATING, command, game_options, several, switch
from .output import notify, print_json
from .review_json import many_reviews_json, review_json
from .values import whole


@command(
    FILES,
    several("--answer", metavar="WORD", help="the answer, if the game was lost"),
    switch("--each", help="take each file as a game of its own"),
    click.option(
        "--last", metavar="N", type=whole(1), help="the journal's last N games, and habits"
    ),
    CLIPBOARD,
    FRIENDS,
    *GAME,
    click.option("--top", metavar="N", type=whole(0), help="any N shows the figures"),
    *RATING,
)
def review(
    home: Home,
    files: Sequence[str],
    answer: Sequence[str],
    each: bool,
    last: int | None,
    clipboard: bool,
    friends: Sequence[str],
    as_json: bool,
    **shared: Any,
) -> int:
    """Say what went well in a finished game, and what did not.

    Give your guesses, as in "review stare doily grill", or a FILE. With neither, --date or --puzzle
    takes that day's game from your journal.
    """
    options = game_options(starting.remembered(as_json), **shared)
    if last and (files or clipboard or each or answer or options.day is not None):
        raise WordleError("it takes its games from the journal, so name no other", "--last")
    if each or any(map(os.path.isdir, files)):
        return _review_files(home, options, _paths(files), answer, friends, as_json)
    if are_words(files) and not clipboard:
        _review_words(home, options, files, answer, friends, as_json)
        return 0
    found = [] if last else _documents(files, clipboard)
    if found:
        setup = starting.load(home, options, Clues(found), answer, bool(friends))
        games = [_finished(setup, found, answer, friends)]
    elif last or options.day is not None:
        setup = starting.load(home, options, for_wordle=True)
        games = _journals_games(setup, last, answer, friends)
    else:
        cause = "give a game's words or its file, its day in your journal with --date, or --last N"
        raise WordleError(cause, "review")
    notify(setup.lexicon.notices)
    if last or games[1:]:
        return _review_many(setup, games, [], as_json)
    _review_one(setup, games[0], as_json)
    return 0


def _documents(files: Sequence[str], clipboard: bool) -> list[Document]:
    """Those that are named; or else standard input, if anything is piped to it."""
    if files or clipboard:
        return documents_in(files, clipboard)
    if sys.stdin is None or is_terminal(sys.stdin):
        return []
    piped = read_document("-")
    return [] if isinstance(piped, Source) and not piped.text.strip() else [piped]


def _journals_games(
    setup: Setup, last: int | None, answer: Sequence[str], friends: Sequence[str]
) -> list[FinishedGame]:
    with starting.with_ways_to_add_games("review"):
        games = reviews.from_the_journal(setup, setup.options.day, last or 0)
    named = reviews.named_answers(setup, answer)
    return [
        game._replace(
            state=starting.with_friends(setup, game.state, friends)[0],
            answers=reviews.answers_of(game.state, [], named) if named else game.answers,
        )
        for game in games
    ]


def _finished(
    setup: Setup, found: list[Document], answer: Sequence[str], friends: Sequence[str]
) -> FinishedGame:
    try:
        game = reviews.from_documents(setup, found, answer, starting.completed)
    except NeedsAnswerError as error:
        advice = "if the game was lost, add --answer WORD"
        raise WordleError(f"{error.cause}: {advice}", error.place) from None
    state, remarks = starting.with_friends(setup, game.state, friends)
    return game._replace(state=state, notices=(*game.notices, *remarks))


def _review_words(
    home: Home,
    options: Options,
    texts: Sequence[str],
    answer: Sequence[str],
    friends: Sequence[str],
    as_json: bool,
) -> None:
    setup = starting.load(home, options, words=texts[:1], for_wordle=bool(friends))
    notify(setup.lexicon.notices)
    with error_location("review"):
        game = from_words.finished_game(setup, texts, reviews.named_answers(setup, answer))
    state, remarks = starting.with_friends(setup, game.state, friends)
    rated = _review_one(setup, game._replace(state=state, notices=tuple(remarks)), as_json)
    offer = None if as_json else from_words.offer_to_keep(setup, game, rated)
    if offer and (console := starting.console_for_questions()):
        from ..terminal.keeping import offer_to_keep  # The terminal's modules take 30 ms.

        offer_to_keep(console, offer)


def _review_one(setup: Setup, game: FinishedGame, as_json: bool) -> Review:
    notify(game.notices)
    with Progress("Reviewing"):
        rated = reviews.review_game(setup, game)
    reviews.keep_ratings(setup, [(game, rated)])
    if as_json:
        print_json(review_json(setup, game, rated))
    else:
        screen = Screen.of(setup)
        screen.show(
            review_view.review(screen, rated, game.state.given_day, setup.preferences.as_figures)
        )
        _say_if_undated(setup, [game])
    return rated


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


def _review_files(
    home: Home,
    options: Options,
    paths: list[str],
    answer: Sequence[str],
    friends: Sequence[str],
    as_json: bool,
) -> int:
    """Review each file by itself. One that fails is named, and the others are still reviewed."""
    failures: list[str] = []
    found, games = [], []
    for path in paths:
        try:
            found.append(read_document(path))
        except WordleError as error:
            failures.append(str(error))
    setup = starting.load(home, options, Clues(found), answer, bool(friends))
    notify(setup.lexicon.notices)
    for document in found:
        try:
            games.append(_finished(setup, [document], answer, friends))
        except WordleError as error:
            failures.append(str(error))
    return _review_many(setup, games, failures, as_json)


def _review_many(setup: Setup, games: list[FinishedGame], unread: list[str], as_json: bool) -> int:
    with Progress("Reviewing", len(games)) as progress:
        many = reviews.review_many(setup, games, progress.advance)
    failures = unread + many.failures
    notify([*(notice for game, _ in many.rated for notice in game.notices), *failures])
    if many.rated and as_json:
        print_json(many_reviews_json(setup, many) | {"warnings": failures})
    elif many.rated:
        screen = Screen.of(setup)
        screen.show(habits_view.many(screen, many, setup.preferences.as_figures))
        if many.summary.habits and setup.lexicon.is_wordles:
            screen.show(screen.wrap("wordle-helper play --practice takes you back to such a turn."))
        _say_if_undated(setup, [game for game, _ in many.rated])
    return BAD_INPUT if failures else 0


def _say_if_undated(setup: Setup, games: list[FinishedGame]) -> None:
    if any(reviews.is_rated_as_of_today(setup, game.state) for game in games):
        now = date_of(today())
        notify([f"With no date, a game is rated as of today, {now}: --date gives another."])
