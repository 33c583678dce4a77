"""A request's lists, files and flags, made into the game that every command works on."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ..advice import Settings
from ..errors import WordleError, error_location
from ..friends import Evidence, Grids
from ..friends.evidence import evidence
from ..home import answers as stored_answers
from ..home.preferences import BANNED, Preferences, stored
from ..home.store import StoreError
from ..reading import documents
from ..reading.clues.length import Shape, clue_length
from ..reading.documents import Document
from ..reading.lists.words import NoWordsError
from ..reading.notation import Notation
from ..reading.record import Record
from ..reading.text import STDIN_NAME, Source
from ..rules.alphabet import LENGTHS, USUAL_LENGTH, Alphabet
from ..rules.clues import LetterClue
from ..rules.days import Day, date_of, today
from ..rules.game import Game, Move, Stated, settle
from ..rules.scripts import possible_tilings
from ..terminal.progress import Progress
from ..wording import counted, quoted
from ..words.dictionary import Dictionary
from ..words.history import Answer
from ..words.languages import BUILDING_STEPS
from ..words.lexicon import Lexicon
from ..words.loading import Lists, language_of, load_lexicon
from .arguments import rows_in
from .asking import completed
from .options import PROGRAM
from .request import GivenClues, Request


class Inputs(NamedTuple):
    game: Game
    lexicon: Lexicon
    day: Day | None  # None if nothing says which day's game it is.
    answer: str | None  # If a file names it.
    notices: tuple[str, ...]
    grids: Grids = Grids()

    @property
    def day_or_today(self) -> Day:
        return today() if self.day is None else self.day

    def dictionary(self) -> Dictionary:
        return self.lexicon.for_game(self.game.rules, self.day)

    def with_friends(self, dictionary: Dictionary) -> Evidence:
        day = self.day_or_today
        found = evidence(dictionary, self.lexicon.history, day, self.grids)
        if self.grids.games and not (found.used or found.notices):
            return found._replace(notices=(f"--friends: no grid is for {date_of(day)}",))
        return found


def preferences(request: Request, for_a_player: bool = False) -> Preferences:
    """The flags; and below them, `for_a_player`, what the home holds."""
    language = language_of(request.lists)
    kept = {}
    with suppress(StoreError):  # Loading the past answers reports it.
        kept = stored(language) if for_a_player or language else {}
    if not for_a_player:  # That a game rejects a word is a fact, and no matter of taste.
        kept = {BANNED: kept.get(BANNED, "")}
    return Preferences(kept, request.overrides)


def load(request: Request, preferred: Preferences, words: Sequence[str] = ()) -> Inputs:
    """The lists, and the game in the files and flags. Any `words` show the length too."""
    found = read_documents(request.clues)
    lexicon = load_lists(request.lists, found, request.clues.flags, words)
    loaded = read_game(request.clues, lexicon, found, preferred.rules)
    check_exact(request, loaded.game)
    return with_grids(request, loaded._replace(notices=lexicon.notices + loaded.notices))


def check_exact(request: Request, game: Game) -> None:
    if request.search.exact and game.rules.boards > 1:
        raise WordleError(f"this is for one board only, not {game.rules.boards}", "--exact")


def with_grids(request: Request, loaded: Inputs) -> Inputs:
    if not request.friends:
        return loaded
    from .logs import grids_for  # Its readers take 10 ms.

    notation = loaded.lexicon.notation
    if loaded.game.rules.boards > 1 or notation.length != USUAL_LENGTH or loaded.lexicon.language:
        cause = "grids are clues only for Wordle: one board of five letters, in English"
        raise WordleError(cause, "--friends")
    day = loaded.day_or_today
    games, notices = grids_for(day, request.friends, notation)
    if loaded.game.won:  # By now the chat may hold the player's own grid.
        own = day, " ".join(row.colours for row in loaded.game.board.rows)
        games = [game for game in games if (game.day, game.colours) != own]
    return loaded._replace(grids=Grids(tuple(games)), notices=(*loaded.notices, *notices))


def read_documents(clues: GivenClues) -> list[Document]:
    rows = rows_in(clues.files)
    found: list[Document] = [rows] if rows else list(map(documents.read_document, clues.files))
    return [*found, documents.from_clipboard()] if clues.clipboard else found


def load_lists(
    lists: Lists,
    found: Sequence[Document] = (),
    flags: Sequence[tuple[str, str]] = (),
    words: Sequence[str] = (),
) -> Lexicon:
    """A list that is named takes its length from the documents, the flags or the words."""
    language = language_of(lists)
    folds = lists.fold_accents or bool(language and language.drops_accents)  # Then œ is two.
    is_named = lists.words or lists.answers or language
    shape = next(_shapes(found, flags, words, folds), None) if is_named else None
    if shape and lists.length in (None, shape.length):
        lists = lists._replace(length=shape.length)
    else:
        shape = None
    troubles: tuple[str, ...] = ()
    known: list[Answer] = []
    try:
        known = stored_answers.known() if lists.wordles_past else []
    except StoreError as error:
        troubles = (str(error),)
    try:
        with Progress("Building the list, once", BUILDING_STEPS + 1, patience=0) as progress:
            step = partial(progress.advance, 1)
            lexicon = load_lexicon(lists, shape.guess if shape else "", known, step)
    except NoWordsError as error:
        if not shape:
            raise
        raise WordleError(f"this has {shape.length} letters, but {error}", shape.place) from None
    return lexicon._replace(notices=lexicon.notices + troubles)


def _shapes(
    found: Sequence[Document], flags: Sequence[tuple[str, str]], words: Sequence[str], folds: bool
) -> Iterator[Shape]:
    yield from filter(None, (clue_length(d, folds) for d in found if isinstance(d, Source)))
    for flag, text in flags:
        if shape := clue_length(Source.of(text if flag == "row" else f"{flag}: {text}"), folds):
            yield shape._replace(place=f"--{flag}")
    for word in (word for text in words for word in re.split("[, ]", text)):
        length = len(Alphabet(fold_accents=folds).tiles(word))
        if length in LENGTHS and len(possible_tilings(word)) == 1:
            yield Shape(length, quoted(word))


def read_game(
    clues: GivenClues,
    lexicon: Lexicon,
    found: Sequence[Document],
    preferred: Stated,
    answer: str | None = None,
) -> Inputs:
    """The one game that the documents and the flags add up to."""
    notation, boards = lexicon.notation, clues.rules.get("boards")
    records: list[Record] = []
    notices: list[str] = []
    for document in found:
        records.append(completed(documents.parse(document, notation, boards, answer), notation))
        notices += records[-1].notices
        if not any(records[-1].moves) and document.name != STDIN_NAME:
            notices.append(f"{document.name}: no clues in it")
    rows = [text for flag, text in clues.flags if flag == "row" and not notation.is_row(text)]
    in_rows = [{"boards": count} for count in map(notation.boards_in, rows) if count]
    in_files = [record.rules for record in reversed(records)]  # The first file has the last word.
    game = Game(settle(*in_rows[:1], *in_files, clues.rules, preferred=preferred))
    for record in records:
        # A later picture of the same game shows its earlier rows again.
        repeated = record.repeats(game) if record.from_picture else 0
        with error_location(record.place):
            game = game.checked(*record.moves[repeated:])
    with error_location(PROGRAM):
        game = game.checked(*_flag_moves(clues.flags, notation, game.rules.boards))
    day = next((d for d in [clues.day, *(r.day for r in records)] if d is not None), None)
    named = next((record.answer for record in records if record.answer), None)
    return Inputs(game, lexicon, day, named, tuple(notices))


def _flag_moves(flags: Sequence[tuple[str, str]], notation: Notation, boards: int) -> list[Move]:
    """The rows, and then the letters. A clue has one green a place, so later greens stand apart."""
    turns: list[Move] = []
    letters = [LetterClue()]
    for flag, text in flags:
        with error_location(f"--{flag}"):
            if flag == "row":
                turns.append(notation.turn(text, boards))
            elif flag == "green" and letters[-1].green:
                letters.append(notation.letter_clue(flag, text))
            else:
                letters[-1] |= notation.letter_clue(flag, text)
    return [*turns, *letters]


def settings(request: Request, preferred: Preferences, notation: Notation) -> Settings:
    strategy, top, exact, ban = request.search
    with error_location("--opener"):
        if request.overrides.get("openers"):
            notation.listed_words(request.overrides["openers"])
    with error_location("--ban"):
        banned = frozenset(notation.word(word) for text in ban for word in text.split(","))
    banned |= {*map(notation.alphabet.tiles, preferred.values.get(BANNED, "").split())}
    everyday = not (request.lists.words or request.lists.answers)
    return Settings(strategy, top, exact, everyday, (), banned).preferring(preferred, notation)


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
