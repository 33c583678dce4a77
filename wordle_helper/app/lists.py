"""Load a game's word lists, at the word length that its clues imply, with the past answers."""

import re
from collections.abc import Iterator, Sequence

from ..candidates.accents import accent_rule
from ..errors import Option, StoreError, WordleError
from ..home import Home, answers
from ..reading.clues.length import Shape, clue_length, shows_plainly
from ..reading.lists.words import NoWordsError
from ..reading.text import Source
from ..rules.alphabet import LENGTHS, USUAL_LENGTH, Alphabet, script_of
from ..rules.days import today
from ..rules.scripts import possible_tilings
from ..wording import quoted
from ..words.dictionary import Dictionary
from ..words.history import Answer
from ..words.languages import SCRIPTS, SERBIAN_IN_CYRILLIC, SERBIAN_IN_LATIN
from ..words.lexicon import Lexicon
from ..words.loading import WordOptions, language_of, load_lexicon
from ..words.other_lengths import OTHER_LENGTHS
from .options import Clues

NO_CLUES = Clues()


def load_words(
    home: Home, options: WordOptions, clues: Clues = NO_CLUES, words: Sequence[str] = ()
) -> Lexicon:
    """Load the lexicon that the options name.

    Unless the options give a word length, the length comes from the clues, or else from `words`.
    """
    language = language_of(options)
    is_named = options.words or options.answers or language
    if is_named:
        alphabet = language.alphabet(options.fold_accents) if language else None
        # Ignoring accents changes a word's length, since œ becomes two letters.
        folds = alphabet.fold_accents if alphabet else bool(options.fold_accents)
        shape = next(_shapes(clues, words, folds), None)
    else:
        shape = None if options.length else english_shape(clues, words)
    if shape and options.length in (None, shape.length):
        options = options._replace(length=shape.length)
    else:
        shape = None
    known, troubles = _past_answers(home) if options.wordles_past else ([], ())
    try:
        lexicon = load_lexicon(options, shape.guess if shape else "", known, home.cache)
    except NoWordsError as error:
        if not shape:
            raise
        raise WordleError(f"this has {shape.length} letters, but {error}", shape.place) from None
    # Say that the length changed, because mistyped greens could have caused it.
    if shape and not (is_named or shape.guess):
        troubles += (f"the clues have {shape.length} places, so the words have as many letters",)
    return lexicon._replace(notices=lexicon.notices + troubles)


def todays_dictionary(options: WordOptions) -> Dictionary:
    """Return today's dictionary for the library API.

    Nothing is read from the user's home except the cache of another language's words.
    """
    cache = Home.find().cache if options.language else ""
    return load_lexicon(options, cache_folder=cache).on(today())


def words_in_force(lexicon: Lexicon, dictionary: Dictionary) -> str:
    """Return a sentence that names the language and its rule for accents, or "" for English."""
    if lexicon.language is None:
        return ""
    rule, script = accent_rule(dictionary), SCRIPTS.get(lexicon.language, "")
    return f"{lexicon.language.name}{script}{f': {rule}' if rule else ''}."


def english_shape(
    clues: Clues, words: Sequence[str] = (), usual: int = USUAL_LENGTH
) -> Shape | None:
    """Return the clues' word length and a guess that shows it, which together are their *shape*.

    Returns None if that length is `usual`, or if no bundled list has it.
    """
    if any(shows_plainly(text.head, usual) for text, _ in _texts(clues)):
        return None
    others = [length for length in (USUAL_LENGTH, *OTHER_LENGTHS) if length != usual]
    shape = next(_shapes(clues, words, False, others), None)
    return None if shape is None or any(_shapes(clues, words, False, [usual])) else shape


def in_the_script_of(clues: Clues, words: Sequence[str], options: WordOptions) -> WordOptions:
    """Return the options with the Serbian list, Cyrillic or Latin, that matches the clues.

    The options are unchanged for any other language, or if there are no clues or words.
    """
    if language_of(options) not in SCRIPTS:
        return options
    shape = next(_shapes(clues, (), False), None)
    text = (shape and shape.guess) or "".join([*words, *(text.head for text, _ in _texts(clues))])
    if not text:
        return options
    is_cyrillic = "CYRILLIC" in map(script_of, set(text))
    language = SERBIAN_IN_CYRILLIC if is_cyrillic else SERBIAN_IN_LATIN
    return options._replace(language=language.code)


def _past_answers(home: Home) -> tuple[list[Answer], tuple[str, ...]]:
    """Return the stored past answers and any notices. A store error becomes a notice."""
    try:
        return answers.known(home), ()
    except StoreError as error:
        return [], (str(error),)


def _texts(clues: Clues) -> Iterator[tuple[Source, Option | None]]:
    """Yield each clue that is text, with the option that supplied it, or None for a document."""
    yield from ((document, None) for document in clues.documents if isinstance(document, Source))
    for label, text in clues.entries:
        yield Source.of(text if label == "row" else f"{label}: {text}"), Option(label)


def _shapes(
    clues: Clues, words: Sequence[str], folds: bool, lengths: Sequence[int] = LENGTHS
) -> Iterator[Shape]:
    for text, option in _texts(clues):
        is_usual = USUAL_LENGTH in lengths and shows_plainly(text.head, USUAL_LENGTH)
        if shape := clue_length(text, folds, [USUAL_LENGTH] if is_usual else lengths):
            yield shape._replace(place=option or shape.place)
    for word in (word for text in words for word in re.split("[, ]", text)):
        length = len(Alphabet(fold_accents=folds).tiles(word))
        if length in lengths and len(possible_tilings(word)) == 1:
            yield Shape(length, quoted(word), word)
