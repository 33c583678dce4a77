"""Prompts with live tiles, a live count and completion, by prompt_toolkit."""

import os
from collections.abc import Callable, Iterator
from itertools import islice, zip_longest
from typing import Generic

from prompt_toolkit import PromptSession
from prompt_toolkit.application import Application
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import ANSI, StyleAndTextTuples, to_formatted_text
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.lexers import Lexer
from prompt_toolkit.shortcuts import CompleteStyle

from ..errors import WordleError
from .console import Answer, Console, Question
from .layout import Block, Cell, plain
from .screen import Screen

_COMPLETIONS = 30
_TAB_PATIENCE = 5  # Seconds that Tab waits for advice, so that quick typing stays in order.


class LiveConsole(Console):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        # Nothing here needs the cursor's position, and not every terminal answers when asked.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        self.history = InMemoryHistory()
        self.app: Application[str] | None = None

    def refresh(self) -> None:
        if self.app:
            self.app.invalidate()

    def ask(self, question: Question[Answer]) -> Answer:
        prompt = _Prompt(self, question)
        self.app = prompt.session.app
        return question.parse(prompt.session.prompt(default=question.default).strip())


class _Prompt(Lexer, Completer, Generic[Answer]):
    """One question. Advice, errors and the count stand above it, where they can wrap."""

    def __init__(self, console: LiveConsole, question: Question[Answer]) -> None:
        self.console, self.screen, self.question = console, console.screen, question
        self.advice = question.advice if question.advice and not question.advice.shown else None
        self.complaint: tuple[str, Block] | None = None
        self.session: PromptSession[str] = PromptSession(
            self.message,
            lexer=self,
            completer=self,
            complete_while_typing=False,
            complete_style=CompleteStyle.MULTI_COLUMN,
            reserve_space_for_menu=4,
            key_bindings=self.bindings(),
            history=console.history,
            prompt_continuation="",
        )

    def message(self) -> ANSI:
        done, text = self.session.app.is_done, self.session.default_buffer.text
        lines = []
        if self.advice and self.advice.ready:
            lines = self.advice.view(self.screen)
            self.advice.shown = done
        elif self.advice and not done:
            lines = plain("Thinking...")
        if self.complaint and self.complaint[0] == text:
            lines += self.complaint[1]
        elif not done:
            lines += self.screen.wrap(self.question.preview(text)) or plain("")
        return ANSI("\n".join([*map(self.screen.render, lines), f"{self.question.label}: "]))

    def bindings(self) -> KeyBindings:
        keys = KeyBindings()
        empty = Condition(lambda: not self.session.default_buffer.text)

        @keys.add("enter")
        def accept(event: KeyPressEvent) -> None:
            buffer = event.current_buffer
            try:
                self.question.parse(buffer.text.strip())
            except WordleError as error:
                self.complaint = buffer.text, self.console.complain(error)
            else:
                buffer.validate_and_handle()

        @keys.add("tab", filter=empty)
        def take_suggestion(event: KeyPressEvent) -> None:
            if advice := self.question.advice:
                advice.wait(_TAB_PATIENCE)
                if word := advice.best_word():
                    event.current_buffer.insert_text(f"{self.screen.alphabet.spell(word)} ")

        def answer_at_once(event: KeyPressEvent) -> None:
            event.current_buffer.insert_text(event.data)
            accept(event)

        for key in self.question.keys:
            keys.add(key, filter=empty)(answer_at_once)
        return keys

    def lex_document(self, document: Document) -> Callable[[int], StyleAndTextTuples]:
        def style(colour: str | None) -> str:
            painted = self.screen.render([Cell(" ", colour or "")])
            return to_formatted_text(ANSI(painted))[0][0]

        def line(number: int) -> StyleAndTextTuples:
            text = document.lines[number]
            colours = self.question.tiles(text)[: len(text)]
            return [(style(colour), char) for char, colour in zip_longest(text, colours)]

        return line

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        text = document.text_before_cursor
        for word in islice(self.question.complete(text), _COMPLETIONS):
            yield Completion(word, -len(text.rpartition(" ")[2]))
