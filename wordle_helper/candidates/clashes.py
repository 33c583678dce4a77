"""When no word fits: which clues clash, or which colours the game cannot give."""

from collections.abc import Sequence
from itertools import permutations

from ..rules.alphabet import Alphabet
from ..rules.board import Board, fitting_all
from ..rules.clues import Clue, Row
from ..rules.colours import GREEN, GREY, YELLOW, Word
from ..rules.facts import facts
from ..wording import listed
from .why import name, single_clues


def find_clash(board: Board, words: Sequence[Word], alphabet: Alphabet) -> tuple[str, list[Clue]]:
    """Why none of `words` fits the board, and the clues at fault."""
    for row in dict.fromkeys(board.rows):
        if cause := impossible(row, alphabet):
            return f"The colours of {name(row, board, alphabet)} are impossible: {cause}.", [row]
    clash = _clash(single_clues(board), words)
    return _describe(clash, board, alphabet), clash


def impossible(row: Row, alphabet: Alphabet) -> str | None:
    """Why no word at all could give these colours, or None if some could."""
    for letter in dict.fromkeys(row.guess):
        own = "".join(c for tile, c in zip(row.guess, row.colours, strict=True) if tile == letter)
        shown = alphabet.upper(letter)
        if YELLOW in own.partition(GREY)[2]:
            return f"the first {shown} that is not green would be the yellow one"
        free = len(row.guess) - row.colours.count(GREEN) - len(own.replace(GREEN, ""))
        if own.count(YELLOW) > free:
            return f"the yellow {shown} has no other place to go"
    return None


def _clash(clues: list[Clue], words: Sequence[Word]) -> list[Clue]:
    """Clues that leave no word between them, and do so only if all are kept."""
    needed: list[Clue] = []
    while left := fitting_all(needed, words):
        for index, clue in enumerate(clues):
            if not (left := clue.candidates(left)):
                needed.insert(0, clue)
                clues = clues[:index]
                break
    return needed


def _describe(clash: list[Clue], board: Board, alphabet: Alphabet) -> str:
    names = {clue: name(clue, board, alphabet) for clue in clash}
    for one, other in permutations(clash, 2):
        for fact, rival in ((a, b) for a in facts(one) for b in facts(other)):
            if fact.contradicts(rival):
                return (
                    f"Two clues clash: {names[one]} says that {fact.text(alphabet)}, "
                    f"but {names[other]} says that {rival.text(alphabet)}."
                )
    if len(clash) == 1:
        return f"No word in the list fits {names[clash[0]]}."
    return f"These clues clash, as no word fits them all: {listed(dict.fromkeys(names.values()))}."
