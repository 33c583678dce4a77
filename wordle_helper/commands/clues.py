"""The default command: clues in, candidates out."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from ..advice import Advice
from ..app import Home
from ..app.grid_clues import notices_on_grids
from ..app.operands import are_clues, documents_in
from ..app.options import Clues, Options
from ..app.preferences import PREFERENCES
from ..app.session import Session
from ..candidates.report import Report
from ..errors import WordleError, as_flags, error_location
from ..system import END_OF_INPUT, is_present, is_terminal
from ..terminal.progress import Progress
from ..terminal.views.friends import grids_used
from . import starting
from .options import (
    CLIPBOARD,
    FRIENDS,
    GAME,
    OPENER,
    SEARCH,
    command,
    game_options,
    on_or_off,
    several,
    switch,
)
from .output import notify, position_json, print_json
from .program import COMMANDS, PROGRAM, command_named

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

# This fills 24 lines.
_FIRST_SCREEN = f"""\
Usage: {PROGRAM} [OPTIONS] [FILE ... | WORD COLOURS ...]
       {PROGRAM} COMMAND [OPTIONS]

List the words that can still be the Wordle answer, and the best next guess.

Each day:
  wordle-helper                asks for the grey, yellow and green letters
  wordle-helper crane bbyby    takes whole rows: g green, y yellow, b grey
  wordle-helper FILE           reads a clue file, a share or a screenshot
  wordle-helper review FILE    coaches you on a finished game
  wordle-helper stats          shows your streak and your games
  wordle-helper league CHAT    ranks your friends, from the group chat
  wordle-helper update         fetches the past answers
  wordle-helper play           starts a game to practise on
  wordle-helper config         lists the preferences, which are remembered

Your game:
  --hard                       hard mode
  --no-spoilers                only counts and hints
  --friends CHAT               takes your friends' grids as clues
  --language es                another language; 'list' names them
  --boards 4                   Quordle and its like

At the prompts, /help lists the commands. Every option and command follows.
"""


class _DefaultCommand(click.Command):
    """Its help is the whole program's."""

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write(_FIRST_SCREEN)
        self.format_options(ctx, formatter)
        with formatter.section("Commands, each with its own --help"):
            formatter.write_dl([(n, command_named(n).get_short_help_str(70)) for n in COMMANDS])
        formatter.write("\nExit status: 0 some word fits, 1 none fits, 2 bad input.\n")


def _commands_and_files(ctx: click.Context, _: object, start: str) -> list["CompletionItem"]:
    from click.shell_completion import CompletionItem

    names = [] if ctx.params.get("operands") else [n for n in COMMANDS if n.startswith(start)]
    return list(map(CompletionItem, names)) or [CompletionItem(start, type="file")]


@command(
    click.argument("operands", nargs=-1, shell_complete=_commands_and_files),
    several("--grey", "--gray", metavar="LETTERS", help="letters that were grey: stil"),
    several("--yellow", metavar="LETTERS", help="yellow letters: a, or a3 if not third"),
    several("--green", metavar="LETTERS", help="letters in place: _e__d, or 'e2 d5'"),
    several("--row", metavar="ROW", help="a guess and its colours: 'crane bbyby'; may repeat"),
    CLIPBOARD,
    switch("--interactive", "-i", help="carry on from these clues at the prompts"),
    FRIENDS,
    *GAME,
    OPENER,
    *SEARCH,
    switch("--count", help="print only the number of words that fit"),
    switch("--all", "every_word", help="at a terminal, list every word"),
    click.option("--why", metavar="WORD", help="say what rules a word out, or why it ranks so"),
    on_or_off("spoilers", help="show words, or only counts"),
    cls=_DefaultCommand,
)
def clues(
    home: Home,
    operands: Sequence[str],
    clipboard: bool,
    interactive: bool,
    friends: Sequence[str],
    as_json: bool,
    count: bool,
    every_word: bool,
    why: str | None,
    **flags: Any,
) -> int:
    labels = ("row", "grey", "yellow", "green")
    entries = [(label, text) for label in labels for text in flags.pop(label)]
    if operands and operands[0] in COMMANDS and not are_clues(operands):
        raise WordleError(f"a command comes before its options: {PROGRAM} {operands[0]} ...")
    is_scripted = as_json or count or why is not None
    is_given = bool(operands or clipboard or entries)
    if interactive and is_scripted:
        raise WordleError("the prompts cannot give --json, --count or --why", "--interactive")
    if interactive or (is_present() and not (is_given or is_scripted)):
        given = Clues(documents_in(operands, clipboard), entries)
        return _prompts(home, game_options(flags, PREFERENCES), given, friends)
    options = game_options(flags, starting.remembered(as_json))
    if not is_given and _reads_standard_input(options, friends, is_scripted):
        operands = ["-"]
    given = Clues(documents_in(operands, clipboard), entries)
    setup = starting.load(home, options, given, for_wordle=bool(friends))
    session, notices = starting.open_session(setup, given, friends)
    notices += notices_on_grids(session)
    reason = None if why is None else _why(session, why)
    notify(notices)
    if as_json:
        _print_json(session, notices, reason, count)
    elif is_terminal(sys.stdout) and not is_scripted:
        _show(session, every_word)
    else:
        _print_words(session, reason, count)
    return 0 if session.position.has_words else 1


def _prompts(home: Home, options: Options, given: Clues, friends: Sequence[str]) -> int:
    from ..terminal.best_console import open_dialogue
    from ..terminal.companion import Companion  # The terminal's modules take 30 ms.

    try:
        options = options if friends else starting.with_accents_settled(home, options)
    except EOFError:
        return 0
    setup = starting.load(home, options, given, for_wordle=bool(friends))
    session, notices = starting.open_session(setup, given, friends, at_the_prompts=True)
    notify(dict.fromkeys(notices))
    Companion(open_dialogue(session)).run()
    return 0


def _reads_standard_input(options: Options, friends: Sequence[str], is_scripted: bool) -> bool:
    """Whether clues that are not given are to come from there. If they are typed, it says so."""
    words, is_typed = options.words, is_terminal(sys.stdin)
    if "-" in (words.words, words.answers, *words.past, *friends) or (is_typed and is_scripted):
        return False
    if is_typed:
        notify([f"reading clues from standard input; {END_OF_INPUT} ends them"])
    return True


def _why(session: Session, text: str) -> str:
    with error_location("--why"):
        return as_flags("\n".join(session.position.why(session.notation.word(text))))


def _advice(session: Session, in_sentences: bool = False) -> Advice:
    advise = session.position.advise_with_reasons if in_sentences else session.position.advise
    with Progress("Searching"):
        return advise() if session.may_spoil else Advice()


def _print_json(session: Session, notices: list[str], reason: str | None, count: bool) -> None:
    position = session.position
    notify(position.report.notices)
    advice = Advice() if count else _advice(session)
    result = position_json(position.report, advice, notices, session.may_spoil)
    result["friends"] = [grid._asdict() for grid in position.evidence.used]
    print_json(result if reason is None else {**result, "why": reason})


def _print_words(session: Session, reason: str | None, count: bool) -> None:
    report, spoilers = session.position.report, session.may_spoil
    notify(filter(None, [grids_used(session.position.evidence.used, report, spoilers)]))
    notify([*report.notices, *(board.trouble for board in report.boards if board.trouble)])
    notify(f"Possible mend: {mend.text(report.dictionary, spoilers)}" for mend in report.mends)
    lines = [reason] if reason else _lines(report, count or not spoilers)
    print("".join(f"{line}\n" for line in lines), end="")


def _lines(report: Report, only_count: bool) -> list[str]:
    """The words, or their count. With several boards, each line starts with its board."""
    several, spell = report.game.rules.boards > 1, report.dictionary.alphabet.spell
    return [
        f"{index + 1}\t{text}" if several else text
        for index in (report.game.unsolved if several else [0])
        for words in [report.boards[index].words]
        for text in ([str(len(words))] if only_count else map(spell, words))
    ]


def _show(session: Session, every_word: bool) -> None:
    from ..terminal.layout import plain
    from ..terminal.screen import Screen
    from ..terminal.views import advice as advice_view
    from ..terminal.views.position import IN_A_SCRIPT, position
    from ..terminal.views.recommendation import recommendation

    now, spoilers = session.position, session.may_spoil
    screen = Screen.of(session.setup)
    reserved = None if every_word else now.settings.top + 4
    screen.show(position(screen, now, reserved, IN_A_SCRIPT, spoilers))
    screen.show(screen.wrap(grids_used(now.evidence.used, now.report, spoilers)))
    as_table = session.preferences.as_figures
    given = _advice(session, in_sentences=not as_table)
    if as_table:
        screen.show(advice_view.advice(screen, given))
    elif given.suggestions or given.notices:
        screen.show(plain("") + recommendation(screen, given, now, IN_A_SCRIPT))
