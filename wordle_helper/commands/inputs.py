"""Options turned into the values that every command works on."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import dataclass

from ..advice import Settings
from ..errors import WordleError, at, counted, quoted
from ..reading.clue_files import Reading, read_clues
from ..reading.notation import LABELS
from ..reading.text import MAX_CLUE_BYTES, STDIN_NAME, Source, read_source
from ..reading.word_lists import NoWordsError
from ..rules.clues import Loose
from ..rules.game import USUAL_GUESSES, Game
from ..rules.letters import LENGTHS, Alphabet
from ..words.dictionary import Dictionary
from ..words.loading import load_dictionary
from .options import PROGRAM


@dataclass(frozen=True)
class Inputs:
    game: Game
    dictionary: Dictionary
    notices: list[str]


def settings(options: Namespace) -> Settings:
    return Settings(options.strategy, options.top, options.exact)


def load(options: Namespace, files: list[str] | None = None, *words: str | None) -> Inputs:
    """The dictionary, and the game in `files` and the flags. Any `words` show the length too."""
    lists = [options.words, options.answers, *options.past, vars(options).get("games")]
    if [*(files or ()), *lists].count("-") > 1:
        raise WordleError("standard input (-) can be read only once", PROGRAM)
    sources = [read_source(path, MAX_CLUE_BYTES) for path in files or ()]
    dictionary = _dictionary(options, sources, [word for word in words if word])
    notation = dictionary.notation
    readings = [read_clues(source, notation) for source in sources]
    readings = [_with_words(reading, dictionary) for reading in readings]
    clues = [clue for reading in readings for clue in reading.clues]
    loose = Loose()
    for flag, text in flag_clues(options):
        with at(f"--{flag}"):
            if flag == "row":
                clues.append(notation.row(text))
            else:
                loose |= notation.loose(flag, text)
    limits = [options.max_guesses, *(reading.max_guesses for reading in readings), USUAL_GUESSES]
    game = Game(
        hard=options.hard or any(reading.hard for reading in readings),
        max_guesses=next(filter(None, limits)),
    )
    notices = [*dictionary.notices, *(text for reading in readings for text in reading.notices)]
    empty = (s.name for s, r in zip(sources, readings, strict=True) if not any(r.clues))
    notices += (f"{name}: no clues in it" for name in empty if name != STDIN_NAME)
    return Inputs(game.add(*clues, loose), dictionary, notices)


def flag_clues(options: Namespace) -> list[tuple[str, str]]:
    return [(flag, text) for flag in ("row", *LABELS) for text in vars(options).get(flag, ())]


def _shown_lengths(
    options: Namespace, sources: list[Source], words: list[str]
) -> Iterator[tuple[int, str]]:
    """The word lengths that the files, flags and words show, each with its place."""
    from ..reading.clue_length import clue_length  # Only other lists need it, and start-up counts.

    yield from filter(None, map(clue_length, sources))
    for flag, text in flag_clues(options):
        if found := clue_length(Source(flag, text if flag == "row" else f"{flag}: {text}")):
            yield found[0], f"--{flag}"
    for word in words:
        if (length := len(Alphabet().lower(word))) in LENGTHS:
            yield length, quoted(word)


def _dictionary(options: Namespace, sources: list[Source], words: list[str]) -> Dictionary:
    length, shown_by = options.length, ""
    if length is None and (options.words or options.answers):
        length, shown_by = next(_shown_lengths(options, sources, words), (None, ""))
    try:
        return load_dictionary(
            options.words,
            options.answers,
            length=length,
            past=options.past,
            bundled_past=not options.no_past,
            fold_accents=options.fold_accents,
        )
    except NoWordsError as error:
        if not shown_by:
            raise
        raise WordleError(f"this has {length} letters, but {error}", shown_by) from None


def _with_words(reading: Reading, dictionary: Dictionary) -> Reading:
    """At a terminal, ask for the words that a grid lacks; a script must give them."""
    missing = reading.wordless_places()
    if not missing:
        return reading
    needed = WordleError(
        f"the words are needed: the grid has {counted(len(missing), 'row')} of squares with no "
        "guess. Write each guess beside its row, or all of them below the grid, one a line",
        missing[0],
    )
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise needed
    from ..terminal.console import open_console
    from ..terminal.pasting import complete_share
    from ..terminal.screen import Screen

    console = open_console(Screen.detect(dictionary.alphabet, high_contrast=False))
    try:
        return complete_share(reading, dictionary.notation, console.ask)
    except EOFError:
        raise needed from None


def listed_word(
    text: str | None, dictionary: Dictionary, place: str, answer: bool = False
) -> str | None:
    """An option's word, if it was given. It must be an accepted guess, or a possible answer."""
    if text is None:
        return None
    with at(place):
        word = dictionary.notation.word(text)
        if word not in (dictionary.weights if answer else dictionary.accepted):
            kind = "list of answers" if word in dictionary.accepted else "word list"
            raise WordleError(f"{quoted(text)} is not in the {kind}")
    return word
