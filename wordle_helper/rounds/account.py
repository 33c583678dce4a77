"""A game's account: the one answer to "what did this player play?".

A guess in it is *known* if it came as a row or the player named it. It is *inferred* if a round
points to it, with some chance. It is *unknown* if only its letters tell of it, and then the account
may know no more than the fewest and the most guesses that were made.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ..rules.clues import Round, Row
from ..rules.colours import Word
from ..rules.game import Count, Game, Move, Turn

_MUCH_THE_LIKELIEST = 0.7


class BoardLine(NamedTuple):
    """One line of the board. It is one guess, unless it holds letters that several guesses gave."""

    move: Move  # A round here includes any later round that only completed it.
    span: range  # Which of the game's moves this line stands for, by their indexes.
    fewest: int = 1  # The fewest guesses that this line can have taken.
    most: int = 1
    # The chance of each word that may have been played, likeliest first.
    chances: Mapping[Word, float] = {}
    # The chance of each such word with each of its possible colourings.
    rows: Mapping[Row, float] = {}
    # The possible words that lack a letter or a place that the player typed.
    at_odds: frozenset[str] = frozenset()

    @property
    def known_word(self) -> str:
        """The word, if the player has given it."""
        if isinstance(self.move, Turn):
            return self.move.guess
        return self.move.word if isinstance(self.move, Round) else ""

    @property
    def is_given(self) -> bool:
        """Whether the player gave the word, and no later round was taken to say it again."""
        return bool(self.known_word) and len(self.span) == 1

    @property
    def likeliest(self) -> str:
        """The word that was most likely played, if any explains the line."""
        return self.known_word or next(iter(self.chances), "")

    @property
    def drawn(self) -> Row | None:
        """The row that a round is drawn as, if one word is much the likeliest."""
        if not isinstance(self.move, Round):
            return None
        if self.chances.get(self.likeliest, 0) < _MUCH_THE_LIKELIEST:
            return None
        return next(row for row in self.rows if row.guess == self.likeliest)


class Account(NamedTuple):
    game: Game
    lines: tuple[BoardLine, ...]

    @property
    def fewest(self) -> int:
        """The fewest guesses that can have been made."""
        return self._told + sum(line.fewest for line in self._untold)

    @property
    def most(self) -> int:
        return self._told + sum(line.most for line in self._untold)

    @property
    def _told(self) -> int:
        """The guesses that the player has counted themselves."""
        if not (counted := self.game.counted):
            return 0
        return max(counted.guesses, len(self.game.before(counted.moves).turns))

    @property
    def _untold(self) -> list[BoardLine]:
        """The lines that came after the player's own count."""
        start = self.game.counted.moves if self.game.counted else 0
        return [line for line in self.lines if line.span.start >= start]

    @property
    def guesses_made(self) -> int | None:
        """How many guesses were made, or None if that is in doubt."""
        is_possible = self.fewest <= max(self.game.rules.max_guesses, len(self.game.turns))
        return self.fewest if self.fewest == self.most and is_possible else None

    @property
    def is_count_known(self) -> bool:
        """Whether the count rests on nothing that was inferred."""
        is_inferred = any(line.most and not line.is_given for line in self._untold)
        return self.guesses_made is not None and not is_inferred

    @property
    def guesses(self) -> list[BoardLine] | None:
        """A line for each guess, or None if the lines and the guesses do not match one to one."""
        lines = [line for line in self.lines if line.most]
        if len(lines) != self.guesses_made or any(line.fewest > 1 for line in lines):
            return None
        return lines

    def may_be_catching_up(self, line: BoardLine) -> bool:
        """Whether the line copies the game's whole keyboard, straight after a row.

        A player who changes from rows to letters has often made several guesses meanwhile, even
        where one word would explain those letters.
        """
        before = self.game.before(line.span.start)
        if line.known_word or not (isinstance(line.move, Round) and before.moves):
            return False
        return isinstance(before.moves[-1], Turn) and line.move.letters.grey >= before.board.absent

    @property
    def inferred(self) -> list[BoardLine]:
        """The lines that are drawn as rows, though the player has not given their words."""
        return [line for line in self.lines if line.drawn and not line.known_word]

    @property
    def is_whole(self) -> bool:
        """Whether every guess so far is there as a row."""
        guesses = self.guesses
        if guesses is None:
            return False
        return all(isinstance(line.move, Turn) and line.is_given for line in guesses)

    @property
    def may_be_on_last_guess(self) -> bool:
        """Whether the count is in doubt, and the next guess could be the last."""
        return self.guesses_made is None and self.most + 1 >= self.game.rules.max_guesses

    @property
    def as_counted(self) -> Game:
        """The game to advise on: a move for each line, and the fewest guesses counted as made."""
        if self.is_whole and len(self.lines) == len(self.game.turns) == len(self.game.moves):
            return Game(self.game.rules, self.game.moves)
        moves = tuple(line.move for line in self.lines)
        return Game(self.game.rules, moves, Count(len(moves), self.fewest))

    def as_drawn(self) -> Game | None:
        """The game in rows, with each round as it is drawn. None if some guess has no row."""
        if self.guesses is None:
            return None
        rows = [line.move if isinstance(line.move, Turn) else line.drawn for line in self.guesses]
        return Game(self.game.rules).add(*filter(None, rows)) if all(rows) else None
