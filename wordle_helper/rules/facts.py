"""What a clue says, one fact at a time. Hard mode makes a guess keep to some of those facts."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from .alphabet import Alphabet
from .clues import Clue, ruled_out
from .colours import Word


class Fact(NamedTuple):
    """About one letter: a place that it is or is not in, or the least or most copies."""

    kind: Literal["at", "not at", "least", "most"]
    letter: str
    number: int

    def holds(self, word: Word) -> bool:
        if self.kind in ("at", "not at"):
            return (word[self.number] == self.letter) == (self.kind == "at")
        count = word.count(self.letter)
        return count >= self.number if self.kind == "least" else count <= self.number

    def contradicts(self, other: "Fact") -> bool:
        same = self.letter == other.letter
        match self.kind, other.kind:
            case "at", "at":
                return self.number == other.number and not same
            case "at", "not at":
                return self.number == other.number and same
            case "at", "most":
                return same and other.number == 0
            case "least", "most":
                return same and self.number > other.number
        return False

    def text(self, alphabet: Alphabet) -> str:
        letter = alphabet.upper(self.letter)
        match self.kind, self.number:
            case (("at" | "not at"), place):
                return f"{letter} is {'in' if self.kind == 'at' else 'not in'} place {place + 1}"
            case "least", 1:
                return f"{letter} is in the word"
            case "most", 0:
                return f"{letter} is not in the word"
            case "most", 1:
                return f"there is only one {letter}"
        return f"there are {'at least' if self.kind == 'least' else 'only'} {self.number} {letter}s"


def facts(clue: Clue) -> Iterator[Fact]:
    """Facts that together keep exactly the clue's words, if its colours are possible at all."""
    yield from (Fact("at", letter, place) for place, letter in sorted(clue.green))
    revealed = clue.revealed
    capped, not_at = ruled_out(clue)
    yield from (Fact("most", letter, revealed[letter]) for letter in dict.fromkeys(capped))
    yield from (Fact("least", letter, count) for letter, count in sorted(revealed.items()))
    yield from (Fact("not at", letter, place) for place, letter in not_at)
