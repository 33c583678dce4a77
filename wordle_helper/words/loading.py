"""The bundled or named word lists, made into a dictionary."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import WordleError
from ..reading.text import MAX_LIST_BYTES, Source, read_source
from ..reading.word_lists import NoWordsError, WordList, read_words
from ..rules.alphabet import LENGTHS, Alphabet
from .dictionary import Dictionary
from .english import DATA, USED, bundled, english_weights
from .tilings import choose_alphabet

Path = str | os.PathLike[str]


class Lists(NamedTuple):
    """The options that say which words there are."""

    words: Path | None
    answers: Path | None
    past: Sequence[Path]
    bundled_past: bool
    fold_accents: bool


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
    return load(Lists(words, answers, past, bundled_past, fold_accents), length)


def load(lists: Lists, length: int | None, guess: str = "") -> Dictionary:
    """`guess` is a word of `length` tiles, which may show how the list is cut into tiles."""
    words, answers, past, bundled_past, fold_accents = lists
    if length is not None and length not in LENGTHS:
        raise WordleError(f"words have 2 to 15 letters, not {length}")
    if answers == "original":
        answers = os.path.join(DATA, "original_answers.txt")
    word_source = _source(default_list() if words is None else words)
    answer_source = None if answers is None else _source(answers)
    foreign = [source for source in (words and word_source, answer_source) if source]
    alphabet, notices = choose_alphabet(foreign, fold_accents, length, guess)

    answer_list = read_words(answer_source, alphabet, length) if answer_source else None
    try:
        word_list = read_words(word_source, alphabet, answer_list.length if answer_list else length)
    except NoWordsError:
        if words is not None or answer_list is None:
            raise
        word_list = WordList({}, answer_list.length, ())
    notices += [*word_list.notices, *(answer_list.notices if answer_list else ())]

    english = words is None or _is_default(word_list)
    if english:
        weights = english_weights(word_list.weights)
        guesses = list(weights)
    else:
        weights = word_list.weights
        guesses = sorted(sorted(weights), key=weights.__getitem__, reverse=True)
    used = set(bundled("past_answers.txt") if english and bundled_past and not answer_list else ())
    if answer_list:
        weights = answer_list.weights
        guesses = list(dict.fromkeys([*sorted(weights), *guesses]))
    for path in [past] if isinstance(past, str | os.PathLike) else past:
        past_list = read_words(_source(path), alphabet, word_list.length)
        notices += past_list.notices
        used.update(past_list.weights)
    for word in used.intersection(weights):
        # Any word that was once the real answer is as fit to be one as an original.
        weights[word] = USED * (1 if english and not answer_list else weights[word])
    return Dictionary(tuple(guesses), weights, alphabet, tuple(notices))


def _source(path: Path) -> Source:
    return read_source(os.fspath(path), MAX_LIST_BYTES)


def _is_default(word_list: WordList) -> bool:
    """Whether a named list is just `wordle.txt` again."""
    if word_list.length != 5 or len(word_list.weights) < 10_000:
        return False
    return word_list.weights == read_words(_source(default_list()), Alphabet(), 5).weights
