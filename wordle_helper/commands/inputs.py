"""Options turned into the values that every command works on."""

import os
import re
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..advice import Settings
from ..errors import WordleError, error_location
from ..home import answers as stored_answers
from ..home.store import StoreError
from ..reading import documents
from ..reading.clues import ParsedClues
from ..reading.documents import Document
from ..reading.letters import LABELS
from ..reading.lists.words import NoWordsError
from ..reading.marks import are_marks
from ..reading.notation import Notation
from ..reading.text import STDIN_NAME, Source
from ..rules.alphabet import LENGTHS, Alphabet
from ..rules.clues import LetterClue
from ..rules.days import Day, today
from ..rules.game import Game, Move, Rules, usual_guesses
from ..rules.scripts import possible_tilings
from ..wording import counted, quoted
from ..words.dictionary import Dictionary
from ..words.history import Answer
from ..words.lexicon import Lexicon
from ..words.loading import Lists, load_lexicon
from .options import PROGRAM

# Given clues in which some rows are not whole, it completes them, or gives None if it cannot.
Asker = Callable[[ParsedClues, Notation], ParsedClues | None]


class Inputs(NamedTuple):
    game: Game
    lexicon: Lexicon
    day: Day | None  # None if nothing says which day's game it is.
    answer: str | None  # If a file names it.
    notices: list[str]

    def dictionary(self) -> Dictionary:
        return self.lexicon.for_game(self.game.rules, self.day)


def load(
    options: Namespace,
    files: Sequence[str] = (),
    words: Sequence[str] = (),
    ask: Asker | None = None,
) -> Inputs:
    """The lists, and the game in `files` and the flags. Any `words` show the length too."""
    found = read_documents(options, files)
    lexicon = load_lists(options, found, words)
    loaded = read_game(options, lexicon, found, ask)
    return loaded._replace(notices=[*lexicon.notices, *loaded.notices])


def read_documents(options: Namespace, files: Sequence[str]) -> list[Document]:
    paths = [] if _are_rows(files) else list(files)
    if [*paths, options.words, options.answers, *options.past, options.games].count("-") > 1:
        raise WordleError("standard input (-) can be read only once", PROGRAM)
    found: list[Document] = []
    if options.clipboard:
        from ..reading.pictures.clipboard import read_clipboard  # It needs Pillow.

        found.append(documents.Picture("the clipboard", read_clipboard()))
    if files and not paths:
        return [*found, Source.of(_as_lines(" ".join(files).split()), "the arguments")]
    return [*map(documents.read_document, files), *found]


def _are_rows(files: Sequence[str]) -> bool:
    """Whether the operands are a guess and its colours, as in `wordle-helper stare bbybg`."""
    parts = " ".join(files).split()
    if len(parts) < 2 or os.path.exists(files[0]) or not parts[0][0].isalpha() or "." in parts[0]:
        return False
    return len(parts[1]) > 1 and sum(are_marks(mark, 1) for mark in parts[1]) * 2 > len(parts[1])


def _as_lines(parts: list[str]) -> str:
    """A line for each guess, with the colours that follow it."""
    rows: list[list[str]] = []
    for part in parts:
        if not rows or (rows[-1][1:] and not are_marks(part, len(part))):
            rows.append([])
        rows[-1].append(part)
    return "\n".join(map(" ".join, rows))


def load_lists(options: Namespace, found: Sequence[Document], words: Sequence[str] = ()) -> Lexicon:
    length, shown_by, guess = options.length, "", ""
    shape = next(_shapes(options, found, words), None) if options.words or options.answers else None
    if shape and length in (None, shape[0]):
        length, shown_by, guess = shape
    troubles = []

    def home_answers() -> list[Answer]:
        try:
            return stored_answers.known()
        except StoreError as error:
            troubles.append(str(error))
            return []

    lists = Lists(
        options.words, options.answers, options.past, not options.no_past, options.fold_accents
    )
    try:
        lexicon = load_lexicon(lists, length, guess, home_answers)
    except NoWordsError as error:
        if not shown_by:
            raise
        raise WordleError(f"this has {length} letters, but {error}", shown_by) from None
    return lexicon._replace(notices=(*lexicon.notices, *troubles))


def _shapes(
    options: Namespace, found: Sequence[Document], words: Sequence[str]
) -> Iterator[tuple[int, str, str]]:
    """The word lengths that the files, flags and words show."""
    from ..reading.clues.length import clue_length  # With `doubts`, 6 ms that few runs need.

    yield from filter(None, (clue_length(d) for d in found if isinstance(d, Source)))
    for flag, text in flag_clues(options):
        if shape := clue_length(Source.of(text if flag == "row" else f"{flag}: {text}")):
            yield shape._replace(place=f"--{flag}")
    for word in (word for text in words for word in re.split("[, ]", text)):
        length = len(Alphabet().tiles(word))
        if length in LENGTHS and len(possible_tilings(word)) == 1:
            yield length, quoted(word), ""


def read_game(
    options: Namespace,
    lexicon: Lexicon,
    found: Sequence[Document],
    ask: Asker | None,
    answer: str | None = None,
) -> Inputs:
    """The one game that the documents and the flags add up to."""
    notation, notices = lexicon.notation, []
    parts = []
    for document in found:
        parsed = documents.parse(document, notation, options.boards, answer)
        parts.append(_completed(parsed, notation, ask))
        notices += parsed.notices
        if not any(parsed.moves) and document.name != STDIN_NAME:
            notices.append(f"{document.name}: no clues in it")
    rules = _rules(options, parts, notation)
    game = Game(rules)
    for document, part in zip(found, parts, strict=True):
        if isinstance(document, documents.Picture) and part.turns[: len(game.turns)] == list(
            game.turns
        ):
            part.moves = part.moves[len(game.turns) :]  # A later picture of the same game.
        with error_location(document.name):
            game = game.checked(*part.moves)
    with error_location(PROGRAM):
        game = game.checked(*_flag_moves(options, notation, rules.boards))
    days = [options.day, *(part.day for part in parts)]
    day = next((day for day in days if day is not None), None)
    return Inputs(game, lexicon, day, next((p.answer for p in parts if p.answer), None), notices)


def _rules(options: Namespace, parts: list[ParsedClues], notation: Notation) -> Rules:
    in_rows = (notation.boards_in(text) for text in options.row if not notation.is_row(text))
    boards = next(filter(None, [options.boards, *(part.boards for part in parts), *in_rows]), 1)
    sequence = options.sequence or any(part.sequence for part in parts)
    limits = [options.max_guesses, *(part.max_guesses for part in parts), usual_guesses(boards)]
    hard = any(part.hard for part in parts) if options.hard is None else options.hard
    if sequence and boards == 1:
        raise WordleError("a sequence needs several boards: add --boards N", "--sequence")
    if boards > 1 and (hard or options.exact):
        flag = "--hard" if hard else "--exact"
        raise WordleError(
            f"{'hard mode' if hard else 'this'} is for one board only, not {boards}", flag
        )
    return Rules(hard, next(filter(None, limits)), boards, sequence)


def flag_clues(options: Namespace) -> list[tuple[str, str]]:
    return [(flag, text) for flag in ("row", *LABELS) for text in getattr(options, flag)]


def _flag_moves(options: Namespace, notation: Notation, boards: int) -> list[Move]:
    """The rows, and then the letters. A clue has one green a place, so later greens stand apart."""
    turns: list[Move] = []
    letters = [LetterClue()]
    for flag, text in flag_clues(options):
        with error_location(f"--{flag}"):
            if flag == "row":
                turns.append(notation.turn(text, boards))
            elif flag == "green" and letters[-1].green:
                letters.append(notation.letter_clue(flag, text))
            else:
                letters[-1] |= notation.letter_clue(flag, text)
    return [*turns, *letters]


def _completed(parsed: ParsedClues, notation: Notation, ask: Asker | None) -> ParsedClues:
    missing = parsed.wordless_places()
    if not missing:
        return parsed
    unsure = parsed.unsure
    if ask and (completed := ask(parsed, notation)):
        return completed
    raise unsure or WordleError(
        f"the words are needed: the grid has {counted(len(missing), 'row')} of squares with no "
        "guess. Write each guess beside its row, or all of them below the grid, one a line",
        missing[0],
    )


def day_of(options: Namespace) -> Day:
    return today() if options.day is None else int(options.day)


def settings(options: Namespace, notation: Notation) -> Settings:
    usual = "all" if options.exact or options.words or options.answers else "everyday"
    with error_location("--opener"):
        openers = notation.listed_words(options.opener) if options.opener else ()
    with error_location("--ban"):
        banned = frozenset(notation.word(word) for text in options.ban for word in text.split(","))
    everyday = (options.vocabulary or usual) == "everyday"
    return Settings(options.strategy, options.top, options.exact, everyday, openers, banned)


def given_answers(
    texts: Sequence[str], dictionary: Dictionary, boards: int, place: str
) -> tuple[str, ...]:
    """An option's answers, if it has any: one for each board, and each a possible answer."""
    with error_location(place):
        words = [word for text in texts for word in dictionary.notation.listed_words(text)]
        for word in words:
            if word not in dictionary.weights:
                shown = quoted(dictionary.alphabet.spell(word))
                raise WordleError(f"{shown} is not in the list of answers")
        if words and len(words) != boards:
            raise WordleError(
                f"{counted(boards, 'board needs', 'boards need')} as many answers, not {len(words)}"
            )
    return tuple(words)
