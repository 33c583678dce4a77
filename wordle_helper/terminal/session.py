"""What the companion and the game share: a position, slash commands, hints and the review."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NoReturn, cast

from .. import advice
from ..errors import WordleError
from ..insight.hints import hints
from ..insight.report import examine
from ..rules.game import Game
from ..words.dictionary import Dictionary
from . import slash
from .console import Answer, Console, Question
from .slash import Call, Command
from .views import position
from .views import review as review_view


class GameChangedError(Exception):
    """A command changed the game, so the question that was being asked no longer stands."""


class Session:
    def __init__(self, console: Console, dictionary: Dictionary, game: Game) -> None:
        self.console, self.screen = console, console.screen
        self.dictionary, self.notation = dictionary, dictionary.notation
        self.commands: list[Command] = []
        self.report = examine(game, dictionary)
        self.mid_entry = False  # Whether the question at hand continues a clue.
        self.hints_given = 0
        self.revealed = False  # Whether the hints have run out and shown the words.

    @property
    def game(self) -> Game:
        return self.report.game

    def move_to(self, game: Game) -> None:
        self.report = examine(game, self.dictionary)
        self.hints_given, self.revealed = 0, False

    def ask(self, question: Question[Answer], mid_entry: bool = False) -> Answer:
        """The answer, after running any commands that come first."""
        self.mid_entry = mid_entry

        def parse(text: str) -> Answer | Call:
            return slash.find(self.commands, text) if text.startswith("/") else question.parse(text)

        def complete(text: str) -> Iterator[str]:
            if not text.startswith("/"):
                yield from question.complete(text)
            elif " " not in text:
                yield from slash.complete(self.commands, text)
            elif text.lower().split()[0] in ("/why", "/try", "/review"):
                yield from self.complete_word(text.partition(" ")[2])

        report = self.report
        either = replace(cast("Question[Answer | Call]", question), parse=parse, complete=complete)
        while True:
            answer = self.console.ask(either)
            if not isinstance(answer, Call):
                return answer
            try:
                answer.run()
            except WordleError as error:
                self.screen.show(self.console.complain(error))
            if self.report is not report:
                raise GameChangedError

    def complete_word(self, text: str) -> Iterator[str]:
        """Words that start so. Here there are none, since any word might be the answer."""
        return iter(())

    def hint(self, _: str) -> None:
        if not self.report.board.words:
            raise WordleError("no word fits, so there is nothing to hint at")
        available = hints(self.report.board)
        if self.hints_given < len(available):
            last = self.hints_given == len(available) - 1
            self.console.say(available[self.hints_given] + " The next hint shows the words." * last)
            self.hints_given += 1
        else:
            self.revealed = True
            self.screen.show(position.candidates(self.screen, self.report.board, 10, "/all"))

    def show_all(self, _: str) -> None:
        if not self.may_spoil():
            raise WordleError("that would spoil the answer: /hint gives it away a little at a time")
        self.screen.show(position.candidates(self.screen, self.report.board, None))

    def may_spoil(self) -> bool:
        return self.revealed

    def show_review(self, answer: str | None) -> None:
        advice.require()
        from ..advice.review import review

        self.screen.show(
            review_view.review(self.screen, review(self.game, self.dictionary, answer))
        )

    def leave(self, _: str) -> NoReturn:
        raise EOFError
