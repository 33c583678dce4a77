"""The commands that talk with a player: the prompts, and `play`."""

import random
from collections.abc import Sequence

from ..home.preferences import ON
from ..rules.alphabet import USUAL_LENGTH
from ..terminal.classic import playWordle
from ..terminal.companion import Companion
from ..terminal.friends_entry import kept_grids
from ..terminal.opening import open_console, require_input
from ..terminal.playing import Play
from ..terminal.screen import Screen
from ..terminal.session import Session
from ..words.lexicon import Lexicon
from . import inputs
from .chance import random_games
from .output import notify
from .request import Request


def run_prompts(request: Request) -> int:
    session = _open(request, (), with_kept_grids=True)
    Companion(session, _is_wordle(request, session.lexicon)).run()
    return 0


def run_play(request: Request) -> int:
    if request.classic:
        return _classic(request.answer, request.chance.seed)
    unspoiled = request._replace(overrides=request.overrides | {"no-spoilers": ON})
    session = _open(unspoiled, request.answer)
    boards, dictionary = session.game.rules.boards, session.dictionary
    answers = inputs.given_answers(request.answer, dictionary, boards, "--answer")
    Play(session, answers or random_games(dictionary, request.chance.seed, boards)[0]).run()
    return 0


def _is_wordle(request: Request, lexicon: Lexicon) -> bool:
    is_english = request.lists.words is None and not lexicon.language
    return is_english and lexicon.notation.length == USUAL_LENGTH


def _open(request: Request, words: Sequence[str], with_kept_grids: bool = False) -> Session:
    preferred = inputs.preferences(request, for_a_player=True)
    loaded = inputs.load(request, preferred, words)
    notify(dict.fromkeys(loaded.notices))
    settings = inputs.settings(request, preferred, loaded.lexicon.notation)
    console = open_console(Screen.detect(loaded.lexicon.alphabet, preferred))
    kept = kept_grids if with_kept_grids and _is_wordle(request, loaded.lexicon) else None
    return Session(
        console,
        loaded.lexicon,
        loaded.day,
        loaded.game,
        settings,
        preferred,
        request.clues.day,
        loaded.grids,
        kept,
    )


def _classic(answers: Sequence[str], seed: int | None) -> int:
    require_input()
    random.seed(seed)
    try:
        playWordle(answers[-1] if answers else None)
    except (EOFError, KeyboardInterrupt):
        print()
    return 0
