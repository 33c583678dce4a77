"""What a clue says, one fact at a time and in a player's words."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..rules.alphabet import Alphabet
from ..rules.board import Board
from ..rules.clues import Clue, Row, ruled_out
from ..rules.colours import Word
from ..rules.days import date_of
from ..rules.game import Game
from ..wording import listed
from ..words.dictionary import Dictionary
from .accents import fit_but_for_accents, listed_with_other_accents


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


def single_clues(board: Board) -> list[Clue]:
    """The board's different rows, and then its letter clues a letter at a time."""
    return [*dict.fromkeys(board.rows), *board.letter_clue.parts()]


def name(clue: Clue, board: Board, alphabet: Alphabet) -> str:
    """What to call a clue: `row 2 (KEBAB)`, or `the yellow A` for a part of the letters."""
    if isinstance(clue, Row):
        return f"row {board.rows.index(clue) + 1} ({alphabet.upper(clue.guess)})"
    colour = "green" if clue.green else "grey" if clue.grey else "yellow"
    return f"the {colour} {alphabet.upper(next(facts(clue)).letter)}"


def why(game: Game, dictionary: Dictionary, word: Word) -> list[str]:
    """For each unsolved board, the clues that rule a word out, or why it ranks as it does."""
    if game.rules.boards == 1:
        return [_why(game.board, dictionary, word)]
    boards = game.unsolved or range(game.rules.boards)
    return [f"Board {i + 1}: {_why(game.boards[i], dictionary, word)}" for i in boards]


def _why(board: Board, dictionary: Dictionary, word: Word) -> str:
    alphabet = dictionary.alphabet
    shown = alphabet.upper(word)
    against = [clue for clue in single_clues(board) if not clue.candidates([word])]
    reasons = []
    for clue in against[:3]:
        broken = next((fact for fact in facts(clue) if not fact.holds(word)), None)
        says = f"says that {broken.text(alphabet)}" if broken else "has impossible colours"
        reasons.append(f"{name(clue, board, alphabet)} {says}")
    verdict = f"is ruled out: {listed(reasons)}" if reasons else "fits every clue"
    if word not in dictionary.weights:
        missing = "list of answers" if word in dictionary.accepted else "word list"
        twin = "" if word in dictionary.accepted else listed_with_other_accents(word, dictionary)
        return f"{shown} is not in the {missing}. It {verdict}.{twin}"
    if reasons:
        return f"{shown} {verdict}.{fit_but_for_accents(board, [word], dictionary)}"
    return f"{shown} {verdict}.{rank_reason(dictionary, word)}"


def rank_reason(dictionary: Dictionary, word: Word) -> str:
    """A sentence on why a possible answer ranks as it does, with a space before it; or nothing."""
    if word in dictionary.doubted:
        return ""
    if word in dictionary.used:
        day = dictionary.used[word]
        return f" It was the answer {'before' if day is None else f'on {date_of(day)}'}."
    if dictionary.modelled and dictionary.english:
        return f" It is {dictionary.group(word)}: {dictionary.english.describe(word)}."
    if dictionary.common and dictionary.is_unlikely(word):
        other_cause = (
            "it may offend" if dictionary.english else "the dictionaries lack it, as they do names"
        )
        return f" It is unlikely: it is rare, or {other_cause}."
    return " Its weight in the list makes it unlikely." if dictionary.is_unlikely(word) else ""
