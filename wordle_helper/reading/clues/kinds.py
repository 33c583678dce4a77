"""What one line is. Each is judged once, by itself; only `files` and `shares` weigh the context."""

import re
from typing import Any, NamedTuple

from ...errors import WordleError
from ...rules.clues import LetterClue
from ...rules.days import LAST_DAY, Day, read_day
from ...rules.game import MAX_BOARDS, Turn
from ...wording import quoted
from ..letters import green_slots
from ..marks import BLANKS, SQUARES, fields
from ..notation import Notation
from ..text import QUOTES
from .lines import FOREIGN_SQUARES, Line

LABELLED = re.compile(
    f"(?is)(?:(?:[-*•◦–—·‣|]|\\d[.)])\\s*)?[{QUOTES}]?"
    f"(?P<label>(?P<colour>gr[ae]y|yellow|green)(?:s| letters?)?)"
    f"[{QUOTES}]?(?P<separator>\\s*[:=,;|]|\\s|$)(?P<value>.*)"
)
_SCORE = (
    r"(?i)(?<![\w/])(?P<turns>\d{1,2}|x) ?/ ?(?P<limit>[1-9]\d?)(?![\d/])(?P<stars>(?: ?\\?\*)*)"
)
_PUZZLE = r"(?i)\bwordle\W{0,4}(?:no\.? ?)?(\d{1,3}(?:[,.\s']\d{3})+|\d+)\W*$"


class Rule(NamedTuple):
    """A line such as `hard` or `date: 2026-12-24`: an attribute of `ParsedClues` and its value."""

    name: str
    value: Any


class Letters(NamedTuple):
    """A labelled line. Without a colon or the like, it may be mere talk: `Yellow again`."""

    label: str
    clue: LetterClue
    is_plain: bool


class Heading(NamedTuple):
    """A score such as `Wordle 1,250 4/6*`. Only the lines around it show that it is no title."""

    turns: int | None  # None for a lost game.
    limit: int
    hard: bool
    named: bool  # After a name such as Wordle or Scoredle.
    numbered: bool  # After a puzzle's number.
    day: Day | None
    before: str
    after: str


class Squares(NamedTuple):
    """A line that holds a row of squares, or several."""

    text: str


class Broken(NamedTuple):
    """Plainly a clue, but one that cannot be read."""

    cause: str
    is_plain: bool = True


class Other(NamedTuple):
    """A blank line, a title, a remark, a guess, bare letters, or a clue that is badly mistyped."""

    text: str


Kind = Rule | Letters | Turn | Heading | Squares | Broken | Other
Entry = tuple[Line, Kind]


def classify(text: str, notation: Notation, boards: int = 1) -> Kind:
    if not text:
        return Other("")
    try:
        if kind := _rule(text, notation) or _letters(text, notation):
            return kind
        if boards > 1 and (notation.boards_in(text) or notation.resembles_row(text, strictly=True)):
            return notation.turn(text, boards)
        if not text.isascii() and _has_row_of_squares(text, notation.length):
            return heading(text) or Squares(text)
        if notation.is_row(text):
            return notation.turn(text, 1)
    except WordleError as error:
        labelled = LABELLED.fullmatch(text)
        return Broken(error.cause, is_plain=not labelled or bool(labelled["separator"].strip()))
    return heading(text) or Other(text)


def _has_row_of_squares(text: str, length: int) -> bool:
    """A square or two in a remark are no row."""
    squares = f"[{SQUARES}{FOREIGN_SQUARES}]"
    count = len(re.findall(squares, text))
    if count and not re.search(r"[^\W\d_]", text):
        return count > 1 or text in SQUARES
    return count >= length or bool(re.search(f"{squares}{{3}}", text))


def heading(text: str) -> Heading | None:
    if "/" not in text:
        return None
    named = re.search(r"(?i)dle(?=\b|\d)", text)  # A date may stand before the game's name.
    score = re.compile(_SCORE).search(text, named.end() if named else 0)
    if not score:
        return None
    before, limit = text[: score.start()], int(score["limit"])
    turns = int(score["turns"]) if score["turns"].isdigit() else None
    numbered = bool(re.search(r"\d", before[named.end() :] if named else before))
    if not (named or numbered) or (turns or 0) > limit or turns == 0:
        return None
    puzzle = re.search(_PUZZLE, before[-60:])
    day = int(re.sub(r"\D", "", puzzle[1])) if puzzle else None
    # Stars that close a chat's bold or italics do not mean hard mode.
    hard = score["stars"].count("*") > len(re.findall(r"\*(?=\*{0,3}\w)", before))
    day = day if day is not None and day <= LAST_DAY else None
    return Heading(turns, limit, hard, bool(named), numbered, day, before, text[score.end() :])


def _rule(text: str, notation: Notation) -> Rule | None:
    name, _, value = " ".join(fields(text.lower())).partition(" ") if len(text) < 50 else ("",) * 3
    if name in ("max", "max-guesses", "max_guesses") and (name != "max" or "guesses " in value):
        return Rule("max_guesses", _number(value.removeprefix("guesses "), "max-guesses", 1, 10**9))
    if name in ("hard", "hard-mode", "sequence"):
        switch = re.fullmatch("(?:mode ?)?(?:on|yes|true|(off|no|false))?", value)
        return Rule(name.removesuffix("-mode"), not switch[1]) if switch else None
    if not re.match(r"\W?\w+\W?\s*[:=,;]", text) or notation.is_row(text):
        return None
    if name == "boards":
        return Rule(name, _number(value, name, 1, MAX_BOARDS))
    if name == "date" and re.fullmatch(r"\d{4}-\d\d-\d\d|today|yesterday|unknown", value):
        return Rule("day", None if value == "unknown" else read_day(value))
    if name == "answer" and notation.is_word(value):
        return Rule(name, notation.word(value))
    if name == "result" and (result := re.fullmatch(r"(won|lost) in ([1-9]\d{0,2})", value)):
        return Rule(name, (int(result[2]), result[1] == "won"))
    if name == "rating" and (rating := re.fullmatch(r"skill (\d\d?) luck (\d\d?)", value)):
        return Rule(name, (int(rating[1]), int(rating[2])))
    return None


def _number(text: str, name: str, least: int, most: int) -> int:
    if not (re.fullmatch("[0-9]+", text) and least <= int(text) <= most):
        span = f"from {least}" + f" to {most}" * (most < 10**9)
        raise WordleError(f"{name} takes a whole number {span}, not {quoted(text)}")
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
        dashed = re.match(r"[-–—]\s", value) and (
            label != "green" or len(green_slots(value)) != notation.length
        )
        greens = label == "green" and len(marks) == notation.length and not marks.isalpha()
        if dashed:
            separator, value = "-", value[2:]
        elif not value or (notation.resembles_row(text, strictly=True) and not greens):
            return None
    if separator in (",", ";") or len(re.findall("[,;]", value)) != notation.length - 1:
        value = value.rstrip(",; ")  # Empty cells of a spreadsheet.
    return Letters(label, notation.letter_clue(label, value), bool(separator))


def _only_colours(label: str, marks: str) -> bool:
    """Whether marks after a label would make no sense as that label's letters."""
    if not all(mark.isalnum() or mark in BLANKS for mark in marks):
        return True
    if any(map(str.isdigit, marks)):
        return not any(map(str.isalpha, marks))
    if label == "green":
        return marks.isalpha() and set(marks.lower()) != {"x"}
    return not marks.isalpha() or len(set(marks)) < len(marks)
