"""The command line: its commands, their options and their help."""

import argparse
import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, NoReturn

from .. import __version__
from ..advice import STRATEGIES, VOCABULARIES
from ..errors import WordleError
from ..reading.clues.headings import NUMBER
from ..rules.days import LAST_DAY, read_day
from ..rules.game import MAX_BOARDS
from ..wording import quoted

PROGRAM = "wordle-helper"


class Subcommand(NamedTuple):
    summary: str
    runner: str  # Its module, with its function unless that is `run`.
    operands: str = ""
    needs_numpy: bool = False


COMMANDS = {
    "clues": Subcommand("", "clues", "[FILE ... | WORD COLOURS ...]"),
    "review": Subcommand("rate a finished game for skill and luck", "review", "FILE ...", True),
    "play": Subcommand("play a game yourself", "prompts:run_play"),
    "update": Subcommand("fetch the past answers", "past:run_update", "[SOURCE]"),
    "used": Subcommand("tell when a word was the answer, or record it", "past:run_used", "WORD"),
    "stats": Subcommand("sum up your journal", "journal:run_stats"),
    "league": Subcommand("rank your friends", "league", "[FILE ...]", True),
    "import": Subcommand("add games to your journal", "importing", "FILE ..."),
    "forget": Subcommand("take games out again", "forget", "[DATE ...]"),
    "export": Subcommand("print your journal", "journal:run_export"),
    "config": Subcommand("list, show or set preferences", "config", "[NAME [VALUE]]"),
    "openers": Subcommand("rank first guesses, or compare some", "openers", "[WORD ...]", True),
    "solve": Subcommand("play a game by itself and show each round", "solve", "[ANSWER ...]", True),
    "bench": Subcommand("play many games and sum up the results", "bench", "", True),
}
# With the usage above it, this fills 24 lines.
_FIRST_SCREEN = """\
List the words that can still be the Wordle answer, and the best next guess.

each day:
  wordle-helper                asks for the grey, yellow and green letters
  wordle-helper crane bbyby    takes whole rows: g green, y yellow, b grey
  wordle-helper FILE           reads a clue file, a share or a screenshot
  wordle-helper review FILE    rates a finished game for skill and luck
  wordle-helper stats          shows your streak and your games
  wordle-helper league CHAT    ranks your friends, from the group chat
  wordle-helper update         fetches the past answers
  wordle-helper play           starts a game to practise on
  wordle-helper config         lists the preferences, which are remembered

your game:
  --hard                       hard mode
  --no-spoilers                only counts and hints
  --friends CHAT               takes your friends' grids as clues
  --language es                another language; 'list' names them
  --boards 4                   Quordle and its like

At the prompts, /help lists the commands. Every option and command follows."""
_FILES = ("*", "clue files, shares or screenshots; - is standard input")
# Each command's operands: their number and their help.
_OPERANDS = {
    **dict.fromkeys(["clues", "review", "import"], _FILES),
    "update": ("?", "a URL or a file of dates and answers (default: a public list)"),
    "league": ("*", "chats or score sheets (default: you and the friends that are kept)"),
    "forget": ("*", "the days whose games to remove; 'unknown' for those with none"),
    "used": (None, "the word to look up"),
    "config": ("*", "a preference, and its new value"),
    "openers": ("*", "the first guesses to compare"),
    "solve": ("*", "a word for each board (default: likely ones)"),
}


def _whole(least: int, most: int = 10**9) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
            span = f"from {least}" + (f" to {most}" if most < 10**9 else "")
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number {span}")
        return int(text)

    return parse


def _puzzle(text: str) -> int:
    """Also as it is printed: 1,400 or #1400."""
    number = re.fullmatch(rf"#?({NUMBER})", text.strip())
    return _whole(0, LAST_DAY)(re.sub(r"\D", "", number[1]) if number else text)


def _day(text: str) -> int:
    try:
        return read_day(text)
    except WordleError as error:
        raise argparse.ArgumentTypeError(error.cause) from None


def _value(metavar: str, text: str, **more: Any) -> dict[str, Any]:
    return {"metavar": metavar, "help": text, **more}


def _values(metavar: str, text: str) -> dict[str, Any]:
    return _value(metavar, text, action="append", default=[])


def _switch(text: str) -> dict[str, Any]:
    return {"action": "store_true", "help": text, "default": False}


def _rule(text: str) -> dict[str, Any]:
    """A switch that says nothing unless it is given, since a file may state it too."""
    return _switch(text) | {"default": None}


def _on_or_off(text: str) -> dict[str, Any]:
    """A switch with a `--no-` form too, since either may have to override a preference."""
    return {"action": argparse.BooleanOptionalAction, "help": text}


GAME_COMMANDS = ("clues", "openers", "solve", "bench", "review", "play")
_GAMES = " ".join(GAME_COMMANDS)
_SEARCHING = "clues openers solve bench"
_DATED = f"{_GAMES} update used stats import"
# Under each heading of the help: an option's names, the commands that take it, and its settings.
_OPTIONS: dict[str, list[tuple[str, str, dict[str, Any]]]] = {
    "clues and games": [
        ("--grey --gray", "clues", _values("LETTERS", "letters that were grey: stil")),
        ("--yellow", "clues", _values("LETTERS", "yellow letters: a, or a3 if not third")),
        ("--green", "clues", _values("LETTERS", "letters in place: _e__d, or 'e2 d5'")),
        ("--row", "clues", _values("ROW", "a guess and its colours: 'crane bbyby'; may repeat")),
        ("--clipboard", "clues review import", _switch("read the clipboard's picture")),
        ("--interactive -i", "clues", _switch("carry on from these clues at the prompts")),
        ("--answer", "review", _values("WORD", "the answer, if the game was lost")),
        ("--answer", "play", _values("WORD", "the word to find (default: a likely one)")),
        ("--each", "review", _switch("take each file as a game of its own")),
        ("--classic", "play", _switch("the plain game, on a word list that it asks for")),
        ("--games", "bench", _value("FILE", "the answers to play (default: all)")),
        ("--day-by-day", "bench", _switch("play each dated answer as of its day")),
        ("--rounds", "bench", _value("N", "play N random games", type=_whole(1, 10**6))),
        ("--sample", "openers solve bench", _value("N", "cut the list to N words", type=_whole(1))),
        ("--seed", "openers solve bench play", _value("N", "repeat random choices", type=int)),
        ("--player", "import", _value("NAME", "in a chat, the sender whose games to take")),
        ("--player", "forget", _value("NAME", "remove this friend's games")),
        ("--last-import", "forget", _switch("take back what the latest import added")),
        ("--friends", "import", _switch("keep all senders' games") | {"dest": "as_friends"}),
        (
            "--friends",
            "clues solve bench review",
            _values("FILE", "take the day's grids in this chat as clues; may repeat"),
        ),
        ("--since", "league", _value("DATE", "the first day that counts", type=_day)),
        ("--until", "league", _value("DATE", "the last day that counts", type=_day)),
        ("--versus", "league", {"nargs": 2, "metavar": ("A", "B"), "help": "two head to head"}),
        ("--on", "used", _value("DATE", "record the word as that day's answer", type=_day)),
        ("--unset", "config", _value("NAME", "go back to the default")),
    ],
    "rules": [
        ("--hard", _GAMES, _on_or_off("hard mode: every guess uses what was revealed")),
        ("--ultra-hard", _GAMES, _on_or_off("every guess fits all the clues so far")),
        ("--max-guesses", _GAMES, _value("N", "default: 6, or boards + 5", type=_whole(1))),
        (
            "--boards",
            _GAMES,
            _value("N", "2 for Dordle, 4 for Quordle", type=_whole(1, MAX_BOARDS)),
        ),
        ("--sequence", _GAMES, _rule("a board shows only once the one before it is solved")),
        (
            "--date",
            _DATED,
            _value("DATE", "the game's day (default: today)", type=_day, dest="day"),
        ),
        ("--puzzle", _DATED, _value("N", "its number", type=_puzzle, dest="day")),
    ],
    "words": [
        ("--language", _GAMES, _value("CODE", "es, de, fr, pt and more; 'list' names them")),
        ("--words", _GAMES, _value("FILE", "the accepted words (default: wordle.txt)")),
        ("--answers", _GAMES, _value("FILE", "the only possible answers; 'original' is the 2,315")),
        ("--past", f"{_GAMES} used league", _values("FILE", "more answers that were already used")),
        ("--no-past", f"{_GAMES} used", _switch("ignore the bundled and stored past answers")),
        ("--length", _GAMES, _value("N", "default: the clues' or the list's", type=_whole(2, 15))),
        ("--fold-accents", _GAMES, _switch("treat accented letters as plain ones")),
    ],
    "advice": [
        ("--vocabulary", _GAMES, _value("NAME", "everyday or all", choices=VOCABULARIES)),
        ("--opener", "clues solve bench", _value("WORD[,WORD...]", "your own first guesses")),
        ("--ban", f"{_SEARCHING} review", _values("WORD", "never suggest it; may repeat")),
        (
            "--strategy",
            _SEARCHING,
            _value("NAME", ", ".join(STRATEGIES), choices=STRATEGIES, default=STRATEGIES[0]),
        ),
        ("--exact", f"{_SEARCHING} review", _switch("search until the best guess is proven")),
        ("--top", _SEARCHING, _value("N", "a table of N suggestions (JSON has 5)", type=_whole(0))),
    ],
    "output": [
        ("--count", "clues", _switch("print only the number of words that fit")),
        ("--all", "clues", _switch("at a terminal, list every word")),
        ("--why", "clues", _value("WORD", "say what rules a word out, or why it ranks so")),
        ("--spoilers", "clues", _on_or_off("with --no-spoilers, show no words")),
        (
            "--json",
            f"{_SEARCHING} review update used stats league import forget config",
            _switch("print JSON"),
        ),
        ("--high-contrast", _GAMES, _on_or_off("orange and blue tiles")),
    ],
}
_ALL_OPTIONS = [option for options in _OPTIONS.values() for option in options]
# A command sees the default of every option, even of one that it does not take.
DEFAULTS = {"operands": None} | {
    settings.get("dest", names.split()[0][2:].replace("-", "_")): settings.get("default")
    for names, _, settings in _ALL_OPTIONS
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WordleError(f"{message} (see {self.prog} --help)", PROGRAM)

    def format_help(self) -> str:
        self.formatter_class = argparse.RawDescriptionHelpFormatter
        return super().format_help()


def _parser(command: str) -> _Parser:
    parser = _Parser(
        prog=PROGRAM if command == "clues" else f"{PROGRAM} {command}",
        allow_abbrev=False,
        # Asking the terminal for its width takes 5 ms, so that waits until help is printed.
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=80),
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    parser.usage = f"%(prog)s [options] {COMMANDS[command].operands}".rstrip()
    if command == "clues":
        parser.usage += "\n       %(prog)s COMMAND [options]"
        parser.description = _FIRST_SCREEN
        parser.epilog = "\n".join(
            [
                "commands (each has its own --help):",
                *(f"  {name:9}{c.summary}" for name, c in COMMANDS.items() if c.summary),
                "\nexit status: 0 some word fits, 1 none fits, 2 bad input",
            ]
        )
    else:
        parser.description = f"{COMMANDS[command].summary.capitalize()}."
    if command in _OPERANDS:
        count, text = _OPERANDS[command]
        shown = COMMANDS[command].operands.strip("[").split()[0].rstrip("]")
        parser.add_argument("operands", nargs=count, metavar=shown, help=text)
    for heading, options in _OPTIONS.items():
        group = parser.add_argument_group(heading)
        for names, commands, settings in options:
            if command in commands.split():
                group.add_argument(*names.split(), **settings)
    return parser


def parse(argv: Sequence[str]) -> tuple[str, dict[str, Any]]:
    """The command, which may stand after other options, and every option's value."""
    # `--friends` is a mere switch for `import`, and `--versus` takes two values.
    takes_value = {
        name: isinstance(how.get("metavar"), str)
        for names, _, how in _ALL_OPTIONS
        for name in names.split()
    }
    takes_value["--friends"] = "import" not in argv
    arguments: list[str] = []
    command = None
    for argument in argv:
        if arguments and takes_value.get(arguments[-1]) and argument not in takes_value:
            arguments[-1] += f"={argument}"  # Else greens such as -e--d would pass for an option.
        elif command is None and argument in COMMANDS and argument != "clues":
            command = argument
        else:
            if command is None and (argument == "--" or not argument.startswith("-")):
                command = "clues"
            arguments.append(argument)
    command = command or "clues"
    options = _parser(command).parse_intermixed_args(arguments)
    return command, DEFAULTS | vars(options)
