"""The commands, and which of them a command line names. Only that one's module is loaded."""

from importlib import import_module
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
        return command_named(name).make_context(path, args, parent, **extra)
