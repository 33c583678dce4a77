"""The commands that talk with a player: the prompts, and `play`. Only these use preferences."""

import random
from argparse import Namespace
from collections.abc import Sequence

from ..errors import WordleError
from ..home import preferences
from ..home.preferences import ON
from ..home.store import StoreError
from ..rules.alphabet import USUAL_LENGTH
from ..terminal.classic import playWordle
from ..terminal.companion import Companion
from ..terminal.opening import open_console, require_input
from ..terminal.playing import Play
from ..terminal.screen import Screen
from ..terminal.session import Session
from . import inputs
from .asking import ask_for_words
from .chance import random_games
from .options import DEFAULTS
from .output import notify


def run_prompts(options: Namespace) -> int:
    session, preferred = _open(options, options.files, ())
    is_wordle = options.words is None and session.dictionary.length == USUAL_LENGTH
    Companion(session, preferred, is_wordle).run()
    return 0


def run_play(options: Namespace) -> int:
    if options.classic:
        return _classic(options)
    session, _ = _open(options, (), options.answer)
    boards, dictionary = session.game.rules.boards, session.dictionary
    answers = inputs.given_answers(options.answer, dictionary, boards, "--answer")
    session.spoilers = False
    Play(session, answers or random_games(dictionary, options.seed, boards)[0]).run()
    return 0


def _open(
    options: Namespace, files: Sequence[str], words: Sequence[str]
) -> tuple[Session, dict[str, str]]:
    """A session, with the preferences wherever no flag says otherwise."""
    loaded = inputs.load(options, files, words, ask_for_words)
    preferred = preferences.defaults()
    try:
        stored = preferences.stored()
    except StoreError as error:
        stored = {}
        loaded.notices.append(str(error))
    preferred |= stored
    notify(dict.fromkeys(loaded.notices))
    game, notation = loaded.game, loaded.lexicon.notation
    settings = inputs.settings(options, notation)
    if options.vocabulary is None and "vocabulary" in stored and not options.exact:
        settings = settings._replace(everyday=stored["vocabulary"] == "everyday")
    openers = tuple(map(notation.alphabet.tiles, filter(None, preferred["openers"].split(","))))
    if options.opener is None and all(opener in notation.words for opener in openers):
        settings = settings._replace(openers=openers)
    if options.hard is None and preferred["hard"] == ON and game.rules.boards == 1:
        game = game.with_rules(game.rules._replace(hard=True))
    high_contrast = (
        preferred["high-contrast"] == ON if options.high_contrast is None else options.high_contrast
    )
    spoilers = preferred["no-spoilers"] != ON if options.spoilers is None else options.spoilers
    console = open_console(Screen.detect(notation.alphabet, high_contrast))
    return Session(console, loaded.lexicon, loaded.day, game, settings, spoilers), preferred


def _classic(options: Namespace) -> int:
    for name, value in vars(options).items():
        if name not in ("command", "classic", "answer", "seed") and value != DEFAULTS[name]:
            raise WordleError(
                "the classic game has its own rules and list", f"--{name.replace('_', '-')}"
            )
    require_input()
    random.seed(options.seed)
    try:
        playWordle(options.answer[-1] if options.answer else None)
    except (EOFError, KeyboardInterrupt):
        print()
    return 0
