"""The bundled or named word lists, made into a dictionary."""

import os
from collections.abc import Collection, Container, Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from ..errors import Option, WordleError, error_location, option_named
from ..reading.lists.formats import open_list
from ..reading.lists.past import read_past
from ..reading.lists.words import NoWordsError, WordList, read_words
from ..reading.notation import Notation
from ..reading.text import MAX_LIST_BYTES, Source, read_bytes
from ..rules.alphabet import LENGTHS, USUAL_LENGTH, Alphabet
from .bundle import DATA
from .english import English, past_answers
from .history import LONG_AGO, Answer, History
from .languages import ENGLISH, Language, LanguageWords, find_language
from .lexicon import Lexicon
from .other_lengths import OTHER_LENGTHS, english_of_length
from .tilings import choose_alphabet

Path = str | os.PathLike[str]
_english_for = lru_cache(2)(English)  # A program that uses the library may load lists often.


class WordOptions(NamedTuple):
    """The options that say which words there are."""

    words: Path | None = None
    answers: Path | None = None
    past: Sequence[Path] = ()
    wordles_past: bool = True  # Whether the real game's past answers count, where they apply.
    fold_accents: bool | None = None  # By default, as the language's best-known game does.
    length: int | None = None
    language: str | None = None  # As it was typed; in place of `words`.


def default_list() -> str:
    """The path of `wordle.txt`: inside an installed package, or at the top of a checkout."""
    package = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    installed = os.path.join(package, "wordle.txt")
    in_a_checkout = os.path.join(os.path.dirname(package), "wordle.txt")
    return installed if os.path.exists(installed) else in_a_checkout


def language_of(options: WordOptions) -> Language | None:
    """The language that the options name, unless it is English."""
    if options.language is None:
        return None
    with error_location(Option("language")):
        if options.words is not None:
            other = option_named("words")
            raise WordleError(f"it brings its own words, so it cannot go with {other}")
        language = find_language(str(options.language))
    return None if language == ENGLISH else language


def load_lexicon(
    options: WordOptions,
    guess: str = "",
    stored_answers: Iterable[Answer] = (),
    cache_folder: str = "",
) -> Lexicon:
    """The words that the options name, with their history.

    `guess` is a word of the lists' length, which may show how they are cut into tiles. A
    language's list is kept in `cache_folder`.
    """
    if options.length is not None and options.length not in LENGTHS:
        raise WordleError(f"words have 2 to 15 letters, not {options.length}")
    if language := language_of(options):
        lexicon = _of_language(language, options, cache_folder)
    else:
        lexicon = _of_lists(options, guess)
    history, notices = lexicon.history, lexicon.notices
    if lexicon.has_wordles_past:
        history = past_answers().with_answers(stored_answers) | history
    for path in options.past:
        past = read_past(_source(path), lexicon.alphabet, lexicon.notation.length)
        history |= History(frozenset(past.dated), dict.fromkeys(past.undated, LONG_AGO))
        notices += past.notices
    return lexicon._replace(history=history, notices=notices)


@cache
def wordles_words() -> Lexicon:
    """Wordle's own words with no history, for the games that the home keeps."""
    return load_lexicon(WordOptions(wordles_past=False))


def _of_language(language: Language, options: WordOptions, cache_folder: str) -> Lexicon:
    from .languages.cache import language_words  # Its imports take 20 ms.

    alphabet, source = language.alphabet(options.fold_accents), _answer_source(options)
    answers = read_words(source, alphabet, options.length) if source else None
    length = answers.length if answers else options.length or USUAL_LENGTH
    with error_location(Option("language")):
        words = language_words(language, alphabet, length, cache_folder)
    return _of_weighed_words(words, alphabet, answers)._replace(language=language)


def _of_weighed_words(
    words: LanguageWords, alphabet: Alphabet, answers: WordList | None
) -> Lexicon:
    """The lexicon of a list that has rare words and junk, narrowed to any named `answers`."""
    weights, common = words
    guesses = tuple(weights)
    if answers:
        guesses = tuple(dict.fromkeys([*sorted(answers.weights), *guesses]))
        weights, common = answers.weights, common.union(answers.weights)
    return Lexicon(
        guesses,
        weights,
        Notation(len(guesses[0]), alphabet, frozenset(guesses)),
        answers.notices if answers else (),
        _marked_as_used(answers),
        common=common,
    )


def _of_lists(options: WordOptions, guess: str) -> Lexicon:
    length, answer_source = options.length, _answer_source(options)
    word_source = _bundled(default_list()) if options.words is None else _source(options.words)
    named = [source for source in (options.words and word_source, answer_source) if source]
    alphabet, notices = choose_alphabet(named, bool(options.fold_accents), length, guess)

    answer_list = read_words(answer_source, alphabet, length) if answer_source else None
    length = answer_list.length if answer_list else length
    if options.words is None and length is not None and length in OTHER_LENGTHS:
        facts, words = english_of_length(length)
        if not answer_list or _are_mostly(answer_list.weights, words.weights):
            return _of_weighed_words(words, alphabet, answer_list)._replace(english=facts)
    word_list = _accepted_words(word_source, alphabet, length, options)
    notices += [*word_list.notices, *(answer_list.notices if answer_list else ())]
    return _of_word_lists(word_list, answer_list, alphabet, options)._replace(
        notices=tuple(notices)
    )


def _accepted_words(
    source: Source, alphabet: Alphabet, length: int | None, options: WordOptions
) -> WordList:
    """The named or the default list. The default one may be empty, beside named answers."""
    try:
        return read_words(source, alphabet, length)
    except NoWordsError:
        if options.words is not None or length is None:
            raise
        if options.answers is None:
            cause = f"the bundled words have 4 to 7 letters, not {length}"
            advice = f"name a list with {option_named('words')}"
            raise NoWordsError(f"{cause}: {advice}", Option("length")) from None
        return WordList({}, length)


def _of_word_lists(
    word_list: WordList, answer_list: WordList | None, alphabet: Alphabet, options: WordOptions
) -> Lexicon:
    listed = word_list.weights
    bundled = listed if options.words is None else _bundled_words(word_list)
    english = _english_for(frozenset(listed)) if _are_mostly(listed, bundled) else None
    weights = None
    if english and (listed is bundled or listed == bundled):
        guesses = english.best_known_first()
    else:
        guesses, weights = sorted(sorted(listed), key=listed.__getitem__, reverse=True), listed
    if answer_list:
        weights = answer_list.weights
        guesses = list(dict.fromkeys([*sorted(weights), *guesses]))
    accepted = english.words if english and not answer_list else frozenset(guesses)
    notation = Notation(len(guesses[0]), alphabet, accepted)
    history = _marked_as_used(word_list, answer_list)
    has_past = weights is None and options.wordles_past
    return Lexicon(tuple(guesses), weights, notation, (), history, english, has_past)


def _marked_as_used(*lists: WordList | None) -> History:
    used = (word for one in filter(None, lists) for word in one.used or ())
    return History(undated=dict.fromkeys(used, LONG_AGO))


def _answer_source(options: WordOptions) -> Source | None:
    if options.answers == "original":
        return _bundled(os.path.join(DATA, "original_answers.txt"))
    return None if options.answers is None else _source(options.answers)


def _source(path: Path) -> Source:
    return open_list(os.fspath(path))


def _bundled(path: str) -> Source:
    """One of the project's own lists. It is UTF-8, so no time goes on finding that out."""
    return Source(path, read_bytes(path, lambda _: MAX_LIST_BYTES))


def _bundled_words(word_list: WordList) -> dict[str, float]:
    """The words of `wordle.txt`, unless the named list plainly has nothing to do with them."""
    return _words_at(default_list()) if word_list.length == USUAL_LENGTH else {}


@cache
def _words_at(path: str) -> dict[str, float]:
    return read_words(_bundled(path), Alphabet(), USUAL_LENGTH).weights


def _are_mostly(words: Collection[str], among: Container[str]) -> bool:
    return bool(words) and (words is among or sum(w in among for w in words) > 0.9 * len(words))
