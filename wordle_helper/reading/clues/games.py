r"""One game, assembled from the kinds of its lines.

>>> record = read_game(Source.of("hard\ncrane bbyby\n"), Notation())
>>> record.moves, record.rules
((Turn(guess='crane', colours=('bbyby',)),), {'hard': True})
"""

import re

from ...errors import WordleError
from ...rules.clues import LetterClue, Round
from ...rules.colours import is_win, score
from ...rules.game import Count, Move, Rules, Turn
from ...wording import counted, quoted
from ..marks import BLANKS, fields, row_fields
from ..notation import Notation
from ..record import Record
from ..text import Source
from .board_shares import is_board_share, read_board_share
from .doubts import Doubt, why_not_a_clue
from .headings import Heading
from .kinds import LABELLED, Broken, Letters, OneGuess, Other, SolvedOn, Squares, Statement
from .lines import Line, LineReader
from .shares import read_share
from .unlabelled import read_prompt_answers

_Y_IS_YELLOW = "read the mark Y as yellow; if it is the letter Y in its place, write g"
_UNPLAYED_ROW = r"[1-9][.),;\s]*"  # A row that has its number, and nothing else.


def read_game(
    source: Source, notation: Notation, boards: int = 1, answer: str | None = None
) -> Record:
    """The game in a clue file, or an error that names the first line at fault.

    It has so many `boards`, unless it shows otherwise. Given the `answer`, bare guesses are enough.
    """
    lines = LineReader(notation, boards).read(source)
    stated = [k.value for *_, k in lines if isinstance(k, Statement) and k.name == "boards"]
    shown = [len(k.colours) for *_, k in lines if isinstance(k, Turn) and len(k.colours) > 1]
    if (count := [*stated, *shown, boards][0]) != boards:
        lines = LineReader(notation, count).read(source)  # `crane - bbyby` is then a turn.
    record = assemble(lines, source, notation, answer)
    rules = {"boards": count, **record.rules} if shown else record.rules
    return record._replace(rules=rules, notices=source.notices + record.notices)


def assemble(
    lines: list[Line], source: Source, notation: Notation, answer: str | None = None
) -> Record:
    """The game that the lines tell of, once each has its kind."""
    may_be_a_share = any(isinstance(line.kind, Squares | SolvedOn | Heading) for line in lines)
    lines, notices = _with_shares_read(lines, source, notation)
    in_a_share = may_be_a_share and any(map(_is_grid_row, lines))
    statements = {kind.name: kind.value for *_, kind in lines if isinstance(kind, Statement)}
    if answer := answer or statements.get("answer"):
        lines = _with_guesses_coloured(lines, answer, notation)

    moves, others, remarks = _moves(lines, source, notation, in_a_share)
    rules = {name: statements.pop(name) for name in Rules._fields if name in statements}
    if (unseen := statements.pop("unseen", None)) is not None:
        statements["counted"] = _count(unseen, lines, source, notation, in_a_share)
    record = Record(tuple(moves), rules, unsure=_wordless(lines, source), **statements)
    if any(line.text for line in others) and not (moves or record.result):
        clue, remarks = read_prompt_answers(others, source, notation)
        record = record._replace(moves=(clue,))
    elif others := list(filter(_says_something, others)):
        _check_none_is_a_clue(others, lines, record, source, notation, in_a_share)
        remarks.append(_notice_of_skipping(others, source, in_a_share))
    rule_places = {
        line.kind.name: source.place(line.number)
        for line in lines
        if isinstance(line.kind, Statement) and line.kind.name in rules and not may_be_a_share
    }
    return record._replace(place=source.name, notices=(*notices, *remarks), rule_places=rule_places)


def _count(
    unseen: int, lines: list[Line], source: Source, notation: Notation, in_a_share: bool
) -> Count:
    """The number of guesses that an `unseen-guesses` line gives.

    It speaks of the moves above it, or of all the moves if it stands first.
    """
    place = max(i for i, line in enumerate(lines) if line.kind == Statement("unseen", unseen))
    above, _, _ = _moves(lines[:place], source, notation, in_a_share)
    moves = list(filter(None, above or _moves(lines, source, notation, in_a_share)[0]))
    return Count(len(moves), unseen + sum(isinstance(move, Turn) for move in moves))


def _with_shares_read(
    lines: list[Line], source: Source, notation: Notation
) -> tuple[list[Line], list[str]]:
    if is_board_share(lines, notation):
        return read_board_share(lines, source, notation)
    if any(isinstance(line.kind, Squares | Heading) for line in lines):
        return read_share(lines, source, notation)
    return lines, []


def _says_something(line: Line) -> bool:
    return bool(line.text) and not re.fullmatch(_UNPLAYED_ROW, line.text)


def _notice_of_skipping(lines: list[Line], source: Source, in_a_share: bool) -> str:
    place, what = source.place(lines[0].number) or "the paste", quoted(lines[0].text)
    more = f" and {counted(len(lines) - 1, 'more line')}" if len(lines) > 1 else ""
    return f"{place}: skipped {what}{more} as {'a remark' if in_a_share else 'a title'}"


def _is_grid_row(line: Line) -> bool:
    return isinstance(line.kind, Turn) and not line.text.isascii()


def _wordless(lines: list[Line], source: Source) -> WordleError | None:
    numbers = [number for number, _, _, kind in lines if isinstance(kind, Turn) and not kind.guess]
    if not numbers:
        return None
    return source.error(
        f"the words are needed: the grid has {counted(len(numbers), 'row')} of squares with no "
        "guess. Write each guess beside its row, or all of them below the grid, one a line",
        numbers[0],
    )


def _with_guesses_coloured(lines: list[Line], answer: str, notation: Notation) -> list[Line]:
    """If the file holds only guesses, each with the colours that the answer gives it."""
    if any(isinstance(line.kind, Turn | Letters) for line in lines):
        return lines
    coloured: list[Line] = []
    for line in lines:
        words = [word for word in row_fields(line.text) if word[0].isalpha()]
        if isinstance(line.kind, Other) and words and all(map(notation.is_word, words)):
            guesses = map(notation.word, words)
            coloured += (line._replace(kind=Turn(g, (score(g, answer),))) for g in guesses)
        else:
            coloured.append(line)
    return coloured


def _moves(
    lines: list[Line], source: Source, notation: Notation, in_a_share: bool
) -> tuple[list[Move], list[Line], list[str]]:
    """The turns and the labelled letters; the lines that are neither; and any notices."""
    moves: list[Move] = []
    others, notices = [], []
    orders: dict[str, str] = {}  # Labelled lines make one clue, until a label comes again.
    rows = [line.text for line in lines if isinstance(line.kind, Turn)]
    has_sure_clues = rows or any(isinstance(k, Letters) and k.is_plain for *_, k in lines)
    for line in lines:
        number, text, _, kind = line
        if isinstance(kind, Turn):
            moves.append(kind)
            orders = {}
            if "Y" in text and notation.may_show_letters(text):
                notices.append(f"{source.place(number) or quoted(text)}: {_Y_IS_YELLOW}")
        elif isinstance(kind, OneGuess):
            moves[-1:], orders = [_round(moves[-1:], orders, kind, source.place(number))], {}
        elif isinstance(kind, Broken) and (kind.is_plain or not in_a_share):
            raise source.error(kind.cause, number)
        elif isinstance(kind, Letters) and (kind.is_plain or not in_a_share):
            _check_is_no_row(kind, text, rows, source.place(number), notation)
            if has_sure_clues and not kind.is_plain:
                notices.append(_on_a_label_with_no_colon(kind, text, source.place(number)))
            if orders and kind.label not in orders and isinstance(moves[-1], LetterClue):
                moves[-1] |= kind.clue
            else:
                moves.append(kind.clue)
                orders = {}
            orders[kind.label] = kind.order
        elif not isinstance(kind, Statement):
            others.append(line)
    return moves, others, notices


def _round(above: list[Move], orders: dict[str, str], mark: OneGuess, place: str) -> Round:
    if not (above and isinstance(above[0], LetterClue)):
        raise WordleError("one-guess goes below the grey, yellow and green lines of a guess", place)
    return Round(above[0], orders.get("grey", ""), orders.get("yellow", ""), *mark)


def _check_is_no_row(
    letters: Letters, text: str, rows: list[str], place: str, notation: Notation
) -> None:
    """Raise if a labelled line among rows might have been meant as one."""
    if rows and _may_be_a_row(text, notation) and any(":" in row for row in rows):
        cause = f"{quoted(text)} may be a row or the {letters.label} letters: write the row"
        advice = "with a space and b for grey, or the greens with their places, as in y5"
        raise WordleError(f"{cause} {advice}", place)


def _on_a_label_with_no_colon(letters: Letters, text: str, place: str) -> str:
    """A notice that the line was read as letters; or an error, if it is written like a title."""
    if any(len(word) > 2 and word.isalpha() and word.istitle() for word in text.split()[1:]):
        advice = f"start it with # if it is a title, or else write '{letters.label}:' with a colon"
        raise WordleError(f"{quoted(text)} may be a title or letters: {advice}", place)
    return f"{place}: read {quoted(text)} as {letters.label} letters"


def _may_be_a_row(text: str, notation: Notation) -> bool:
    """Whether a labelled line could be a row instead, as `green:.g..y` could."""
    labelled = LABELLED.fullmatch(text)
    marks = "".join(fields(labelled["value"])) if labelled else ""
    return notation.is_row(text) and bool(marks.strip(BLANKS))


def _check_none_is_a_clue(
    others: list[Line],
    lines: list[Line],
    record: Record,
    source: Source,
    notation: Notation,
    in_a_share: bool,
) -> None:
    """Raise if a line that would be skipped may be a mistyped clue.

    Titles may stand above the clues, and in a share remarks may stand anywhere.
    """
    first_clue = min((n.number for n in lines if isinstance(n.kind, Turn | Letters)), default=0)
    # Beside a whole grid, a lone word is a remark. Beside rows still in play, it may be a guess.
    won = any(is_win("".join(turn.colours)) for turn in record.turns)
    is_whole = won or record.result or record.unsure
    for number, text, _, kind in others:
        doubt = kind.doubt if isinstance(kind, Other) else Doubt.NONE
        if in_a_share or not first_clue:
            lone_word = not is_whole and notation.is_word(" ".join(row_fields(text)))
            may_be_a_clue = lone_word or doubt == Doubt.STRONG
        else:
            may_be_a_clue = number > first_clue or doubt > Doubt.NONE
        if may_be_a_clue:
            advice = "; if this is a title, start it with #" if number < first_clue else ""
            cause = why_not_a_clue(text, notation)
            if number > first_clue and cause.endswith("green:"):
                advice = ", and start a remark with #"
            raise source.error(cause + advice, number)
