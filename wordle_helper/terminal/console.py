"""The `Question` type, and the plain `Console`, which asks questions with `input`."""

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

MAX_ENTRY = 5000  # In characters. This is several times the length of a 32-board share.
TOO_LONG = f"that is over the limit of {MAX_ENTRY:,} characters: put it in a file"
PASTE_PAUSE = 0.03  # In seconds. Lines that arrive closer together than this count as pasted.


@dataclass(frozen=True)
class Question(Generic[Reply]):
    """One prompt, with the function that parses the player's reply.

    `parse` must have no side effects, because a console may call it more than once for one entry.
    `parse` raises `WordleError` if the player has to correct the entry, and `EOFError` if the
    player asks to leave.
    """

    label: str
    parse: Callable[[str], Reply]
    default: str = ""
    keys: str = ""  # Each of these characters is a complete reply, which needs no Enter.
    # The advice to show above the prompt. Tab cycles through its suggested words.
    advice: Thinking | None = None
    # Returns a line to show above the prompt, about the text typed so far.
    preview: Callable[[str], str] = lambda text: ""
    # Returns the tile colour of each typed character, or "" for a character that has no colour.
    tiles: Callable[[str], list[str]] = lambda text: []
    # Returns the completions for the last word of the entry.
    complete: Callable[[str], Iterable[str]] = lambda text: ()
    # Returns whether lines that arrived together are one entry, rather than separate replies.
    is_paste: Callable[[str], bool] = lambda text: False
    keeps_spaces: bool = False
    offers: Sequence[str] = ()  # The words that Tab cycles through if there is no advice.

    @property
    def words_on_tab(self) -> Sequence[str]:
        return self.advice.words if self.advice else self.offers

    def parsed_by(self, parse: Callable[[str], Wider], **changes: Any) -> "Question[Wider]":
        """Return a copy of this question with a parser that accepts more kinds of reply."""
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
        # Lines that arrived early, and will be the replies to the next prompts.
        self._waiting: list[str] = []

    def say(self, text: str) -> None:
        self.screen.show(self.screen.wrap(text))

    def error_lines(self, error: WordleError) -> Block:
        return self.screen.wrap(f"! {error.with_flags()}", "  ")

    def refresh(self) -> None:
        """Redraw the prompt. The advice thread calls this method when the advice is ready.

        A plain console cannot redraw, so only `LiveConsole` does anything here.
        """

    def ask(self, question: Question[Reply]) -> Reply:
        """Ask until the reply is valid, and return the parsed reply. Ctrl-D raises `EOFError`."""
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
                self.screen.show(self.error_lines(error))

    def _read(self, prompt: str, is_paste: Callable[[str], bool]) -> str:
        if self._waiting:
            print(prompt)
            return self._waiting.pop(0)
        text = input(prompt)
        if not is_terminal(sys.stdin):
            print()  # Piped input is not echoed, so the prompt's line has to be ended here.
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
