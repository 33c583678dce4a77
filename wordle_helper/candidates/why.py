"""Why a word is ruled out, or why it ranks as it does, in a player's words."""

from ..rules.alphabet import Alphabet
from ..rules.board import Board
from ..rules.clues import Clue, Row
from ..rules.colours import Word
from ..rules.days import date_of
from ..rules.facts import facts
from ..rules.game import Game
from ..wording import listed
from ..words.dictionary import Dictionary
from .accents import fit_but_for_accents, listed_with_other_accents

_UNDATED = "has no known day, so it counts as a recent answer"


def single_clues(board: Board) -> list[Clue]:
    """The board's different rows, and then its letter clues a letter at a time."""
    return [*dict.fromkeys(board.rows), *board.letter_clue.parts()]


def name(clue: Clue, board: Board, alphabet: Alphabet) -> str:
    """What to call a clue: `row 2 (KEBAB)`, or `the yellow A` for a part of the letters."""
    if isinstance(clue, Row):
        guess = alphabet.upper(clue.guess)
        if board.has_letters_above(clue):
            return f"the row {guess}"
        return f"row {board.rows.index(clue) + 1} ({guess})"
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


def repeat_reason(dictionary: Dictionary, word: Word) -> str:
    """Why one used word is likelier to come again than another. It is empty for other words."""
    if not (dictionary.modelled and word in dictionary.used):
        return ""
    day, shown = dictionary.used[word], dictionary.alphabet.upper(word)
    own = f"was last used in puzzle {day:,}" if day is not None else _UNDATED
    return (
        "Repeats come mostly from the first puzzles, so the earlier a word was used, the likelier "
        f"it is now. {shown} {own}."
    )
