"""The default command: clues in, candidates out."""

import sys
from argparse import Namespace

from .. import advice
from ..advice import Advice
from ..errors import WordleError, error_location
from ..insight.facts import why
from ..insight.report import CORRECTIONS_SHOWN, Report, examine
from . import inputs
from .asking import ask_for_words
from .output import notify, print_json, report_json


def run(options: Namespace) -> int:
    scripted = options.json or options.count or options.why is not None
    if options.interactive and scripted:
        raise WordleError("the prompts cannot give --json, --count or --why", "--interactive")
    given = bool(options.files or inputs.flag_clues(options))
    typing = sys.stdin is not None and sys.stdin.isatty()
    if options.interactive or (typing and sys.stdout.isatty() and not given and not scripted):
        return _prompts(options)
    stdin_is_list = "-" in (options.words, options.answers, *options.past)
    from_stdin = not given and not stdin_is_list and not (typing and scripted)
    if from_stdin and typing:
        notify(["reading clues from standard input; Ctrl-D ends them"])
    loaded = inputs.load(
        options, ["-"] if from_stdin else options.files, ask_for_words=ask_for_words
    )
    report = examine(loaded.game, loaded.dictionary)
    reason = None if options.why is None else _why(report, options.why)
    notify(loaded.notices)
    if options.json:
        notify(report.notices)
        result = report_json(report, _advice(report, options), loaded.notices)
        if options.no_spoilers:
            result["candidates"] = []
        print_json(result if reason is None else {**result, "why": reason})
    elif sys.stdout.isatty() and not scripted:
        _show(report, options)
    else:
        notify([*report.notices, *filter(None, [report.board.trouble])])
        notify(
            f"Possible mend: {mend.text}" for mend in report.board.corrections[:CORRECTIONS_SHOWN]
        )
        if reason is not None:
            print(reason)
        elif options.count or options.no_spoilers:
            print(len(report.board.words))
        elif report.board.words:
            print("\n".join(map(report.dictionary.alphabet.spell, report.board.words)))
    return 0 if report.board.words else 1


def _why(report: Report, text: str) -> str:
    with error_location("--why"):
        return why(report.game.board, report.dictionary, report.dictionary.notation.word(text))


def _advice(report: Report, options: Namespace) -> Advice:
    if not options.top or options.count or options.no_spoilers or not report.board.words:
        return Advice()
    if not advice.available():
        return Advice(notices=(advice.NEEDS_NUMPY,))
    from ..advice.adviser import Adviser

    return Adviser(report.dictionary, inputs.settings(options)).advise(
        report.game, report.board.words
    )


def _show(report: Report, options: Namespace) -> None:
    from ..terminal.screen import Screen
    from ..terminal.views import advice as advice_view
    from ..terminal.views.position import position

    screen = Screen.detect(report.dictionary.alphabet, options.high_contrast)
    reserved = None if options.all else options.top + 3
    screen.show(
        position(screen, report, reserved, "--all", "Likeliest mends:", not options.no_spoilers)
    )
    screen.show(advice_view.advice(screen, _advice(report, options)))


def _prompts(options: Namespace) -> int:
    from ..terminal.companion import Companion
    from ..terminal.opening import open_console
    from ..terminal.screen import Screen

    loaded = inputs.load(options, options.files, ask_for_words=ask_for_words)
    notify(loaded.notices)
    console = open_console(Screen.detect(loaded.dictionary.alphabet, options.high_contrast))
    settings = inputs.settings(options)
    Companion(console, loaded.dictionary, loaded.game, settings, not options.no_spoilers).run()
    return 0
