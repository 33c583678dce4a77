"""Every guess's colours against any answers, and its legality in hard mode, as arrays."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..rules.clues import Row
from ..rules.colours import GREEN, GREY, YELLOW, Colours, Word
from ..rules.facts import Fact
from ..rules.hard import Demands, demands

Array = NDArray[Any]

_DIGITS = (GREY, YELLOW, GREEN)
_CACHE_BYTES = 64 << 20


def decode(code: int, length: int) -> str:
    """The colours that a code stands for: one base-3 digit a place, the first place lowest."""
    return "".join(_DIGITS[code // 3**place % 3] for place in range(length))


def code_of(colours: Colours) -> int:
    """The reverse of `decode`."""
    return sum(_DIGITS.index(colour) * 3**place for place, colour in enumerate(colours))


@lru_cache(1 << 14)
def demands_after(guess: Word, code: int, ultra: bool) -> Demands:
    return frozenset(demands(Row(guess, decode(code, len(guess))), ultra))


def few_codes(guesses: Sequence[Word], answers: Sequence[Word]) -> Array:
    """Each guess's code against each answer, quickly when the guesses are few."""
    if len(answers) < 8 * len(guesses):
        return ColourTable(guesses).rows(answers)
    return np.stack(list(map(ColourTable(answers).codes_of, guesses)), axis=1)


class ColourTable:
    """Colour codes for a fixed list of guesses, which are its columns.

    A letter's colours depend only on its places in the guess and in the answer. So its share of
    the code is worked out once for all guesses, and an answer's row is a sum of a few shares.
    """

    def __init__(self, guesses: Sequence[Word]) -> None:
        self.guesses = guesses
        self.length = len(guesses[0])
        self.all_green = 3**self.length - 1
        self.dtype = np.min_scalar_type(self.all_green)
        letters = np.frombuffer("".join(guesses).encode("utf-32-le"), np.uint32)
        self.letters = np.ascontiguousarray(letters.reshape(-1, self.length).T)
        vectors = max(8, _CACHE_BYTES // (len(guesses) * self.dtype.itemsize))
        self._share = lru_cache(vectors)(self._compute_share)
        self._layouts = lru_cache(64)(self._compute_layouts)
        self.meets = lru_cache(512)(self._compute_meets)
        self.where = lru_cache(4)(self._compute_where)
        self._meets_one = lru_cache(256)(self._compute_meets_one)

    @cached_property
    def column(self) -> dict[str, int]:
        return dict(zip(self.guesses, range(len(self.guesses)), strict=True))

    def __reduce__(self) -> tuple[type["ColourTable"], tuple[Sequence[str]]]:
        """A worker process gets the guesses, and builds its own caches."""
        return ColourTable, (self.guesses,)

    def rows(self, answers: Sequence[Word]) -> Array:
        """The code of each guess (columns) against each answer (rows)."""
        rows = np.zeros((len(answers), len(self.guesses)), self.dtype)
        for row, answer in zip(rows, answers, strict=True):
            places: dict[str, tuple[int, ...]] = {}
            for place, letter in enumerate(answer):
                places[letter] = (*places.get(letter, ()), place)
            for letter, held in places.items():
                row += self._share(letter, held)
        return rows

    def codes_of(self, guess: Word) -> Array:
        """One guess's code against each word of the table, as the answer."""
        green = self.letters == np.array([ord(letter) for letter in guess])[:, None]
        codes = np.zeros(len(self.guesses), self.dtype)
        for place, letter in enumerate(guess):
            spare = ((self.letters == ord(letter)) & ~green).sum(axis=0)
            taken = sum(~green[earlier] * 1 for earlier in range(place) if guess[earlier] == letter)
            codes += (np.where(green[place], 2, spare > taken) * 3**place).astype(self.dtype)
        return codes

    def legal(self, wanted: Demands) -> Array:
        """The columns of the guesses that meet hard mode's demands."""
        return np.flatnonzero(self.meets(wanted))

    def _compute_where(self, test: Callable[[str], bool]) -> Array:
        """Which of the guesses pass the test."""
        return np.fromiter(map(test, self.guesses), bool)

    def _compute_meets(self, wanted: Demands) -> Array:
        meets = np.ones(len(self.guesses), bool)
        for demand in wanted:
            meets &= self._meets_one(demand)
        return meets

    def _compute_meets_one(self, demand: Fact) -> Array:
        """Which of the guesses meet one demand."""
        kind, letter, number = demand
        if kind in ("at", "not at"):
            return np.asarray((self.letters[number] == ord(letter)) == (kind == "at"))
        copies = (self.letters == ord(letter)).sum(axis=0, dtype=np.uint8)
        return np.asarray(copies >= number if kind == "least" else copies <= number)

    def _compute_layouts(self, letter: str) -> tuple[Array, Array]:
        """The ways in which guesses hold the letter (a column each), and each guess's way."""
        masks = np.zeros(len(self.guesses), np.uint16)
        for place, letters in enumerate(self.letters):
            masks |= (letters == ord(letter)).astype(np.uint16) << place
        occurs = np.bincount(masks) > 0
        ways = np.flatnonzero(occurs) >> np.arange(self.length)[:, None] & 1
        return ways, (np.cumsum(occurs) - 1)[masks]

    def _compute_share(self, letter: str, places: tuple[int, ...]) -> Array:
        ways, way_of_guess = self._layouts(letter)
        in_answer = np.zeros((self.length, 1), np.int64)
        in_answer[list(places)] = 1
        green = ways & in_answer
        elsewhere = ways - green
        yellow = elsewhere * (elsewhere.cumsum(axis=0) <= len(places) - green.sum(axis=0))
        shares: Array = 3 ** np.arange(self.length) @ (2 * green + yellow)
        return shares.astype(self.dtype).take(way_of_guess)
