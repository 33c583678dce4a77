"""One value for all that the clues say, which feeds both the text and the JSON."""

from collections import defaultdict
from itertools import zip_longest
from typing import Any, NamedTuple

from ..rules.board import Board
from ..rules.colours import Word
from ..rules.days import date_of
from ..rules.game import Game
from ..rules.hard import hard_mode_fault
from ..words.dictionary import Dictionary
from . import Mend
from .accents import fit_but_for_accents, listed_with_other_accents
from .clashes import find_clash
from .mends import mends

MENDS_SHOWN = 3
_ONLY_UNLIKELY = "Only unlikely words are left, and one change would bring back likely ones."
_MAY_LACK_IT = "The list may lack the word, as it is not your game's own."
_CHECKED_TURNS = 30  # Notices stop here, so that a huge file cannot bury its result in them.


class BoardReport(NamedTuple):
    board: Board
    dictionary: Dictionary
    words: list[Word]  # Likeliest first.
    trouble: str = ""  # Why no word, or no likely word, fits.
    mends: tuple[Mend, ...] = ()

    @property
    def likely(self) -> list[str]:
        """The words that are not shown as unlikely. Every count leads with these."""
        return self.dictionary.likely_among(self.words)

    def untried_letters(self) -> dict[str, float]:
        """For each untried letter that the answer may have, the chance of that, likeliest first."""
        found: dict[str, float] = defaultdict(float)
        for word, chance in self.chances().items():
            for letter in set(word) - self.board.letters:
                found[letter] += chance
        return dict(sorted(found.items(), key=lambda entry: (-entry[1], entry[0])))

    def chances(self) -> dict[str, float]:
        return self.dictionary.chances(self.words)

    def candidates(self) -> list[dict[str, Any]]:
        """The words as the JSON and the library give them, spelled as their list spells them."""
        spell, used = self.dictionary.alphabet.spell, self.dictionary.used
        dates = {word: date_of(day) for word in self.words if (day := used.get(word)) is not None}
        return [
            {
                "word": spell(word),
                "chance": chance,
                "used": word in used,
                "last_used": dates.get(word),
            }
            for word, chance in self.chances().items()
        ]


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

    @property
    def fitting(self) -> list[list[str]]:
        return [board.words for board in self.boards]

    @property
    def mends(self) -> list[Mend]:
        """The mends on offer: each board's best, and then their next best."""
        different: dict[Game, Mend] = {}
        for rank in zip_longest(*(board.mends for board in self.boards)):
            for mend in filter(None, rank):
                different.setdefault(mend.game, mend)
        return list(different.values())[:MENDS_SHOWN]


def examine(game: Game, dictionary: Dictionary, fitting: list[str] | None = None) -> Report:
    """What the clues say. `fitting` has the words that fit one board, if the caller has them."""
    boards = tuple(_examine_board(game, i, dictionary, fitting) for i in range(len(game.boards)))
    return Report(game, dictionary, boards, _notices(game, dictionary))


def _examine_board(
    game: Game, index: int, dictionary: Dictionary, fitting: list[str] | None
) -> BoardReport:
    board = game.boards[index]
    words = board.candidates(dictionary.answers) if fitting is None else fitting
    if words and (board.solved or not all(map(dictionary.is_unlikely, words))):
        return BoardReport(board, dictionary, words)
    wanted = dictionary.plausible if words else dictionary.answers
    trouble, clash = find_clash(board, wanted, dictionary.alphabet)
    found = mends(game, index, clash, dictionary, wanted)
    if words:
        trouble = _ONLY_UNLIKELY if found else ""
    else:
        if dictionary.common:
            trouble = f"{_MAY_LACK_IT} {trouble}"
        trouble += fit_but_for_accents(board, dictionary.answers, dictionary)
    if trouble and game.rules.boards > 1:
        trouble = f"Board {index + 1}: {trouble}"
    return BoardReport(board, dictionary, words, trouble, found)


def _notices(game: Game, dictionary: Dictionary) -> tuple[str, ...]:
    notices, alphabet = [], dictionary.alphabet
    turns = game.turns[:_CHECKED_TURNS]
    for index, turn in enumerate(turns):
        called = alphabet.upper(turn.guess)
        if not game.boards[0].has_letters_above(turn.row(0)):
            called = f"row {index + 1}: {called}"
        if turn.guess not in dictionary.accepted:
            near = dictionary.near(turn.guess)
            meant = f" (did you mean {alphabet.upper(near[0])}?)" if near else ""
            notice = f"{called} is not in the word list{meant}; its colours count all the same"
            twin = listed_with_other_accents(turn.guess, dictionary)
            notices.append(f"{notice}.{twin}".removesuffix("."))
        if fault := hard_mode_fault(game.with_moves(turns[:index]), turn.guess, alphabet):
            notices.append(f"{called} is not legal, since {fault}")
    return tuple(notices)
