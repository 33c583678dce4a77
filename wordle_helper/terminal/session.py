"""What the helper and the game share: a position, its advice, and questions that take commands."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, NoReturn, cast

from .. import advice
from ..advice import Advice, Settings
from ..errors import WordleError
from ..friends import Grids
from ..friends.evidence import evidence
from ..home.friends import FriendGame
from ..home.preferences import ON, Preferences
from ..insight.report import examine
from ..rules.days import Day, today
from ..rules.game import RULE_SWITCHES, Game, Rules
from ..words.dictionary import Dictionary
from ..words.history import Answer
from ..words.lexicon import Lexicon
from . import slash
from .console import Console, Question, Reply
from .layout import Block, plain
from .screen import Screen
from .slash import Call, Command
from .thinking import Thinking
from .views import advice as advice_view
from .views.recommendation import recommendation

if TYPE_CHECKING:
    from ..advice.adviser import Adviser

_NO_GRIDS = Grids()


class GameChangedError(Exception):
    """A command changed the game, so the question that was being asked no longer stands."""


class Occasion(NamedTuple):
    """When a game is played, and with what from friends."""

    begun_on: Day  # A game that runs past midnight keeps its day.
    given_day: Day | None  # None unless a flag or a clue has said.
    is_archive: bool = False
    grids: Grids = Grids()  # Those that were named or pasted.


class Session:
    """Others read its attributes, and change them only through its methods."""

    def __init__(
        self,
        console: Console,
        lexicon: Lexicon,
        day: Day | None,
        game: Game,
        settings: Settings,
        preferences: Preferences,
        day_of_new_games: Day | None = None,
        grids: Grids = _NO_GRIDS,
        kept_grids: Callable[[Day], Sequence[FriendGame]] | None = None,
    ) -> None:
        """`kept_grids` gives the home's games that bear on a day.

        It is asked once for each day, so that `/undo` can set aside a paste that was also kept.
        """
        self.console, self.lexicon, self.notation = console, lexicon, lexicon.notation
        self.settings, self.preferences = settings, preferences
        self._occasion = Occasion(today(), day, grids=grids)
        self._day_of_new_games = day_of_new_games
        self._kept_grids = cache(kept_grids or (lambda day: ()))
        self._made_for: object = None
        self._weigh(game.rules.boards)
        self.report = examine(game, self.dictionary)
        self.thinking: Thinking | None = None
        self._commands: Sequence[Command] = ()
        self._earlier: list[tuple[Game, Occasion]] = []  # What `/undo` goes back to.
        self._mid_entry = False  # Whether the question at hand continues a clue.
        self._hints_given = 0
        self._revealed = False  # Whether the hints have run out and shown the words.
        self._adviser: Adviser | None = None
        self._as_shown = {game.moves: (game, self.dictionary)}  # Each position, as last shown.

    @property
    def day(self) -> Day:
        return self._occasion.begun_on if self.given_day is None else self.given_day

    @property
    def given_day(self) -> Day | None:
        return self._occasion.given_day

    @property
    def is_archive(self) -> bool:
        return self._occasion.is_archive

    @property
    def game(self) -> Game:
        return self.report.game

    @property
    def screen(self) -> Screen:
        return self.console.screen

    @property
    def has_clues(self) -> bool:
        return bool(self.game.moves or self.evidence.used)

    @property
    def may_spoil(self) -> bool:
        return self.preferences.spoilers or self._revealed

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

    def move_to(self, game: Game) -> None:
        """Also for the same game, to show it again when the words or the settings have changed."""
        self.drop_advice()
        self._weigh(game.rules.boards)
        self.report = examine(game, self.dictionary)
        self._as_shown[game.moves] = game, self.dictionary
        self._hints_given, self._revealed = 0, False

    def as_advised(self) -> dict[int, tuple[Game, Dictionary]]:
        """The rules and the chances that stood before each move, where that position was shown."""
        moves = self.game.moves
        shown = {index: self._as_shown.get(moves[:index]) for index in range(len(moves))}
        return {index: then for index, then in shown.items() if then}

    def _weigh(self, boards: int) -> None:
        """Work out the words' chances again, if anything that they rest on has changed."""
        grids, history, spoilers = (
            self._occasion.grids,
            self.lexicon.history,
            self.preferences.spoilers,
        )
        if (inputs := (history, boards, self.day, grids, spoilers)) == self._made_for:
            return
        self._made_for = inputs
        dictionary = self.lexicon.for_game(Rules(boards=boards), self.day)
        games = (*grids.games, *(self._kept_grids(self.day) if spoilers else ()))
        self.evidence = evidence(
            dictionary, history, self.day, grids._replace(games=games if boards == 1 else ())
        )

    @property
    def dictionary(self) -> Dictionary:
        return self.evidence.dictionary

    @property
    def grids(self) -> Grids:
        return self._occasion.grids

    def add_grids(self, games: Sequence[FriendGame], openers: Mapping[str, str]) -> None:
        """They go before any for the same friend and day. `/undo` takes them back."""
        self._earlier.append((self.game, self._occasion))
        grids = Grids((*games, *self.grids.games), {**self.grids.openers, **openers})
        self._occasion = self._occasion._replace(grids=grids)
        self.move_to(self.game)

    def change(self, game: Game, day: Day | None = None, is_archive: bool = False) -> None:
        """Move on in a way that `/undo` can take back."""
        occasion = Occasion(
            self._occasion.begun_on if self.game.moves else today(),
            self.given_day if day is None else day,
            is_archive or self.is_archive,
            self.grids,
        )
        if (game, occasion) != (self.game, self._occasion):
            self._earlier.append((self.game, self._occasion))
        self._occasion = occasion
        self.move_to(game)

    def start_anew(self) -> None:
        if self.game.moves:
            self._earlier.append((self.game, self._occasion))
        self._occasion = Occasion(today(), self._day_of_new_games, grids=self.grids)
        self._as_shown = {}
        self.move_to(Game(self.game.rules))

    def undo(self) -> None:
        game = self.game
        if self._mid_entry:  # Only the clue that is being typed goes.
            self.move_to(game)
        elif self._earlier:
            game, self._occasion = self._earlier.pop()
            self.move_to(game)
        elif game.moves:
            self.move_to(game.before(len(game.moves) - 1))
        else:
            raise WordleError("there is nothing to undo")

    def prefer(self, name: str, value: str) -> None:
        """Take a new preference, for this game too."""
        before, settings = self.preferences, self.settings
        self.preferences = Preferences(before.values, {name: value})
        self.settings = settings.preferring(self.preferences, self.notation)
        self.console.screen = Screen.detect(self.notation.alphabet, self.preferences)
        if (rule := name.replace("-", "_")) in RULE_SWITCHES and self.game.rules.boards == 1:
            self.change(self.game.restated({rule: value == ON}))
        elif self.settings != settings or name in ("no-spoilers", "high-contrast", "table"):
            self.move_to(self.game)

    def toggle_ban(self, word: str) -> None:
        self.settings = self.settings._replace(banned=self.settings.banned ^ {word})
        self.move_to(self.game)

    def learn(self, answers: Iterable[Answer]) -> None:
        """Take newly stored past answers."""
        if self.lexicon.has_wordles_past:
            self.lexicon = self.lexicon._replace(history=self.lexicon.history.with_answers(answers))
            self.move_to(self.game)

    def next_hint(self, available: int) -> int | None:
        """The number of the hint that is due, from 0; or None once only the words are left."""
        self._hints_given += 1
        self._revealed = self._hints_given > available
        return None if self._revealed else self._hints_given - 1

    def think(self) -> None:
        """Start on the advice for this position."""
        report, as_table = self.report, self.preferences.is_on("table")
        has_clues = self.has_clues

        def view(screen: Screen, given: Advice) -> Block:
            if not has_clues:
                return advice_view.openers(screen, given)
            if as_table:
                return advice_view.advice(screen, given)
            return plain("") + recommendation(screen, given, report, "/more")

        self.thinking = Thinking(
            lambda heartbeat: self.adviser.recommend(report.game, report.fitting, heartbeat),
            self.console.refresh,
            view,
        )

    def accept(self, commands: Sequence[Command]) -> None:
        self._commands = commands

    def drop_advice(self) -> None:
        if self.thinking:
            self.thinking.drop()
        self.thinking = None

    def ask(self, question: Question[Reply], mid_entry: bool = False) -> Reply:
        """The answer, after running any commands that come first."""
        self._mid_entry = mid_entry

        def parse(text: str) -> Reply | Call:
            return slash.find(self._commands, text.strip()) or question.parse(text)

        def complete(text: str) -> Iterator[str]:
            if not text.startswith("/"):
                yield from question.complete(text)
            elif " " not in text:
                yield from slash.complete(self._commands, text)
            elif text.lower().split()[0] in ("/why", "/try", "/review", "/ban"):
                yield from self.complete_word(text.partition(" ")[2])

        report = self.report
        either = replace(cast("Question[Reply | Call]", question), parse=parse, complete=complete)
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
        self.show(slash.listing(self.screen, self._commands))

    def leave(self, _: str) -> NoReturn:
        raise EOFError
