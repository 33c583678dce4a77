"""Asking a question, and the plain way to do it, which needs nothing but `input`."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..errors import WordleError
from .layout import Block
from .screen import Screen
from .thinking import Thinking

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Question(Generic[Answer]):
    """A prompt. `parse` changes nothing, and raises for an entry that must be mended."""

    label: str
    parse: Callable[[str], Answer]
    default: str = ""
    keys: str = ""  # Each of these is a whole answer, with no need for Enter.
    advice: Thinking | None = None  # Shown above the prompt; Tab takes its first word.
    preview: Callable[[str], str] = lambda text: ""  # A line about the entry so far.
    tiles: Callable[[str], list[str]] = lambda text: []  # The colour, if any, of each character.
    complete: Callable[[str], Iterable[str]] = lambda text: ()  # For the entry's last word.


def yes_or_no(label: str, default: bool) -> Question[bool]:
    def parse(text: str) -> bool:
        if text.lower() not in ("", "y", "yes", "n", "no"):
            raise WordleError("answer y or n")
        return text.lower().startswith("y") if text else default

    return Question(f"{label} ({'Y/n' if default else 'y/N'})", parse)


class Console:
    """Plain prompts, for `TERM=dumb`, for pipes, and where prompt_toolkit is missing."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen

    def say(self, text: str) -> None:
        self.screen.show(self.screen.wrap(text))

    def complain(self, error: WordleError) -> Block:
        return self.screen.wrap(f"! {error}", "  ")

    def refresh(self) -> None:
        """Called from another thread when advice is ready."""

    def ask(self, question: Question[Answer]) -> Answer:
        """The parsed answer. Ctrl-D raises `EOFError`."""
        advice = question.advice
        if advice and not advice.shown:
            advice.wait()
            self.screen.show(advice.view(self.screen))
            advice.shown = True
        label = f"{question.label} [{question.default}]" if question.default else question.label
        while True:
            text = input(f"{label}: ")
            if not sys.stdin.isatty():
                print()  # Nothing echoes the end of the line.
            if advice and text.startswith("\t"):
                text = f"{self.screen.alphabet.spell(advice.best_word())} {text}"
            try:
                return question.parse(text.strip() or question.default)
            except WordleError as error:
                self.screen.show(self.complain(error))
