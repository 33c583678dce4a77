"""One value for all that the clues say, which feeds both the text and the JSON."""

from dataclasses import dataclass
from typing import NamedTuple

from ..rules.board import Board
from ..rules.game import Game
from ..rules.hard import hard_mode_fault
from ..words.dictionary import Dictionary
from . import Correction

CORRECTIONS_SHOWN = 3
_CHECKED_TURNS = 30  # Notices stop here, so that a huge file cannot bury its result in them.


@dataclass(frozen=True)
class Candidate:
    """A word that can still be the answer, and the chance that it is."""

    word: str
    chance: float


class BoardReport(NamedTuple):
    board: Board
    dictionary: Dictionary
    words: list[str]  # Likeliest first.
    trouble: str = ""  # Why no word, or no likely word, fits.
    corrections: tuple[Correction, ...] = ()

    def chances(self) -> dict[str, float]:
        weights = self.dictionary.weights
        total = sum(map(weights.__getitem__, self.words))
        return {word: weights[word] / total for word in self.words}

    def candidates(self) -> list[Candidate]:
        """The words as they are shown, spelled as their list spells them."""
        spell = self.dictionary.alphabet.spell
        return [Candidate(spell(word), chance) for word, chance in self.chances().items()]


class Report(NamedTuple):
    game: Game
    dictionary: Dictionary
    boards: tuple[BoardReport, ...]
    notices: tuple[str, ...]

    @property
    def board(self) -> BoardReport:
        """The report on a game's only board."""
        (only,) = self.boards
        return only


def examine(game: Game, dictionary: Dictionary) -> Report:
    boards = tuple(_examine_board(game, index, dictionary) for index in range(len(game.boards)))
    return Report(game, dictionary, boards, _notices(game, dictionary))


def _examine_board(game: Game, index: int, dictionary: Dictionary) -> BoardReport:
    board = game.boards[index]
    words = board.candidates(dictionary.answers)
    if words and (board.solved or dictionary.is_likely(words[0])):
        return BoardReport(board, dictionary, words)
    from .corrections import diagnose  # It takes 8 ms, and most runs have no mistake.

    if not words:
        trouble, corrections = diagnose(game, index, dictionary, dictionary.answers)
        return BoardReport(board, dictionary, words, trouble, corrections)
    likely = list(filter(dictionary.is_likely, dictionary.answers))
    _, corrections = diagnose(game, index, dictionary, likely)
    trouble = "Only unlikely words are left, and one change would bring back likely ones."
    return BoardReport(board, dictionary, words, trouble if corrections else "", corrections)


def _notices(game: Game, dictionary: Dictionary) -> tuple[str, ...]:
    notices, alphabet = [], dictionary.alphabet
    turns = game.turns[:_CHECKED_TURNS]
    for index, turn in enumerate(turns):
        called = f"row {index + 1}: {alphabet.upper(turn.guess)}"
        if turn.guess not in dictionary.accepted:
            notices.append(f"{called} is not in the word list; its colours count all the same")
        if fault := hard_mode_fault(game.with_moves(turns[:index]), turn.guess, alphabet):
            notices.append(f"{called} is not legal, since {fault}")
    return tuple(notices)
