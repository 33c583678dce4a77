"""`review`: rate a finished game."""

import sys
from argparse import Namespace

from ..advice.review import review
from ..errors import WordleError, error_location
from ..reading.text import STDIN_NAME
from ..terminal.screen import Screen
from ..terminal.views import review as review_view
from . import inputs
from .asking import ask_for_words
from .output import notify, print_json

_MAX_ROWS = 100


def run(options: Namespace) -> int:
    if not options.files and (sys.stdin is None or sys.stdin.isatty()):
        raise WordleError("name the clue file or share of a finished game", "review")
    loaded = inputs.load(
        options, options.files or ["-"], options.answer, ask_for_words=ask_for_words
    )
    notify(loaded.notices)
    game, dictionary = loaded.game, loaded.dictionary
    with error_location("--answer"):
        answer = None if options.answer is None else dictionary.notation.word(options.answer)
    with error_location(", ".join(options.files) or STDIN_NAME):
        if len(game.turns) > _MAX_ROWS:
            raise WordleError(f"a review takes at most {_MAX_ROWS} rows")
        if game.turns and not game.won and not answer:
            raise WordleError("no row is all green: if the game was lost, add --answer WORD")
        rated = review(game, dictionary, answer, options.exact)
    if options.json:
        spell = dictionary.alphabet.spell
        turns = [{**vars(t), "guess": spell(t.guess), "best": spell(t.best)} for t in rated.turns]
        result = {"answer": rated.answer and spell(rated.answer), "won": rated.won, "turns": turns}
        print_json({**result, "warnings": [*loaded.notices, *rated.notices]})
    else:
        screen = Screen.detect(dictionary.alphabet, options.high_contrast)
        screen.show(review_view.review(screen, rated))
    return 0
