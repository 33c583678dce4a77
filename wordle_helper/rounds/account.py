"""A game's account: the single record of which guesses the player made.

A guess is *known* if it was entered as a row or the player named its word. A guess is *inferred* if
a round points to its word with some probability. A guess is *unknown* if only its letters were
entered. In that case the account may hold only a lower and an upper bound on the number of guesses.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ..rules.clues import Round, Row
from ..rules.colours import Word
from ..rules.game import Count, Game, Move, Turn

_MUCH_THE_LIKELIEST = 0.7


class BoardLine(NamedTuple):
    """One line of the board. A line is one guess, unless it holds letters from several guesses.

    A line can also count as no guess, for example a letter clue that adds nothing to the rows.
    """

    move: Move  # If a later round only completed this round, the two are merged here.
    span: range  # The indexes of the game's moves that this line stands for.
    fewest: int = 1  # The fewest guesses that this line can have taken.
    most: int = 1
    # The chance of each word that may have been played, likeliest first.
    chances: Mapping[Word, float] = {}
    # The chance of each possible row (a word with its colours), likeliest first.
    rows: Mapping[Row, float] = {}
    # The words in `chances` that lack a letter or a place that the player typed.
    contradicted: frozenset[str] = frozenset()

    @property
    def known_word(self) -> str:
        """The word that the player gave for this line, or "" if they gave none."""
        if isinstance(self.move, Turn):
            return self.move.guess
        return self.move.word if isinstance(self.move, Round) else ""

    @property
    def is_given(self) -> bool:
        """Whether the line is certainly one guess, whose word the player gave.

        This is false if a later round was merged into the line because it seemed to repeat the
        guess's letters, since that round may really have been another guess.
        """
        return bool(self.known_word) and len(self.span) == 1

    @property
    def likeliest(self) -> str:
        """The word that was most likely played, or "" if no word explains the line."""
        return self.known_word or next(iter(self.chances), "")

    @property
    def drawn(self) -> Row | None:
        """The row to show for a round, or None unless one word is by far the likeliest."""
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
        return self._players_count + sum(line.fewest for line in self._lines_after_count)

    @property
    def most(self) -> int:
        return self._players_count + sum(line.most for line in self._lines_after_count)

    @property
    def _players_count(self) -> int:
        """The number of guesses that the player's own count covers, or 0 if there is no count."""
        if not (counted := self.game.counted):
            return 0
        return max(counted.guesses, len(self.game.before(counted.moves).turns))

    @property
    def _lines_after_count(self) -> list[BoardLine]:
        """The lines that the player's own count does not cover."""
        start = self.game.counted.moves if self.game.counted else 0
        return [line for line in self.lines if line.span.start >= start]

    @property
    def guesses_made(self) -> int | None:
        """The number of guesses that were made, or None if that number is in doubt."""
        is_possible = self.fewest <= max(self.game.rules.max_guesses, len(self.game.turns))
        return self.fewest if self.fewest == self.most and is_possible else None

    @property
    def is_count_known(self) -> bool:
        """Whether the number of guesses is known without relying on any inferred guess."""
        is_inferred = any(line.most and not line.is_given for line in self._lines_after_count)
        return self.guesses_made is not None and not is_inferred

    @property
    def guesses(self) -> list[BoardLine] | None:
        """One line for each guess, or None if the lines and guesses do not match one to one."""
        lines = [line for line in self.lines if line.most]
        if len(lines) != self.guesses_made or any(line.fewest > 1 for line in lines):
            return None
        return lines

    def may_be_catching_up(self, line: BoardLine) -> bool:
        """Return whether the line follows a row and repeats every grey letter so far.

        Such a line looks like a copy of the game's whole keyboard. A player who changes from rows
        to letters has often made several guesses in between, even if a single word would explain
        the letters.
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
        """Whether every guess so far was entered as a row."""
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
        """The game to give advice on, with one move for each line.

        If the number of guesses is in doubt, this game counts the lowest possible number.
        """
        if self.is_whole and len(self.lines) == len(self.game.turns) == len(self.game.moves):
            return Game(self.game.rules, self.game.moves)
        moves = tuple(line.move for line in self.lines)
        return Game(self.game.rules, moves, Count(len(moves), self.fewest))

    def as_drawn(self) -> Game | None:
        """Return the game with each round replaced by the row that the screen shows for it.

        Return None if some guess has no row.
        """
        if self.guesses is None:
            return None
        rows = [line.move if isinstance(line.move, Turn) else line.drawn for line in self.guesses]
        return Game(self.game.rules).add(*filter(None, rows)) if all(rows) else None
