"""Join a session to a console: ask questions, run slash commands and start background advice."""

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
    """A slash command changed the game, so the question that was being asked no longer applies."""


class Dialogue:
    def __init__(self, console: Console, session: Session) -> None:
        self.console, self.session = console, session
        self.kept_games = KeptGames(session)
        self.commands: Sequence[Command[Dialogue]] = ()
        # Returns the text that `/help` shows above the list of commands.
        self.instructions: Callable[[], str] = str
        self.secret_words: Sequence[str] = ()  # In `play`, the answers that hints describe.
        self.is_mid_entry = False  # Whether the current question continues a partly entered clue.
        self.thinking: Thinking | None = None
        # The game that was last reviewed and its review, which `/more` shows as figures.
        self.reviewed: tuple[Game, Review] | None = None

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
    def showing_errors(self) -> Iterator[None]:
        """Catch a `WordleError` from the `with` block, show it to the player, and continue."""
        try:
            yield
        except WordleError as error:
            self.show(self.console.error_lines(error))

    def show_review(self, rated: Review, day: Day | None) -> None:
        self.reviewed = self.session.game, rated
        self.show(review_view.review(self.screen, rated, day, self.session.preferences.as_figures))

    def think(self) -> None:
        """Start computing the advice for the current position on a background thread."""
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
        """Ask the question and return the parsed reply, running any slash commands typed first.

        Raises `GameChangedError` if a command changes the position. `mid_entry` says that the
        question continues a partly entered clue.
        """
        self.is_mid_entry = mid_entry

        def parse(text: str) -> Reply | Call[Dialogue]:
            return slash.find(self.commands, text.strip()) or question.parse(text)

        def complete(text: str) -> Iterator[str]:
            if text.startswith("/"):
                yield from slash.complete(self.commands, text, self.complete_word)
            else:
                yield from question.complete(text)

        position = self.session.position
        either = question.parsed_by(parse, complete=complete)
        while isinstance(answer := self.console.ask(either), Call):
            with self.showing_errors():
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
