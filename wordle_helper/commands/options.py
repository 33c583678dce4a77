"""The command line: its commands, their options and their help."""

import argparse
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

from .. import __version__
from ..advice import STRATEGIES
from ..errors import WordleError
from ..wording import quoted

PROGRAM = "wordle-helper"
COMMANDS = {
    "openers": "rank first guesses",
    "solve": "play a game by itself and show each round",
    "bench": "play every answer and sum up the results",
    "review": "rate a finished game for skill and luck",
    "play": "play a game yourself",
}


def _whole(least: int, most: int = 10**9) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
            span = f"from {least}" + (f" to {most}" if most < 10**9 else "")
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number {span}")
        return int(text)

    return parse


def _value(metavar: str, text: str, **more: Any) -> dict[str, Any]:
    return {"metavar": metavar, "help": text, **more}


def _values(metavar: str, text: str) -> dict[str, Any]:
    return _value(metavar, text, action="append", default=[])


def _switch(text: str) -> dict[str, Any]:
    return {"action": "store_true", "help": text}


_ALL = "clues openers solve bench review play"
_SEARCHING = "clues openers solve bench"
# Under each heading of the help: an option's names, the commands that take it, and its settings.
_OPTIONS: dict[str, list[tuple[str, str, dict[str, Any]]]] = {
    "clues and games": [
        ("--grey --gray", "clues", _values("LETTERS", "letters that were grey: stil")),
        (
            "--yellow",
            "clues",
            _values("LETTERS", "letters that were yellow: a, or a3 if not third"),
        ),
        ("--green", "clues", _values("LETTERS", "letters in place: _e__d, or 'e2 d5'")),
        ("--row", "clues", _values("ROW", "a guess and its colours: 'crane bbyby'; may repeat")),
        ("-i --interactive", "clues", _switch("carry on from these clues at the prompts")),
        ("--answer", "review", _value("WORD", "the answer, if the game was lost")),
        ("--answer", "play", _value("WORD", "the word to find (default: a likely one)")),
        ("--classic", "play", _switch("the plain game, on a word list that it asks for")),
        ("--games", "bench", _value("FILE", "the answers to play (default: all)")),
        ("--opener", "solve bench", _value("WORD", "the first guess")),
        (
            "--sample",
            "openers solve bench",
            _value("N", "use only N random words of the list", type=_whole(1)),
        ),
        (
            "--seed",
            "openers solve bench play",
            _value("N", "make random choices repeatable", type=int),
        ),
        ("--hard", _ALL, _switch("hard mode: every guess uses what was revealed")),
        ("--max-guesses", _ALL, _value("N", "the guesses allowed (default: 6)", type=_whole(1))),
    ],
    "words": [
        ("--words", _ALL, _value("FILE", "the accepted words (default: wordle.txt)")),
        ("--answers", _ALL, _value("FILE", "the only possible answers; 'original' is the 2,315")),
        ("--past", _ALL, _values("FILE", "more answers that were already used")),
        ("--no-past", _ALL, _switch("treat none of the bundled past answers as used")),
        (
            "--length",
            _ALL,
            _value("N", "default: the clues', else the list's, else 5", type=_whole(2, 15)),
        ),
        ("--fold-accents", _ALL, _switch("treat accented letters as plain ones")),
    ],
    "advice": [
        (
            "--strategy",
            _SEARCHING,
            _value("NAME", ", ".join(STRATEGIES), choices=STRATEGIES, default=STRATEGIES[0]),
        ),
        ("--exact", f"{_SEARCHING} review", _switch("search until the best guess is proven")),
        (
            "--top",
            _SEARCHING,
            _value("N", "suggestions to give (default: 5)", type=_whole(0), default=5),
        ),
    ],
    "output": [
        ("--count", "clues", _switch("print only the number of words that fit")),
        ("--all", "clues", _switch("at a terminal, list every word")),
        ("--why", "clues", _value("WORD", "say which clue rules a word out")),
        ("--no-spoilers", "clues", _switch("show no words; at the prompts, /hint helps")),
        ("--json", f"{_SEARCHING} review", _switch("print one JSON object")),
        ("--high-contrast", _ALL, _switch("orange and blue tiles")),
    ],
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
    operands = {"clues": " [FILE ...]", "review": " FILE ...", "solve": " [ANSWER]"}
    parser.usage = f"%(prog)s [options]{operands.get(command, '')}"
    if command == "clues":
        parser.usage += "\n       %(prog)s COMMAND [options]"
        parser.description = (
            "List the words that can still be the Wordle answer, and the best next guess.\n"
            "With no clues, it asks for them at a terminal, or reads standard input."
        )
        parser.epilog = "\n".join(
            [
                "commands (each has its own --help):",
                *(f"  {name:9}{summary}" for name, summary in COMMANDS.items()),
                "\nexit status: 0 some word fits, 1 none fits, 2 bad input",
            ]
        )
    else:
        parser.description = f"{COMMANDS[command].capitalize()}."
    if command in ("clues", "review"):
        text = "clue files or shares; - is standard input"
        parser.add_argument("files", nargs="*", metavar="FILE", help=text)
    elif command == "solve":
        parser.add_argument("answer", nargs="?", metavar="ANSWER", help="default: a likely word")
    for heading, options in _OPTIONS.items():
        group = parser.add_argument_group(heading)
        for names, commands, settings in options:
            if command in commands.split():
                group.add_argument(*names.split(), **settings)
    return parser


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """The options, with the command's name as `command`. It may stand after other options."""
    takes_value = {
        name: "metavar" in settings
        for options in _OPTIONS.values()
        for names, _, settings in options
        for name in names.split()
    }
    arguments: list[str] = []
    command = None
    for argument in sys.argv[1:] if argv is None else argv:
        if arguments and takes_value.get(arguments[-1]) and argument not in takes_value:
            arguments[-1] += f"={argument}"  # Else greens such as -e--d would pass for an option.
        elif command is None and argument in COMMANDS:
            command = argument
        else:
            if command is None and (argument == "--" or not argument.startswith("-")):
                command = "clues"
            arguments.append(argument)
    command = command or "clues"
    options = _parser(command).parse_intermixed_args(arguments)
    options.command = command
    return options
