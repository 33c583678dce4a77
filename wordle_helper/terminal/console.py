"""Asking a question, and the plain way to do it, which needs nothing but `input`."""

import os
import select
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar, cast

from ..errors import WordleError
from ..system import is_terminal
from .layout import Block
from .screen import Screen
from .thinking import Thinking

Reply = TypeVar("Reply")
Wider = TypeVar("Wider")

MAX_ENTRY = 5000  # Characters. Several times the share of 32 boards.
TOO_LONG = f"that is over the limit of {MAX_ENTRY:,} characters: put it in a file"
PASTE_PAUSE = 0.03  # Seconds. Lines that come closer together than this were not typed.


@dataclass(frozen=True)
class Question(Generic[Reply]):
    """One prompt.

    Its `parse` must change nothing. It raises `WordleError` if the player has to correct the entry,
    and `EOFError` if they ask to leave.
    """

    label: str
    parse: Callable[[str], Reply]
    default: str = ""
    keys: str = ""  # Each of these is a whole answer, with no need for Enter.
    advice: Thinking | None = None  # Shown above the prompt; Tab goes through its words.
    preview: Callable[[str], str] = lambda text: ""  # A line about the entry so far.
    tiles: Callable[[str], list[str]] = lambda text: []  # The colour, if any, of each character.
    # The completions for the last word of the entry.
    complete: Callable[[str], Iterable[str]] = lambda text: ()
    # Whether lines that came all at once are one entry, rather than answers one after another.
    is_paste: Callable[[str], bool] = lambda text: False
    keeps_spaces: bool = False
    offers: Sequence[str] = ()  # Words for Tab to go through, where there is no advice.

    @property
    def words_on_tab(self) -> Sequence[str]:
        return self.advice.words if self.advice else self.offers

    def parsed_by(self, parse: Callable[[str], Wider], **changes: Any) -> "Question[Wider]":
        """The same question, for more kinds of reply."""
        return replace(cast("Question[Wider]", self), parse=parse, **changes)

    def answer(self, text: str) -> Reply:
        if len(text) > MAX_ENTRY:
            raise WordleError(TOO_LONG)
        return self.parse(text if self.keeps_spaces else text.strip())


def yes_or_no(label: str, default: bool) -> Question[bool]:
    def parse(text: str) -> bool:
        if text.lower() not in ("", "y", "yes", "n", "no"):
            raise WordleError("answer y or n")
        return text.lower().startswith("y") if text else default

    return Question(f"{label} ({'Y/n' if default else 'y/N'})", parse)


class Console:
    """Plain prompts, for `TERM=dumb` and for pipes."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._waiting: list[str] = []  # Lines that were read ahead.

    def say(self, text: str) -> None:
        self.screen.show(self.screen.wrap(text))

    def complain(self, error: WordleError) -> Block:
        return self.screen.wrap(f"! {error.with_flags()}", "  ")

    def refresh(self) -> None:
        """Draw the prompt again. Another thread calls this when advice is ready."""

    def ask(self, question: Question[Reply]) -> Reply:
        """The parsed answer. Ctrl-D raises `EOFError`."""
        advice = question.advice
        if advice and not advice.shown:
            advice.result()
            self.screen.show(advice.view(self.screen))
            advice.shown = True
        label = f"{question.label} [{question.default}]" if question.default else question.label
        while True:
            text = self._read(f"{label}: ", question.is_paste)
            if (words := question.words_on_tab) and text.startswith("\t"):
                word = words[(len(text) - len(text.lstrip("\t")) - 1) % len(words)]
                text = f"{self.screen.alphabet.spell(word)} {text.lstrip()}"
            try:
                return question.answer(text if text.strip() else question.default or text)
            except WordleError as error:
                self.screen.show(self.complain(error))

    def _read(self, prompt: str, is_paste: Callable[[str], bool]) -> str:
        if self._waiting:
            print(prompt)
            return self._waiting.pop(0)
        text = input(prompt)
        if not is_terminal(sys.stdin):
            print()  # Nothing echoes the end of the line.
            return text
        pending = b""
        while sys.platform != "win32" and select.select([sys.stdin], [], [], PASTE_PAUSE)[0]:
            pending += (line := os.read(sys.stdin.fileno(), 1 << 16))
            if not line:
                raise EOFError
        lines = pending.decode(sys.stdin.encoding, "replace").splitlines()
        if lines and is_paste(whole := "\n".join([text, *lines])):
            return whole
        self._waiting = lines
        return text
