"""`play`: a game for the player."""

import random
from collections.abc import Sequence
from typing import Any

from ..app import Home
from ..app.answers import given_answers, random_games
from ..app.drills import Drills
from ..app.practice import NotStoredError, answer_on
from ..app.preferences import PREFERENCES
from ..app.session import Session
from ..app.setup import Setup
from ..errors import WordleError, error_location
from ..terminal.best_console import open_console, open_dialogue, require_input
from ..terminal.classic import playWordle
from ..terminal.drilling import drill
from ..terminal.playing import Play
from ..terminal.progress import Progress
from ..terminal.screen import Screen
from . import starting
from .options import GAME, SEED, command, game_options, several, switch
from .output import notify


@command(
    several("--answer", metavar="WORD", help="the word to find (default: a likely one)"),
    switch("--practice", help="try your costly turns again, five at a time"),
    switch("--classic", help="the plain game, on a word list that it asks for"),
    SEED,
    *GAME,
)
def play(
    home: Home, answer: Sequence[str], practice: bool, classic: bool, seed: int | None, **flags: Any
) -> None:
    """Play a game yourself.

    With --date or --puzzle, it is that earlier day's real game.
    """
    if classic:
        _classic(answer, seed, {"practice": practice, **flags})
        return
    options = game_options(flags | {"spoilers": False}, PREFERENCES)
    is_a_days = options.day is not None and not answer
    setup = starting.load(home, options, words=answer, for_wordle=practice or is_a_days)
    if practice:
        _practise(setup, answer, seed)
        return
    session, notices = starting.open_session(setup)
    notify(notices)
    boards, dictionary = session.game.rules.boards, session.position.dictionary
    with error_location("--answer"):
        answers = _real_answer(session) if is_a_days else given_answers(answer, dictionary, boards)
    Play(open_dialogue(session), answers or random_games(dictionary, seed, boards)[0]).run()


def _real_answer(session: Session) -> tuple[str]:
    with error_location("play"):
        if not session.is_wordle:
            raise WordleError("only Wordle itself has a day's answer: leave out the day")
        try:
            return (answer_on(session.setup, session.state.day),)
        except NotStoredError as error:
            raise WordleError(f"{error}: wordle-helper update fetches the past answers") from None


def _practise(setup: Setup, answer: Sequence[str], seed: int | None) -> None:
    if answer or setup.options.day is not None or setup.options.rules:
        cause = "it takes its positions, with their days and rules, from the journal"
        raise WordleError(cause, "--practice")
    drills = Drills(setup, seed)
    with Progress("Grading your games, once", drills.to_grade) as progress:
        positions = drills.prepare(progress.advance)
    drill(open_console(Screen.of(setup)), drills, positions)


def _classic(answers: Sequence[str], seed: int | None, others: dict[str, Any]) -> None:
    if given := [f"--{name.replace('_', '-')}" for name, value in others.items() if value]:
        raise WordleError("the classic game has its own rules and list", given[0])
    if answers[1:]:
        raise WordleError("the classic game has one answer", "--answer")
    require_input()
    random.seed(seed)
    try:
        playWordle(answers[0] if answers else None)
    except (EOFError, KeyboardInterrupt):
        print()
