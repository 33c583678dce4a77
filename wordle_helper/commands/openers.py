"""`openers`: rank first guesses."""

from argparse import Namespace

from ..advice.adviser import Adviser
from ..insight.report import examine
from ..terminal.screen import Screen
from ..terminal.views.advice import suggestions
from . import inputs
from .chance import sampled
from .output import notify, print_json, report_json


def run(options: Namespace) -> int:
    loaded = inputs.load(options)
    notify(loaded.notices)
    report = examine(loaded.game, sampled(loaded.dictionary, options))
    advice = Adviser(report.dictionary, inputs.settings(options)).advise(
        report.game, report.board.words
    )
    notify(advice.notices)
    if options.json:
        print_json(report_json(report, advice, loaded.notices))
    else:
        screen = Screen.detect(report.dictionary.alphabet, options.high_contrast)
        screen.show(suggestions(screen, advice.suggestions))
    return 0
