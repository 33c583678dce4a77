"""The library's functions. `wordle_helper` exports them, and docs/library.md describes them."""

import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from .advice.suggestion import Suggestion
from .app.lists import todays_dictionary
from .app.options import STRATEGIES, VOCABULARIES, Settings, WordOptions
from .app.position import Position
from .errors import WordleError, error_location
from .friends import Evidence
from .rules import colours
from .rules.alphabet import Alphabet
from .rules.clues import LetterClue, Row
from .rules.filters import has_all_letters, has_any_letter, has_positioned_letters
from .rules.game import USUAL_GUESSES, Game, Rules
from .wording import quoted
from .words.dictionary import Dictionary

__all__ = [
    "Candidate",
    "Dictionary",
    "Suggestion",
    "WordleError",
    "find_candidates",
    "get_potential_words",
    "has_all_letters",
    "has_any_letter",
    "has_positioned_letters",
    "load_dictionary",
    "score",
    "suggest",
]

Letters = Iterable[str] | None
Path = str | os.PathLike[str]


@dataclass(frozen=True)
class Candidate:
    """A word that can still be the answer, and the chance that it is."""

    word: str
    chance: float
    used: bool = False  # Whether it has been the answer before.
    last_used: str | None = None  # The last date on which it is known to have been.


def load_dictionary(
    words: Path | None = None,
    answers: Path | None = None,
    *,
    length: int | None = None,
    past: Sequence[Path] = (),
    bundled_past: bool = True,
    fold_accents: bool = False,
    language: str | None = None,
) -> Dictionary:
    """The dictionary that the options of the same names give. `answers` may be "original"."""
    past = [past] if isinstance(past, str | os.PathLike) else past
    options = WordOptions(
        words, answers, past, bundled_past, fold_accents or None, length, language
    )
    return todays_dictionary(options)


_default_dictionary = cache(load_dictionary)


def score(guess: str, answer: str) -> str:
    """The colours that the game gives `guess` against `answer`, as `g`, `y` and `b`."""
    if not (isinstance(guess, str) and isinstance(answer, str)):
        raise WordleError("the guess and the answer are texts, such as 'crane'")
    guess, answer = Alphabet().tiles(guess), Alphabet().tiles(answer)
    if not guess or len(guess) != len(answer):
        raise WordleError(f"need two words of one length, not {quoted(guess)} and {quoted(answer)}")
    return colours.score(guess, answer)


def get_potential_words(
    grey_letters: Letters, yellow_letters: Letters, green_letters: Iterable[str | None] | None
) -> list[str]:
    """The dictionary's words that pass the three filters, likeliest first.

    A letter that is grey and also yellow or green is in the word: the grey marked a spare copy.
    """
    dictionary = _default_dictionary()
    clue = LetterClue()
    for label, letters in (
        ("grey", grey_letters),
        ("yellow", yellow_letters),
        ("green", green_letters),
    ):
        with error_location(f"{label}_letters"):
            if not isinstance(letters, str):
                letters = _joined(letters or (), "_" if label == "green" else "")
            clue |= dictionary.notation.letter_clue(label, letters)
    return Position(Game().add(clue), Evidence(dictionary)).report.board.words


def _joined(letters: Iterable[str | None], blank: str) -> str:
    try:
        return " ".join(letter or blank for letter in letters)
    except TypeError:
        raise WordleError("letters are a text or a list of texts, such as ['s', 't']") from None


def find_candidates(
    rows: Iterable[tuple[str, str]], *, dictionary: Dictionary | None = None
) -> list[Candidate]:
    """The words that would have given these (guess, colours) rows, likeliest first."""
    dictionary = dictionary or _default_dictionary()
    report = Position(Game().add(*_rows(rows, dictionary)), Evidence(dictionary)).report.board
    return [Candidate(**fields) for fields in report.candidates()]


def suggest(
    rows: Iterable[tuple[str, str]],
    *,
    dictionary: Dictionary | None = None,
    hard: bool = False,
    max_guesses: int = USUAL_GUESSES,
    strategy: str = STRATEGIES[0],
    top: int = 5,
    exact: bool = False,
    vocabulary: str = "all",
) -> list[Suggestion]:
    """The best guesses after these (guess, colours) rows, best first."""
    for name, value, known in (
        ("strategy", strategy, STRATEGIES),
        ("vocabulary", vocabulary, VOCABULARIES),
    ):
        if value not in known:
            raise WordleError(f"{quoted(value)} is not one of {', '.join(known)}", name)
    if top < 0 or max_guesses < 1:
        raise WordleError("top starts at 0, and max_guesses at 1")
    dictionary = dictionary or _default_dictionary()
    game = Game(Rules(hard, max_guesses)).add(*_rows(rows, dictionary))
    settings = Settings(strategy, top, exact, vocabulary == "everyday")
    picks = Position(game, Evidence(dictionary), settings).advise().suggestions
    return [replace(pick, word=dictionary.alphabet.spell(pick.word)) for pick in picks]


def _rows(rows: Iterable[tuple[str, str]], dictionary: Dictionary) -> tuple[Row, ...]:
    notation = dictionary.notation
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise WordleError("rows are a list of pairs, such as [('crane', 'bbyby')]")
    read = []
    for number, row in enumerate(rows, 1):
        with error_location(f"row {number}"):
            may_be_a_pair = isinstance(row, Collection) and not isinstance(row, str | Mapping)
            pair = list(row) if may_be_a_pair else []
            if len(pair) != 2 or not all(isinstance(part, str) for part in pair):
                raise WordleError("a row is a pair of texts, such as ('crane', 'bbyby')")
            read.append(Row(notation.word(pair[0]), notation.colours(pair[1])))
    return tuple(read)
