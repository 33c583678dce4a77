"""Models how people type a round, and how well a guess matches what was typed.

A player's *style* has two parts. The first is which letters they type: the letters of this guess,
only the new letters, or every letter so far, as the game's keyboard shows them. The second is the
order of the letters: that of the word, of the keyboard or of the alphabet, or no particular order.
Most players keep to one style, so each round of a game helps to interpret the other rounds.
"""

from collections import Counter
from collections.abc import Sequence
from math import factorial, prod
from typing import NamedTuple

from ..rules.board import Board
from ..rules.clues import Round, Row, ruled_out
from ..rules.colours import GREEN, GREY, YELLOW

Numbers = tuple[float, ...]


class ByStyle(NamedTuple):
    """A number for each style: either its probability, or how well it matches what was typed."""

    letters: Numbers  # For this guess's letters, only the new letters, and every letter so far.
    order: Numbers  # For word order, keyboard order, alphabetical order, and no order.


USUAL = ByStyle(letters=(0.55, 0.15, 0.3), order=(0.7, 0.2, 0.05, 0.05))
_CHANGES_STYLE = 0.08  # The share of rounds in which a player departs from their usual style.
_KEYBOARD = "qwertyuiopasdfghjklzxcvbnm"
# Factors for a guess's weight. They apply if, to type the round for that guess, the player must
# have made a mistake (_SLIP), departed a little from their style (_BENT), or chosen between two
# ways of typing that both suit their style (_EITHER_WAY).
_SLIP, _BENT, _EITHER_WAY = 0.02, 0.15, 0.5


class Typing:
    """One round as it was typed, with the boards `before` and `after` the round."""

    def __init__(self, round_: Round, before: Board, after: Board) -> None:
        self.round, self.typed, self.before, self.after = round_, round_.letters, before, after
        self._old = before.letters
        earlier = [ruled_out(clue) for clue in before.clues]
        self._grey_before = {letter for greys, _ in earlier for letter in greys}
        self._new_places = self.typed.not_at.difference(*(places for _, places in earlier))
        self._has_every_grey = self.typed.grey >= before.absent
        orders = [list(dict.fromkeys(order)) for order in (round_.grey_order, round_.yellow_order)]
        # If the player types every letter so far, only the new letters can follow the word's order.
        self._ordered = [
            [letter for letter in order if not (self._has_every_grey and letter in self._old)]
            for order in orders
        ]
        is_by_keys = all(order == sorted(order, key=_KEYBOARD.find) for order in orders)
        is_by_alphabet = all(order == sorted(order) for order in orders)
        ways = _arrangements(orders)
        # How well each order of typing matches the round when the guessed word is not known.
        self.order_of_any_word: Numbers = 1, is_by_keys * ways, is_by_alphabet * ways, 1

    @property
    def tiles_typed(self) -> int:
        """An estimate of how many of the guess's tiles the player typed in this round."""
        if self._has_every_grey and self._old:
            return len(self.after.letters - self._old)
        typed, round_ = self.typed, self.round
        greys = max(len(typed.grey), len(round_.grey_order))
        return greys + max(len(typed.yellow), len(round_.yellow_order)) + len(typed.green)

    def of(self, row: Row) -> ByStyle:
        """Return how well each style matches the round, assuming that `row` was played."""
        copies = self._by_copies_and_places(row)
        letters = self._this_guess(row), self._only_new(row), self._everything(row)
        in_word_order = self._is_in_word_order(row) * _arrangements(self._ordered)
        return ByStyle(
            tuple(copies * weight for weight in letters),
            (in_word_order, *self.order_of_any_word[1:]),
        )

    def is_contradicted_by(self, row: Row) -> bool:
        """Return whether the row lacks a green, a yellow or a grey that the player typed."""
        lacks_a_grey = not (self._has_every_grey or self.typed.grey.issubset(row.guess))
        lacks_a_place = not self.typed.green <= row.green or self._lacks_a_yellows_place(row)
        return lacks_a_grey or lacks_a_place or not self.typed.yellow.issubset(row.guess)

    def _this_guess(self, row: Row) -> float:
        greys = self.typed.grey & self.after.absent
        spare_copies = set(_tiles(row, GREY)) - row.grey
        return (
            _match(greys, row.grey, bent=row.grey - self._old)
            * _match(self.typed.yellow, set(_tiles(row, YELLOW)))
            * _match(self.typed.green, row.green, bent=self.after.green)
            * (1 if spare_copies <= self.typed.grey else _EITHER_WAY)
        )

    def _only_new(self, row: Row) -> float:
        yellows, greens = set(_tiles(row, YELLOW)), self.typed.green
        by_greens = _EITHER_WAY if self.before.green else 1
        if greens not in (row.green - self.before.green, row.green, self.after.green):
            by_greens = _SLIP
        return (
            _match(self.typed.grey & self.after.absent, row.grey - self._old)
            * _match(self.typed.yellow, yellows - self._old, bent=yellows)
            * by_greens
        )

    def _everything(self, row: Row) -> float:
        unplaced = set(self.after.revealed) - {letter for _, letter in self.after.green}
        may_be_yellow = self._old.union(_tiles(row, YELLOW))
        return (
            _match(self.typed.grey & self.after.absent, self.after.absent)
            * (1 if unplaced <= self.typed.yellow <= may_be_yellow else _SLIP)
            * _match(self.typed.green, self.after.green)
        )

    def _by_copies_and_places(self, row: Row) -> float:
        """Return how well the row matches the typed repeats and yellow places, in any style."""
        weight = _SLIP if self._lacks_a_yellows_place(row) else 1.0
        for order, colour in ((self.round.grey_order, GREY), (self.round.yellow_order, YELLOW)):
            shown = Counter(_tiles(row, colour))
            for letter, typed in Counter(order).items():
                may_be_from_two_rows = self._has_every_grey and letter in self._old
                if typed > max(1, shown[letter]) and not may_be_from_two_rows:
                    weight *= _SLIP
        # A letter that is in the answer is grey only if the guess has a spare copy of it.
        spare_copies = self.typed.grey.intersection(self.after.revealed) - self._grey_before
        return weight * (1 if spare_copies.issubset(_tiles(row, GREY)) else _SLIP)

    def _lacks_a_yellows_place(self, row: Row) -> bool:
        places = self._new_places
        return any((row.guess[p], row.colours[p]) != (letter, YELLOW) for p, letter in places)

    def _is_in_word_order(self, row: Row) -> bool:
        for typed, colour in zip(self._ordered, (GREY, YELLOW), strict=True):
            shown = [*_tiles(row, colour), *_tiles(row, GREEN), *row.guess]
            if not set(typed).issubset(shown) or typed != sorted(typed, key=shown.index):
                return False
        return True


def _tiles(row: Row, colour: str) -> list[str]:
    """Return the row's letters of one colour, in order."""
    return [letter for letter, own in zip(row.guess, row.colours, strict=True) if own == colour]


def _match(typed: object, expected: object, bent: object = None) -> float:
    return 1 if typed == expected else _BENT if typed == bent else _SLIP


def _arrangements(orders: Sequence[Sequence[str]]) -> int:
    return prod(factorial(len(order)) for order in orders)


def weighted_sum(shares: Numbers, numbers: Numbers) -> float:
    return sum(share * number for share, number in zip(shares, numbers, strict=True))


def agreement(style: ByStyle, fit: ByStyle, order_of_any_word: Numbers) -> float:
    """Return the weight of a guess as the source of a round, for a player with this style.

    `fit` says how well the guess matches the round in each style. The order of the letters counts
    relative to `order_of_any_word`, which is the match when nothing is known about the word.
    """
    by_order = weighted_sum(style.order, fit.order) / weighted_sum(style.order, order_of_any_word)
    return weighted_sum(style.letters, fit.letters) * by_order


def style_shown_by(rounds: Sequence[ByStyle]) -> ByStyle:
    """Return the chance of each style, given how well each style matches the other rounds."""
    return ByStyle(
        _shares(USUAL.letters, [fit.letters for fit in rounds]),
        _shares(USUAL.order, [fit.order for fit in rounds]),
    )


def _shares(usual: Numbers, rounds: Sequence[Numbers]) -> Numbers:
    odds = list(usual)
    for fits in rounds:
        in_any_style = weighted_sum(usual, fits)
        for index, fit in enumerate(fits):
            odds[index] *= (1 - _CHANGES_STYLE) * fit / in_any_style + _CHANGES_STYLE
    return tuple(
        (1 - _CHANGES_STYLE) * own / sum(odds) + _CHANGES_STYLE * share
        for own, share in zip(odds, usual, strict=True)
    )
