"""A game: its rules, and the moves that fill its boards. Wordle is the case of one board."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .board import Board
from .clues import Clue, LetterClue, Row

USUAL_GUESSES = 6


class Rules(NamedTuple):
    hard: bool = False
    max_guesses: int = USUAL_GUESSES
    boards: int = 1


class Turn(NamedTuple):
    """One guess, and its colours on each board. They are empty on a board that shows none."""

    guess: str
    colours: tuple[str, ...]


Move = Turn | LetterClue


@dataclass(frozen=True)
class Game:
    """An immutable value: adding, undoing or editing a move makes a new game.

    >>> game = Game(Rules(boards=2)).add(Turn("crane", ("ggggg", "bbyby")))
    >>> [board.solved for board in game.boards], game.guesses_left
    ([True, False], 5)
    """

    rules: Rules = Rules()  # noqa: RUF009 (it is immutable)
    moves: tuple[Move, ...] = ()

    def with_moves(self, moves: Iterable[Move | Row]) -> "Game":
        """The same rules with other moves. A row becomes a turn, and an empty clue is left out."""
        turns = (Turn(m.guess, (m.colours,)) if isinstance(m, Row) else m for m in moves)
        return Game(self.rules, tuple(filter(None, turns)))

    def with_rules(self, rules: Rules) -> "Game":
        return Game(rules, self.moves)

    def add(self, *moves: Move | Row) -> "Game":
        return self.with_moves(self.moves + moves)

    def with_row_changed(self, board: int, old: Row, new: Row) -> "Game":
        """The game with one board's row changed. A new guess holds for all the boards."""

        def changed(move: Move) -> Move:
            if isinstance(move, LetterClue) or Row(move.guess, move.colours[board]) != old:
                return move
            return Turn(new.guess, (*move.colours[:board], new.colours, *move.colours[board + 1 :]))

        return self.with_moves(map(changed, self.moves))

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(move for move in self.moves if isinstance(move, Turn))

    @cached_property
    def boards(self) -> tuple[Board, ...]:
        return tuple(Board(tuple(self._clues(board))) for board in range(self.rules.boards))

    def _clues(self, board: int) -> Iterable[Clue]:
        for move in self.moves:
            if isinstance(move, LetterClue):
                yield move
            elif move.colours[board]:
                yield Row(move.guess, move.colours[board])

    @property
    def board(self) -> Board:
        """The board of a game that has only one."""
        (only,) = self.boards
        return only

    @property
    def won(self) -> bool:
        return all(board.solved for board in self.boards)

    @property
    def guesses_left(self) -> int:
        """Only turns use up guesses: letter clues do not tell how many were played."""
        return max(0, self.rules.max_guesses - len(self.turns))
