"""The answers to the three prompts: grey letters, yellow letters and greens.

>>> green_slots('[None, "e", None]'), green_slots("_ e _")
(['_', 'e', '_'], ['_', 'e', '_'])
"""

import re
from collections.abc import Callable

from ..errors import WordleError
from ..rules.alphabet import Alphabet
from ..rules.clues import LetterClue, Placed
from ..wording import counted, quoted
from .marks import BLANKS
from .text import QUOTES, tidy

LABELS = ("grey", "yellow", "green")

_NONE = r"[-–—]?|n/a|(none|nothing|no letters?|unknown|empty)( yet| so far)?"
_NOT_AT = r"\b(?:is )?not (?:in |at )?(?:(?:place|position|spot|pos)s? )?(?=\d)"
# Words that a player may write among the letters. Taken as letters, they could drop the answer.
_PROSE = r"(?:and|not|nothing|none|the|but|all|letters?|vowels?|maybe|only|yet|place|position)"
_SHORT_PROSE = r"^no \w|\b\w (?:in|at|is|or) \w\b"


class LetterReader:
    """Reads the answer to one of the three prompts.

    `check` raises for tiles that are not letters of the game.
    """

    def __init__(self, length: int, alphabet: Alphabet, check: Callable[[str], None]) -> None:
        self.length, self.alphabet, self.check = length, alphabet, check

    def read(self, label: str, text: str) -> LetterClue:
        text = self.alphabet.tiles(re.sub(f"[][{QUOTES}]", "", tidy(text))).strip()
        if re.fullmatch(_NONE, text.strip(",; ")):
            return LetterClue()
        if place := re.search(r"#\d+", text):
            advice = "write a place as in a3, and put a space after the # of a comment"
            raise WordleError(f"{quoted(place[0])} may be a place or a comment: {advice}")
        text = self._without_prose(label, " ".join(text.split()))
        if label == "green":
            return (
                self._by_place(text)
                if re.search("[0-9]", text)
                else LetterClue(green=self._slots(text, "greens"))
            )
        if label == "yellow" and any(blank in text for blank in BLANKS):
            return self._yellows_in_slots(text)
        if label == "yellow":
            placed = self._placed(text, label)
            return LetterClue(
                yellow=frozenset(letter for letter, _ in placed),
                not_at=frozenset((place, letter) for letter, places in placed for place in places),
            )
        letters = re.sub(r"[\s,;]", "", text)
        self.check(letters)
        return LetterClue(grey=frozenset(letters))

    def _without_prose(self, label: str, text: str) -> str:
        """The letters, less the words that join them.

        `a and e` and `a not 3` are understood. Any other word among the letters is refused.
        """
        if text.isalpha() or (label == "green" and not re.search("[0-9]", text)):
            return text
        plain = re.sub(r"(?<=[\w,;] )(?:and|&) |(?<=\d )or (?=\d)", "", text)
        plain = re.sub(_NOT_AT, "", plain) if label == "yellow" else plain
        prose = re.search(rf"\b{_PROSE}\b|{_SHORT_PROSE}", plain)
        if prose and re.search("[ ,;]", plain):
            raise WordleError(
                f"{quoted(prose[0])} may be words or letters: write only the {label} letters"
            )
        return plain

    def _yellows_in_slots(self, text: str) -> LetterClue:
        """Yellows where the game showed them, as in `_r___`. Several rows' may stand together."""
        patterns = re.split(r"[\s,;]+", text)
        patterns = patterns if all(len(part) == self.length for part in patterns) else [text]
        not_at = frozenset().union(*(self._slots(part, "yellows") for part in patterns))
        return LetterClue(yellow=frozenset(letter for _, letter in not_at), not_at=not_at)

    def _slots(self, text: str, called: str) -> Placed:
        slots = green_slots(text)
        self.check("".join(slot for slot in slots if slot not in BLANKS))
        shown = quoted(self.alphabet.text(text))
        if len(slots) != self.length:
            raise WordleError(
                f"the {called} {shown} have {counted(len(slots), 'place')}, not "
                f"{self.length}: put _ for each unknown letter, or give places, as in e2"
            )
        if slots.count("x") > 2 and not any(slot in BLANKS for slot in slots):
            raise WordleError(f"in the greens {shown}, put _ for each unknown letter, not x")
        return frozenset(pair for pair in enumerate(slots) if pair[1] not in BLANKS)

    def _by_place(self, text: str) -> LetterClue:
        green: dict[int, str] = {}
        for letter, places in self._placed(text, "green"):
            shown = self.alphabet.text(letter)
            if not places:
                raise WordleError(f"the green {quoted(shown)} needs its place, as in {shown}2")
            for place in places:
                if green.setdefault(place, letter) != letter:
                    other = self.alphabet.text(green[place])
                    raise WordleError(f"place {place + 1} has two greens: {other}, {shown}")
        return LetterClue(green=frozenset(green.items()))

    def _placed(self, text: str, label: str) -> list[tuple[str, list[int]]]:
        """Each letter of `a13 e`, with the places that follow it."""
        text = re.sub(r"(?<=[0-9])[\s,;]+(?=[0-9])", "\n", text)
        placed = []
        for letter, digits in re.findall(r"([^\s,;]) ?((?:[0-9]+\n?|\([0-9]{1,2}\))*)", text):
            self.check(letter)
            numbers = re.findall(r"\([0-9]+\)|[0-9]+", digits)
            shown = self.alphabet.text(letter)
            placed.append((letter, [p for n in numbers for p in self._places(shown, n, label)]))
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


def green_slots(text: str) -> list[str]:
    """One character a place, from `_e__d`, `_ e _ _ d` or `[None, "e", None, None, "d"]`."""
    text = re.sub(f"[][{QUOTES}]", "", text).replace("…", "...").strip()
    cells = [cell.strip() for cell in re.split("[,;]", text)]
    if len(cells) > 1 and all(len(cell) < 2 or cell.lower() in ("none", "null") for cell in cells):
        return [cell if len(cell) == 1 else "_" for cell in cells]
    return list(re.sub(r"[\s,;]", "", re.sub(r"(?i)\bnone\b(?=\s)|(?<=\s)none$", "_", text)))


def may_be_prose(letters: str) -> bool:
    """Whether letters that stand together spell a word that would be read as "no letters"."""
    return bool(re.fullmatch(_NONE, letters))
