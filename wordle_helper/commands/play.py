"""`play`: a game for the player."""

import random
from collections.abc import Sequence
from typing import Any

from ..app import Home
from ..app.answers import given_answers, random_games
from ..app.preferences import PREFERENCES
from ..errors import WordleError, error_location
from ..terminal.classic import playWordle
from ..terminal.opening import open_dialogue, require_input
from ..terminal.playing import Play
from . import opening
from .options import GAME, SEED, command, game_options, several, switch
from .output import notify


@command(
    several("--answer", metavar="WORD", help="the word to find (default: a likely one)"),
    switch("--classic", help="the plain game, on a word list that it asks for"),
    SEED,
    *GAME,
)
def play(home: Home, answer: Sequence[str], classic: bool, seed: int | None, **shared: Any) -> None:
    """Play a game yourself."""
    if classic:
        _classic(answer, seed, shared)
        return
    setup = opening.load(home, game_options(PREFERENCES, spoilers=False, **shared), words=answer)
    session, notices = opening.open_session(setup)
    notify(notices)
    boards, dictionary = session.game.rules.boards, session.position.dictionary
    with error_location("--answer"):
        answers = given_answers(answer, dictionary, boards)
    Play(open_dialogue(session), answers or random_games(dictionary, seed, boards)[0]).run()


def _classic(answers: Sequence[str], seed: int | None, others: dict[str, Any]) -> None:
    for name in filter(others.get, others):
        raise WordleError(
            "the classic game has its own rules and list", f"--{name.replace('_', '-')}"
        )
    if answers[1:]:
        raise WordleError("the classic game has one answer", "--answer")
    require_input()
    random.seed(seed)
    try:
        playWordle(answers[0] if answers else None)
    except (EOFError, KeyboardInterrupt):
        print()
