"""A whole clue file or paste, read line by line. A line that may be a clue is never skipped."""

import re
from dataclasses import dataclass, field

from ..errors import WordleError, error_location
from ..rules.clues import Clue, LetterClue, Row
from ..wording import counted, quoted
from .lines import Line, clue_lines
from .notation import BLANKS, QUOTES, Notation, are_marks, fields, row_fields
from .text import Source
from .unlabelled import is_known_title, may_be_clue, read_prompt_answers, resembles_label

LABELLED = re.compile(
    f"(?is)(?:[-*•]\\s+)?[{QUOTES}]?(?P<label>(?P<colour>gr[ae]y|yellow|green)(?:s| letters?)?)"
    f"[{QUOTES}]?(?P<separator>\\s*[:=,;]|\\s|$)(?P<value>.*)"
)


@dataclass
class ParsedClues:
    """What a file says. A row from a bare grid has an empty guess, for the caller to fill."""

    clues: list[Clue] = field(default_factory=list)
    places: list[str] = field(default_factory=list)
    hard: bool = False
    max_guesses: int | None = None
    rows_announced: int = 0  # By a share's heading.
    notices: list[str] = field(default_factory=list)

    def add(self, clue: Clue, place: str) -> None:
        self.clues.append(clue)
        self.places.append(place)

    def wordless_places(self) -> list[str]:
        """Where the rows without a guess stand."""
        pairs = zip(self.places, self.clues, strict=True)
        return [place for place, clue in pairs if isinstance(clue, Row) and not clue.guess]


def read_clues(source: Source, notation: Notation) -> ParsedClues:
    """The clues and rules in a file, or an error that names the first line at fault."""
    lines = clue_lines(source)
    reading = ParsedClues(notices=list(source.notices))
    grid: dict[int, list[Row]] = {}
    chatty = finished = False
    if any(not line.text.isascii() or "/" in line.text for line in lines):
        from .shares import read_share  # It takes 6 ms, and few files need it.

        share = read_share(lines, source, notation)
        grid, chatty = share.rows, bool(share.rows)
        reading.rows_announced = share.turns
        finished = share.turns > 0 or any(row.won for rows in grid.values() for row in rows)
        reading.hard, reading.max_guesses = share.hard, share.max_guesses
        reading.notices += share.notices
        lines = [line for line in lines if line.number in grid or line.number not in share.used]

    lines = _join_stacked_rows(lines, notation)
    colon_rows = _has_colon_rows(lines, notation)
    unread: list[Line] = []
    first_clue = 0
    open_labels: list[str] = []
    for line in lines:
        place = source.place(line.number)
        with error_location(place):
            if line.number in grid:
                for row in grid[line.number]:
                    reading.add(row, place)
                open_labels = []
            elif _read_rule(line.text, reading):
                continue
            elif labelled := _labelled(line.text, notation, colon_rows, chatty):
                label, loose = labelled
                if open_labels and label not in open_labels:
                    assert isinstance(reading.clues[-1], LetterClue)
                    reading.clues[-1] |= loose
                    open_labels.append(label)
                else:
                    reading.add(loose, place)
                    open_labels = [label]
            elif notation.is_row(line.text):
                reading.add(notation.row(line.text), place)
                open_labels = []
            else:
                unread.append(line)
                continue
        first_clue = first_clue or line.number

    if not first_clue:
        loose, notices = read_prompt_answers(unread, source, notation)
        reading.add(loose, source.name)
        reading.notices += notices
        return reading
    wordless = bool(reading.wordless_places())
    skipped = [line for line in unread if not _is_empty_row(line.text, notation)]
    for line in skipped:
        with error_location(source.place(line.number)):
            if chatty:
                _check_remark(line.text, notation, finished or wordless)
            elif line.number > first_clue:
                _refuse(line.text, notation)
            elif may_be_clue(line.text, notation):
                _refuse(line.text, notation, "; if this is a title, start it with #")
    if skipped:
        more = f" and {counted(len(skipped) - 1, 'more line')}" if len(skipped) > 1 else ""
        reading.notices.append(
            f"{source.place(skipped[0].number) or 'the paste'}: skipped {quoted(skipped[0].text)}"
            f"{more} as {'a remark' if chatty else 'a title'}"
        )
    return reading


def _read_rule(text: str, reading: ParsedClues) -> bool:
    """Take in a line that sets hard mode or the guesses allowed."""
    words = " ".join(fields(text.lower())) if len(text) < 40 else ""
    if hard := re.fullmatch(r"hard(?:[ -]mode)?(?: (?:on|yes|true)| (off|no|false))?", words):
        reading.hard = not hard[1]
    elif limit := re.fullmatch(r"max[ _-]guesses (.*)", words):
        if not re.fullmatch("[1-9][0-9]*", limit[1]):
            raise WordleError(f"max-guesses takes a whole number from 1, not {quoted(limit[1])}")
        reading.max_guesses = int(limit[1])
    else:
        return False
    return True


def _join_stacked_rows(lines: list[Line], notation: Notation) -> list[Line]:
    """A word above its marks, as one line."""
    joined: list[Line] = []
    for line in lines:
        if joined and are_marks("".join(fields(line.text)), notation.length):
            word = "".join(row_fields(joined[-1].text))
            if notation.is_word(word) and (
                notation.is_listed(word) or not are_marks(word, len(word))
            ):
                joined[-1] = Line(joined[-1].number, f"{word} {line.text}")
                continue
        joined.append(line)
    return joined


def _has_colon_rows(lines: list[Line], notation: Notation) -> bool:
    """Whether a colon splits any of the rows that cannot be labelled lines."""
    return any(
        ":" in text and not LABELLED.match(text) and notation.is_row(text)
        for _, text in lines[:200]
    )


def _labelled(
    text: str, notation: Notation, colon_rows: bool, chatty: bool
) -> tuple[str, LetterClue] | None:
    """The label and clue of a line such as `grey: stil`. GREEN may be a guess too."""
    match = LABELLED.fullmatch(text)
    if not match:
        return None
    label, separator = match["colour"].lower().replace("gray", "grey"), match["separator"].strip()
    value = match["value"]
    if notation.is_row(text):
        marks = "".join(fields(value))
        if separator != ":" or match["label"] != match["colour"] or _only_colours(label, marks):
            return None
        if colon_rows and marks.strip(BLANKS):
            raise WordleError(
                f"{quoted(text)} may be a row or the {label} letters: write the row with a "
                "space and b for grey, or the greens with their places, as in y5"
            )
    elif not separator and (chatty or not value or notation.resembles_row(text, strictly=True)):
        return None
    if separator in (",", ";") or len(re.findall("[,;]", value)) != notation.length - 1:
        value = value.rstrip(",; ")  # Empty cells of a spreadsheet.
    return label, notation.letter_clue(label, value)


def _only_colours(label: str, marks: str) -> bool:
    """Whether marks after a label would make no sense as that label's letters."""
    if not all(mark.isalnum() or mark in BLANKS for mark in marks):
        return True
    if any(map(str.isdigit, marks)):
        return not any(map(str.isalpha, marks))
    if label == "green":
        return marks.isalpha()
    return not marks.isalpha() or len(set(marks)) < len(marks)


def _check_remark(text: str, notation: Notation, complete: bool) -> None:
    """Refuse a line beside a grid that looks more like a clue than like chat."""
    words = row_fields(text)
    lone_guess = not complete and len(words) == 1 and notation.is_word(words[0])
    mistyped_label = ":" in text and resembles_label(text.split(":")[0])
    row = notation.resembles_row(text, strictly=True) and not is_known_title(words)
    if lone_guess or mistyped_label or (row and any(map(str.isalpha, text))):
        _refuse(text, notation)


def _is_empty_row(text: str, notation: Notation) -> bool:
    """Whether the line is blank, or only the number of a row that was never played."""
    return not text or (notation.length > 2 and bool(re.fullmatch(r"[1-9][.),;\s]*", text)))


def _refuse(text: str, notation: Notation, advice: str = "") -> None:
    words = row_fields(text)
    if notation.is_word(words[0]) if len(words) == 1 else notation.resembles_row(text):
        try:
            notation.row(text)
        except WordleError as error:
            raise WordleError(error.cause + advice) from None
    raise WordleError(
        f"{quoted(text)} is not a clue: write a word and its colours, or letters after grey:, "
        "yellow: or green:, and start a title or remark with #"
    )
