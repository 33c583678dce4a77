"""Options turned into the values that every command works on."""

from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..advice import Settings
from ..errors import WordleError, error_location
from ..reading.clue_files import ParsedClues, read_clues
from ..reading.clue_length import Shape, clue_length
from ..reading.notation import LABELS, Notation
from ..reading.text import MAX_CLUE_BYTES, STDIN_NAME, Source, read_source
from ..reading.word_lists import NoWordsError
from ..rules.alphabet import LENGTHS, Alphabet
from ..rules.clues import Clue, LetterClue
from ..rules.game import USUAL_GUESSES, Game, Rules
from ..rules.scripts import possible_tilings
from ..wording import counted, quoted
from ..words.dictionary import Dictionary
from ..words.loading import Lists
from ..words.loading import load as load_lists
from .options import PROGRAM


class Inputs(NamedTuple):
    game: Game
    dictionary: Dictionary
    notices: list[str]


def settings(options: Namespace) -> Settings:
    return Settings(options.strategy, options.top, options.exact)


# Given clues in which some rows lack their words, it gives them whole, or None if it cannot.
WordAsker = Callable[[ParsedClues, Dictionary], ParsedClues | None]


def load(
    options: Namespace,
    files: Sequence[str] = (),
    *words: str | None,
    ask_for_words: WordAsker | None = None,
) -> Inputs:
    """The dictionary, and the game in `files` and the flags. Any `words` show the length too."""
    lists = [options.words, options.answers, *options.past, vars(options).get("games")]
    if [*files, *lists].count("-") > 1:
        raise WordleError("standard input (-) can be read only once", PROGRAM)
    sources = [read_source(path, MAX_CLUE_BYTES) for path in files]
    dictionary = _dictionary(options, sources, [word for word in words if word])
    notation = dictionary.notation
    readings = [read_clues(source, notation) for source in sources]
    readings = [_with_words(reading, dictionary, ask_for_words) for reading in readings]
    clues = [clue for reading in readings for clue in reading.clues]
    clues += _clues_of_flags(options, notation)
    limits = [options.max_guesses, *(reading.max_guesses for reading in readings), USUAL_GUESSES]
    hard = options.hard or any(reading.hard for reading in readings)
    game = Game(Rules(hard, next(filter(None, limits))))
    notices = [*dictionary.notices, *(text for reading in readings for text in reading.notices)]
    empty = (s.name for s, r in zip(sources, readings, strict=True) if not any(r.clues))
    notices += (f"{name}: no clues in it" for name in empty if name != STDIN_NAME)
    return Inputs(game.add(*clues), dictionary, notices)


def flag_clues(options: Namespace) -> list[tuple[str, str]]:
    return [(flag, text) for flag in ("row", *LABELS) for text in vars(options).get(flag, ())]


def _clues_of_flags(options: Namespace, notation: Notation) -> list[Clue]:
    """The rows, and then the letters. A clue has one green a place, so later greens stand apart."""
    rows: list[Clue] = []
    letters = [LetterClue()]
    for flag, text in flag_clues(options):
        with error_location(f"--{flag}"):
            if flag == "row":
                rows.append(notation.row(text))
            elif flag == "green" and letters[-1].green:
                letters.append(notation.letter_clue(flag, text))
            else:
                letters[-1] |= notation.letter_clue(flag, text)
    return [*rows, *letters]


def _shapes(options: Namespace, sources: list[Source], words: list[str]) -> Iterator[Shape]:
    """The word lengths that the files, flags and words show."""
    yield from filter(None, map(clue_length, sources))
    for flag, text in flag_clues(options):
        if shape := clue_length(Source(flag, text if flag == "row" else f"{flag}: {text}")):
            yield shape._replace(place=f"--{flag}")
    for word in words:
        length = len(Alphabet().tiles(word))
        if length in LENGTHS and len(possible_tilings(word)) == 1:
            yield Shape(length, quoted(word))


def _dictionary(options: Namespace, sources: list[Source], words: list[str]) -> Dictionary:
    length, shown_by, guess = options.length, "", ""
    named = options.words or options.answers
    shape = next(_shapes(options, sources, words), None) if named else None
    if shape and length in (None, shape.length):
        length, shown_by, guess = shape
    lists = Lists(
        options.words, options.answers, options.past, not options.no_past, options.fold_accents
    )
    try:
        return load_lists(lists, length, guess)
    except NoWordsError as error:
        if not shown_by:
            raise
        raise WordleError(f"this has {length} letters, but {error}", shown_by) from None


def _with_words(reading: ParsedClues, dictionary: Dictionary, ask: WordAsker | None) -> ParsedClues:
    missing = reading.wordless_places()
    if not missing:
        return reading
    if ask and (completed := ask(reading, dictionary)):
        return completed
    raise WordleError(
        f"the words are needed: the grid has {counted(len(missing), 'row')} of squares with no "
        "guess. Write each guess beside its row, or all of them below the grid, one a line",
        missing[0],
    )


def listed_word(
    text: str | None, dictionary: Dictionary, place: str, answer: bool = False
) -> str | None:
    """An option's word, if it was given. It must be an accepted guess, or a possible answer."""
    if text is None:
        return None
    with error_location(place):
        word = dictionary.notation.word(text)
        if word not in (dictionary.weights if answer else dictionary.accepted):
            kind = "list of answers" if word in dictionary.accepted else "word list"
            raise WordleError(f"{quoted(text)} is not in the {kind}")
    return word
