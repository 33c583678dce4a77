"""The bundled or named word lists, made into a dictionary."""

import os
from collections.abc import Callable, Collection, Container, Iterable, Sequence
from typing import NamedTuple

from ..errors import WordleError, error_location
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
from .languages import ENGLISH, Language, find_language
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
    language: str | None = None  # As it was typed; in place of `words`.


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
    language: str | None = None,
) -> Dictionary:
    """The dictionary that the options of the same names give. `answers` may be "original"."""
    past = [past] if isinstance(past, str | os.PathLike) else past
    lists = Lists(words, answers, past, bundled_past, fold_accents, length, language)
    return load_lexicon(lists).on(today())


def language_of(lists: Lists) -> Language | None:
    """None for the default list, or a named one."""
    if lists.language is None:
        return None
    with error_location("--language"):
        if lists.words is not None:
            raise WordleError("it brings its own words, so it cannot go with --words")
        language = find_language(str(lists.language))
    return None if language == ENGLISH else language


def load_lexicon(
    lists: Lists,
    guess: str = "",
    stored_answers: Iterable[Answer] = (),
    step: Callable[[], object] = bool,
) -> Lexicon:
    """`guess` is a word of the lists' length, which may show how they are cut into tiles.

    `step` is called as a language's list is built.
    """
    if lists.length is not None and lists.length not in LENGTHS:
        raise WordleError(f"words have 2 to 15 letters, not {lists.length}")
    language = language_of(lists)
    lexicon = _of_language(language, lists, step) if language else _of_lists(lists, guess)
    history, notices = lexicon.history, lexicon.notices
    if lexicon.has_wordles_past:
        history = past_answers().with_answers(stored_answers) | history
    for path in lists.past:
        past = read_past(_source(path), lexicon.alphabet, lexicon.notation.length)
        history |= History(frozenset(past.dated), dict.fromkeys(past.undated, LONG_AGO))
        notices += past.notices
    return lexicon._replace(history=history, notices=notices)


def _of_language(language: Language, lists: Lists, step: Callable[[], object]) -> Lexicon:
    from .languages.cache import language_words  # Its imports take 20 ms.

    alphabet, source = language.alphabet(lists.fold_accents), _answer_source(lists)
    answers = read_words(source, alphabet, lists.length) if source else None
    length = answers.length if answers else lists.length or USUAL_LENGTH
    with error_location("--language"):
        weights, common = language_words(language, alphabet, length, step)
    guesses = tuple(weights)
    if answers:
        guesses = tuple(dict.fromkeys([*sorted(answers.weights), *guesses]))
        weights, common = answers.weights, common.union(answers.weights)
    return Lexicon(
        guesses,
        weights,
        Notation(length, alphabet, frozenset(guesses)),
        answers.notices if answers else (),
        _marked_as_used(answers),
        language=language,
        common=common,
    )


def _of_lists(lists: Lists, guess: str) -> Lexicon:
    length, answer_source = lists.length, _answer_source(lists)
    word_source = _source(default_list() if lists.words is None else lists.words)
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
    notation = Notation(len(guesses[0]), alphabet, frozenset(guesses))
    history, has_past = (
        _marked_as_used(word_list, answer_list),
        weights is None and lists.wordles_past,
    )
    return Lexicon(tuple(guesses), weights, notation, tuple(notices), history, english, has_past)


def _marked_as_used(*lists: WordList | None) -> History:
    used = (word for one in filter(None, lists) for word in one.used or ())
    return History(undated=dict.fromkeys(used, LONG_AGO))


def _answer_source(lists: Lists) -> Source | None:
    if lists.answers == "original":
        return _source(os.path.join(DATA, "original_answers.txt"))
    return None if lists.answers is None else _source(lists.answers)


def _source(path: Path) -> Source:
    return open_list(os.fspath(path))


def _bundled_words(word_list: WordList) -> dict[str, float]:
    """The words of `wordle.txt`, unless the named list plainly has nothing to do with them."""
    if word_list.length != USUAL_LENGTH:
        return {}
    return read_words(_source(default_list()), Alphabet(), USUAL_LENGTH).weights


def _are_mostly(words: Collection[str], among: Container[str]) -> bool:
    return bool(words) and (words is among or sum(w in among for w in words) > 0.9 * len(words))
