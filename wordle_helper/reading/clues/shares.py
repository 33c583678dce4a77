r"""A share of one board: a grid of squares, with its heading and its words wherever they stand.

>>> from .lines import LineReader
>>> source = Source.of("⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\nBATCH CATCH\n")
>>> lines, _ = read_share(LineReader(Notation()).read(source), source, Notation())
>>> [line.kind for line in lines]
[Turn(guess='batch', colours=('bgggg',)), Turn(guess='catch', colours=('ggggg',))]
"""

import re
from typing import NamedTuple

from ...errors import WordleError
from ...rules.colours import GREEN, YELLOW, is_win, score
from ...rules.game import USUAL_GUESSES, Turn
from ...wording import counted
from ..marks import SQUARES, row_fields
from ..notation import Notation
from ..record import StatedResult
from ..text import Source
from . import guesses
from .headings import Heading
from .kinds import Other, Squares, Statement
from .lines import Line

_SWAP = str.maketrans(GREEN + YELLOW, YELLOW + GREEN)
_BLUE_AS_IN_WORDLE = (
    "read orange as the right place and blue as the wrong one, as Wordle has them; "
    "if your game differs, write its colours as g, y and b"
)
_RUN = re.compile(f"[{SQUARES}]+")
_OTHER_GAMES = (
    r"(?i)\b(connections|strands|nerdle|worldle|globle|heardle|waffle|framed|tradle|mathler|bandle"
    r"|costcodle|flagle|semantle|contexto)\d*\b"
)


class _GridRow(NamedTuple):
    line: Line
    word: str  # As it is written, if it stands beside the squares.
    colours: str


def read_share(
    lines: list[Line], source: Source, notation: Notation
) -> tuple[list[Line], list[str]]:
    """The lines with the heading made into statements and the grid into turns; and notices."""
    _refuse_other_games(lines, source, notation)
    has_grid = any(isinstance(k, Squares | Heading) and _RUN.search(t) for _, t, _, k in lines)
    title: Line | None = None
    rows: list[_GridRow] = []
    rest: list[Line] = []
    try:
        for line in lines:
            if isinstance(line.kind, Heading) and _is_heading(line.kind, has_grid, bool(rows)):
                if rows:
                    raise WordleError("a second game starts here: give one game at a time")
                if title:  # Only the last heading above the grid is its own.
                    rest.append(title)
                title = line
                if re.search(f"[{SQUARES}]{{3}}", line.kind.after):
                    rows += _rows(line, line.kind.after, notation)
            elif isinstance(line.kind, Squares | Heading) and _RUN.search(line.text):
                rows += _rows(line, line.text, notation)
            else:
                rest.append(line)
        rows, rest = _with_words(rows, rest, notation)
        rows, remarks = _with_blue_settled(rows, title, source, notation)
        for line, word, colours in rows:
            turn = Turn(word and notation.word(word), (colours,))
            rest.append(Line(line.number, line.text, line.sender, turn))
    except WordleError as error:
        raise source.error(error.cause, line.number) from None
    statements, notices = _statements(title, len(rows), source) if title else ([], [])
    return statements + sorted(rest, key=lambda line: line.number), notices + remarks


def _is_heading(heading: Heading, has_grid: bool, below_rows: bool) -> bool:
    """Whether a line with a score is the share's heading.

    Without a grid or a puzzle's number, `Wordle 3/12` is only a title with a date.
    """
    above_grid = has_grid and not below_rows
    return above_grid or (heading.named and (heading.numbered or heading.limit == USUAL_GUESSES))


def _with_blue_settled(
    rows: list[_GridRow], title: Line | None, source: Source, notation: Notation
) -> tuple[list[_GridRow], list[str]]:
    """The rows of a grid in high contrast, the right way round; and a notice if that is unsure.

    In Wordle orange is the right place and blue the wrong one. Some games have it the other way,
    which a won game shows by a last row of blue.
    """
    squares = "".join(row.line.text for row in rows)
    if "🟦" not in squares or "🟩" in squares or "🟨" in squares:
        return rows, []
    heading = title.kind if title and isinstance(title.kind, Heading) else None
    last, place = rows[-1], source.place(rows[-1].line.number) or "the share"
    swapped = [row._replace(colours=row.colours.translate(_SWAP)) for row in rows]
    ends_in_blue = set(last.colours) == {YELLOW}
    if heading:
        if ends_in_blue and heading.result == StatedResult(len(rows), won=True):
            return swapped, []
        # The share is from another game than Wordle.
        is_unsure = heading.day is None and not is_win(last.colours)
    elif ends_in_blue and _lead_to_their_last_word(swapped, notation):
        return swapped, [f"{place}: read blue as the right place, since the last row is all blue"]
    else:
        is_unsure = ends_in_blue
    return rows, [f"{place}: {_BLUE_AS_IN_WORDLE}"] if is_unsure else []


def _lead_to_their_last_word(rows: list[_GridRow], notation: Notation) -> bool:
    words = [notation.alphabet.tiles(row.word) for row in rows]
    if len(words) < 2 or not all(words):
        return False
    return [score(word, words[-1]) for word in words] == [row.colours for row in rows]


def _statements(title: Line, rows: int, source: Source) -> tuple[list[Line], list[str]]:
    heading, notices = title.kind, []
    assert isinstance(heading, Heading)
    if rows and rows != heading.result.turns:
        notices.append(
            f"{source.place(title.number) or 'the share'}: the heading tells of "
            f"{counted(heading.result.turns, 'row')}, but the grid has {rows}"
        )
        if not (heading.named and heading.numbered) and heading.limit != USUAL_GUESSES:
            return [], notices  # It may be a date.
    statements = {"max_guesses": heading.limit, "result": heading.result, "day": heading.day}
    statements |= {"hard": True} if heading.hard else {}
    statements |= {"archive": True} if heading.archive else {}
    return [
        Line(title.number, "", title.sender, Statement(*statement))
        for statement in statements.items()
    ], notices


def _refuse_other_games(lines: list[Line], source: Source, notation: Notation) -> None:
    grid = [line for line in lines if isinstance(line.kind, Squares)]
    foreign = [line for line in grid if isinstance(line.kind, Squares) and line.kind.is_foreign]
    is_ours = not foreign and (
        any(re.search(r"(?i)\b(wordle|scoredle)\b", line.text) for line in lines)
        or all(notation.is_row(line.text) for line in grid)
    )
    if is_ours:
        return
    for line in lines:
        if name := re.search(_OTHER_GAMES, line.text):
            cause = f"this is a {name[1].title()} grid, which is not a game of Wordle's kind"
            raise source.error(cause, line.number)
    for number, text, _, _ in foreign:
        # A line that resembles a row is left, so that its wrong mark gets an error.
        if not notation.resembles_row(text, strictly=True):
            game = "a Connections" if "🟪" in text and len(text) == 4 else "another game's"
            cause = f"this looks like {game} grid: Wordle has no purple, red or brown squares"
            raise source.error(cause, number)


def _rows(line: Line, text: str, notation: Notation) -> list[_GridRow]:
    runs = _RUN.findall(text)
    if runs == [text]:
        return [_GridRow(line, "", notation.colours(text))]
    if sum(map(len, runs)) == notation.length:
        text = re.sub(f"(?<=[{SQUARES}])[\\s,;|]+(?=[{SQUARES}])", "", text)
        runs = _RUN.findall(text)
    for run in runs:
        if len(run) != notation.length:
            if notation.is_row(text) or list(map(len, row_fields(text))) == [notation.length] * 2:
                return [_GridRow(line, *notation.row(text))]  # Squares among other marks.
            stray = re.search(f"[{SQUARES}]([^\\s{SQUARES}])[{SQUARES}]", text)
            notation.colours(stray[0] if stray else run)  # It raises, and names the fault.
    if len(runs) == 1:
        spaced = notation.is_row(text) and re.search(r"\w \w \w", text)
        word = notation.row(text).guess if spaced else guesses.beside_squares(text, notation)
        return [_GridRow(line, word, notation.colours(runs[0]))]
    words = [phrase for phrase in guesses.phrases(text) if notation.is_word(phrase)]
    words = words if len(words) == len(runs) else [""] * len(runs)
    return [_GridRow(line, w, notation.colours(run)) for w, run in zip(words, runs, strict=True)]


def _with_words(
    rows: list[_GridRow], rest: list[Line], notation: Notation
) -> tuple[list[_GridRow], list[Line]]:
    """Give the rows that lack words those from the other lines by the same sender."""
    rows = _without_a_name(rows)
    missing = sum(not row.word for row in rows)
    lines = _remarks_by(rows[0].line.sender, rest) if missing else []
    if not lines:
        return rows, rest
    span = range(rows[0].line.number, rows[-1].line.number + 1)
    choice = guesses.for_grid({missing, len(rows)}, lines, span, notation)
    if not choice:
        return rows, rest
    words, used = (word for _, word in choice), {line.number for line, _ in choice}
    keeps = len(choice) == missing
    rows = [row if row.word and keeps else row._replace(word=next(words)) for row in rows]
    return rows, [line for line in rest if line.number not in used]


def _without_a_name(rows: list[_GridRow]) -> list[_GridRow]:
    """The rows, less a sender's name that stands before the first as its word would."""
    if len(rows) > 1 and rows[0].word.istitle() and not any(row.word for row in rows[1:]):
        return [rows[0]._replace(word=""), *rows[1:]]
    return rows


def _remarks_by(sender: str, lines: list[Line]) -> list[Line]:
    return [n for n in lines if n.text and isinstance(n.kind, Other) and n.sender == sender]
