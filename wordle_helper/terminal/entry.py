"""Getting a move on one board from the player: the three prompts, a row, or a paste."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Generic, NamedTuple, TypeVar

from ..app import pastes
from ..candidates import Mend
from ..errors import WordleError
from ..reading import documents
from ..reading.clues.unlabelled import grey_entry, guesses_in
from ..reading.marks import MARKS, fields
from ..reading.notation import Notation
from ..reading.record import Record
from ..reading.text import Source
from ..rules.clues import LetterClue, Round
from ..rules.colours import GREEN, by_colours
from ..rules.game import Game, Turn
from ..wording import quoted
from .console import Question, yes_or_no
from .dialogue import Dialogue
from .views.candidates import count_text

LABELS = {"grey": "Grey letters", "yellow": "Yellow letters", "green": "Green letters"}
_COLOURS_HELP = "g green, y yellow, b grey."
_BARE_COMMANDS = {
    "help": "/help",
    "quit": "/quit",
    "exit": "/quit",
    "undo": "/undo",
    "hint": "/hint",
}


class LoneWord(NamedTuple):
    """A word by itself: a guess, or grey letters that happen to spell one."""

    word: str


class Words(NamedTuple):
    """Two or more words with no colours: all the guesses so far."""

    words: list[str]
    has_won: bool = False  # Whether five greens follow the last.


Typed = Turn | Round | LoneWord | Words
Clues = TypeVar("Clues")


class Dragged(NamedTuple):
    path: str


@dataclass(frozen=True)
class OtherLength(Generic[Clues]):
    """A game's first clues, read at the other length that they show."""

    length: int
    clues: Clues
    typed: str = ""


def typed_row(text: str, notation: Notation) -> tuple[str, str] | None:
    """A row so far, as its word and what follows, once the word has been typed in full."""
    word, *rest = re.split(r"[\s=:,;]", text, maxsplit=1)
    return (word, rest[0]) if rest and notation.is_word(word) else None


def row_tiles(text: str, notation: Notation) -> list[str]:
    """Each character's colour in a row so far: a letter takes its mark's, and so does the mark."""
    if not (row := typed_row(text, notation)):
        return []
    word, rest = row
    # Where a tile is not one character, only the marks are coloured.
    marks = "".join(rest.split()) if len(word) == notation.length else ""
    colours = [MARKS.get(char, "") for char in marks]
    return [*(colours + [""] * len(word))[: len(word)], "", *(MARKS.get(char, "") for char in rest)]


def refuse_bare_command(text: str) -> None:
    if command := _BARE_COMMANDS.get(text.strip().lower()):
        spaced = " ".join(text.strip())
        raise WordleError(f"{quoted(text)} may be {command}: type that, or as letters '{spaced}'")


def first_question(
    dialogue: Dialogue,
    label: str,
    parse: Callable[[str], Typed],
    preview: Callable[[str], str],
    tiles: Callable[[str], list[str]],
) -> Record | Mend | Typed:
    """A turn's first prompt, which also takes a mend's number, a paste or a file's path."""
    notation, mends = dialogue.notation, dialogue.session.position.report.mends
    keys = "".join(str(number + 1) for number in range(len(mends)))
    boards = dialogue.session.game.rules.boards if dialogue.session.game.rules.boards > 1 else None

    def parse_any(text: str) -> Record | Mend | Typed | Dragged | OtherLength[Record]:
        if text.strip() in tuple(keys):
            return mends[int(text) - 1]
        if path := pastes.dragged_path(text.strip()):
            return Dragged(path)
        if re.search(r"(?i)\.(png|jpe?g|webp|heic)\W?$", text.strip()):
            raise WordleError("no such file", text.strip()[-60:])
        if len(text.split()) + pastes.is_share(text) > 1 and (
            length := dialogue.session.other_length_in(Source.of(text))
        ):
            return OtherLength(length, pastes.read_paste(text, Notation(length)))
        if "\n" in text.strip() or (pastes.is_paste(text, notation) and not notation.is_row(text)):
            return pastes.read_paste(text, notation, boards)
        return parse(text)

    question = Question(
        label,
        parse_any,
        keys=keys,
        advice=dialogue.thinking,
        preview=preview,
        tiles=tiles,
        complete=dialogue.complete_word,
        is_paste=partial(pastes.is_paste, notation=notation),
        keeps_spaces=boards is not None,
    )
    while isinstance(entry := dialogue.ask(question), Dragged):
        try:
            entry = _read_file(dialogue, entry.path, boards)
            break
        except WordleError as error:
            dialogue.show(dialogue.console.complain(error))
    if isinstance(entry, OtherLength):
        _take_length(dialogue, entry.length)
        return entry.clues
    return entry


def _read_file(dialogue: Dialogue, path: str, boards: int | None) -> Record | OtherLength[Record]:
    document = documents.read_document(path)
    if isinstance(document, Source) and (length := dialogue.session.other_length_in(document)):
        return OtherLength(length, documents.parse(document, Notation(length)))
    return documents.parse(document, dialogue.notation, boards)


def _take_length(dialogue: Dialogue, length: int) -> None:
    dialogue.stop_thinking()
    dialogue.session.take_length(length)
    dialogue.say(f"A game of {length} letters.")


def meant(dialogue: Dialogue, word: str) -> str:
    """The word, or the one that the player says it was a typo for."""
    upper = dialogue.notation.alphabet.upper
    for other in dialogue.session.position.dictionary.near(word)[:1]:
        question = f"{upper(word)} is not in the word list. Did you mean {upper(other)}?"
        if dialogue.ask(yes_or_no(question, default=True), mid_entry=True):
            return other
    return word


class OneBoardEntry:
    """The questions for one position."""

    def __init__(self, dialogue: Dialogue) -> None:
        self.dialogue = dialogue
        self._outcomes = lru_cache(8)(self._compute_outcomes)
        self._fitting = lru_cache(64)(self._compute_fitting)

    @property
    def notation(self) -> Notation:
        return self.dialogue.notation

    def next_move(self) -> Turn | Round | Record | Mend | Game:
        """The first prompt, and whichever others it leads to. Words give the whole game anew."""
        dialogue, tiles = self.dialogue, partial(row_tiles, notation=self.notation)
        entry = first_question(
            dialogue, "Grey letters, or a row", self._first, self._preview_first, tiles
        )
        if isinstance(entry, Record | Mend):
            return entry
        if isinstance(entry, Words):
            return self._with_words(entry)
        if isinstance(entry, LoneWord):
            entry = self._colours_of(entry.word)
        if isinstance(entry, Turn):
            return entry._replace(guess=meant(dialogue, entry.guess))
        return self._ask_letters("green", self._ask_letters("yellow", entry))

    def _first(self, text: str) -> Typed:
        notation = self.notation
        if notation.is_row(text):
            return notation.turn(text, 1)
        if notation.is_listed(text):
            return LoneWord(notation.word(text))
        *before, last = text.split() or [""]
        if self._are_all_green(last) and (words := guesses_in(" ".join(before), notation)):
            self._won_with(words)  # This raises now, so that the player can correct the line.
            return Words(words, has_won=True)
        if words := guesses_in(text, notation):
            session = self.dialogue.session
            if not session.needs_letters_for(words):
                # This raises now, so that the player can correct the line.
                session.with_words(words)
            return Words(words)
        refuse_bare_command(text)
        return grey_entry(text, notation)

    def _are_all_green(self, text: str) -> bool:
        return [MARKS.get(mark) for mark in text] == [GREEN] * self.notation.length

    def _won_with(self, words: list[str]) -> Game:
        greens = LetterClue(green=frozenset(enumerate(words[-1])))
        return self.dialogue.session.with_words(words, Round(greens))

    def _with_words(self, entry: Words) -> Game:
        session, words = self.dialogue.session, entry.words
        if entry.has_won:
            return self._won_with(words)
        if not session.needs_letters_for(words):
            return session.with_words(words)
        all_green = GREEN * self.notation.length
        self.dialogue.say(f"Now the yellows and greens of those words; or {all_green} if you won.")

        def parse(label: str, so_far: Round, text: str) -> Round | Game:
            if self._are_all_green(text):
                return self._won_with(words)
            refuse_bare_command(text)
            found = so_far.with_more(self.notation.letters(label, text))
            return session.with_words(words, found) if label == "green" else found

        found: Round | Game = Round(LetterClue())
        for label in ("yellow", "green"):
            if isinstance(found, Round):
                question = Question(LABELS[label], partial(parse, label, found))
                found = self.dialogue.ask(question, mid_entry=True)
        assert isinstance(found, Game)
        return found

    def _colours_of(self, word: str) -> Turn | Round:
        def parse(text: str) -> Turn | Round:
            if text:
                return Turn(word, (self.notation.colours(text),))
            return Round(LetterClue(grey=frozenset(word)), grey_order=word)

        return self.dialogue.ask(
            Question(
                f"Colours for {self.notation.alphabet.upper(word)} (Enter: grey letters)",
                parse,
                preview=lambda text: self._preview_row(word, text) or _COLOURS_HELP,
                tiles=lambda text: [MARKS.get(char, "") for char in text],
            ),
            mid_entry=True,
        )

    def _ask_letters(self, label: str, so_far: Round) -> Round:
        def with_letters(text: str, notation: Notation) -> Round:
            return so_far.with_more(notation.letters(label, text))

        def parse(text: str) -> Round | OtherLength[Round]:
            if label == "yellow" or not self.notation.is_listed(text):
                refuse_bare_command(text)
            other = self.dialogue.session.other_length_in(Source.of(f"{label}: {text}"))
            if other and all(place < other for place, _ in so_far.letters.not_at):
                return OtherLength(other, with_letters(text, Notation(other)), text)
            return with_letters(text, self.notation)

        length = self.notation.length
        examples = {
            "yellow": f"ar, or {'_ar':_<{length}} by place",
            "green": f"{'_e':_<{length}} or e2",
        }

        def preview(text: str) -> str:
            if not text:
                return f"Such as {examples[label]}; Enter for none."
            return self._preview(partial(with_letters, notation=self.notation), text)

        question, doubted = Question(LABELS[label], parse, preview=preview), None
        while isinstance(entry := self.dialogue.ask(question, mid_entry=True), OtherLength):
            if entry == doubted:  # The player entered the same thing again, so it was no slip.
                _take_length(self.dialogue, entry.length)
                self._fitting.cache_clear()
                return entry.clues
            self.dialogue.say(
                f"The {label}s have {entry.length} places, not {length}. Correct them; "
                f"or if your game has {entry.length} letters, press Enter."
            )
            question, doubted = replace(question, default=entry.typed), entry
        return entry

    def _preview_first(self, text: str) -> str:
        if row := typed_row(text, self.notation):
            with suppress(WordleError):
                return self._preview_row(self.notation.word(row[0]), row[1]) or _COLOURS_HELP
        if all(map(self.notation.is_listed, fields(text)[:1])):  # It may be a guess, or several.
            return ""
        return self._preview(partial(grey_entry, notation=self.notation), text)

    def _preview_row(self, word: str, marks: str) -> str:
        """How many words agree with the colours so far."""
        typed = "".join(MARKS.get(char, "?") for char in "".join(marks.split()))
        if not typed or "?" in typed or len(typed) > len(word):
            return ""
        groups = (own for colours, own in self._outcomes(word).items() if colours.startswith(typed))
        return self._count_of([word for own in groups for word in own], len(typed) < len(word))

    def _preview(self, parse: Callable[[str], Round], text: str) -> str:
        try:
            return self._count_of(self._fitting(parse(text).letters), so_far=True)
        except WordleError:
            return ""

    def _count_of(self, words: list[str], so_far: bool) -> str:
        likely = self.dialogue.session.position.dictionary.likely_among(words)
        return f"{count_text(len(likely), len(words), so_far)}."

    def _compute_outcomes(self, guess: str) -> dict[str, list[str]]:
        return by_colours(guess, self.dialogue.session.position.report.board.words)

    def _compute_fitting(self, clue: LetterClue) -> list[str]:
        session = self.dialogue.session
        return session.game.add(clue).board.candidates(session.position.dictionary.answers)
