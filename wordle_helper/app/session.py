"""A game in progress, and every change that a player can make to it."""

from collections.abc import Callable, Sequence
from itertools import count

from ..errors import WordleError
from ..home import Home
from ..reading.notation import Notation
from ..reading.record import Record
from ..reading.text import Source
from ..reading.writing import as_text
from ..rounds import refining
from ..rounds.account import Account, BoardLine
from ..rounds.recognising import account_of
from ..rules.clues import Round
from ..rules.days import Day, today
from ..rules.game import Count, Game, GivenRules, Move, Rules, Turn
from ..saving import save
from ..words.dictionary import Dictionary
from .options import Options
from .position import Position
from .preferences import Preferences
from .setup import Setup, set_up
from .state import State, starting_state
from .weighing import Weighing


class Session:
    """A game in progress.

    Each change creates a new `position`, so a front end can tell when to redraw. With
    `at_the_prompts`, plain letter clues use up guesses as rounds do, and the player can ask to use
    the friends' grids that are stored in the home.
    """

    def __init__(self, setup: Setup, state: State, at_the_prompts: bool = False) -> None:
        self.setup, self._opening_length = setup, setup.notation.length
        self._at_the_prompts = at_the_prompts
        self.weighing = Weighing(setup, at_the_prompts)
        # Before every change, each watcher is called with the old and the new state. A watcher can
        # prevent the change by raising an error.
        self.watchers: list[Callable[[State, State], None]] = [
            self.weighing.kept_grids.take_back_undone
        ]
        self._earlier: list[State] = []  # The undo stack, oldest state first.
        self._numbers = count(state.number + 1)  # The numbers to give later games.
        # Rule changes that the player asked for after the game had ended.
        self._next_rules: GivenRules = {}
        self.was_hard_before_ultra = False  # Whether hard mode was on when ultra-hard was set.
        self._enter(state)

    @property
    def game(self) -> Game:
        return self.state.game

    @property
    def notation(self) -> Notation:
        return self.setup.notation

    @property
    def preferences(self) -> Preferences:
        return self.setup.preferences

    @property
    def is_wordle(self) -> bool:
        return self.setup.is_wordle(self.game.rules)

    @property
    def puzzle(self) -> Day | None:
        """The game's day, if it is Wordle itself."""
        return self.state.day if self.is_wordle else None

    @property
    def dictionary(self) -> Dictionary:
        """The words with their chances, before the game's own clues have changed them."""
        return self.position.evidence.dictionary

    @property
    def may_spoil(self) -> bool:
        return self.preferences.spoilers or self.position.is_revealed

    def change_with_undo(self, new: Game | State) -> None:
        """Switch to a new game or state, as a step that can be undone."""
        state = new if isinstance(new, State) else self.state._replace(game=new)
        if not self.game.moves:
            state = state._replace(begun_on=today())
        # A game that was given up is no longer lost once its clues change.
        if state.game._replace(rules=self.game.rules) != self.game:
            state = state._replace(is_lost=False)
        old = self.state
        self.change_without_undo(state)
        if state != old:
            self._earlier.append(old if old.game.moves else old._replace(length=None))

    def change_without_undo(self, new: Game | State) -> None:
        """Change the game as a part of the last undo step. This always creates a new position."""
        state = new if isinstance(new, State) else self.state._replace(game=new)
        for watcher in self.watchers:
            watcher(self.state, state)
        self._enter(state)

    def _enter(self, state: State) -> None:
        if (length := state.length or self._opening_length) != self.notation.length:
            self.setup = self.setup.at_length(length)
        self.state: State = state
        evidence, settings = self.weighing.evidence(self.setup, state), self.setup.settings
        self.position = Position(state.game, evidence, settings, self._at_the_prompts)

    def other_length_in(self, clues: Source) -> int | None:
        """Return the word length that the first clues imply, if the game can switch to it."""
        is_open = not self.game.moves and self.game.rules.boards == 1
        return self.setup.other_length_in(clues) if is_open else None

    def take_length(self, length: int) -> None:
        """Switch the game to another word length, before its first clue is added."""
        self.change_without_undo(self.state._replace(length=length))

    def add_turn(self, turn: Turn) -> None:
        self.game.checked(turn)
        self.change_with_undo(refining.with_row(self.game, turn))

    def add_round(self, round_: Round) -> bool:
        """Add one pass through the three prompts. Returns False if the game is unchanged."""
        self.game.checked(round_)
        round_ = round_._replace(suggested=self.position.suggested)
        game = refining.with_round(self.game, round_, self.notation.length)
        if is_news := game != self.game:
            self.change_with_undo(game)
        return is_news

    def needs_letters_for(self, words: Sequence[str]) -> bool:
        """Whether `words` has new guesses, whose yellow and green letters must be asked for."""
        have_new_letters = not self.game.board.letters.issuperset("".join(words))
        are_more = len(words) > self.position.account.most
        return (have_new_letters or are_more) and not self.game.won

    def with_words(self, words: Sequence[str], found: Round | None = None) -> Game:
        """Return the game with `words` as all its guesses, without changing the session.

        `found` supplies the yellow and green letters of any new guesses.
        """
        if found is None:
            return refining.with_words(self.game, words, self.dictionary)
        return refining.with_words_and_letters(self.game, words, found, self.dictionary)

    def with_word(self, line: BoardLine, word: str) -> Game:
        """Return the game with `word` as the guess on `line`, without changing the session."""
        return refining.with_word(self.game, line, word, self.dictionary)

    def account_of(self, game: Game) -> Account:
        """Return the account of another game, such as a backup, using this game's dictionary."""
        return account_of(game, self.dictionary)

    def give_up(self) -> None:
        """End the game as a loss. This can be undone."""
        self.change_with_undo(self.state._replace(is_lost=True))

    def add_record(self, record: Record) -> None:
        """Add the clues from a paste, a file or a picture, with any rules and day it states."""
        with record.blamed_for_its_rules():
            state = self.state._replace(game=self.game.restated(record.rules)).with_record(record)
        if state != self.state:
            self.change_with_undo(state)

    def edit(self, line: BoardLine, move: Move) -> None:
        """Put another move in place of a line of the board. An empty clue removes it."""
        self.change_with_undo(self.game.replacing(line.span, move))

    def insert(self, line: BoardLine, move: Move) -> None:
        """Put a move in before a line of the board."""
        self.change_with_undo(self.game.replacing(range(line.span.start, line.span.start), move))

    def set_guesses_left(self, left: int) -> None:
        game = self.game
        most = game.rules.max_guesses - len(game.turns)
        if not 1 <= left <= most:
            raise WordleError(f"the rows leave 1 to {most} guesses")
        self.change_with_undo(
            game._replace(counted=Count(len(game.moves), game.rules.max_guesses - left))
        )

    @property
    def rules_to_come(self) -> Rules:
        """The rules under which the next guess will be made, in this game or in the next."""
        return self.game.restated(self._next_rules if self.state.has_ended else {}).rules

    def change_rules(self, rules: GivenRules) -> None:
        """Change some rules of this game, or of the next game if this game has ended."""
        if self.state.has_ended:
            self._next_rules = (
                self.game._replace(rules=self.rules_to_come).restated(rules).rules._asdict()
            )
        else:
            self._next_rules = {}
            self.change_with_undo(self.game.restated(rules))

    def toggle_hard(self) -> None:
        rules = self.rules_to_come
        if rules.boards > 1:
            raise WordleError(f"hard mode is for one board only, not {rules.boards}")
        self.change_rules({"hard": not rules.hard})

    def undo(self) -> None:
        """Undo the last change. If there is none, remove the last move the game started with."""
        if self._earlier:
            self.change_without_undo(self._earlier[-1])
            self._earlier.pop()
        elif self.game.moves:
            earlier = self.game.before(len(self.game.moves) - 1)
            self.change_without_undo(self.state._replace(game=earlier, is_lost=False))
        else:
            raise WordleError("there is nothing to undo")

    def start_anew(self) -> None:
        if self.game.moves:
            self._earlier.append(self.state)
        old, game = self.state, Game(self.game.restated(self._next_rules).rules)
        self._next_rules = {}
        new = State(game, today(), self.setup.options.day, number=next(self._numbers))
        self.change_without_undo(new._replace(grids=old.grids, grid_imports=old.grid_imports))

    def take_setup(self, setup: Setup) -> None:
        """Switch to a setup with other words or settings, and recompute the position."""
        self.setup = setup
        self.change_without_undo(self.state)

    def save(self, path: str) -> None:
        """Write the game as a clue file."""
        save(path, as_text(self.state.record(), self.notation.length, self.notation.alphabet))


def new_game(folder: str, options: Options | None = None) -> Session:
    """A game with no clues yet, for a player whose home is in that folder."""
    setup = set_up(Home.at(folder), options or Options())
    return Session(setup, starting_state(setup), at_the_prompts=True)
