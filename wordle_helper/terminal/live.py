"""Prompts that colour tiles, count words and complete text as you type, using prompt_toolkit."""

import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice, zip_longest
from typing import Generic

from prompt_toolkit import PromptSession
from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import ANSI, StyleAndTextTuples, to_formatted_text
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.lexers import Lexer
from prompt_toolkit.shortcuts import CompleteStyle

from ..errors import WordleError
from .console import MAX_ENTRY, PASTE_PAUSE, TOO_LONG, Console, Question, Reply
from .layout import Block, Cell, plain
from .screen import Screen

_COMPLETIONS = 30
# The longest that Tab waits for advice, in seconds. Waiting ensures that the suggested word is
# inserted before any keys that were typed after the Tab.
_TAB_PATIENCE = 5
_LONGEST_PREVIEWED = 300
# In seconds. An Enter this soon after a one-key reply is assumed to be habit, and is ignored.
_SPARE_ENTER = 5


class LiveConsole(Console):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        # No prompt needs the cursor's position, and some terminals never answer a request for it.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        self.history = InMemoryHistory()
        self.app: Application[str] | None = None
        self.spare_enter_until = 0.0  # Until this time, one Enter is ignored.

    def refresh(self) -> None:
        if self.app:
            self.app.invalidate()

    def ask(self, question: Question[Reply]) -> Reply:
        text = question.default
        while True:
            prompt = _Prompt(self, question)
            self.app = prompt.session.app
            text = prompt.session.prompt(default=text)
            try:
                return question.answer(text)
            except WordleError as error:
                # Keys such as Ctrl-O submit a line without the validation that Enter does.
                self.screen.show(self.error_lines(error))


class _Prompt(Lexer, Completer, Generic[Reply]):
    """The prompt_toolkit prompt for one question.

    Advice, errors and the preview are shown above the input line, where long text can wrap.
    """

    def __init__(self, console: LiveConsole, question: Question[Reply]) -> None:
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
            enable_suspend=True,
        )
        self.session.default_buffer.on_text_changed += self.refuse_if_too_long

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
            preview = self.question.preview(text) if len(text) <= _LONGEST_PREVIEWED else ""
            lines += self.screen.wrap(preview) or plain("")
        return ANSI("\n".join([*map(self.screen.render, lines), f"{self.question.label}: "]))

    def refuse_if_too_long(self, buffer: Buffer) -> None:
        if len(buffer.text) > MAX_ENTRY:
            self.pending_keys()
            self.session.app.key_processor.input_queue.clear()
            buffer.reset()
            self.complaint = "", self.console.error_lines(WordleError(TOO_LONG))

    def pending_keys(self) -> list[KeyPress]:
        """Wait until keys stop arriving, and return the key presses that are not yet handled."""
        app = self.session.app
        quiet_since = time.monotonic()
        while time.monotonic() < quiet_since + PASTE_PAUSE:
            if keys := app.input.read_keys():
                app.key_processor.feed_multiple(keys)
                quiet_since = time.monotonic()
            else:
                time.sleep(PASTE_PAUSE / 10)
        return list(app.key_processor.input_queue)

    def take_rest_of_paste(self, buffer: Buffer) -> bool:
        """Move the rest of a paste into the buffer, on a terminal that sends pastes as key presses.

        Returns True if the entry must not be submitted yet, because the paste did not end with a
        newline or the buffer is still empty.
        """
        rest = re.sub("\r\n?", "\n", "".join(key.data for key in self.pending_keys()))
        typed = rest.replace("\n", "").replace("\t", "").replace("\ufe0f", "")
        control = any(char < " " for char in typed)
        if not rest or control or not self.question.is_paste(f"{buffer.text}\n{rest}"):
            return False
        self.session.app.key_processor.input_queue.clear()
        buffer.cursor_position = len(buffer.text)
        buffer.insert_text(f"\n{rest}".removesuffix("\n"))
        return not rest.endswith("\n") or not buffer.text

    def bindings(self) -> KeyBindings:
        keys = KeyBindings()
        is_empty = Condition(lambda: not self.session.default_buffer.text)
        is_suggested = Condition(lambda: self.session.default_buffer.text in self.suggestions())
        keys.add("enter")(self.accept)
        keys.add("tab", filter=is_empty | is_suggested)(self.take_next_suggestion)
        for key in self.question.keys:
            keys.add(key, filter=is_empty)(self.answer_at_once)
        for key in ("c-r", "c-s"):  # A search of the history would hide the prompt.
            keys.add(key)(lambda event: None)
        return keys

    def accept(self, event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        is_spare = not buffer.text and time.monotonic() < self.console.spare_enter_until
        self.console.spare_enter_until = 0
        if is_spare or self.take_rest_of_paste(buffer):
            return
        try:
            # `EOFError` means that the player is leaving. `ask` will raise the error again.
            with suppress(EOFError):
                self.question.answer(buffer.text)
        except WordleError as error:
            self.complaint = buffer.text, self.console.error_lines(error)
        else:
            buffer.validate_and_handle()

    def answer_at_once(self, event: KeyPressEvent) -> None:
        event.current_buffer.insert_text(event.data)
        self.accept(event)
        self.console.spare_enter_until = time.monotonic() + _SPARE_ENTER

    def suggestions(self) -> list[str]:
        return [f"{self.screen.alphabet.spell(word)} " for word in self.question.words_on_tab]

    def take_next_suggestion(self, event: KeyPressEvent) -> None:
        advice = self.question.advice
        is_ready = not advice or advice.wait(_TAB_PATIENCE)
        if is_ready and (words := self.suggestions()):
            text = event.current_buffer.text
            word = words[(words.index(text) + 1) % len(words) if text else 0]
            event.current_buffer.document = Document(word)

    def lex_document(self, document: Document) -> Callable[[int], StyleAndTextTuples]:
        def style(colour: str | None) -> str:
            painted = self.screen.render([Cell(" ", colour or "")])
            return to_formatted_text(ANSI(painted))[0][0] if colour else ""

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
