"""Commands that start with a slash: finding, completing and listing them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..errors import WordleError
from ..wording import listed, quoted
from .layout import Block, grid, grid_lines, plain
from .screen import Screen

Context = TypeVar("Context")  # What a command acts on. It is the `Dialogue` that asked.


@dataclass(frozen=True)
class Command(Generic[Context]):
    """One slash command.

    `usage` is the name and any argument, such as `/why WORD`. An optional argument is in brackets.
    Tab completes the name, and also completes a `WORD` argument from the word list.
    """

    usage: str
    summary: str
    run: Callable[[Context, str], None]  # Called with the dialogue and the typed argument.
    is_common: bool = False  # Whether the command is common enough to have its own line in `/help`.
    is_in_play: bool = False  # Whether the command is also available in `play`.

    @property
    def name(self) -> str:
        return self.usage.split()[0]


@dataclass(frozen=True)
class Call(Generic[Context]):
    command: Command[Context]
    argument: str


def find(commands: Sequence[Command[Context]], text: str) -> Call[Context] | None:
    """Return a call of the command that the text names, in full or by a unique prefix.

    Returns None if the text does not look like a command. Raises `WordleError` if the name is
    unknown or ambiguous, or if an argument is missing or unexpected.
    """
    name, argument = [*text.split(None, 1), "", ""][:2]
    # The text may be a file's path or a // comment.
    if not re.fullmatch(r"/\w*", name) or "\n" in text:
        return None
    matches = [command for command in commands if command.name.startswith(name.lower())]
    if not matches or name == "/":
        raise WordleError(f"{quoted(name)} is not a command: /help lists them")
    if len(matches) > 1:
        raise WordleError(f"{quoted(name)} starts {listed(command.name for command in matches)}")
    command = matches[0]
    takes = command.usage.split()[1:]
    if (argument and not takes) or (not argument and takes and not takes[0].startswith("[")):
        raise WordleError(f"write it as {command.usage}")
    return Call(command, argument)


def complete(
    commands: Sequence[Command[Context]], text: str, complete_word: Callable[[str], Iterator[str]]
) -> Iterator[str]:
    """Yield the completions for a command's name, or for its argument if that is a `WORD`."""
    name, space, argument = text.partition(" ")
    matches = [command for command in commands if command.name.startswith(name.lower())]
    if not space:
        yield from (c.name if c.usage == c.name else f"{c.name} " for c in matches)
    elif len(matches) == 1 and "WORD" in matches[0].usage:
        yield from complete_word(argument)


def listing(screen: Screen, commands: Sequence[Command[Context]]) -> Block:
    """List the commands for `/help`: a line for each common command, then the rest in a grid."""
    common = [command for command in commands if command.is_common]
    size = max(len(command.usage) for command in common) + 2
    block = [
        line
        for command in common
        for line in screen.wrap(command.usage.ljust(size) + command.summary, " " * size)
    ]
    others = [f"{c.usage}: {c.summary}" for c in commands if not c.is_common]
    return block + plain("") + grid_lines(grid(others, screen.width)) if others else block
