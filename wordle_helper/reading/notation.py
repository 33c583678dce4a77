"""One entry, as typed at a prompt, given as a flag or written on a line.

>>> Notation().row("1. CRANE - ⬛⬛🟨⬛🟨")
Row(guess='crane', colours='bbyby')
>>> sorted(Notation().letter_clue("yellow", "a3 and e").not_at)
[(2, 'a')]
"""

import re
from collections.abc import Collection
from functools import lru_cache, reduce
from typing import NamedTuple

from ..errors import WordleError, option_named
from ..rules.alphabet import LENGTHS, USUAL_LENGTH, Alphabet, script_of
from ..rules.clues import LetterClue, Round, Row
from ..rules.game import Turn
from ..wording import counted, quoted
from .letters import LABELS, LetterReader
from .marks import MARKS, are_marks, fields, joined_marks, row_fields
from .text import tidy

NOT_SHOWN = "-"  # In place of a board's colours.
_COLOURS = str.maketrans(MARKS)
_ARROWS = ("-", "–", "—", ">", "->", "→")


class Notation(NamedTuple):
    """Reads entries for words of one length. Knowing the `words` tells guesses from letters."""

    length: int = USUAL_LENGTH
    alphabet: Alphabet = Alphabet()
    words: Collection[str] = ()

    def word(self, text: str) -> str:
        word = self.alphabet.tiles(tidy(text).strip())
        self._check_letters(word)
        if len(word) != self.length:
            letters = counted(len(word), "letter")
            raise WordleError(f"{quoted(text)} has {letters}, not {self.length}")
        return word

    def listed_words(self, text: str) -> tuple[str, ...]:
        """Words of the list, split by commas or spaces."""
        words = tuple(map(self.word, fields(text) or [text]))
        for word in words:
            if word not in self.words:
                raise WordleError(f"{quoted(self.alphabet.spell(word))} is not in the word list")
        return words

    def is_word(self, text: str) -> bool:
        """Whether the text has the shape of a guess."""
        word = self.alphabet.tiles(text)
        return len(word) == self.length and self.alphabet.are_letters(word)

    def is_listed(self, text: str) -> bool:
        return self.alphabet.tiles(text.strip()) in self.words

    def colours(self, text: str) -> str:
        if are_marks(text, self.length):
            return text.translate(_COLOURS)
        marks = joined_marks(fields(tidy(text)))
        for mark in marks:
            if mark not in MARKS:
                raise WordleError(
                    f"{quoted(mark)} in {quoted(marks)} is not a colour: "
                    "use g for green, y for yellow and b for grey"
                )
        if len(marks) != self.length:
            hint = "" if marks.isascii() else self._other_length(len(marks))
            if marks.isdigit() and len(marks) < self.length:
                hint = " (a spreadsheet may have dropped its leading zeros)"
            colours = counted(len(marks), "colour")
            raise WordleError(f"{quoted(marks)} has {colours}, not {self.length}{hint}")
        return marks.translate(_COLOURS)

    def _other_length(self, length: int) -> str:
        if length not in LENGTHS or length == self.length:
            return ""
        game = f"a game of {length} letters, outside the journal"
        return f"; {option_named('length')} {length} plays {game}"

    def row(self, text: str) -> Row:
        word, marks = self._split_row(text)
        try:
            guess = self.word(word)
        except WordleError as error:
            whole = word.isalpha() and are_marks(marks, len(word))
            hint = self._other_length(len(word)) if whole else ""
            raise WordleError(error.cause + hint) from None
        if not marks:
            raise WordleError(f"{quoted(word)} has no colours: add g, y or b for each letter")
        if set(marks) & set("bBxX") and _marks_may_be_letters(word, marks):
            raise WordleError(
                f"the marks {quoted(marks)} may be the letters of {quoted(word)} that are in "
                "place: write g for green, y for yellow and b for grey"
            )
        return Row(guess, self.colours(marks))

    def may_show_letters(self, text: str) -> bool:
        """Whether a row's Y, which is read as yellow, may be the guess's own Y in its place."""
        word, marks = self._split_row(text)
        return "Y" in marks and _marks_may_be_letters(word, marks)

    def is_row(self, text: str) -> bool:
        if len(text) <= self.length:  # A bare row of squares, as most lines of a diary are.
            return False
        word, marks = self._split_row(text)
        return are_marks(marks, self.length) and self.is_word(word)

    def resembles_row(self, text: str, strictly: bool = False) -> bool:
        """Whether the text is a row, or a try at one. `strictly` wants to see colours in it."""
        found = row_fields(text)
        word, marks = self._split_row(text)
        if len(found) == 1:  # The space may be missing.
            word, marks = word[: self.length], word[self.length :]
            all_marks = len(marks) >= self.length - 1 and are_marks(marks, len(marks))
            return all_marks and len(set(marks)) < len(marks)
        if any(len(field) > 2 and are_marks(field, self.length) for field in found):
            return True
        if len(found) == 2 and len(word) > self.length and are_marks(marks, len(word)):
            return True  # A whole row of a longer game.
        share = sum(mark in MARKS for mark in marks) / max(1, len(marks))
        if len(word) == self.length:
            return share >= 0.6 or (len(found) == 2 and len(marks) == self.length and not strictly)
        near = abs(len(word) - self.length) <= 2 and abs(len(marks) - self.length) <= 2
        return near and len(word) > 1 and share >= 0.6 and abs(len(word) - len(marks)) <= 2

    def _split_row(self, text: str) -> tuple[str, str]:
        """The word and the marks as typed, right or not."""
        size = self.length
        word, _, marks = text.partition(" ")
        if len(word) == size and word.isalpha() and are_marks(marks, size):
            return word, marks  # This is the usual form, so it is tried first.
        if ("(" in text or "[" in text) and (framed := _framed_row(text, size)):
            return framed
        found = row_fields(tidy(text)) or [""]
        spaced = all(len(field) == 1 for field in found[:size])
        if spaced and are_marks(joined_marks(found[size:]), size):
            found[:size] = ["".join(found[:size])]
        word, *rest = found
        has_an_arrow = len(rest) > 1 and rest[0] in _ARROWS and len(rest[1]) > 1
        if has_an_arrow and len(joined_marks(rest[1 : size + 1])) >= size:
            del rest[0]
        if len(rest) == 2 and are_marks(rest[0], size) and re.fullmatch(r"\(\d+\)", rest[1]):
            del rest[1]  # The count of words left.
        marks = joined_marks(rest)
        if are_marks(word, size) and self.is_word(marks) and not are_marks(marks, size):
            return marks, word
        return word, marks

    def boards_in(self, text: str) -> int:
        """How many boards a line such as `crane bbybb - gbbbb` is for; 0 if it is no such line."""
        if len(text) <= self.length:  # As in `is_row`.
            return 0
        word, *groups = row_fields(text) or [""]
        shown = [group for group in groups if group != NOT_SHOWN]
        whole = shown and all(are_marks(group, self.length) for group in shown)
        return len(groups) if whole and self.is_word(word) else 0

    def turn(self, text: str, boards: int) -> Turn:
        """A guess and its colours on each board."""
        if boards == 1:
            guess, colours = self.row(text)
            return Turn(guess, (colours,))
        word, *groups = row_fields(tidy(text)) or [""]
        guess = self.word(word)
        if len(groups) != boards:
            raise WordleError(
                f"{quoted(word)} has colours for {counted(len(groups), 'board')}, not {boards}: "
                f"put {NOT_SHOWN} for a board that is solved or not yet shown"
            )
        return Turn(guess, tuple("" if g == NOT_SHOWN else self.colours(g) for g in groups))

    def letters(self, label: str, text: str) -> Round:
        """The answer to the prompt for `grey`, `yellow` or `green`, in the order that it has."""
        reader = LetterReader(self.length, self.alphabet, self._check_letters, self.words)
        return reader.read(label, text)

    def letter_clue(self, label: str, text: str) -> LetterClue:
        return self.letters(label, text).letters

    def round(self, grey: str, yellow: str, green: str) -> Round:
        """The answers to the three prompts, as one round."""
        return reduce(Round.with_more, map(self.letters, LABELS, (grey, yellow, green)))

    def _check_letters(self, tiles: str) -> None:
        """Raise unless the tiles are letters, in the list's own script.

        A letter from another script may look like one of the list's, but would match nothing.
        """
        scripts = _scripts(frozenset(self.words))
        if tiles.isascii() and tiles.isalpha() and "LATIN" in scripts:
            return
        for tile in tiles:
            letter = self.alphabet.text(tile)
            where = f" in {quoted(self.alphabet.text(tiles))}" if len(tiles) > 1 else ""
            if not self.alphabet.are_letters(tile):
                raise WordleError(f"{quoted(letter)}{where} is not a letter")
            if scripts and script_of(tile) and script_of(tile) not in scripts:
                cause = f"is {script_of(tile).title()}, but no word of the list is"
                raise WordleError(f"{quoted(letter)}{where} {cause}")


def _framed_row(text: str, length: int) -> tuple[str, str] | None:
    """The word and the marks of a row as the helper draws it without colour.

    >>> _framed_row("2 [S] L (A) T  E", 5), _framed_row("SL(A)TE bbybb", 5)
    (('SLATE', 'gbybb'), ('SLATE', 'bbybb'))
    """
    letter = r"[^\W\d_]"
    tile = rf"\[{letter}\]|\({letter}\)|{letter}"
    row = re.fullmatch(
        rf"\s*(?:\d+[.)]?\s)?((?:\s*(?:{tile})){{{length}}})(?:\s+([gyb]+))?\s*", text
    )
    if not row:
        return None
    tiles = re.findall(tile, row[1])
    marks = "".join({"[": "g", "(": "y"}.get(one[0], "b") for one in tiles)
    word = "".join(one.strip("[]()") for one in tiles)
    return (word, marks) if row[2] in (None, marks) else None


def _marks_may_be_letters(word: str, marks: str) -> bool:
    """Whether the marks are blanks and the word's own letters, as in `briny b...y`."""
    if marks.isalpha():
        return False
    pairs = zip(word.lower(), marks.lower(), strict=False)
    shown = [(own, mark) for own, mark in pairs if mark not in "._-"]
    return 0 < len(shown) < len(word) == len(marks) and all(own == mark for own, mark in shown)


@lru_cache(4)
def _scripts(words: frozenset[str]) -> set[str]:
    letters = "".join(words)
    return set(map(script_of, letters[:1] if letters.isascii() else set(letters))) - {""}
