"""Collect what a source says about a game: the prompts, a line of words, a file, or the journal.

These functions only collect what was said. `settling` decides what follows from it.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..errors import Option, error_location
from ..home.played import record_of
from ..reading.documents import Document
from ..reading.marks import fields
from ..reading.notation import Notation
from ..reading.record import Record, StatedResult
from ..rules.colours import Word
from ..rules.days import Day, today
from ..rules.finished import JournalGame
from ..rules.game import Game
from ..words.dictionary import Dictionary
from .session import Session
from .setup import Setup
from .state import State, read_record, starting_state
from .word_questions import WordQuestions


class Told(NamedTuple):
    """All that has been said of one game, including the player's replies to questions."""

    name: str  # The game's source, for use in messages.
    state: State
    words: tuple[Word, ...] = ()  # Guesses that came with no colours.
    answers: tuple[Word, ...] = ()  # One for each board, or for each unsolved board, or none.
    stated: StatedResult | None = None  # From a share's heading, or a `result:` line.
    played_on: Day | None = None  # The day of a game at the prompts.
    dictionary: Dictionary | None = None  # The words' chances during a game at the prompts.
    notices: tuple[str, ...] = ()
    last_word_won: bool | None = None  # The player's reply, if asked whether the last word won.
    skipped_the_answer: bool = False
    word_questions: WordQuestions | None = None  # Progress through the questions on the words.


def named_answers(setup: Setup, texts: Sequence[str]) -> tuple[Word, ...]:
    with error_location(Option("answer")):
        return tuple(setup.notation.word(word) for text in texts for word in fields(text) or [text])


def at_the_prompts(session: Session, answers: Sequence[Word] = ()) -> Told:
    told = Told("", session.state, answers=tuple(answers))
    return told._replace(played_on=session.state.day, dictionary=session.dictionary)


def in_words(setup: Setup, texts: Sequence[str], answers: Sequence[str] = ()) -> Told:
    named, words = named_answers(setup, answers), setup.notation.listed_words(" ".join(texts))
    return Told("review", starting_state(setup), tuple(words), named)


def in_documents(
    setup: Setup,
    documents: Sequence[Document],
    answers: Sequence[str],
    complete: Callable[[Record, Notation, Setup, Word | None], Record],
) -> Told:
    """Combine the files into one game. `complete` supplies the words that a grid lacks."""
    name, named = ", ".join(d.name for d in documents), named_answers(setup, answers)
    only = named[0] if len(named) == 1 and setup.options.rules.get("boards", 1) == 1 else None
    records = [
        complete(read_record(setup, d, only), setup.notation, setup, only) for d in documents
    ]
    with error_location(name):
        state = starting_state(setup, records)
    return Told(
        name,
        state,
        answers=named or tuple(record.answer for record in records if record.answer)[:1],
        stated=next((record.result for record in records if record.result), None),
        notices=tuple(notice for record in records for notice in record.notices),
    )


def in_a_record(record: Record) -> Told:
    game = Game(record.full_rules(), record.moves, record.counted)
    state = State(game, today(), record.day, record.archive)
    answers = (record.answer,) if record.answer else ()
    return Told(record.place, state, answers=answers, stated=record.result)


def in_the_journal(game: JournalGame, name: str) -> Told:
    return in_a_record(record_of(game))._replace(name=name)
