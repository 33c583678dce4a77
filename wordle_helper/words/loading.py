"""The bundled or named word lists, made into a dictionary."""

import os
from collections.abc import Collection, Container, Iterable, Sequence
from typing import NamedTuple

from ..errors import WordleError
from ..reading.lists.formats import open_list
from ..reading.lists.past import read_past
from ..reading.lists.words import NoWordsError, WordList, read_words
from ..reading.notation import Notation
from ..reading.text import Source
from ..rules.alphabet import LENGTHS, USUAL_LENGTH, Alphabet
from ..rules.days import today
from .dictionary import Dictionary
from .english import DATA, English, past_answers
from .history import LONG_AGO, Answer, History
from .lexicon import Lexicon
from .tilings import choose_alphabet

Path = str | os.PathLike[str]


class Lists(NamedTuple):
    """The options that say which words there are."""

    words: Path | None = None
    answers: Path | None = None
    past: Sequence[Path] = ()
    wordles_past: bool = True  # Whether the real game's past answers count, where they apply.
    fold_accents: bool = False
    length: int | None = None


def default_list() -> str:
    """The path of `wordle.txt`: inside an installed package, or at the top of a checkout."""
    package = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    installed = os.path.join(package, "wordle.txt")
    return (
        installed
        if os.path.exists(installed)
        else os.path.join(os.path.dirname(package), "wordle.txt")
    )


def load_dictionary(
    words: Path | None = None,
    answers: Path | None = None,
    *,
    length: int | None = None,
    past: Sequence[Path] = (),
    bundled_past: bool = True,
    fold_accents: bool = False,
) -> Dictionary:
    """The dictionary that the options of the same names give. `answers` may be "original"."""
    past = [past] if isinstance(past, str | os.PathLike) else past
    lists = Lists(words, answers, past, bundled_past, fold_accents, length)
    return load_lexicon(lists).on(today())


def load_lexicon(lists: Lists, guess: str = "", stored_answers: Iterable[Answer] = ()) -> Lexicon:
    """`guess` is a word of the lists' length, which may show how they are cut into tiles."""
    length = lists.length
    if length is not None and length not in LENGTHS:
        raise WordleError(f"words have 2 to 15 letters, not {length}")
    original = os.path.join(DATA, "original_answers.txt")
    word_source = _source(default_list() if lists.words is None else lists.words)
    answer_source = None
    if lists.answers is not None:
        answer_source = _source(original if lists.answers == "original" else lists.answers)
    named = [source for source in (lists.words and word_source, answer_source) if source]
    alphabet, notices = choose_alphabet(named, lists.fold_accents, length, guess)

    answer_list = read_words(answer_source, alphabet, length) if answer_source else None
    try:
        word_list = read_words(word_source, alphabet, answer_list.length if answer_list else length)
    except NoWordsError:
        if lists.words is not None:
            raise
        if answer_list is None:
            cause = f"the bundled list has no word of {length} letters: name one with --words FILE"
            raise NoWordsError(cause, "--length") from None
        word_list = WordList({}, answer_list.length)
    notices += [*word_list.notices, *(answer_list.notices if answer_list else ())]

    listed = word_list.weights
    bundled = listed if lists.words is None else _bundled_words(word_list)
    english = English(frozenset(listed)) if _are_mostly(listed, bundled) else None
    weights = None
    if english and listed == bundled:
        guesses = english.best_known_first()
    else:
        guesses, weights = sorted(sorted(listed), key=listed.__getitem__, reverse=True), listed
    if answer_list:
        weights = answer_list.weights
        guesses = list(dict.fromkeys([*sorted(weights), *guesses]))

    history = History()
    has_past = weights is None and lists.wordles_past
    if has_past:
        history = past_answers().with_answers(stored_answers)
    for marked in (word_list.used, answer_list and answer_list.used):
        history |= History(undated=dict.fromkeys(marked or (), LONG_AGO))
    for path in lists.past:
        past = read_past(_source(path), alphabet, word_list.length)
        history |= History(frozenset(past.dated), dict.fromkeys(past.undated, LONG_AGO))
        notices += past.notices
    notation = Notation(len(guesses[0]), alphabet, frozenset(guesses))
    return Lexicon(tuple(guesses), weights, notation, tuple(notices), history, english, has_past)


def _source(path: Path) -> Source:
    return open_list(os.fspath(path))


def _bundled_words(word_list: WordList) -> dict[str, float]:
    """The words of `wordle.txt`, unless the named list plainly has nothing to do with them."""
    if word_list.length != USUAL_LENGTH:
        return {}
    return read_words(_source(default_list()), Alphabet(), USUAL_LENGTH).weights


def _are_mostly(words: Collection[str], among: Container[str]) -> bool:
    return bool(words) and (words is among or sum(w in among for w in words) > 0.9 * len(words))
