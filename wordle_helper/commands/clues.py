"""The default command: clues in, candidates out."""

import sys
from argparse import Namespace

from .. import advice
from ..advice import Advice
from ..errors import WordleError, error_location
from ..insight.report import Report, examine
from ..system import END_OF_INPUT, is_terminal
from . import inputs
from .asking import ask_for_words
from .output import notify, print_json, report_json


def run(options: Namespace) -> int:
    scripted = options.json or options.count or options.why is not None
    if options.interactive and scripted:
        raise WordleError("the prompts cannot give --json, --count or --why", "--interactive")
    given = bool(options.files or options.clipboard or inputs.flag_clues(options))
    typing, watching = is_terminal(sys.stdin), is_terminal(sys.stdout)
    if options.interactive or (typing and watching and not given and not scripted):
        from .prompts import run_prompts  # The terminal's modules take 30 ms.

        return run_prompts(options)
    stdin_is_list = "-" in (options.words, options.answers, *options.past)
    from_stdin = not given and not stdin_is_list and not (typing and scripted)
    if from_stdin and typing:
        notify([f"reading clues from standard input; {END_OF_INPUT} ends them"])
    loaded = inputs.load(options, ["-"] if from_stdin else options.files, ask=ask_for_words)
    report, spoilers = examine(loaded.game, loaded.dictionary()), options.spoilers is not False
    reason = None if options.why is None else _why(report, options.why)
    notify(loaded.notices)
    if options.json:
        notify(report.notices)
        result = report_json(report, _advice(report, options), loaded.notices, spoilers)
        print_json(result if reason is None else {**result, "why": reason})
    elif watching and not scripted:
        _show(report, options, spoilers)
    else:
        notify([*report.notices, *(board.trouble for board in report.boards if board.trouble)])
        notify(f"Possible mend: {c.text(report.dictionary, spoilers)}" for c in report.corrections)
        lines = [reason] if reason else _lines(report, options.count or not spoilers)
        print("".join(f"{line}\n" for line in lines), end="")
    return 0 if all(report.fitting) else 1


def _lines(report: Report, only_count: bool) -> list[str]:
    """The words, or their count. With several boards, each line starts with its board."""
    several, spell = report.game.rules.boards > 1, report.dictionary.alphabet.spell
    return [
        f"{index + 1}\t{text}" if several else text
        for index in (report.game.unsolved if several else [0])
        for words in [report.boards[index].words]
        for text in ([str(len(words))] if only_count else map(spell, words))
    ]


def _why(report: Report, text: str) -> str:
    from ..insight.facts import why  # With its tables of facts, 5 ms.

    with error_location("--why"):
        return "\n".join(why(report.game, report.dictionary, report.dictionary.notation.word(text)))


def _advice(report: Report, options: Namespace) -> Advice:
    settings = inputs.settings(options, report.dictionary.notation)
    if not options.top or options.count or options.spoilers is False or not all(report.fitting):
        return Advice()
    if not advice.available():
        return Advice(notices=(advice.NEEDS_NUMPY,))
    from ..advice.adviser import Adviser
    from ..terminal.progress import Progress

    with Progress("Searching") as progress:
        return Adviser(report.dictionary, settings).advise(
            report.game, report.fitting, progress.beat
        )


def _show(report: Report, options: Namespace, spoilers: bool) -> None:
    from ..terminal.screen import Screen
    from ..terminal.views import advice as advice_view
    from ..terminal.views.position import position

    screen = Screen.detect(report.dictionary.alphabet, options.high_contrast)
    reserved = None if options.all else options.top + 4
    screen.show(position(screen, report, reserved, "--all", "Likeliest mends:", spoilers))
    screen.show(advice_view.advice(screen, _advice(report, options)))
