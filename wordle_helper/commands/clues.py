"""The default command: clues in, candidates out."""

import sys

from .. import advice
from ..advice import Advice, Settings
from ..errors import WordleError, error_location
from ..home.preferences import Preferences
from ..insight.facts import why
from ..insight.report import Report, examine
from ..system import END_OF_INPUT, is_terminal
from ..terminal.views.friends import grids_used
from . import inputs
from .output import notify, print_json, report_json
from .request import Request


def run(request: Request) -> int:
    scripted = request.json or request.count or request.why is not None
    if request.interactive and scripted:
        raise WordleError("the prompts cannot give --json, --count or --why", "--interactive")
    given = bool(request.clues.files or request.clues.clipboard or request.clues.flags)
    typing, watching = is_terminal(sys.stdin), is_terminal(sys.stdout)
    if request.interactive or (typing and watching and not given and not scripted):
        from .prompts import run_prompts  # The terminal's modules take 30 ms.

        return run_prompts(request)
    stdin_is_list = "-" in (
        request.lists.words,
        request.lists.answers,
        *request.lists.past,
        *request.friends,
    )
    from_stdin = not given and not stdin_is_list and not (typing and scripted)
    if from_stdin and typing:
        notify([f"reading clues from standard input; {END_OF_INPUT} ends them"])
    if from_stdin:
        request = request._replace(clues=request.clues._replace(files=["-"]))
    preferred = inputs.preferences(request, for_a_player=request.is_watched)
    loaded = inputs.load(request, preferred)
    dictionary, grids, remarks = loaded.with_friends(loaded.dictionary())
    report, spoilers = examine(loaded.game, dictionary), preferred.spoilers
    notices = (*loaded.notices, *remarks)
    settings = inputs.settings(request, preferred, report.dictionary.notation)
    if request.count or not spoilers:
        settings = settings._replace(top=0)
    reason = None if request.why is None else _why(report, request.why)
    notify(notices)
    if request.json:
        notify(report.notices)
        result = report_json(report, _advice(report, settings), notices, spoilers)
        result["friends"] = [grid._asdict() for grid in grids]
        print_json(result if reason is None else {**result, "why": reason})
    elif watching and not scripted:
        _show(report, settings, preferred, request.all, grids_used(grids, report, spoilers))
    else:
        notify(filter(None, [grids_used(grids, report, spoilers)]))
        notify([*report.notices, *(board.trouble for board in report.boards if board.trouble)])
        notify(f"Possible mend: {c.text(report.dictionary, spoilers)}" for c in report.corrections)
        lines = [reason] if reason else _lines(report, request.count or not spoilers)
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
    with error_location("--why"):
        return "\n".join(why(report.game, report.dictionary, report.dictionary.notation.word(text)))


def _advice(report: Report, settings: Settings, for_a_player: bool = False) -> Advice:
    if not settings.top or not all(report.fitting):
        return Advice()
    if not advice.available():
        return Advice(notices=(advice.NEEDS_NUMPY,))
    from ..advice.adviser import Adviser
    from ..terminal.progress import Progress

    with Progress("Searching") as progress:
        adviser = Adviser(report.dictionary, settings)
        advise = adviser.recommend if for_a_player else adviser.advise
        return advise(report.game, report.fitting, progress.beat)


def _show(
    report: Report, settings: Settings, preferred: Preferences, every_word: bool, whose_grids: str
) -> None:
    from ..terminal.layout import plain
    from ..terminal.screen import Screen
    from ..terminal.views import advice as advice_view
    from ..terminal.views.position import position
    from ..terminal.views.recommendation import recommendation

    screen = Screen.detect(report.dictionary.alphabet, preferred)
    reserved = None if every_word else settings.top + 4
    screen.show(position(screen, report, reserved, "--all", "Likeliest mends:", preferred.spoilers))
    screen.show(screen.wrap(whose_grids))
    given = _advice(report, settings, for_a_player=True)
    if preferred.is_on("table"):
        screen.show(advice_view.advice(screen, given))
    elif given.suggestions or given.notices:
        screen.show(plain("") + recommendation(screen, given, report, "--top 5"))
