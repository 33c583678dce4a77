"""Clue files, shares and pastes.

`lines` takes the wrapping off each line, and `kinds` says once what it is. `files` then assembles
a game from those kinds, with `shares` for grids and `unlabelled` for bare answers to the prompts.
A line that may be a clue is never skipped, and one that is skipped gets a notice.
"""

from collections.abc import Iterable

from ...errors import WordleError
from ...rules.days import Day
from ...rules.game import Game, Move, Rules, Turn, usual_guesses


class ParsedClues:
    """What a file says. A turn from a bare grid has an empty guess, for the caller to fill."""

    hard: bool = False
    max_guesses: int | None = None
    boards: int | None = None
    sequence: bool = False
    day: Day | None = None
    answer: str | None = None
    # As a share's heading or an exported game tells them: the turns taken, and whether it was won.
    result: tuple[int, bool] | None = None
    rating: tuple[int, int] | None = None  # Skill and luck.
    unsure: WordleError | None = None  # Why some row of a picture has no guess.

    def __init__(self, moves: Iterable[Move] = (), place: str | None = None) -> None:
        self.moves = list(moves)
        self.places = [] if place is None else [place] * len(self.moves)  # None for typed moves.
        self.notices: list[str] = []

    @classmethod
    def of(cls, game: Game, day: Day | None, answer: str | None) -> "ParsedClues":
        parsed = cls(game.moves)
        parsed.hard, parsed.max_guesses, parsed.boards, parsed.sequence = game.rules
        parsed.day, parsed.answer = day, answer
        return parsed

    def rules(self, game: Game) -> Rules:
        """The game's rules, with those that are given here. Its boards stay once it has begun."""
        old = game.rules
        boards = old.boards if game.moves else self.boards or old.boards
        limit = old.max_guesses if boards == old.boards else usual_guesses(boards)
        hard, sequence = old.hard or self.hard, old.sequence or self.sequence
        return Rules(
            hard and boards == 1, self.max_guesses or limit, boards, sequence and boards > 1
        )

    def add(self, move: Move, place: str) -> None:
        self.moves.append(move)
        self.places.append(place)

    @property
    def turns(self) -> list[Turn]:
        return [move for move in self.moves if isinstance(move, Turn)]

    def wordless_places(self) -> list[str]:
        """Where the turns without a guess stand."""
        pairs = zip(self.places, self.moves, strict=True)
        return [place for place, move in pairs if isinstance(move, Turn) and not move.guess]
