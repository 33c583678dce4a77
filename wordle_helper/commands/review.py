"""`review`: rate a finished game, or many."""

import os
import sys
from collections.abc import Sequence
from statistics import mean
from typing import Any

from ..advice.review import RatedTurn, Review
from ..app import Home, reviews
from ..app.options import Clues, Options
from ..app.reviews import FinishedGame, NeedsAnswerError
from ..app.setup import Setup
from ..app.state import read_record, starting_state
from ..errors import WordleError, error_location
from ..reading.documents import Document, read_document
from ..reading.notation import NOT_SHOWN
from ..rules.alphabet import Alphabet
from ..rules.days import date_of, today
from ..system import is_terminal
from ..terminal.layout import plain
from ..terminal.progress import Progress
from ..terminal.screen import Screen
from ..terminal.views import review as review_view
from . import opening
from .arguments import documents_in
from .options import CLIPBOARD, FILES, FRIENDS, GAME, RATING, command, game_options, several, switch
from .output import Json, game_json, notify, print_json

Rated = tuple[FinishedGame, Review]


@command(
    FILES,
    several("--answer", metavar="WORD", help="the answer, if the game was lost"),
    switch("--each", help="take each file as a game of its own"),
    CLIPBOARD,
    FRIENDS,
    *GAME,
    *RATING,
)
def review(
    home: Home,
    files: Sequence[str],
    answer: Sequence[str],
    each: bool,
    clipboard: bool,
    friends: Sequence[str],
    as_json: bool,
    **shared: Any,
) -> int:
    """Rate a finished game for skill and luck."""
    if not files and not clipboard and (sys.stdin is None or is_terminal(sys.stdin)):
        raise WordleError("name the clue file, share or picture of a finished game", "review")
    options = game_options(opening.remembered(as_json), **shared)
    if each or any(map(os.path.isdir, files)):
        return _review_files(home, options, _paths(files), answer, friends, as_json)
    found = documents_in(files if files or clipboard else ["-"], clipboard)
    setup = opening.load(home, options, Clues(found), answer, friends)
    notify(setup.lexicon.notices)
    _review_one(setup, _finished(setup, found, answer, friends), as_json)
    return 0


def _finished(
    setup: Setup, found: list[Document], answer: Sequence[str], friends: Sequence[str]
) -> FinishedGame:
    name, named = (
        ", ".join(document.name for document in found),
        reviews.named_answers(setup, answer),
    )
    only = named[0] if len(named) == 1 and setup.options.rules.get("boards", 1) == 1 else None
    records = [opening.completed(read_record(setup, d, only), setup.notation) for d in found]
    with error_location(name):
        state = starting_state(setup, records)
        try:
            answers = reviews.answers_of(state, records, named)
        except NeedsAnswerError as error:
            raise WordleError(f"{error}: if the game was lost, add --answer WORD") from None
    state, remarks = opening.with_friends(setup, state, friends)
    return FinishedGame(name, state, answers, (*(n for r in records for n in r.notices), *remarks))


def _review_one(setup: Setup, game: FinishedGame, as_json: bool) -> None:
    notify(game.notices)
    with Progress("Reviewing") as progress:
        rated = reviews.review_game(setup, game, progress.beat)
    reviews.keep_ratings(setup, [(game, rated)])
    if as_json:
        print_json(_json(setup, game, rated))
    else:
        screen = Screen.detect(setup.notation.alphabet, setup.preferences)
        screen.show(review_view.review(screen, rated, game.state.given_day))
        _say_if_undated(setup, [game])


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
    setup = opening.load(home, options, Clues(found[:1]), answer, friends)
    notify(setup.lexicon.notices)
    for document in found:
        try:
            games.append(_finished(setup, [document], answer, friends))
        except WordleError as error:
            failures.append(str(error))
    return _review_many(setup, games, failures, as_json)


def _review_many(
    setup: Setup, games: list[FinishedGame], failures: list[str], as_json: bool
) -> int:
    rated: list[Rated] = []
    with Progress("Reviewing", len(games)) as progress:
        for game, result in zip(
            games, reviews.review_each(setup, games, progress.beat), strict=True
        ):
            progress.advance(1)
            if isinstance(result, str):
                failures.append(result)
            else:
                rated.append((game, result))
    notify([*(notice for game, _ in rated for notice in game.notices), *failures])
    reviews.keep_ratings(setup, rated)
    if rated and as_json:
        print_json(_json_of_many(setup, rated) | {"warnings": failures})
    elif rated:
        screen = Screen.detect(setup.notation.alphabet, setup.preferences)
        for game, result in rated:
            one = review_view.review(screen, result, game.state.given_day)
            screen.show(screen.wrap(game.name) + one + plain(""))
        screen.show(review_view.summary(screen, [(game.name, result) for game, result in rated]))
        _say_if_undated(setup, [game for game, _ in rated])
    return 2 if failures else 0


def _say_if_undated(setup: Setup, games: list[FinishedGame]) -> None:
    if any(reviews.is_rated_as_of_today(setup, game.state) for game in games):
        now = date_of(today())
        notify([f"With no date, a game is rated as of today, {now}: --date gives another."])


def _json_of_many(setup: Setup, rated: list[Rated]) -> Json:
    return {
        "games": [{"file": game.name, **_json(setup, game, result)} for game, result in rated],
        "won": sum(result.won for _, result in rated),
        "skill": mean(result.skill for _, result in rated),
        "luck": mean(result.luck for _, result in rated),
    }


def _json(setup: Setup, game: FinishedGame, rated: Review) -> Json:
    alphabet, day = setup.notation.alphabet, game.state.given_day
    answers = [answer and alphabet.spell(answer) for answer in rated.answers]
    return {
        **({"answer": answers[0]} if len(answers) == 1 else {"answers": answers}),
        "won": rated.won,
        "date": None if day is None else date_of(day),
        "rated_as_of": date_of(game.state.day),
        **game_json(rated.game, alphabet),
        "turns": [_turn_json(turn, alphabet) for turn in rated.turns],
        "skill": rated.skill,
        "luck": rated.luck,
        "helper": rated.helper and [alphabet.spell(turn.guess) for turn in rated.helper.turns],
        "share": review_view.share_line(rated, day),
        "warnings": [*setup.lexicon.notices, *game.notices, *rated.notices],
    }


def _turn_json(rated: RatedTurn, alphabet: Alphabet) -> Json:
    figures = {name: value for name, value in rated._asdict().items() if name != "turn"}
    colours = " ".join(colours or NOT_SHOWN for colours in rated.turn.colours)
    spelled = {"guess": alphabet.spell(rated.turn.guess), "colours": colours}
    return {**spelled, **figures, "best": alphabet.spell(rated.best)}
