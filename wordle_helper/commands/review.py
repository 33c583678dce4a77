"""`review`: rate a finished game, or many."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from click import option

from ..app import Home, grading, keeping, reviews, told
from ..app.operands import are_words, documents_in, each_file, piped
from ..app.options import Clues, Options
from ..app.settling import SettledGame, Settler
from ..app.setup import Setup
from ..coach.rated import Review
from ..errors import BAD_INPUT, WordleError, error_location
from ..reading.documents import Document
from ..system import is_terminal
from ..terminal.progress import Progress
from ..terminal.screen import Screen
from ..terminal.views import habits as habits_view
from ..terminal.views import review as review_view
from . import starting
from .options import (
    CLIPBOARD,
    FILES,
    FRIENDS,
    GAME,
    RATING,
    command,
    game_options,
    on_or_off,
    several,
    switch,
)
from .output import notify, print_json
from .review_json import many_reviews_json, review_json
from .values import whole


@command(
    FILES,
    several("--answer", metavar="WORD", help="the answer, if the game was lost"),
    switch("--each", help="take each file as a game of its own"),
    option("--last", metavar="N", type=whole(1), help="the journal's last N games, and habits"),
    switch("--all", "in_full", help="add every turn's groups, the helper's game and the share"),
    on_or_off("spoilers", help="among several games, name today's answer or not"),
    CLIPBOARD,
    FRIENDS,
    *GAME,
    option("--top", metavar="N", type=whole(0), help="any N shows the figures"),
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
    in_full: bool,
    **flags: Any,
) -> int:
    """Say what went well in a finished game, and what did not.

    Give your guesses, as in "review stare doily grill", or a FILE. With neither, --date or --puzzle
    takes that day's game from your journal.
    """
    options = game_options(flags, starting.remembered(as_json))
    if last and (files or clipboard or each or answer or options.day is not None):
        raise WordleError("it takes its games from the journal, so name no other", "--last")
    if each or any(map(os.path.isdir, files)):
        return _review_files(home, options, files, answer, friends, as_json, in_full)
    words = files if are_words(files) and not clipboard else ()
    documents = [] if last or words else _documents(files, clipboard)
    if words or documents:
        setup = starting.load(home, options, Clues(documents), words[:1] or answer, bool(friends))
        with error_location("review"):
            games = [_given(setup, words, documents, answer, may_ask=not as_json)]
    elif last or options.day is not None:
        setup = starting.load(home, options, for_wordle=True)
        if not (as_json or answer):
            _offer_to_fill_in(setup, last)
        with starting.with_ways_to_add_games("review"):
            games = reviews.from_the_journal(setup, options.day, last or 0, answer)
        notify(reviews.left_out_games_notices(setup, last) if last else [])
    else:
        cause = "give a game's words or its file, its day in your journal with --date, or --last N"
        raise WordleError(cause, "review")
    notify(setup.lexicon.notices)
    with_grids = [_with_grids(setup, game, friends) for game in games]
    if last or games[1:]:
        return _review_many(setup, with_grids, [], as_json, in_full)
    rated = _review_one(setup, with_grids[0], as_json, in_full)
    try:
        if (words or documents) and not as_json:
            _offer_to_keep(setup, games[0])
    finally:
        grading.grade(setup, [(with_grids[0], rated)])
    return 0


def _offer_to_fill_in(setup: Setup, last: int | None) -> None:
    """At a terminal, ask for the words that the journal's games lack."""
    if not starting.can_ask():
        return
    from ..app.missing_words import games_without_words  # It needs NumPy.

    games = games_without_words(setup, last)
    if games and (console := starting.console_for_questions()):
        from ..terminal.missing_words import fill_in  # The terminal's modules take 30 ms.

        fill_in(console, setup, games)


def _offer_to_keep(setup: Setup, game: SettledGame) -> None:
    offer = keeping.offer_after_review(setup, game) if starting.can_ask() else None
    if offer and (console := starting.console_for_questions()):
        from ..terminal.keeping import offer_to_keep  # The terminal's modules take 30 ms.

        with suppress(EOFError):
            offer_to_keep(console, offer)


def _documents(files: Sequence[str], clipboard: bool) -> list[Document]:
    if files or clipboard:
        return documents_in(files, clipboard)
    return [] if sys.stdin is None or is_terminal(sys.stdin) else piped()


def _given(
    setup: Setup,
    words: Sequence[str],
    documents: Sequence[Document],
    answer: Sequence[str],
    may_ask: bool,
) -> SettledGame:
    """The game of the words or of the files. A terminal asks for what they leave open."""
    if words:
        given = told.in_words(setup, words, answer)
    else:
        given = told.in_documents(setup, documents, answer, starting.completed)
    settler = Settler(setup.lexicon)
    has_questions = may_ask and not isinstance(settler.settle(given), SettledGame)
    if has_questions and (console := starting.console_for_questions()):
        from ..terminal.settling import settle  # The terminal's modules take 30 ms.

        with suppress(EOFError):
            return settle(settler, given, console.ask, console.say)
    settled = settler.without_asking(given)
    reviews.check_can_be_reviewed(setup, settled)
    return settled


def _with_grids(setup: Setup, game: SettledGame, friends: Sequence[str]) -> SettledGame:
    state, notices = starting.with_friends(setup, game.state, friends)
    return game._replace(state=state, notices=(*game.notices, *notices))


def _review_one(setup: Setup, game: SettledGame, as_json: bool, in_full: bool) -> Review:
    notify(game.notices)
    with Progress("Reviewing"):
        rated = reviews.review_game(setup, game, adds_the_helper=in_full or as_json)
    if as_json:
        print_json(review_json(setup, game, rated))
    else:
        screen = Screen.of(setup)
        screen.show(
            review_view.review(
                screen, rated, game.state.given_day, setup.preferences.as_figures, in_full
            )
        )
    return rated


def _review_files(
    home: Home,
    options: Options,
    paths: Sequence[str],
    answer: Sequence[str],
    friends: Sequence[str],
    as_json: bool,
    in_full: bool,
) -> int:
    """Review each file by itself. One that fails is named, and the others are still reviewed."""
    documents, failures = each_file(paths)
    if not (documents or failures):
        raise WordleError("there is no file to review", ", ".join(paths) or "--each")
    setup, games = starting.load(home, options, Clues(documents), answer, bool(friends)), []
    notify(setup.lexicon.notices)
    for document in documents:
        try:
            games.append(
                _with_grids(setup, _given(setup, (), [document], answer, may_ask=False), friends)
            )
        except WordleError as error:
            failures.append(error.with_flags())
    return _review_many(setup, games, failures, as_json, in_full)


def _review_many(
    setup: Setup, games: list[SettledGame], unread: list[str], as_json: bool, in_full: bool
) -> int:
    with Progress("Reviewing", len(games)) as progress:
        many = grading.review_many(setup, games, progress.advance, adds_the_helper=in_full)
    failures = unread + many.failures
    notify([*(notice for game, _ in many.rated for notice in game.notices), *failures])
    if many.rated and as_json:
        print_json(many_reviews_json(setup, many) | {"warnings": failures})
    elif many.rated:
        screen = Screen.of(setup)
        screen.show(habits_view.many(screen, setup, many, in_full))
        if many.summary.habits and setup.lexicon.is_wordles:
            screen.show(screen.wrap("wordle-helper play --practice takes you back to such turns."))
    return BAD_INPUT if failures else 0
