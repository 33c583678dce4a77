"""What a file, a paste, a picture or the journal says about one game."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from ..errors import Option, WordleError
from ..rules.clues import LetterClue, Round
from ..rules.colours import GREEN, Word, is_win
from ..rules.days import Day
from ..rules.finished import FriendGame, Rating
from ..rules.game import USUAL_GUESSES, Count, Game, GivenRules, Move, Rules, Turn, combined_rules

EXPORT_TITLE = "# wordle-helper journal"


class StatedResult(NamedTuple):
    turns: int
    won: bool


class Record(NamedTuple):
    """One game, as a source tells it. A turn from a bare grid has an empty guess."""

    moves: tuple[Move, ...] = ()
    rules: GivenRules = {}
    day: Day | None = None
    answer: str | None = None
    result: StatedResult | None = None  # As a share's heading or an exported game tells it.
    rating: Rating | None = None
    archive: bool = False  # Whether it was played after its day.
    friend: str = ""  # In an export, whose game it is, if not the player's.
    sender: str = ""  # In a chat.
    from_picture: bool = False
    place: str = ""  # Where it stands, for messages.
    notices: tuple[str, ...] = ()
    unsure: WordleError | None = None  # Why some turn has no guess. Only the player can tell it.
    counted: Count | None = None
    rule_places: Mapping[str, str] = {}  # The line that states each rule, for messages.

    @contextmanager
    def blamed_for_its_rules(self, overridden: Collection[str] = ()) -> Iterator[None]:
        """Give its line to an error about a rule that it states, unless an option does too."""
        try:
            yield
        except WordleError as error:
            rule = error.place
            if isinstance(rule, Option) and rule in self.rules and rule not in overridden:
                error.place = self.rule_places.get(rule, self.place)
            raise

    def full_rules(self) -> Rules:
        with self.blamed_for_its_rules():
            return combined_rules(self.rules)

    @classmethod
    def of(cls, game: Game, day: Day | None) -> "Record":
        return cls(game.moves, game.rules._asdict(), day, counted=game.counted)

    @classmethod
    def of_friend(cls, game: FriendGame) -> "Record":
        moves = tuple(Turn("", (row,)) for row in game.colours.split())
        result = StatedResult(game.turns, bool(game.won) or game.colours.endswith(GREEN * 5))
        return cls(moves, day=game.day, result=result, archive=bool(game.archive), friend=game.name)

    def as_friends(self, name: str, day: Day) -> FriendGame:
        """The game as a league counts it. Rows that do not agree with its score are not kept."""
        rows = [turn.colours[0] for turn in self.turns]
        turns, won = result = self.result or self.shown
        colours = " ".join(rows) if result == self.shown else ""
        return FriendGame(name, day, turns, won and turns <= USUAL_GUESSES, colours, self.archive)

    @property
    def shown(self) -> StatedResult:
        """The result that its rows show."""
        turns = self.turns
        return StatedResult(len(turns), bool(turns) and is_win(turns[-1].colours[0]))

    @property
    def agrees_with_its_grid(self) -> bool:
        """Whether any rows that it has give its score, and only the last of them wins."""
        turns = self.turns
        wins_early = any(is_win(turn.colours[0]) for turn in turns[:-1])
        is_comparable = turns and self.result and not self.letter_clues
        return not (wins_early or (is_comparable and self.result != self.shown))

    @property
    def turns(self) -> list[Turn]:
        return [move for move in self.moves if isinstance(move, Turn)]

    @property
    def letter_clues(self) -> list[LetterClue]:
        """The game's letter clues, including those of its rounds."""
        others = (move for move in self.moves if not isinstance(move, Turn))
        return [move.letters if isinstance(move, Round) else move for move in others if move]

    @property
    def may_be_a_friends(self) -> bool:
        """Whether it is only a pasted grid of one board, with no words."""
        is_bare = self.moves == tuple(self.turns) and not any(turn.guess for turn in self.turns)
        is_a_grid = is_bare and bool(self.moves or self.result)
        return is_a_grid and not self.from_picture and self.rules.get("boards", 1) == 1

    @property
    def shows_the_whole_board(self) -> bool:
        """Whether it is a share or a picture of a game that has ended."""
        is_over = self.result or (self.from_picture and self.shown.won)
        return bool(is_over and self.turns)

    def with_words(self, words: Iterable[Word]) -> "Record":
        """The record with these words for the first of its rows that lack one."""
        left = iter(words)

        def filled(move: Move) -> Move:
            if isinstance(move, Turn) and not move.guess:
                return move._replace(guess=next(left, ""))
            return move

        return self._replace(moves=tuple(map(filled, self.moves)))

    def with_words_from(self, game: Game) -> "Record":
        """The record with the game's own rows in place of those that lack a word or colours.

        Where each of the game's moves is a line of the record, a row is matched by its place.
        """
        for known in (game.moves, game.turns):
            pairs = list(zip(self.moves, known, strict=False))
            rows = [(new, old) for new, old in pairs if isinstance(old, Turn)]
            if all(_may_repeat(new, old) for new, old in rows):
                filled = (old if isinstance(old, Turn) else new for new, old in pairs)
                return self._replace(moves=(*filled, *self.moves[len(pairs) :]))
        return self


def _may_repeat(new: Move, old: Turn) -> bool:
    return new in (old, old._replace(guess=""), Turn("", ("",)))
