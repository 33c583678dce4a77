"""What the helper and the game share: a position, its advice, and questions that take commands."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NoReturn, cast

from .. import advice
from ..advice import Settings
from ..errors import WordleError
from ..insight.report import examine
from ..rules.days import Day
from ..rules.game import Game
from ..words.lexicon import Lexicon
from . import slash
from .console import Answer, Console, Question
from .layout import Block
from .screen import Screen
from .slash import Call, Command
from .thinking import Thinking

if TYPE_CHECKING:
    from ..advice.adviser import Adviser


class GameChangedError(Exception):
    """A command changed the game, so the question that was being asked no longer stands."""


class Session:
    """`day` is None unless the player or a clue has said which day's game it is."""

    def __init__(
        self,
        console: Console,
        lexicon: Lexicon,
        day: Day | None,
        game: Game,
        settings: Settings,
        spoilers: bool,
    ) -> None:
        self.console, self.lexicon, self.day = console, lexicon, day
        self.settings, self.spoilers = settings, spoilers
        self.notation = lexicon.notation
        self.dictionary = lexicon.for_game(game.rules, day)
        self.report = examine(game, self.dictionary)
        self.commands: list[Command] = []
        self.earlier: list[tuple[Game, Day | None]] = []  # What `/undo` goes back to.
        self.on_move: Callable[[], None] = lambda: None
        self.thinking: Thinking | None = None
        self.mid_entry = False  # Whether the question at hand continues a clue.
        self.hints_given = 0
        self.revealed = False  # Whether the hints have run out and shown the words.
        self._adviser: Adviser | None = None

    @property
    def game(self) -> Game:
        return self.report.game

    @property
    def screen(self) -> Screen:
        return self.console.screen

    @property
    def may_spoil(self) -> bool:
        return self.spoilers or self.revealed

    @property
    def adviser(self) -> "Adviser":
        advice.require()
        from ..advice.adviser import Adviser

        known = self._adviser
        if not known or known.dictionary is not self.dictionary or known.settings != self.settings:
            known = self._adviser = Adviser(self.dictionary, self.settings)
        return known

    def say(self, text: str) -> None:
        self.console.say(text)

    def show(self, block: Block) -> None:
        self.screen.show(block)

    def move_to(self, game: Game, day: Day | None) -> None:
        self.drop_advice()
        if (game.rules.boards, day) != (self.game.rules.boards, self.day):
            self.dictionary = self.lexicon.for_game(game.rules, day)
        self.day, self.report = day, examine(game, self.dictionary)
        self.hints_given, self.revealed = 0, False
        self.on_move()

    def change(self, game: Game, day: Day | None = None) -> None:
        """Move on in a way that `/undo` can take back."""
        day = self.day if day is None else day
        if (game, day) != (self.game, self.day):
            self.earlier.append((self.game, self.day))
        self.move_to(game, day)

    def refresh(self) -> None:
        """Show the position again, since the words' history or the settings have changed."""
        self.dictionary = self.lexicon.for_game(self.game.rules, self.day)
        self.move_to(self.game, self.day)

    def drop_advice(self) -> None:
        if self.thinking:
            self.thinking.drop()
        self.thinking = None

    def ask(self, question: Question[Answer], mid_entry: bool = False) -> Answer:
        """The answer, after running any commands that come first."""
        self.mid_entry = mid_entry

        def parse(text: str) -> Answer | Call:
            return slash.find(self.commands, text.strip()) or question.parse(text)

        def complete(text: str) -> Iterator[str]:
            if not text.startswith("/"):
                yield from question.complete(text)
            elif " " not in text:
                yield from slash.complete(self.commands, text)
            elif text.lower().split()[0] in ("/why", "/try", "/review", "/ban"):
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
                self.show(self.console.complain(error))
            if self.report is not report:
                raise GameChangedError

    def complete_word(self, text: str) -> Iterator[str]:
        alphabet = self.dictionary.alphabet
        start = alphabet.tiles(text)
        if alphabet.are_letters(start) and self.may_spoil:
            fitting = (word for words in self.report.fitting for word in words)
            words = dict.fromkeys((*fitting, *self.dictionary.guesses))
            yield from (alphabet.spell(word) for word in words if word.startswith(start))

    def help(self, _: str) -> None:
        self.show(slash.listing(self.screen, self.commands))

    def leave(self, _: str) -> NoReturn:
        raise EOFError
