"""What one line is, judged by itself.

>>> classify("crane bbyby", Notation()), classify("max-guesses: 8", Notation())
(Turn(guess='crane', colours=('bbyby',)), Statement(name='max_guesses', value=8))
>>> classify("My game", Notation()).doubt, classify("crane bbyb", Notation()).doubt
(<Doubt.NONE: 0>, <Doubt.STRONG: 2>)
"""

import json
import re
from typing import Any, NamedTuple

from ...errors import WordleError
from ...rules.clues import LetterClue
from ...rules.days import read_day
from ...rules.finished import Rating
from ...rules.game import RULE_NUMBERS, RULE_SWITCHES, Turn
from ...wording import quoted
from ..letters import green_slots, has_empty_cells
from ..marks import BLANKS, FOREIGN_SQUARES, SQUARES, fields
from ..notation import Notation
from ..record import StatedResult
from ..text import QUOTES, clean_name
from .doubts import Doubt, doubt_about
from .headings import Heading, read_heading

LABELLED = re.compile(
    f"(?is)(?:(?:[-*•◦–—·‣|]|\\d[.)])\\s*)?[{QUOTES}]?"
    f"(?P<label>(?P<colour>gr[ae]y|yellow|green)(?:s| letters?)?)"
    f"[{QUOTES}]?(?P<separator>\\s*[:=,;|]|\\s|$)(?P<value>.*)"
)
TURN_SIGN = "\\d\u20e3|[🔟🕚🕛🕐🕑🕒🕓🕔🕕🕖🕗🟥]"  # A keycap, a clock, or red for a lost board.
_GUESSES = r"\d{1,3}(?:\.\d{1,3})?"
_GRADE = rf" costs((?: {_GUESSES})+) luck in guesses ([+-]?{_GUESSES})"
_RATING = re.compile(rf"rating skill (\d\d?) luck (\d\d?)(?:{_GRADE})?")
_FRIEND = r'friend: ("(?:[^"\\]|\\u[0-9a-f]{4})+")'
_SWITCH = "(?:mode ?)?(?:on|yes|true|(?P<off>off|no|false))?"


class Statement(NamedTuple):
    """A line such as `hard` or `date: 2026-12-24`: a field of `Rules` or `Record`."""

    name: str
    value: Any


class Letters(NamedTuple):
    """A labelled line. Without a colon or the like, it may be mere talk: `Yellow again`."""

    label: str
    clue: LetterClue
    is_plain: bool
    order: str  # Its grey or yellow letters, as they are written.


class OneGuess(NamedTuple):
    """The line that makes the letters above it a round, with its word or the advice it had."""

    suggested: tuple[str, ...]
    word: str


class Squares(NamedTuple):
    """A line that holds a row of squares, or several. `runs` are those in Wordle's colours."""

    runs: list[str]
    is_foreign: bool  # Whether it has other colours too.


class SolvedOn(NamedTuple):
    """A line of signs for the turns on which some boards were solved."""

    signs: list[str]


class Broken(NamedTuple):
    """Plainly a clue, but one that cannot be read."""

    cause: str
    is_plain: bool = True


class Other(NamedTuple):
    """A blank line, a title, a remark, a bare guess, bare letters, or a badly mistyped clue."""

    doubt: Doubt = Doubt.NONE


Kind = Statement | Letters | OneGuess | Turn | Heading | Squares | SolvedOn | Broken | Other


def classify(text: str, notation: Notation, boards: int = 1) -> Kind:
    """What kind of line the text is.

    With several `boards`, a row must have colours for just so many.
    """
    if not text:
        return Other()
    try:
        for read in (_one_guess, _statement, _letters, _signs):
            if kind := read(text, notation):
                return kind
        shown = 0 if boards == 1 and notation.is_row(text) else notation.boards_in(text)
        if shown or (boards > 1 and notation.resembles_row(text, strictly=True)):
            return notation.turn(text, boards if boards > 1 else shown)
        if notation.is_row(text):
            return notation.turn(text, 1)
    except WordleError as error:
        labelled = LABELLED.fullmatch(text)
        return Broken(error.cause, is_plain=not labelled or bool(labelled["separator"].strip()))
    return read_heading(text) or Other(doubt_about(text, notation))


def _signs(text: str, notation: Notation) -> SolvedOn | Heading | Squares | None:
    """The kind of a line of squares or of other signs, if it is one.

    A square or two in a remark are no row, and a word before several rows makes a turn.
    """
    if text.isascii():
        return None
    if re.fullmatch(rf"(?:(?:{TURN_SIGN})[\s⬛]*)+", text):
        return SolvedOn(re.findall(TURN_SIGN, text))
    square = f"[{SQUARES}{FOREIGN_SQUARES}]"
    count = len(re.findall(square, text))
    if re.search(r"[^\W\d_]", text):
        is_row = count >= notation.length or bool(re.search(f"{square}{{3}}", text))
    else:
        is_row = count > 1 or text in SQUARES
    if not is_row or (notation.boards_in(text) > 1 and not notation.is_row(text)):
        return None
    is_foreign = any(foreign in text for foreign in FOREIGN_SQUARES)
    return read_heading(text) or Squares(re.findall(f"[{SQUARES}]+", text), is_foreign)


def _one_guess(text: str, notation: Notation) -> OneGuess | None:
    said = re.fullmatch(r"(?i)one[- ]guess(?::? *(?:yes|suggested (.*)|played (.*)))?", text)
    if not said:
        return None
    suggested = tuple(map(notation.word, fields(said[1] or "")))
    return OneGuess(suggested, notation.word(said[2]) if said[2] else "")


def _statement(text: str, notation: Notation) -> Statement | None:
    if friend := re.fullmatch(_FRIEND, text):
        return Statement("friend", clean_name(json.loads(friend[1], strict=False)))
    if text[:6].lower() == "rating" and (
        rating := _RATING.fullmatch(" ".join(fields(text.lower())))
    ):
        costs, luck = (
            tuple(map(float, (rating[3] or "").split())),
            float(rating[4]) if rating[4] else None,
        )
        return Statement("rating", Rating(int(rating[1]), int(rating[2]), costs, luck))
    if len(text) > 50:
        return None
    said = " ".join(fields(text.lower()))
    rule = said.replace("-", " ").replace("_", " ").split()
    for name in RULE_SWITCHES:
        if (after := _after(name, rule)) is not None and (switch := re.fullmatch(_SWITCH, after)):
            return Statement(name, not switch["off"])
    if unseen := re.fullmatch(r"unseen guesses (\d{1,9})", " ".join(rule)):
        return Statement("unseen", int(unseen[1]))
    has_separator = re.match(r"\W?\w+\W?\s*[:=,;]", text) and not notation.is_row(text)
    for name, most in RULE_NUMBERS.items():
        # With no separator, BOARDS may be a guess.
        if _after(name, rule) is not None and (has_separator or "_" in name):
            return Statement(name, _number(said[len(name) + 1 :], name.replace("_", "-"), most))
    return _about_the_game(said, notation) if has_separator else None


def _about_the_game(said: str, notation: Notation) -> Statement | None:
    """A statement of the game's day, its answer or how it went."""
    name, _, value = said.partition(" ")
    if name == "date" and re.fullmatch(r"\d{4}-\d\d-\d\d|today|yesterday|unknown", value):
        return Statement("day", None if value == "unknown" else read_day(value))
    if name == "archive" and value == "yes":
        return Statement(name, True)
    if name == "answer" and notation.is_word(value):
        return Statement(name, notation.word(value))
    if name == "result" and (result := re.fullmatch(r"(won|lost) in ([1-9]\d{0,2})", value)):
        return Statement(name, StatedResult(int(result[2]), result[1] == "won"))
    return None


def _after(name: str, words: list[str]) -> str | None:
    """What follows a rule's name, if the words start with it."""
    parts = name.split("_")
    return " ".join(words[len(parts) :]) if words[: len(parts)] == parts else None


def _number(text: str, name: str, most: int) -> int:
    if not (re.fullmatch("[0-9]+", text) and 1 <= int(text) <= most):
        raise WordleError(f"{name} takes a whole number from 1 to {most:,}, not {quoted(text)}")
    return int(text)


def _letters(text: str, notation: Notation) -> Letters | None:
    """A line such as `grey: stil`. GREEN and GREYS may be guesses too."""
    match = LABELLED.fullmatch(text)
    if not match:
        return None
    label, separator = match["colour"].lower().replace("gray", "grey"), match["separator"].strip()
    value = match["value"].strip().removesuffix("|" if separator == "|" else "\n")
    marks = "".join(fields(value))
    if notation.is_row(text) or notation.boards_in(text):
        if separator != ":" or match["label"] != match["colour"] or _only_colours(label, marks):
            return None
    elif not separator:
        dash_is_a_blank = label == "green" and len(green_slots(value)) == notation.length
        dashed = re.match(r"[-–—]\s", value) and not dash_is_a_blank
        greens = label == "green" and len(marks) == notation.length and not marks.isalpha()
        if dashed:
            separator, value = "-", value[2:]
        elif not value or (notation.resembles_row(text, strictly=True) and not greens):
            return None
    has_a_cell_for_each_place = len(re.findall("[,;]", value)) == notation.length - 1
    filled = value.rstrip(",; ")
    if label == "yellow" and has_empty_cells(filled):
        filled = value if has_a_cell_for_each_place else filled
    elif has_a_cell_for_each_place and separator not in (",", ";"):
        if label == "yellow" and has_empty_cells(value):
            raise WordleError(
                f"the commas in {quoted(value)} may mark places or a spreadsheet's empty cells: "
                "leave them out, or put _ for each place that has no yellow"
            )
        filled = value
    clue, grey_order, yellow_order, *_ = notation.letters(label, filled)
    return Letters(label, clue, bool(separator), grey_order + yellow_order)


def _only_colours(label: str, marks: str) -> bool:
    """Whether marks after a label would make no sense as that label's letters."""
    if not all(mark.isalnum() or mark in BLANKS for mark in marks):
        return True
    if any(map(str.isdigit, marks)):
        return not any(map(str.isalpha, marks))
    if label == "green":
        return marks.isalpha() and set(marks.lower()) != {"x"}
    return not marks.isalpha() or len(set(marks)) < len(marks)
