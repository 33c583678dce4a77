"""A share of one board: a grid of squares, with its heading and its words wherever they stand."""

import re

from ...errors import WordleError, error_location
from ...rules.game import USUAL_GUESSES, Turn
from ...wording import counted
from ..marks import SQUARES, row_fields
from ..notation import Notation
from ..text import Source
from . import ParsedClues, guesses
from .kinds import Entry, Heading, Other, Squares, heading
from .lines import FOREIGN_SQUARES, Line

_RUN = re.compile(f"[{SQUARES}]+")
OTHER_GAMES = re.compile(
    r"(?i)\b(connections|strands|nerdle|worldle|globle|heardle|waffle|framed|tradle|mathler|bandle"
    r"|costcodle|flagle|semantle|contexto)\d*\b"
)

GridRow = tuple[Line, str, str]  # Its line, its guess as written (or nothing) and its colours.


def is_share(text: str) -> bool:
    """Whether the text is, or is a line of, a share."""
    signs = re.search(f"[{SQUARES}{FOREIGN_SQUARES}🟢🟡⚫⚪\u20e3]|_square:", text)
    return bool(signs or heading(text))


def read(
    entries: list[Entry], parsed: ParsedClues, source: Source, notation: Notation
) -> list[Entry]:
    """The entries with the squares made into turns, and without the heading and the words."""
    _refuse_other_games(entries, source, notation)
    gridded = any(_RUN.search(line.text) for line, kind in entries if not isinstance(kind, Other))
    title: tuple[Line, Heading] | None = None
    rows: list[GridRow] = []
    rest: list[Entry] = []
    for line, kind in entries:
        with error_location(source.place(line.number)):
            if isinstance(kind, Heading) and _is_heading(kind, gridded, bool(rows)):
                if rows:
                    raise WordleError("a second game starts here: give one game at a time")
                if title:
                    rest.append((title[0], Other(title[0].text)))
                title = line, kind
                rows += _rows(line, kind.after, notation, headed=True)
            elif isinstance(kind, Squares) or (
                isinstance(kind, Heading) and _RUN.search(line.text)
            ):
                rows += _rows(line, line.text, notation, headed=title is not None)
            else:
                rest.append((line, Other(line.text) if isinstance(kind, Heading) else kind))
    if title:
        _take_heading(*title, len(rows), parsed, source)
    rows, rest = _with_words(rows, rest, notation)
    turns: list[Entry] = []
    for line, word, colours in rows:
        with error_location(source.place(line.number)):
            turns.append((line, Turn(word and notation.word(word), (colours,))))
    return sorted(rest + turns, key=lambda entry: entry[0].number)


def _is_heading(kind: Heading, gridded: bool, below_rows: bool) -> bool:
    """Without a grid or a puzzle's number, `Wordle 3/12` is only a title with a date."""
    if not kind.named:
        return gridded and not below_rows
    return kind.numbered or kind.limit == USUAL_GUESSES or (gridded and not below_rows)


def _take_heading(
    line: Line, kind: Heading, rows: int, parsed: ParsedClues, source: Source
) -> None:
    told = kind.turns or kind.limit
    if rows and rows != told:
        parsed.notices.append(
            f"{source.place(line.number) or 'the share'}: the heading tells of "
            f"{counted(told, 'row')}, but the grid has {rows}"
        )
        if not (kind.named and kind.numbered) and kind.limit != USUAL_GUESSES:
            return  # It may be a date.
    parsed.hard, parsed.max_guesses, parsed.day = kind.hard, kind.limit, kind.day
    parsed.result = told, kind.turns is not None


def _refuse_other_games(entries: list[Entry], source: Source, notation: Notation) -> None:
    gridded = [line for line, kind in entries if isinstance(kind, Squares)]
    foreign = [line for line in gridded if any(square in line.text for square in FOREIGN_SQUARES)]
    ours = any(re.search(r"(?i)\b(wordle|scoredle)\b", line.text) for line, _ in entries)
    ours = ours or all(notation.is_row(line.text) for line in gridded)
    for line, kind in entries:
        name = OTHER_GAMES.search(line.text) if isinstance(kind, Other | Heading) else None
        if name and gridded and (foreign or not ours):
            cause = f"this is a {name[1].title()} grid, which is not a game of Wordle's kind"
            raise source.error(cause, line.number)
    for number, text, _ in foreign:
        with error_location(source.place(number)):
            if notation.resembles_row(text, strictly=True):
                notation.row(text)  # Its wrong mark gets an error of its own.
            game = (
                "a Connections grid" if "🟪" in text and len(text) == 4 else "another game's grid"
            )
            raise WordleError(f"this looks like {game}: Wordle has no purple, red or brown squares")


def _rows(line: Line, text: str, notation: Notation, headed: bool) -> list[GridRow]:
    runs = _RUN.findall(text)
    if not runs or (headed and text != line.text and max(map(len, runs)) < 3):
        return []
    if runs == [text]:
        return [(line, "", notation.colours(text))]
    if sum(map(len, runs)) == notation.length:
        text = re.sub(f"(?<=[{SQUARES}])[\\s,;|]+(?=[{SQUARES}])", "", text)
        runs = _RUN.findall(text)
    for run in runs:
        if len(run) != notation.length:
            if notation.is_row(text) or list(map(len, row_fields(text))) == [notation.length] * 2:
                # Squares among other marks, right or wrong.
                return [(line, *notation.row(text))]
            stray = re.search(f"[{SQUARES}]([^\\s{SQUARES}])[{SQUARES}]", text)
            notation.colours(stray[0] if stray else run)
    if len(runs) == 1:
        spaced = notation.is_row(text) and re.search(r"\w \w \w", text)
        word = notation.row(text).guess if spaced else guesses.beside_squares(text, notation)
        return [(line, word, notation.colours(runs[0]))]
    words = [phrase for phrase in guesses.phrases(text) if notation.is_word(phrase)]
    words = words if len(words) == len(runs) else [""] * len(runs)
    return [(line, word, notation.colours(run)) for word, run in zip(words, runs, strict=True)]


def _with_words(
    rows: list[GridRow], rest: list[Entry], notation: Notation
) -> tuple[list[GridRow], list[Entry]]:
    """Give the rows that lack words those from the other lines by the same sender."""
    if rows[1:] and rows[0][1].istitle() and not any(word for _, word, _ in rows[1:]):
        rows = [(rows[0][0], "", rows[0][2]), *rows[1:]]  # A sender's name, before the first row.
    missing = sum(not word for _, word, _ in rows)
    if not missing:
        return rows, rest
    first, last = rows[0][0], rows[-1][0]
    lines = [line for line, kind in rest if isinstance(kind, Other) and line.sender == first.sender]
    span = range(first.number, last.number + 1)
    choice = guesses.for_grid({missing, len(rows)}, lines, span, notation)
    words, used = (word for _, word in choice), {line for line, _ in choice}
    if choice:
        keeps = len(choice) == missing
        rows = [(line, word if word and keeps else next(words), c) for line, word, c in rows]
    return rows, [entry for entry in rest if entry[0] not in used]
