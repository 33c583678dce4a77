"""Words that only an accent rules out. Many games ignore accents, though their lists have them."""

from collections.abc import Iterable

from ..errors import option_named
from ..rules.alphabet import Alphabet
from ..rules.board import Board
from ..rules.clues import Clue, LetterClue, Row
from ..rules.colours import Word
from ..words.dictionary import Dictionary

_ADVICE = f"if your game ignores accents, add {option_named('fold-accents')}"


def fit_but_for_accents(board: Board, words: Iterable[Word], dictionary: Dictionary) -> str:
    """A sentence with a space before it, if one of these ruled-out words would fit; or nothing."""
    if not (plain := _plain_letters(dictionary)):
        return ""
    spellings = {word.translate(plain): word for word in reversed(list(words))}
    fitting = Board(tuple(_folded(clue, plain) for clue in board.clues)).candidates([*spellings])
    if not fitting:
        return ""
    shown = dictionary.alphabet.upper(spellings[fitting[-1]])
    return f" {shown} fits but for an accent: {_ADVICE}."


def listed_with_other_accents(word: Word, dictionary: Dictionary) -> str:
    """A sentence with a space before it, if the list has the word with other accents."""
    plain = _plain_letters(dictionary, word)
    wanted = word.translate(plain)
    twins = (other for other in dictionary.guesses if other.translate(plain) == wanted)
    twin = next(twins, None) if plain else None
    return f" The list has {dictionary.alphabet.upper(twin)}: {_ADVICE}." if twin else ""


def accent_rule(dictionary: Dictionary) -> str:
    """The rule in force, as a clause; or nothing for a list that has no accents either way."""
    alphabet = dictionary.alphabet
    if not alphabet.fold_accents:
        return "an accented letter is a letter of its own" if _plain_letters(dictionary) else ""
    letters = "".join(dictionary.guesses)
    own = "".join(letter for letter in alphabet.own_letters if letter in letters)
    exception = f", but {alphabet.upper(own)} is a letter of its own" if own else ""
    return f"accents are ignored{exception}"


def _plain_letters(dictionary: Dictionary, typed: str = "") -> dict[int, str]:
    """Each accented letter's plain one. It is empty for a list with no accents."""
    letters = "".join(dictionary.guesses)
    if letters.isascii() or dictionary.alphabet.fold_accents:
        return {}
    fold = Alphabet(dictionary.alphabet.turkish, fold_accents=True).lower
    pairs = ((letter, fold(letter)) for letter in {*letters, *typed})
    return {ord(letter): plain for letter, plain in pairs if len(plain) == 1 and plain != letter}


def _folded(clue: Clue, plain: dict[int, str]) -> Clue:
    if isinstance(clue, Row):
        return clue._replace(guess=clue.guess.translate(plain))
    grey, yellow = (
        frozenset("".join(letters).translate(plain)) for letters in (clue.grey, clue.yellow)
    )
    not_at, green = (
        frozenset((place, letter.translate(plain)) for place, letter in placed)
        for placed in (clue.not_at, clue.green)
    )
    return LetterClue(grey, yellow, not_at, green)
