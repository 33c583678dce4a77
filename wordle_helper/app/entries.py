"""Interpret a line that was typed at the prompts. Nothing here changes the session."""

import re
from typing import Generic, NamedTuple, TypeVar

from ..errors import WordleError
from ..reading import documents
from ..reading.marks import MARKS, fields
from ..reading.notation import Notation
from ..reading.prompts import grey_entry, guesses_in
from ..reading.record import Record
from ..reading.text import Source
from ..rules.clues import LetterClue, Round
from ..rules.colours import GREEN, Word
from ..rules.game import Game, Turn
from . import pastes
from .session import Session

Entry = TypeVar("Entry")


class Words(NamedTuple):
    """Words typed without colours.

    Several words are all the guesses so far. A single word may be a guess or a set of grey letters.
    """

    words: list[Word]


class Dragged(NamedTuple):
    """The path of a file, which has not been read yet."""

    path: str


class OtherLength(NamedTuple, Generic[Entry]):
    """A game's first clue, which implies a different word length and was parsed at that length."""

    length: int
    clue: Entry
    typed: str = ""


def paste_in(session: Session, text: str) -> Record | Dragged | OtherLength[Record] | None:
    """Return what was pasted or dragged in, or None if the prompt should parse the text itself."""
    notation = session.notation
    if path := pastes.dragged_path(text.strip()):
        return Dragged(path)
    if re.search(r"(?i)\.(png|jpe?g|webp|heic)\W?$", text.strip()):
        raise WordleError("no such file", text.strip()[-60:])
    may_show_a_length = len(text.split()) > 1 or pastes.is_share(text)
    if may_show_a_length and (length := session.other_length_in(Source.of(text))):
        return OtherLength(length, pastes.read_paste(text, Notation(length)))
    if "\n" in text.strip() or (pastes.is_paste(text, notation) and not notation.is_row(text)):
        return pastes.read_paste(text, notation, session.game.rules.boards)
    return None


def in_the_file(session: Session, path: str) -> Record | OtherLength[Record]:
    document = documents.read_document(path)
    if isinstance(document, Source) and (length := session.other_length_in(document)):
        return OtherLength(length, documents.parse(document, Notation(length)))
    return documents.parse(document, session.notation, session.game.rules.boards)


def on_the_clipboard(session: Session) -> Record:
    return documents.parse(documents.from_clipboard(), session.notation)


def at_the_first_prompt(session: Session, text: str) -> Turn | Words | Game | Round:
    """Parse the reply to the first prompt, which is a row, some words, or the grey letters.

    If the clues so far already give the words' colours, the other two prompts are not needed, and
    the result is the game rebuilt from those words.
    """
    notation = session.notation
    if notation.is_row(text):
        return notation.turn(text, 1)
    if notation.is_listed(text):
        return Words([notation.word(text)])
    *before, last = text.split() or [""]
    if _are_all_green(last, notation) and (words := guesses_in(" ".join(before), notation)):
        return _won_with(session, words)
    if words := guesses_in(text, notation):
        return Words(words) if session.needs_letters_for(words) else session.with_words(words)
    return grey_entry(text, notation)


def with_letters(
    session: Session, so_far: Round, label: str, text: str
) -> Round | OtherLength[Round]:
    """Return the round `so_far` plus the reply to the `yellow` or `green` prompt (`label`)."""
    length = session.other_length_in(Source.of(f"{label}: {text}"))
    if length and all(place < length for place, _ in so_far.letters.not_at):
        return OtherLength(length, so_far.with_more(Notation(length).letters(label, text)), text)
    return so_far.with_more(session.notation.letters(label, text))


def with_letters_of_words(
    session: Session, words: list[Word], so_far: Round, label: str, text: str
) -> Round | Game:
    """Like `with_letters`, but for a player who has already named their guesses as `words`.

    Returns the rebuilt game after the green prompt or a win, and otherwise the updated round.
    """
    if _are_all_green(text, session.notation):
        return _won_with(session, words)
    found = so_far.with_more(session.notation.letters(label, text))
    return session.with_words(words, found) if label == "green" else found


def after_a_win(session: Session, text: str) -> Record | Game | None:
    """Parse text that supplies the missing guesses of a won game.

    Returns a record for a share, or the rebuilt game for a list of words. Returns None for any
    other text, or if no guess is missing.
    """
    notation = session.notation
    if session.position.account.is_whole:
        return None
    if pastes.is_share(text):
        return pastes.read_paste(text, notation)
    are_words = all(map(notation.is_word, fields(text)))
    return session.with_words(notation.listed_words(text)) if are_words else None


def _are_all_green(text: str, notation: Notation) -> bool:
    return [MARKS.get(mark) for mark in text] == [GREEN] * notation.length


def _won_with(session: Session, words: list[Word]) -> Game:
    return session.with_words(words, Round(LetterClue(green=frozenset(enumerate(words[-1])))))
