"""The commands, and which of them a command line names. Only that one's module is loaded."""

from importlib import import_module
from itertools import islice, takewhile
from typing import Any

import click

PROGRAM = "wordle-helper"
# Each command's module. With none of these named, the command is `clues`.
COMMANDS = {
    "review": "review",
    "play": "play",
    "update": "past",
    "used": "past",
    "stats": "journal",
    "league": "league",
    "import": "journal",
    "forget": "forget",
    "export": "journal",
    "config": "config",
    "openers": "openers",
    "solve": "solve",
    "bench": "bench",
}


def command_named(name: str) -> click.Command:
    module = import_module(f".{COMMANDS.get(name, name)}", __package__)
    command: click.Command = getattr(module, "import_" if name == "import" else name)
    return command


class Program(click.Command):
    """It hands a command line to its command, both for running and for a shell's completion."""

    def make_context(
        self,
        info_name: str | None,
        args: list[str],
        parent: click.Context | None = None,
        **extra: Any,
    ) -> click.Context:
        name, path = "clues", info_name
        if args and args[0] in COMMANDS:
            name = args.pop(0)
            path = f"{info_name} {name}"
        extra["help_option_names"] = ["-h", "--help"]
        command = command_named(name)
        if not extra.get("resilient_parsing"):  # A line that is being completed may be unfinished.
            _check_values_are_given(click.Context(command, parent, path, **extra), args)
        return command.make_context(path, args, parent, **extra)


def _check_values_are_given(context: click.Context, args: list[str]) -> None:
    """Raise if an option's name stands where a value belongs, as after an empty `$GREEN`.

    Any other value may start with a dash, as in `--green --a--`.
    """
    values_taken = {
        name: 0 if option.is_flag else option.nargs
        for option in context.command.get_params(context)
        if isinstance(option, click.Option)
        for name in (*option.opts, *option.secondary_opts)
    }
    remaining = iter(args)
    for name in takewhile(lambda arg: arg != "--", remaining):
        for value in islice(remaining, values_taken.get(name, 0)):
            if value.partition("=")[0] in values_taken:
                raise click.UsageError(f"Option '{name}' needs a value before '{value}'.", context)
