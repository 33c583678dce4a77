"""`openers`: rank first guesses, or compare some."""

from argparse import Namespace

from ..advice.adviser import Adviser
from ..errors import error_location
from ..insight.report import examine
from ..terminal.progress import Progress
from ..terminal.screen import Screen
from ..terminal.views import advice as advice_view
from . import inputs
from .chance import sampled
from .output import notify, print_json, report_json


def run(options: Namespace) -> int:
    loaded = inputs.load(options, words=options.operands)
    notify(loaded.notices)
    notation = loaded.lexicon.notation
    with error_location("openers"):
        words = list(
            dict.fromkeys(w for text in options.operands for w in notation.listed_words(text))
        )
    report = examine(loaded.game, sampled(loaded.dictionary(), options))
    adviser = Adviser(report.dictionary, inputs.settings(options, notation))
    with Progress("Searching") as progress:
        if words:
            advice = adviser.compare(report.game, report.fitting, words, progress.beat)
            picks = sorted(
                advice.suggestions[1:],
                key=lambda s: (s.loss_chance or 0, s.expected_guesses or -s.bits),
            )
            advice = advice._replace(suggestions=tuple(picks))
        else:
            advice = adviser.advise(report.game, report.fitting, progress.beat)
    notify(advice.notices)
    if options.json:
        print_json(report_json(report, advice, loaded.notices))
    else:
        screen = Screen.detect(report.dictionary.alphabet, options.high_contrast)
        screen.show(advice_view.advice(screen, advice._replace(notices=())))
    return 0
