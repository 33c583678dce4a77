"""What a file, a paste, a picture or the journal says about one game."""

from typing import NamedTuple

from ..errors import WordleError
from ..rules.days import Day
from ..rules.game import Game, Move, Stated, Turn


class Result(NamedTuple):
    turns: int
    won: bool


class Record(NamedTuple):
    """A turn from a bare grid has an empty guess, for the caller to fill."""

    moves: tuple[Move, ...] = ()
    rules: Stated = {}  # noqa: RUF012 (it is never changed)
    day: Day | None = None
    answer: str | None = None
    result: Result | None = None  # As a share's heading or an exported game tells it.
    rating: tuple[int, int] | None = None  # Skill and luck.
    archive: bool = False  # Whether it was played after its day.
    friend: str = ""  # In an export, whose game it is, if not the player's.
    sender: str = ""  # In a chat.
    from_picture: bool = False
    place: str = ""  # Where it stands, for messages.
    notices: tuple[str, ...] = ()
    unsure: WordleError | None = None  # Why some turn has no guess.

    @classmethod
    def of(cls, game: Game, day: Day | None) -> "Record":
        return cls(game.moves, game.rules._asdict(), day)

    @property
    def turns(self) -> list[Turn]:
        return [move for move in self.moves if isinstance(move, Turn)]

    def repeats(self, game: Game) -> int:
        """How many turns the two start with alike, if they differ in none. A blank fits any."""
        pairs = list(zip(self.moves, game.turns, strict=False))
        alike = all(new in (old, old._replace(guess=""), Turn("", ("",))) for new, old in pairs)
        return len(pairs) if alike else 0
