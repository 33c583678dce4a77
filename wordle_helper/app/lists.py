"""The words of a game, loaded at the length that its clues show and with the home's past."""

import re
from collections.abc import Iterator, Sequence

from ..errors import Option, StoreError, WordleError
from ..home import Home, answers
from ..reading.clues.length import Shape, clue_length
from ..reading.lists.words import NoWordsError
from ..reading.text import Source
from ..rules.alphabet import LENGTHS, Alphabet
from ..rules.scripts import possible_tilings
from ..waiting import Heartbeat, unwatched
from ..wording import quoted
from ..words.history import Answer
from ..words.lexicon import Lexicon
from ..words.loading import WordOptions, language_of, load_lexicon
from .options import Clues

NO_CLUES = Clues()


def load_words(
    home: Home,
    options: WordOptions,
    clues: Clues = NO_CLUES,
    words: Sequence[str] = (),
    heartbeat: Heartbeat = unwatched,
) -> Lexicon:
    """The lexicon that the options name. The clues, or else the `words`, show its length."""
    language = language_of(options)
    folds = options.fold_accents or bool(language and language.drops_accents)  # Then œ is two.
    is_named = options.words or options.answers or language
    shape = next(_shapes(clues, words, folds), None) if is_named else None
    if shape and options.length in (None, shape.length):
        options = options._replace(length=shape.length)
    else:
        shape = None
    known, troubles = _past_answers(home) if options.wordles_past else ([], ())
    try:
        lexicon = load_lexicon(options, shape.guess if shape else "", known, home.cache, heartbeat)
    except NoWordsError as error:
        if not shape:
            raise
        raise WordleError(f"this has {shape.length} letters, but {error}", shape.place) from None
    return lexicon._replace(notices=lexicon.notices + troubles)


def _past_answers(home: Home) -> tuple[list[Answer], tuple[str, ...]]:
    """The home's past answers; or, if its store cannot be used, a notice that says why."""
    try:
        return answers.known(home), ()
    except StoreError as error:
        return [], (str(error),)


def _shapes(clues: Clues, words: Sequence[str], folds: bool) -> Iterator[Shape]:
    texts = (document for document in clues.documents if isinstance(document, Source))
    yield from filter(None, (clue_length(text, folds) for text in texts))
    for label, text in clues.entries:
        if shape := clue_length(Source.of(text if label == "row" else f"{label}: {text}"), folds):
            yield shape._replace(place=Option(label))
    for word in (word for text in words for word in re.split("[, ]", text)):
        length = len(Alphabet(fold_accents=folds).tiles(word))
        if length in LENGTHS and len(possible_tilings(word)) == 1:
            yield Shape(length, quoted(word))
