"""One entry, as typed at a prompt, given as a flag or written on a line."""

import re
from collections.abc import Container
from typing import NamedTuple

from ..errors import WordleError
from ..rules.alphabet import USUAL_LENGTH, Alphabet
from ..rules.clues import LetterClue, Row
from ..rules.colours import GREEN, GREY, YELLOW
from ..wording import counted, quoted
from .text import tidy

LABELS = ("grey", "yellow", "green")
MARKS = {
    **dict.fromkeys("gG2^🟩🟧", GREEN),
    **dict.fromkeys("yY1+🟨🟦", YELLOW),
    **dict.fromkeys("bBxX.-_0⬛⬜", GREY),
}
BLANKS = "_.-?*"
QUOTES = "\"'`“”‘’"

_FIELD = re.compile(f"[^\\s=:,;|{QUOTES}]+")
_NUMBERING = re.compile(r"\(?\d[\d/.-]*\)?|[-*•>]")
_ARROWS = ("-", "–", "—", ">", "->", "→")


def fields(text: str) -> list[str]:
    """The text cut at spaces, separators and quotes."""
    return _FIELD.findall(text)


def are_marks(text: str, length: int) -> bool:
    return len(text) == length and all(mark in MARKS for mark in text)


def row_fields(text: str) -> list[str]:
    """The fields of a row, less the number, date or bullet before them."""
    found = fields(re.sub(r"^(\d+[.)])(?=[^\W\d])", r"\1 ", tidy(text).strip()))
    words = (index for index, field in enumerate(found) if not _NUMBERING.fullmatch(field))
    start = next(words, 0)
    if start == 1 and len(found) == 2 and are_marks(found[0], len(found[1])):
        return found  # The colours, as digits, stand before the word.
    named = len(found) > 3 and found[0].lower() in ("guess", "row", "turn", "try")
    if named and found[1].rstrip(".)").isdigit() and len(found[2]) > 1 and found[2].isalpha():
        start = 2
    return found[start:]


class Notation(NamedTuple):
    """Reads entries for words of one length. Knowing the `words` tells guesses from letters."""

    length: int = USUAL_LENGTH
    alphabet: Alphabet = Alphabet()
    words: Container[str] = ()

    def word(self, text: str) -> str:
        word = self.alphabet.tiles(tidy(text).strip())
        self._check_letters(word)
        if len(word) != self.length:
            raise WordleError(
                f"{quoted(text)} has {counted(len(word), 'letter')}, not {self.length}"
            )
        return word

    def is_word(self, text: str) -> bool:
        """Whether the text has the shape of a guess."""
        word = self.alphabet.tiles(text)
        return len(word) == self.length and self.alphabet.are_letters(word)

    def is_listed(self, text: str) -> bool:
        return self.alphabet.tiles(text.strip()) in self.words

    def colours(self, text: str) -> str:
        marks = "".join(fields(tidy(text)))
        for mark in marks:
            if mark not in MARKS:
                raise WordleError(
                    f"{quoted(mark)} in {quoted(marks)} is not a colour: "
                    "use g for green, y for yellow and b for grey"
                )
        if len(marks) != self.length:
            dropped = marks.isdigit() and len(marks) < self.length
            raise WordleError(
                f"{quoted(marks)} has {counted(len(marks), 'colour')}, not {self.length}"
                + (" (a spreadsheet may have dropped its leading zeros)" if dropped else "")
            )
        return "".join(MARKS[mark] for mark in marks)

    def row(self, text: str) -> Row:
        word, marks = self._split_row(text)
        guess = self.word(word)
        if not marks:
            raise WordleError(f"{quoted(word)} has no colours: add one of g, y and b a letter")
        return Row(guess, self.colours(marks))

    def is_row(self, text: str) -> bool:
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
        share = sum(mark in MARKS for mark in marks) / max(1, len(marks))
        if len(word) == self.length:
            return share >= 0.6 or (len(found) == 2 and len(marks) == self.length and not strictly)
        near = abs(len(word) - self.length) <= 2 and abs(len(marks) - self.length) <= 1
        return near and len(word) > 1 and share >= 0.6

    def _split_row(self, text: str) -> tuple[str, str]:
        """The word and the marks as typed, right or not."""
        size = self.length
        if (
            text[size : size + 1] == " "
            and text[:size].isalpha()
            and are_marks(text[size + 1 :], size)
        ):
            return text[:size], text[size + 1 :]  # The usual form, quickly.
        found = row_fields(text) or [""]
        spaced = all(len(field) == 1 for field in found[:size])
        if spaced and are_marks("".join(found[size:]), size):
            found[:size] = ["".join(found[:size])]
        word, *rest = found
        if len(rest) > 1 and rest[0] in _ARROWS and len(rest[1]) == size:
            del rest[0]
        if len(rest) == 2 and are_marks(rest[0], size) and re.fullmatch(r"\(\d+\)", rest[1]):
            del rest[1]  # The count of words left.
        marks = "".join(rest)
        if are_marks(word, size) and self.is_word(marks) and not are_marks(marks, size):
            return marks, word
        return word, marks

    def letter_clue(self, label: str, text: str) -> LetterClue:
        """The answer to the prompt for `grey`, `yellow` or `green`."""
        text = self.alphabet.tiles(re.sub(f"[][{QUOTES}]", "", tidy(text))).strip()
        if text.strip(",; ") in ("", "-", "–", "—", "none"):
            return LetterClue()
        if label == "green":
            return self._green(text)
        if label == "yellow":
            placed = self._placed(text, label)
            return LetterClue(
                yellow=frozenset(letter for letter, _ in placed),
                not_at=frozenset((place, letter) for letter, places in placed for place in places),
            )
        letters = re.sub(r"[\s,;]", "", text)
        self._check_letters(letters)
        return LetterClue(grey=frozenset(letters))

    def _green(self, text: str) -> LetterClue:
        if not re.search("[0-9]", text):
            slots = green_slots(text)
            self._check_letters("".join(slot for slot in slots if slot not in BLANKS))
            if len(slots) != self.length:
                raise WordleError(
                    f"the greens {quoted(text)} have {counted(len(slots), 'place')}, not "
                    f"{self.length}: put _ for each unknown letter, or give places, as in e2"
                )
            return LetterClue(
                green=frozenset(pair for pair in enumerate(slots) if pair[1] not in BLANKS)
            )
        green: dict[int, str] = {}
        for letter, places in self._placed(text, "green"):
            if not places:
                shown = self.alphabet.text(letter)
                raise WordleError(f"the green {quoted(shown)} needs its place, as in {shown}2")
            for place in places:
                if green.setdefault(place, letter) != letter:
                    both = self.alphabet.text(f"{green[place]}, {letter}")
                    raise WordleError(f"place {place + 1} has two greens: {both}")
        return LetterClue(green=frozenset(green.items()))

    def _placed(self, text: str, label: str) -> list[tuple[str, list[int]]]:
        """Each letter of `a13 e`, with the places that follow it."""
        text = re.sub(r"(?<=[0-9])[\s,;]+(?=[0-9])", "\n", " ".join(text.split()))
        placed = []
        for letter, digits in re.findall(r"([^\s,;]) ?((?:[0-9]+\n?|\([0-9]{1,2}\))*)", text):
            self._check_letters(letter)
            numbers = re.findall(r"\([0-9]+\)|[0-9]+", digits)
            placed.append((letter, [p for n in numbers for p in self._places(letter, n, label)]))
        return placed

    def _places(self, letter: str, digits: str, label: str) -> list[int]:
        if digits.startswith("("):
            places = [int(digits[1:-1])]
        elif len(digits) == 2 and 10 <= int(digits) <= self.length:
            if label == "yellow" and int(digits) > 11:
                raise WordleError(
                    f"'{letter}{digits}' may be one place or two: write {letter}({digits}) "
                    f"or {letter}1 {letter}{digits[1]}"
                )
            places = [int(digits)]
        else:
            places = [int(digit) for digit in digits]
        if not all(1 <= place <= self.length for place in places):
            raise WordleError(f"{quoted(letter + digits)}: places run from 1 to {self.length}")
        return [place - 1 for place in places]

    def _check_letters(self, text: str) -> None:
        for char in text:
            if not self.alphabet.are_letters(char):
                where = f" in {quoted(self.alphabet.text(text))}" if len(text) > 1 else ""
                raise WordleError(f"{quoted(char)}{where} is not a letter")


def green_slots(text: str) -> list[str]:
    """One character a place, from `_e__d`, `_ e _ _ d` or `[None, "e", None, None, "d"]`."""
    text = re.sub(f"[][{QUOTES}]", "", text).replace("…", "...").strip()
    cells = [cell.strip() for cell in re.split("[,;]", text)]
    if len(cells) > 1 and all(len(cell) < 2 or cell.lower() in ("none", "null") for cell in cells):
        return [cell if len(cell) == 1 else "_" for cell in cells]
    return list(re.sub(r"[\s,;]", "", re.sub(r"(?i)\bnone\b(?=\s)|(?<=\s)none$", "_", text)))
