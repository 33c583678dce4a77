"""A session at a console: questions that also take commands, and advice worked out meanwhile."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from ..advice import Advice
from ..app.kept_games import KeptGames
from ..app.session import Session
from ..coach.rated import Review
from ..errors import WordleError
from ..reading.notation import Notation
from ..rules.days import Day
from ..rules.game import Game
from . import slash
from .console import Console, Question, Reply
from .layout import Block, plain
from .screen import Screen
from .slash import Call, Command
from .thinking import Thinking
from .views import advice as advice_view
from .views import review as review_view
from .views.position import AT_THE_PROMPTS, notices
from .views.recommendation import recommendation


class GameChangedError(Exception):
    """A command changed the game, so the question that was being asked no longer stands."""


class Dialogue:
    def __init__(self, console: Console, session: Session) -> None:
        self.console, self.session = console, session
        self.kept_games = KeptGames(session)
        self.commands: Sequence[Command] = ()
        self.instructions: Callable[[], str] = str  # What `/help` says above the commands.
        self.secret_words: Sequence[str] = ()  # In `play`, the answers that hints describe.
        self.is_mid_entry = False  # Whether the question at hand continues a clue.
        self.thinking: Thinking | None = None
        self.reviewed: tuple[Game, Review] | None = None  # The last review, for `/more`.

    @property
    def screen(self) -> Screen:
        return self.console.screen

    @property
    def notation(self) -> Notation:
        return self.session.notation

    def say(self, text: str) -> None:
        self.console.say(text)

    def show(self, block: Block) -> None:
        self.screen.show(block)

    def note(self, texts: Sequence[str]) -> None:
        self.show(notices(self.screen, texts))

    @contextmanager
    def complaining(self) -> Iterator[None]:
        """Show any error in the block to the player, and carry on after it."""
        try:
            yield
        except WordleError as error:
            self.show(self.console.complain(error))

    def show_review(self, rated: Review, day: Day | None) -> None:
        self.reviewed = self.session.game, rated
        self.show(review_view.review(self.screen, rated, day, self.session.preferences.as_figures))

    def think(self) -> None:
        """Start on the advice for the present position."""
        position, as_table = self.session.position, self.session.preferences.as_figures

        def view(screen: Screen, given: Advice) -> Block:
            if not position.has_clues:
                return advice_view.openers(screen, given)
            if as_table:
                return advice_view.advice(screen, given)
            return plain("") + recommendation(screen, given, position, AT_THE_PROMPTS)

        self.stop_thinking()
        advise = position.advise if as_table else position.advise_with_reasons
        self.thinking = Thinking(advise, self.console.refresh, view)

    def stop_thinking(self) -> None:
        if self.thinking:
            self.thinking.drop()
        self.thinking = None

    def ask(self, question: Question[Reply], mid_entry: bool = False) -> Reply:
        """The answer, after running any commands that come first."""
        self.is_mid_entry = mid_entry

        def parse(text: str) -> Reply | Call:
            return slash.find(self.commands, text.strip()) or question.parse(text)

        def complete(text: str) -> Iterator[str]:
            if text.startswith("/"):
                yield from slash.complete(self.commands, text, self.complete_word)
            else:
                yield from question.complete(text)

        position = self.session.position
        either = question.parsed_by(parse, complete=complete)
        while isinstance(answer := self.console.ask(either), Call):
            with self.complaining():
                answer.command.run(self, answer.argument)
            if self.session.position is not position:
                raise GameChangedError
        return answer

    def complete_word(self, text: str) -> Iterator[str]:
        position, alphabet = self.session.position, self.notation.alphabet
        start = alphabet.tiles(text)
        if alphabet.are_letters(start) and self.session.may_spoil:
            fitting = (word for words in position.report.fitting for word in words)
            words = dict.fromkeys((*fitting, *position.dictionary.guesses))
            yield from (alphabet.spell(word) for word in words if word.startswith(start))
