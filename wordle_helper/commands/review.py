"""`review`: rate a finished game."""

import sys
from argparse import Namespace

from ..advice.review import review
from ..errors import WordleError, at
from ..reading.text import STDIN_NAME
from ..terminal import game_views
from ..terminal.screen import Screen, show
from . import inputs
from .output import notify, print_json

_MAX_ROWS = 100


def run(options: Namespace) -> int:
    if not options.files and (sys.stdin is None or sys.stdin.isatty()):
        raise WordleError("name the clue file or share of a finished game", "review")
    loaded = inputs.load(options, options.files or ["-"], options.answer)
    notify(loaded.notices)
    game, dictionary = loaded.game, loaded.dictionary
    with at("--answer"):
        answer = None if options.answer is None else dictionary.notation.word(options.answer)
    with at(", ".join(options.files) or STDIN_NAME):
        if len(game.rows) > _MAX_ROWS:
            raise WordleError(f"a review takes at most {_MAX_ROWS} rows")
        if game.rows and not game.won and not answer:
            raise WordleError("no row is all green: if the game was lost, add --answer WORD")
        rated = review(game, dictionary, answer, options.exact)
    if options.json:
        turns, warnings = list(map(vars, rated.turns)), [*loaded.notices, *rated.warnings]
        print_json({"answer": rated.answer, "won": rated.won, "turns": turns, "warnings": warnings})
    else:
        show(game_views.review(Screen.detect(dictionary.alphabet, options.high_contrast), rated))
    return 0
