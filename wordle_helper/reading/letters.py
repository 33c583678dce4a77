"""The answers to the three prompts: grey letters, yellow letters and greens.

>>> green_slots('[None, "e", None]'), green_slots("_ e _")
(['_', 'e', '_'], ['_', 'e', '_'])
"""

import re
from collections import Counter
from collections.abc import Callable, Collection

from ..errors import WordleError
from ..rules.alphabet import Alphabet
from ..rules.clues import LetterClue, Placed, Round
from ..wording import counted, quoted
from .marks import BLANKS, fields
from .text import QUOTES, tidy

LABELS = ("grey", "yellow", "green")

_NONE = r"[-–—_.?*]?|n/a|(none|nothing|no letters?|unknown|empty)( yet| so far)?"
_NOT_AT = r"\b(?:is )?not (?:in |at )?(?:(?:place|position|spot|pos)s? )?(?=\d)"
# The signs that may stand between a letter and its place, as in `a=3` and `r!=2`.
_SIGNS = {"green": "==?|[:@]", "yellow": "!=|≠|<>|==?|[:@]"}
# Words that a player may write among the letters. Taken as letters, they could drop the answer.
_PROSE = r"""(?x)
    \b(?: and | but | not | nothing | none | the | all | only | yet | maybe | with | has | have
        | letters? | vowels? | place | position | spot | somewhere | contains?
        | one | two | three | once | twice | times | double | both | another
        | first | second | third | fourth | fifth | last | middle | starts? | begins? | ends?
    )\b
    | ^no\ \w
    | \b\w\ (?:in|at|is|or)\ \w\b
"""
_HOW_TO_WRITE = {
    "grey": "write only the grey letters",
    "yellow": "write only the yellow letters, and a letter twice if it was yellow twice",
    "green": "put _ for each unknown letter, as in _e__d, or give places, as in e2 d5",
}


class LetterReader:
    """Reads the answer to one of the three prompts.

    `check` raises for tiles that are not letters of the game. `words` are its words, if known.
    """

    def __init__(
        self,
        length: int,
        alphabet: Alphabet,
        check: Callable[[str], None],
        words: Collection[str] = (),
    ) -> None:
        self.length, self.alphabet, self.check, self.words = length, alphabet, check, words

    def read(self, label: str, text: str) -> Round:
        """The letters, as the part of a round that this prompt gives."""
        text = self.alphabet.tiles(re.sub(f"[][{QUOTES}]", "", tidy(text))).strip()
        text = " ".join(text.split())
        if self._means_none(label, text.strip(",; ")):
            return Round(LetterClue())
        if place := re.search(r"#\d+", text):
            advice = "write a place as in a3, and put a space after the # of a comment"
            raise WordleError(f"{quoted(place[0])} may be a place or a comment: {advice}")
        if label == "green" and not re.search("[0-9]", text):
            return Round(LetterClue(green=self._greens_in_slots(text)))
        text = self._without_prose(label, text)
        if label == "grey":
            letters = re.sub(r"[\s,;]", "", text)
            self.check(letters)
            return Round(LetterClue(grey=frozenset(letters)), grey_order=letters)
        text = re.sub(f"(?<=\\w) ?(?:{_SIGNS[label]}) ?(?=[0-9])", "", text)
        return Round(self._by_place(text)) if label == "green" else self._yellows(text)

    def _means_none(self, label: str, text: str) -> bool:
        """Whether the text says that there are no such letters. EMPTY is also a word to play."""
        if text != "empty" or self.length != len(text):
            return bool(re.fullmatch(_NONE, text))
        if label == "green":
            return False
        raise WordleError("'empty' may be letters or none: write 'e m p t y', or - for none")

    def _without_prose(self, label: str, text: str) -> str:
        """The letters, less the words that join them.

        `a and e` and `a not 3` are understood. Any other word among the letters is refused.
        """
        if text.isalpha():
            return text
        plain = re.sub(r"(?<=[\w,;] )(?:and|&) |(?<=\d )or (?=\d)", "", text)
        plain = re.sub(_NOT_AT, "", plain) if label == "yellow" else plain
        prose = re.search(_PROSE, plain)
        if prose and re.search("[ ,;]", plain):
            raise WordleError(f"{quoted(prose[0])} may be words or letters: {_HOW_TO_WRITE[label]}")
        return plain

    def _yellows(self, text: str) -> Round:
        """Yellows as plain letters, as letters with places such as `r2`, or in slots."""
        if any(blank in text for blank in BLANKS) or has_empty_cells(text):
            return self._yellows_in_slots(text)
        placed = self._placed(text, "yellow")
        not_at = frozenset((place, letter) for letter, places in placed for place in places)
        order = ""
        for letter, places in placed:
            names_another_place = places and letter in order  # As in `a1 a3`: it is one A.
            if not names_another_place:
                order += letter
        return Round(LetterClue(yellow=frozenset(order), not_at=not_at), yellow_order=order)

    def _yellows_in_slots(self, text: str) -> Round:
        """Yellows where the game showed them, as in `_r___`. Several rows' may stand together."""
        patterns = re.split(r"[\s,;]+", text)
        patterns = patterns if all(len(part) == self.length for part in patterns) else [text]
        rows = [self._slots(pattern, "yellows") for pattern in patterns]
        order = ""
        for row in rows:  # A letter that was yellow in two rows may still be there only once.
            new = Counter(letter for _, letter in sorted(row)) - Counter(order)
            order += "".join(new.elements())
        clue = LetterClue(yellow=frozenset(order), not_at=frozenset().union(*rows))
        return Round(clue, yellow_order=order)

    def _greens_in_slots(self, text: str) -> Placed:
        shown, slots = quoted(self.alphabet.text(text)), green_slots(text)
        has_blanks = any(slot in BLANKS for slot in slots)
        parts = [part for part in fields(text) if part not in ("none", "null")]
        has_words = parts[1:] and any(part.isalpha() and part[1:] for part in parts)
        if (has_words and not has_blanks) or (parts[1:] and re.search(_PROSE, " ".join(parts))):
            raise WordleError(f"the greens {shown} are in words: {_HOW_TO_WRITE['green']}")
        greens = self._slots(text, "greens")
        is_a_word = "".join(slots) in self.words if self.words else slots.count("x") <= 2
        if "x" in slots and not (has_blanks or is_a_word):
            raise WordleError(f"in the greens {shown}, put _ for each unknown letter, not x")
        return greens

    def _slots(self, text: str, called: str) -> Placed:
        slots = green_slots(text)
        self.check("".join(slot for slot in slots if slot not in BLANKS))
        if len(slots) != self.length:
            raise WordleError(
                f"the {called} {quoted(self.alphabet.text(text))} have "
                f"{counted(len(slots), 'place')}, not {self.length}: "
                "put _ for each unknown letter, or give places, as in e2"
            )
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


def has_empty_cells(text: str) -> bool:
    """Whether commas mark the places that have no letter, and do more than end a list.

    >>> has_empty_cells(",r,a,,"), has_empty_cells("r,a,,,"), has_empty_cells("r, a,")
    (True, True, False)
    """
    return bool(re.search(r"(?:^|[,;])\s*[,;]", text))


def may_be_prose(letters: str) -> bool:
    """Whether letters that stand together spell a word that would be read as "no letters"."""
    return bool(re.fullmatch(_NONE, letters))
