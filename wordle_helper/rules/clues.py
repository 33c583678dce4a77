"""The two kinds of clue: a row, and the letters of the three prompts. Places count from 0."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .colours import GREEN, GREY, Colours, Word, is_win, score
from .filters import has_all_letters, has_any_letter, has_positioned_letters

Placed = frozenset[tuple[int, str]]

# Below this many words, scoring them all is quicker than compiling a pattern to thin them out.
_WORTH_A_PATTERN = 100


class Row(NamedTuple):
    """A guess and its colours, one of `g`, `y` and `b` a letter."""

    guess: Word
    colours: Colours

    @property
    def won(self) -> bool:
        return is_win(self.colours)

    @property
    def green(self) -> Placed:
        return frozenset(tile for tile in enumerate(self.guess) if self.colours[tile[0]] == GREEN)

    @property
    def revealed(self) -> Counter[str]:
        """How often each letter is green or yellow."""
        return Counter(
            letter for place, letter in enumerate(self.guess) if self.colours[place] != GREY
        )

    @property
    def grey(self) -> frozenset[str]:
        """The letters that the word lacks altogether."""
        return frozenset(self.guess).difference(self.revealed)

    def candidates(self, words: Sequence[Word]) -> list[str]:
        """The words that would have given these colours."""
        if len(words) > _WORTH_A_PATTERN:
            absent = re.escape("".join(self.grey))
            pattern = "".join(
                re.escape(letter) if colour == GREEN else f"[^{re.escape(letter)}{absent}]"
                for letter, colour in zip(self.guess, self.colours, strict=True)
            )
            words = list(filter(re.compile(pattern).match, words))
            for letter in self.revealed:
                words = [word for word in words if letter in word]
            if len(set(self.guess)) == len(self.guess):  # Only a repeated letter sets a count.
                return list(words)
        return [word for word in words if score(self.guess, word) == self.colours]


class LetterClue(NamedTuple):
    """The answers to the three prompts. `not_at` holds the places that yellows name."""

    grey: frozenset[str] = frozenset()
    yellow: frozenset[str] = frozenset()
    not_at: Placed = frozenset()
    green: Placed = frozenset()

    def __bool__(self) -> bool:
        return bool(self.grey or self.yellow or self.not_at or self.green)

    def __or__(self, other: "LetterClue") -> "LetterClue":
        return LetterClue(
            self.grey | other.grey,
            self.yellow | other.yellow,
            self.not_at | other.not_at,
            self.green | other.green,
        )

    def __sub__(self, other: "LetterClue") -> "LetterClue":
        yellow = self.yellow - other.yellow
        return LetterClue(
            self.grey - other.grey,
            yellow,
            frozenset(pair for pair in self.not_at - other.not_at if pair[1] in yellow),
            self.green - other.green,
        )

    @property
    def revealed(self) -> Counter[str]:
        """The fewest copies of each letter that the word can have."""
        return Counter(letter for _, letter in self.green) | Counter(self.yellow)

    def parts(self) -> Iterator["LetterClue"]:
        """The clue cut into single statements, greens first."""
        yield from (LetterClue(green=frozenset([pair])) for pair in sorted(self.green))
        yield from (LetterClue(grey=frozenset(letter)) for letter in sorted(self.grey))
        yield from (LetterClue(yellow=frozenset(letter)) for letter in sorted(self.yellow))
        yield from (LetterClue(not_at=frozenset([pair])) for pair in sorted(self.not_at))

    def candidates(self, words: Sequence[Word]) -> list[str]:
        """The words that pass the three filters, taking every grey as absent."""
        for place, letter in self.green:
            green = [None] * place + [letter]
            words = [w for w in words if letter in w and has_positioned_letters(w, green)]
        if grey := self.grey:
            words = [word for word in words if not has_any_letter(word, grey)]
        if yellow := self.yellow:
            words = [word for word in words if has_all_letters(word, yellow)]
        for place, letter in self.not_at:
            words = [word for word in words if word[place] != letter]
        return list(words)


Clue = Row | LetterClue


class Round(NamedTuple):
    """One pass through the three prompts, with what may tell which word was played."""

    letters: LetterClue
    grey_order: str = ""  # The letters as they were typed, each as often as it was typed.
    yellow_order: str = ""
    suggested: tuple[str, ...] = ()  # The advice that the player had just seen.
    word: Word = ""  # If the player has named it, but some of its colours are still open.

    def with_more(self, more: "Round") -> "Round":
        """The round with the letters of another prompt."""
        return self._replace(
            letters=self.letters | more.letters,
            grey_order=self.grey_order + more.grey_order,
            yellow_order=self.yellow_order + more.yellow_order,
        )


def ruled_out(clue: Clue) -> tuple[list[str], list[tuple[int, str]]]:
    """The letters with no more copies than are revealed, and the places that letters are not in."""
    if isinstance(clue, LetterClue):
        return sorted(clue.grey), sorted(clue.not_at)
    tiles = list(enumerate(zip(clue.guess, clue.colours, strict=True)))
    capped = [letter for _, (letter, colour) in tiles if colour == GREY]
    return capped, [(place, letter) for place, (letter, colour) in tiles if colour != GREEN]
