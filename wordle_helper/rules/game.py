"""A game: its rules, and the moves that fill its boards. Wordle is the case of one board."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from ..errors import Option, WordleError
from ..wording import counted
from .board import Board
from .clues import Clue, LetterClue, Round, Row
from .colours import Colours, Word, score

USUAL_GUESSES = 6
MAX_BOARDS = 32
_SEQUENCE_GUESSES = {4: 10, 8: 15}  # As Quordle and Octordle allow.

# Some of the rules, by their names in `Rules`, as a flag, a file or a preference states them.
GivenRules = Mapping[str, int]


class Rules(NamedTuple):
    """What kind of game it is.

    A new rule needs a field here, and its name in one of the two tables below. Files, flags
    and saved games then carry it.
    """

    hard: bool = False
    max_guesses: int = USUAL_GUESSES
    boards: int = 1
    sequence: bool = False  # Whether a board shows only once those before it are solved.
    ultra_hard: bool = False  # Hard mode in which every guess must fit all the clues so far.

    @property
    def mode(self) -> str:
        """The mode as a player calls it; or nothing, for the usual game."""
        return "ultra-hard mode" if self.ultra_hard else "hard mode" if self.hard else ""

    def unusual(self) -> GivenRules:
        """Only those of these rules that differ from the usual game's, by their names."""
        usual = Rules()._replace(max_guesses=_usual_guesses(self.boards, self.sequence))._asdict()
        # The limit comes last, because its usual value depends on the other rules.
        names = sorted(self._fields, key=lambda name: name == "max_guesses")
        return {name: getattr(self, name) for name in names if getattr(self, name) != usual[name]}


RULE_SWITCHES = ("hard", "ultra_hard", "sequence")
RULE_NUMBERS = {"boards": MAX_BOARDS, "max_guesses": 10**9}  # With the most that each may be.


def _usual_guesses(boards: int, sequence: bool) -> int:
    usual = boards + USUAL_GUESSES - 1
    return _SEQUENCE_GUESSES.get(boards, usual) if sequence else usual


def combined_rules(*sources: GivenRules, preferred: GivenRules | None = None) -> Rules:
    """The rules that the sources add up to. A later one overrides an earlier.

    What is only `preferred` gives way to them all, and does not apply to several boards.

    >>> four = {"boards": 4, "max_guesses": 8}
    >>> combined_rules(four, {"sequence": True}, preferred={"hard": True})
    Rules(hard=False, max_guesses=8, boards=4, sequence=True, ultra_hard=False)
    """
    stated: dict[str, Any] = {}
    several = any(source.get("boards", 1) > 1 for source in sources)
    for source in sources if several else (preferred or {}, *sources):
        stated |= source
        if source.get("ultra_hard"):
            stated["hard"] = True
        elif not stated.get("hard"):
            stated["ultra_hard"] = False
    rules = Rules(**stated)
    if rules.sequence and rules.boards == 1:
        raise WordleError("a sequence needs several boards: say how many", Option("sequence"))
    if rules.hard and rules.boards > 1:
        rule = Option("ultra_hard" if rules.ultra_hard else "hard")
        raise WordleError(f"hard mode is for one board only, not {rules.boards}", rule)
    usual = _usual_guesses(rules.boards, rules.sequence)
    return rules._replace(max_guesses=stated.get("max_guesses") or usual)


class Turn(NamedTuple):
    """One guess, and its colours on each board. They are empty on a board that shows none."""

    guess: Word
    colours: tuple[Colours, ...]

    def row(self, board: int = 0) -> Row:
        return Row(self.guess, self.colours[board])

    def with_colours(self, board: int, colours: Colours) -> "Turn":
        return Turn(self.guess, (*self.colours[:board], colours, *self.colours[board + 1 :]))


Answers = tuple[Word, ...]  # Those of one game: a word for each board.
Move = Turn | Round | LetterClue


class Count(NamedTuple):
    """The player's own count: the game's first so many moves took so many guesses."""

    moves: int
    guesses: int


class _Fields(NamedTuple):
    rules: Rules = Rules()
    moves: tuple[Move, ...] = ()
    counted: Count | None = None


class Game(_Fields):  # A subclass, so that it can cache its boards.
    """A game's rules and moves. It is immutable: adding or editing a move makes a new one.

    >>> game = Game(Rules(boards=2)).add(Turn("crane", ("ggggg", "bbyby")))
    >>> [board.solved for board in game.boards], game.guesses_left
    ([True, False], 5)
    """

    def with_moves(self, moves: Iterable[Move | Row]) -> "Game":
        """The same rules with other moves. A row becomes a turn, and an empty clue is left out."""
        turns = (Turn(m.guess, (m.colours,)) if isinstance(m, Row) else m for m in moves)
        return self._replace(moves=tuple(filter(None, turns)))

    def before(self, move: int) -> "Game":
        """The game as it stood before that move, counted from 0."""
        return self if move == len(self.moves) else self.replacing(range(move, len(self.moves)))

    def restated(self, stated: GivenRules) -> "Game":
        """The game with these rules in place of its own. Its boards stay once it has begun."""
        boards = self.rules.boards if self.moves else stated.get("boards", self.rules.boards)
        own = self.rules.unusual() if boards == self.rules.boards else {}
        return self._replace(rules=combined_rules(own, stated, {"boards": boards}))

    def add(self, *moves: Move | Row) -> "Game":
        return self.with_moves(self.moves + moves)

    def checked(self, *moves: Move) -> "Game":
        """The game with more moves, or an error if they are for another number of boards."""
        for move in filter(None, moves):
            boards = len(move.colours) if isinstance(move, Turn) else 1
            if boards != self.rules.boards:
                kind = "a row" if isinstance(move, Turn) else "a letter clue"
                meant = f"{kind} is for {counted(boards, 'board')}"
                raise WordleError(f"{meant}, but the game has {self.rules.boards}")
        return self.add(*moves)

    def replacing(self, span: range, *new: Move) -> "Game":
        """The game with other moves, or with none, in place of those in the span.

        The player's own count stays, less a guess for each row or round that is removed.
        """
        new, counted = tuple(filter(None, new)), self.counted
        if counted and span.start < counted.moves:
            gone = self.moves[span.start : min(span.stop, counted.moves)]
            removed = 0 if new else sum(not isinstance(move, LetterClue) for move in gone)
            counted = Count(counted.moves - len(gone) + len(new), counted.guesses - removed)
            counted = counted if counted.moves and counted.guesses > 0 else None
        moves = (*self.moves[: span.start], *new, *self.moves[span.stop :])
        return Game(self.rules, moves, counted)

    def with_row_changed(self, board: int, old: Row, new: Row) -> "Game":
        """The game with one board's row changed. A new guess holds for all the boards."""

        def changed(move: Move) -> Move:
            if not isinstance(move, Turn) or move.row(board) != old:
                return move
            return move._replace(guess=new.guess).with_colours(board, new.colours)

        return self.with_moves(map(changed, self.moves))

    def with_letters_changed(self, change: Callable[[LetterClue], LetterClue]) -> "Game":
        """The game with a change made to each letter clue, and to each round's letters."""

        def changed(move: Move) -> Move:
            if isinstance(move, Round):
                return move._replace(letters=change(move.letters))
            return move if isinstance(move, Turn) else change(move)

        return self.with_moves(map(changed, self.moves))

    @property
    def rounds(self) -> int:
        return sum(isinstance(move, Round) for move in self.moves)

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
            elif isinstance(move, Round):
                yield move.letters
            elif move.colours[board]:
                yield (row := move.row(board))
                if row.won and len(move.colours) > 1:
                    return  # The game goes on, but not on this board.

    @property
    def board(self) -> Board:
        """The board of a game that has only one."""
        (only,) = self.boards
        return only

    @cached_property
    def unsolved(self) -> list[int]:
        return [index for index, board in enumerate(self.boards) if not board.solved]

    @property
    def in_play(self) -> list[int]:
        """The boards on which the next guess will show its colours."""
        return self.unsolved[:1] if self.rules.sequence else self.unsolved

    @property
    def won(self) -> bool:
        return not self.unsolved

    def answers(self, named: Sequence[str]) -> list[str | None] | None:
        """Each board's answer, where it is known. `named` has those of all the boards, of the
        unsolved ones, or of none. Any other number gives None."""
        if len(named) == self.rules.boards:
            return [*named]
        if len(named) not in (0, len(self.unsolved)):
            return None
        given = dict(zip(self.unsolved, named, strict=False))
        return [given.get(index, board.answer) for index, board in enumerate(self.boards)]

    def played(self, guess: Word, answers: Sequence[Word]) -> "Game":
        """The game after one more guess, with the colours that it then shows for these answers."""
        guesses = [*(turn.guess for turn in self.turns), guess]
        columns, shown = [], True
        for answer in answers:
            last = guesses.index(answer) if answer in guesses else len(guesses)
            columns.append(
                [score(g, answer) if shown and i <= last else "" for i, g in enumerate(guesses)]
            )
            shown = not self.rules.sequence or (shown and answer in guesses)
        return self.with_moves(map(Turn, guesses, zip(*columns, strict=True)))

    @property
    def guesses_left(self) -> int:
        """How many guesses may still be played, by the rows and by the player's own count.

        A count may be wrong, so only rows can use up the last guess.
        """
        by_rows = max(0, self.rules.max_guesses - len(self.turns))
        if not (self.counted and by_rows):
            return by_rows
        later_rows = sum(isinstance(move, Turn) for move in self.moves[self.counted.moves :])
        return max(1, min(by_rows, self.rules.max_guesses - self.counted.guesses - later_rows))
