"""Ask the player for a move on one board: letters at the three prompts, a row, or a paste."""

from dataclasses import replace
from functools import partial

from ..app import entries, pastes
from ..app.entries import Dragged, OtherLength, Words
from ..candidates import Mend
from ..errors import WordleError
from ..reading.record import Record
from ..rules.clues import LetterClue, Round
from ..rules.colours import GREEN, Word
from ..rules.game import Game, Turn
from ..wording import quoted
from . import previews
from .console import Question, Reply, yes_or_no
from .dialogue import Dialogue

LABELS = {"grey": "Grey letters", "yellow": "Yellow letters", "green": "Green letters"}
_BARE_COMMANDS = ("help", "quit", "exit", "undo", "hint")


def refuse_bare_command(text: str) -> None:
    if (name := text.strip().lower()) in _BARE_COMMANDS:
        command, spaced = "/quit" if name == "exit" else f"/{name}", " ".join(text.strip())
        raise WordleError(f"{quoted(text)} may be {command}: type that, or as letters '{spaced}'")


def ask_first(dialogue: Dialogue, question: Question[Reply]) -> Reply | Record | Mend:
    """Ask a turn's first question, also accepting a mend's number, a paste or a file's path."""
    session = dialogue.session
    mends = {str(number): mend for number, mend in enumerate(session.position.report.mends, 1)}

    def parse(text: str) -> Reply | Record | Mend | Dragged | OtherLength[Record]:
        return mends.get(text.strip()) or entries.paste_in(session, text) or question.parse(text)

    with_pastes = question.parsed_by(
        parse,
        keys="".join(mends),
        advice=dialogue.thinking,
        complete=dialogue.complete_word,
        is_paste=partial(pastes.is_paste, notation=session.notation),
    )
    while isinstance(entry := dialogue.ask(with_pastes), Dragged):
        with dialogue.showing_errors():
            entry = entries.in_the_file(session, entry.path)
            break
    assert not isinstance(entry, Dragged)
    return _at_its_length(dialogue, entry) if isinstance(entry, OtherLength) else entry


def _at_its_length(dialogue: Dialogue, entry: OtherLength[Reply]) -> Reply:
    dialogue.stop_thinking()
    dialogue.session.take_length(entry.length)
    dialogue.say(f"A game of {entry.length} letters.")
    return entry.clue


def with_typo_corrected(dialogue: Dialogue, turn: Turn) -> Turn:
    """Return the turn, with its guess corrected if the player confirms a typo."""
    upper, near = dialogue.notation.alphabet.upper, dialogue.session.dictionary.near(turn.guess)
    if near:
        question = f"{upper(turn.guess)} is not in the word list. Did you mean {upper(near[0])}?"
        if dialogue.ask(yes_or_no(question, default=True), mid_entry=True):
            return turn._replace(guess=near[0])
    return turn


def next_move(dialogue: Dialogue) -> Turn | Round | Record | Mend | Game:
    """Ask the first prompt and any follow-up prompts, and return what the player entered.

    If the player lists all their guesses, the result is a whole game, rebuilt from those words.
    """
    session = dialogue.session

    def parse(text: str) -> Turn | Words | Game | Round:
        entry = entries.at_the_first_prompt(session, text)
        if isinstance(entry, Round):
            refuse_bare_command(text)
        return entry

    preview = partial(previews.of_first_prompt, session)
    tiles = partial(previews.row_tiles, session.notation)
    question = Question("Grey letters, or a row", parse, preview=preview, tiles=tiles)
    entry = ask_first(dialogue, question)
    if isinstance(entry, Words):
        if len(entry.words) > 1:
            return _ask_letters_of_words(dialogue, entry.words)
        entry = _ask_colours(dialogue, entry.words[0])
    if isinstance(entry, Round):
        return _ask_letters(dialogue, "green", _ask_letters(dialogue, "yellow", entry))
    return with_typo_corrected(dialogue, entry) if isinstance(entry, Turn) else entry


def _ask_letters_of_words(dialogue: Dialogue, words: list[Word]) -> Game:
    all_green = GREEN * dialogue.notation.length
    dialogue.say(f"Now the yellows and greens of those words; or {all_green} if you won.")

    def parse(so_far: Round, label: str, text: str) -> Round | Game:
        refuse_bare_command(text)
        return entries.with_letters_of_words(dialogue.session, words, so_far, label, text)

    found: Round | Game = Round(LetterClue())
    labels = iter(["yellow", "green"])
    while isinstance(found, Round):
        label = next(labels)
        found = dialogue.ask(Question(LABELS[label], partial(parse, found, label)), mid_entry=True)
    return found


def _ask_colours(dialogue: Dialogue, word: Word) -> Turn | Round:
    def parse(text: str) -> Turn | Round:
        if text:
            return Turn(word, (dialogue.notation.colours(text),))
        return Round(LetterClue(grey=frozenset(word)), grey_order=word)

    label = f"Colours for {dialogue.notation.alphabet.upper(word)} (Enter: grey letters)"
    preview = partial(previews.of_colours, dialogue.session, word)
    question = Question(label, parse, preview=preview, tiles=previews.mark_tiles)
    return dialogue.ask(question, mid_entry=True)


def _ask_letters(dialogue: Dialogue, label: str, so_far: Round) -> Round:
    def parse(text: str) -> Round | OtherLength[Round]:
        if label == "yellow" or not dialogue.notation.is_listed(text):
            refuse_bare_command(text)
        return entries.with_letters(dialogue.session, so_far, label, text)

    preview = partial(previews.of_letters, dialogue.session, so_far, label)
    question, doubted = Question(LABELS[label], parse, preview=preview), None
    while not isinstance(entry := dialogue.ask(question, mid_entry=True), Round):
        if entry == doubted:  # The player repeated the entry, so its length is intended.
            return _at_its_length(dialogue, entry)
        dialogue.say(
            f"The {label}s have {entry.length} places, not {dialogue.notation.length}. "
            f"Correct them; or if your game has {entry.length} letters, press Enter."
        )
        question, doubted = replace(question, default=entry.typed), entry
    return entry
