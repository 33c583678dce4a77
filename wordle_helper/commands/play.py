"""`play`: a game for the player."""

import random
from argparse import Namespace

from ..errors import WordleError
from ..terminal.classic import playWordle
from ..terminal.opening import open_console
from ..terminal.playing import Play
from ..terminal.screen import Screen
from . import inputs
from .chance import random_answer
from .output import notify


def run(options: Namespace) -> int:
    if options.classic:
        return _classic(options)
    loaded = inputs.load(options, (), options.answer)
    notify(loaded.notices)
    dictionary = loaded.dictionary
    answer = inputs.listed_word(options.answer, dictionary, "--answer", answer=True)
    console = open_console(Screen.detect(dictionary.alphabet, options.high_contrast))
    Play(console, dictionary, loaded.game, answer or random_answer(dictionary, options.seed)).run()
    return 0


def _classic(options: Namespace) -> int:
    for name, value in vars(options).items():
        if value and name not in ("command", "classic", "answer", "seed"):
            raise WordleError(
                "the classic game has its own rules and list", f"--{name.replace('_', '-')}"
            )
    random.seed(options.seed)
    try:
        playWordle(options.answer)
    except (EOFError, KeyboardInterrupt):
        print()
    return 0
