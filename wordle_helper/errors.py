"""The error that all bad input raises."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from .wording import printable

BAD_INPUT = 2  # The exit status.
_OPTIONS_IN_MESSAGES = "answer|column|length|words|past|player|same|friends|fold-accents"


class Option(str):
    """An option's name, as the place of an error. Each front end spells it in its own way."""


def option_named(name: str) -> str:
    """An option, for use in a message. The command line shows it as a flag."""
    return f"the option {name!r}"


def as_flags(text: str) -> str:
    """A message for someone who gives options on a command line."""
    return re.sub(f"the option '({_OPTIONS_IN_MESSAGES})'", r"--\1", text)


class WordleError(ValueError):
    """Bad input: its `cause`, and its `place` (such as `FILE:LINE`) where it has one."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.place = place

    def __str__(self) -> str:
        return printable(f"{self.place}: {self.cause}" if self.place else self.cause)

    def with_flags(self) -> str:
        """The message for someone who gives options on a command line."""
        flag = "--" + self.place.replace("_", "-")
        place = flag if isinstance(self.place, Option) else self.place
        return str(WordleError(as_flags(self.cause), place))


class StoreError(WordleError):
    """The home's store cannot be used."""


@contextmanager
def error_location(place: str) -> Iterator[None]:
    """Give `place` to an error raised inside that has none yet."""
    try:
        yield
    except WordleError as error:
        error.place = error.place or place
        raise
