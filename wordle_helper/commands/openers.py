"""`openers`: rank first guesses, or compare some."""

from ..advice.adviser import Adviser
from ..errors import error_location
from ..insight.report import examine
from ..terminal.progress import Progress
from ..terminal.screen import Screen
from ..terminal.views import advice as advice_view
from . import inputs
from .chance import sampled
from .output import notify, print_json, report_json
from .request import Request


def run(request: Request) -> int:
    preferred = inputs.preferences(request)
    loaded = inputs.load(request, preferred, request.operands)
    notify(loaded.notices)
    notation = loaded.lexicon.notation
    with error_location("openers"):
        words = list(
            dict.fromkeys(w for text in request.operands for w in notation.listed_words(text))
        )
    report = examine(loaded.game, sampled(loaded.dictionary(), request.chance))
    adviser = Adviser(report.dictionary, inputs.settings(request, preferred, notation))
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
    if request.json:
        print_json(report_json(report, advice, loaded.notices))
    else:
        screen = Screen.detect(report.dictionary.alphabet, preferred)
        screen.show(advice_view.advice(screen, advice._replace(notices=())))
    return 0
