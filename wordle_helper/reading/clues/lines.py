r"""A text's lines, each taken out of its table, chat or comment, and given its kind.

>>> source = Source.of("# Tuesday\nNote,Guess,Colours\npoor,crane,bbyby\n")
>>> LineReader(Notation()).read(source)
[Line(number=3, text='crane bbyby', sender='', kind=Turn(guess='crane', colours=('bbyby',)))]
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple
from unicodedata import normalize

from ...rules.game import USUAL_GUESSES, Turn
from ..chats import Message, messages
from ..letters import LABELS
from ..marks import (
    FOREIGN_SQUARES,
    LOOK_ALIKES,
    SQUARES,
    are_marks,
    fields,
    joined_marks,
    row_fields,
)
from ..notation import Notation
from ..record import StatedResult
from ..tables import DELIMITERS, Cells, Table, find_column, find_table, is_surely_json
from ..text import QUOTES, Source
from .headings import NUMBER, SCORE, Heading, day_in_a_bare_heading
from .kinds import Kind, Other, Squares, Statement, classify

_COLOURS = ["green", "orange", "yellow", "blue", "black", "white", "purple", "red", "brown"]
_SHORTCODES = dict(zip(_COLOURS, SQUARES + FOREIGN_SQUARES, strict=True))
_GUESS_COLUMNS = ("(my |the )?guess(es)?", "(my |the )?words?", "attempts?|tries|try")
_COLOUR_COLUMNS = ("colou?rs?|patterns?|feedback|marks|tiles|squares", "(result|clue|hint|score)s?")
_LABEL_COLUMNS = ("gr[ae]y", "yellow", "green")
# Code fences, Excel's `sep=` line, bare separators, a Markdown table's rule, and a header that
# only says what the lines below it show anyway.
_FILLER = (
    r"(?i)```\w*|sep=.?|[\s,;|\"]+|\|[\s|:-]+\||[\s:-]*-{3}[\s:-]*\|[\s|:-]*"
    r"|\|? ?colou?r *\| *(letters|value) *\|?|(guess|word) +(colou?rs?|pattern|feedback|result)"
)
_COMMENT = r"(?<=[\s,;])(?:#|//)"
# Where a `#` opens no comment: before a puzzle's or a guess's number, and in or among the letters.
_NOT_A_COMMENT = (
    r"(?i)(?:(?:green:|guess|row|turn|try|attempt|dle|daily) |^\|\s*)#(?!\s\w\D|$)"
    rf"|#\s?{NUMBER}[\s:—–-]+[\dX]/\d|^\W*(?:yellow|green)\W[^#]*#\d"
    r"|^(?-i:[^\W\da-z][^\W\dA-Z]+) #\d{2,4}$"
)
_LINK = (
    r"(?i)<?(?:https?://|www\.)\S+|(?<![\w.])[\w-]+(?:\.[\w-]+)*\.(?:com|org|net|io|app)\b(?:/\S*)?"
)
_SPLIT_HEADING = rf"dle[\s*#]+{NUMBER}[\s*]+{SCORE}"
# A heading after `#` is a hashtag, Markdown's `##`, or Markdown's `#` if a grid follows it.
_MARKED_HEADING = (
    rf"(?m)^(?:#(?=\w)|##+ *|# +(?=.*\n\s*.*[{SQUARES}]{{3}}))(?=.*dle.{{0,40}}[\dxX]/\d)"
)
# The game's archive writes a line such as `Archive June 19, 2021` above the heading.
_ARCHIVE_ABOVE = r"(?im)^\W{0,3}archive\b[^\n/]{0,30}(?:/\d+/\d+)?(\n\s*)(?=Wordle.*/\d)"
_A_GRIDS_LINES = 16  # A grid ends within so many lines of its heading.


class Line(NamedTuple):
    number: int
    text: str
    sender: str  # In a chat, who wrote it.
    kind: Kind


class LineReader:
    """Cuts a text into lines, and gives each its kind.

    Blank lines are kept, as they can answer a prompt.
    """

    def __init__(self, notation: Notation, boards: int = 1) -> None:
        self._notation = notation
        # Years of shares are the same few hundred lines over and over.
        self._unwrapped = lru_cache(1 << 14)(_unwrapped)
        self._kind = lru_cache(1 << 14)(lambda text: classify(text, notation, boards))

    def read(self, source: Source) -> list[Line]:
        if is_surely_json(source.head):
            advice = "write each guess and its colours on a line"
            raise source.error(f"this is JSON, not clues: {advice}")
        if table := find_table(source, names_clues, DELIMITERS):
            above = "\n".join(source.head.split("\n")[: table.header_line - 1])
            rows = (Message(number, "", text) for number, text in _table_lines(table))
            return self.in_messages([Message(1, "", above), *rows])
        return self.in_messages(messages(source))

    def in_messages(self, messages: Iterable[Message]) -> list[Line]:
        lines: list[Line] = []
        for first, sender, whole, _ in messages:
            texts = _with_plain_shares(whole).removesuffix("\n").split("\n") if whole else []
            for number, text in enumerate(map(self._unwrapped, texts), first):
                if text is None:
                    continue
                if lines and (row := self._stacked_row(lines[-1].text, text)):
                    number, text = lines.pop().number, row
                lines.append(Line(number, text, sender, self._kind(text)))
        for index, line in enumerate(lines):
            if isinstance(line.kind, Other) and "ordle" in line.text.lower():
                lines[index] = _as_a_heading(line, lines[index + 1 : index + _A_GRIDS_LINES])
        return lines

    def _stacked_row(self, above: str, text: str) -> str:
        """A word above its marks, as one line. A share matches its own words and squares."""
        if not above or not text.strip(SQUARES):
            return ""
        notation, marks = self._notation, joined_marks(fields(text))
        if not (are_marks(marks, notation.length) and marks.strip(SQUARES)):
            return ""
        word = "".join(row_fields(above))
        is_guess = notation.is_listed(word) or not are_marks(word, len(word))
        return f"{word} {text}" if notation.is_word(word) and is_guess else ""


def _as_a_heading(line: Line, below: list[Line]) -> Line:
    """A line such as `Wordle 1100` above some rows, as the heading or the date of their game."""
    day = day_in_a_bare_heading(line.text)
    kinds = (other.kind for other in below if other.text and other.sender == line.sender)
    rows = list(takewhile(lambda kind: isinstance(kind, Squares | Turn), kinds))
    if day is None or not rows:
        return line
    runs = [run for row in rows if isinstance(row, Squares) for run in row.runs]
    wins = [number for number, run in enumerate(runs, 1) if set(run) in ({"🟩"}, {"🟧"})]
    if len(runs) == len(rows) and (wins or len(runs) == USUAL_GUESSES):
        result = StatedResult(wins[0] if wins else USUAL_GUESSES, bool(wins))
        limit = max(USUAL_GUESSES, result.turns)
        return line._replace(kind=Heading(result, limit, False, True, True, day, "", False))
    return line._replace(kind=Statement("day", day))


def _with_plain_shares(text: str) -> str:
    """Chat shortcodes and look-alikes as squares, and each heading bare and on one line."""
    text = normalize("NFC", text).replace("\u202f", " ")
    if "square:" in text.lower() or "circle:" in text:
        shortcode = f"(?i):(?:large_)?({'|'.join(_SHORTCODES)})_(?:large_)?(?:square|circle):"
        text = text.replace("\\_", "_")
        text = re.sub(shortcode, lambda code: _SHORTCODES.get(code[1].lower(), code[0]), text)
    if not text.isascii() and any(sign in text for sign in LOOK_ALIKES):
        tile, to_squares = f"[{SQUARES}{''.join(LOOK_ALIKES)}]", str.maketrans(LOOK_ALIKES)
        text = re.sub(f"{tile}(?: ?{tile}){{3,}}", lambda run: run[0].translate(to_squares), text)
    if "dle" in text:
        # The line ends move behind the heading, so that later lines keep their numbers.
        text = re.sub(
            _SPLIT_HEADING, lambda h: h[0].replace("\n", " ") + "\n" * h[0].count("\n"), text
        )
        text = re.sub(_MARKED_HEADING, "", text) if "#" in text else text
        if "archive" in text.lower():
            text = re.sub(_ARCHIVE_ABOVE, r"\1Archive ", text)
    return text


def _unwrapped(text: str) -> str | None:
    """The line less its comment, links and bold; or None if nothing else is in it."""
    text = text.strip()
    if not text:
        return ""
    greens = re.fullmatch(r"#+\w#[#\w]*", text)  # With # for blanks, which must be refused.
    if (text.lstrip(QUOTES).startswith(("#", "//")) and not greens) or re.fullmatch(_FILLER, text):
        return None
    if re.search(r"//|www|\.(com|org|net|io|app)", text):
        text = " ".join(re.sub(_LINK, "", word[:200]) for word in text.split(" "))
    if "#" in text or "//" in text:
        kept = re.search(_NOT_A_COMMENT, text)
        comment = re.compile(_COMMENT).search(text, kept.end() if kept else 0)
        text = text[: comment.start()] if comment else text
    if "**" in text:
        text = re.sub(r"\*\*([^\W\d_]{4,}:?)\*\*", r"\1", text)
    return text.strip() or None


def names_clues(names: Cells, _: list[Cells]) -> bool:
    rows = find_column(names, *_GUESS_COLUMNS), find_column(names, *_COLOUR_COLUMNS)
    return None not in rows or None not in [find_column(names, name) for name in _LABEL_COLUMNS]


def _table_lines(table: Table) -> Iterator[tuple[int, str]]:
    """Only the cells that hold clues. A row that does not fill its columns is left as it is."""
    columns = [table.column(*_GUESS_COLUMNS), table.column(*_COLOUR_COLUMNS)]
    for number, row in table.rows():
        cell = dict(enumerate(" ".join(text.split()) for text in row))
        if None in columns:
            for label, name in zip(LABELS, _LABEL_COLUMNS, strict=True):
                yield number, f"{label}: {cell.get(table.column(name) or 0, '')}"
            continue
        picked = [cell[index] for index in columns if index in cell and fields(cell[index])]
        noted = fields(" ".join(row).lower())
        if len(picked) == len(columns) and not picked[0].isdigit():
            yield number, " ".join(picked)
        elif picked or "hard" in noted or any(are_marks(f, len(f)) for f in noted if f[1:]):
            yield number, table.delimiter.join(cell.values())
