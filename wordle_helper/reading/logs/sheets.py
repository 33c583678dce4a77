r"""A score sheet: a table of days and scores, with a row for each game or a column for each player.

>>> source = Source.of("Date,Nora,Ivo\n2021-06-26,4/6,X\n")
>>> [(game.sender, game.day, *game.result) for game in read_sheet(find_sheet(source), source)]
[('Nora', 7, 4, True), ('Ivo', 7, 6, False)]
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from ...errors import error_location
from ...rules.days import LAST_DAY, Day
from ...rules.game import USUAL_GUESSES
from ...wording import quoted
from ..clues.headings import NUMBER
from ..clues.lines import names_clues
from ..dates import is_date, read_days
from ..notation import Notation
from ..record import Record, Result
from ..tables import Cells, NumberedCells, Table, find_column, find_table
from ..text import Source, clean_name

_NUMBER_NAME = r"(?:number|num|no\.?|nr\.?|id|#)"
_PUZZLE_COLUMN = rf"(?:wordle|puzzle)[ _]?{_NUMBER_NAME}?"
_DATE_COLUMN = r".*\bdate|date\b.*|day|datum|time(stamp)?"
_OTHER_NUMBER_COLUMN = (
    rf"(?:game|day)[ _]?{_NUMBER_NAME}?|{_NUMBER_NAME}"  # It may only count rows.
)
_SCORE_COLUMNS = (r"(.*[ _])?(guesses|tries|attempts|turns)", r"(.*[ _])?score|result")
_PLAYER_COLUMN = r"(player|user)([ _]?name)?|name|who|person|friend|sender|author"
_ANSWER_COLUMN = r"(the )?(word|answer|solution)|wordle"
_SUMMARY = (
    r"(?i)(\w+ )?(average|avg|mean|median|total|sum|count|min|max|best|worst|winner|week)s?:?"
)
_SCORE = r"(?i)(?:(?P<turns>[1-6])(?:[.,]0)?|7|x|f|fail(?:ed)?|lost|dnf)(?: ?/ ?6)?(?P<hard>\*)?"
_COMMENT_STARTS = ("# ", "//", "```")  # A row may start with #1400, or with #REF!.
_NOT_PLAYED = ("", "-", "–", "—", "n/a", "na")


class Sheet(NamedTuple):
    table: Table
    number: int | None  # These are the places of its columns.
    date: int | None
    scores: dict[int, str]  # Each with its player, if the header names one.
    player: int | None
    answer: int | None


def find_sheet(source: Source) -> Sheet | None:
    def is_header(names: Cells, below: list[Cells]) -> bool:
        return bool(_columns(Table(names, lambda: iter(())), below)) and not names_clues(
            names, below
        )

    table = find_table(source, is_header, comments=_COMMENT_STARTS)
    return table and _columns(table, [row for _, row in table.rows()])


def _columns(table: Table, rows: list[Cells]) -> Sheet | None:
    """A column counts only if its name and most of its cells agree on what it holds."""
    rows = [row for row in rows if not _is_summary(row)]

    def holds(index: int, test: Callable[[str], object]) -> bool:
        cells = [cell for row in rows if (cell := _cell(row, index)).lower() not in _NOT_PLAYED]
        return sum(bool(test(cell)) for cell in cells) * 2 > len(cells)

    def column(name: str, test: Callable[[str], object]) -> int | None:
        named = (i for i, text in enumerate(table.names) if re.fullmatch(name, text, re.IGNORECASE))
        return next((index for index in named if holds(index, test)), None)

    date = column(_DATE_COLUMN, lambda cell: is_date(cell, may_be_serial=True))
    number = column(_PUZZLE_COLUMN, _puzzle)
    if date is None and number is None:
        number = column(_OTHER_NUMBER_COLUMN, _puzzle)
    if date is None and number is None:
        return None
    is_score = re.compile(_SCORE).fullmatch
    player, score = table.column(_PLAYER_COLUMN), table.column(*_SCORE_COLUMNS)
    if score is not None and (player is not None or not _names_several_scores(table.names)):
        scores = {score: ""}
    else:
        scores = {
            index: clean_name(re.sub(r"(?i)[ _](score|guesses|tries)$", "", name))
            for index, name in enumerate(table.names)
            if _may_be_a_player(name) and holds(index, is_score)
        }
    answer = column(_ANSWER_COLUMN, str.isalpha)
    return Sheet(table, number, date, scores, player, answer) if scores else None


def _may_be_a_player(name: str) -> bool:
    is_a_number = find_column([name], f"{_PUZZLE_COLUMN}|{_OTHER_NUMBER_COLUMN}") is not None
    return bool(name) and not is_a_number and not re.fullmatch(_SUMMARY, name)


def _names_several_scores(names: Cells) -> bool:
    """As in `Nora score,Ivo score`."""
    return sum(bool(re.search(r"(?i)\w[ _](score|guesses|tries)$", name)) for name in names) > 1


def _is_summary(row: Cells) -> bool:
    return bool(re.fullmatch(_SUMMARY, next(filter(None, row), "")))


def _cell(row: Cells, index: int | None) -> str:
    return row[index] if index is not None and index < len(row) else ""


def _puzzle(cell: str) -> re.Match[str] | None:
    return re.fullmatch(rf"(?i)(?:wordle )?#?({NUMBER})(?:\.0)?", cell)


def read_sheet(sheet: Sheet, source: Source) -> list[Record]:
    rows = [
        (line, row)
        for line, row in sheet.table.rows()
        if row != sheet.table.names
        and not _is_summary(row)
        and any(_cell(row, index).lower() not in _NOT_PLAYED for index in sheet.scores)
    ]
    games = []
    spellings: dict[str, str] = {}  # Names are typed anew in each row. The first spelling stays.
    for (line, row), day in zip(rows, _days(sheet, rows, source), strict=True):
        with error_location(source.place(line)):
            word = _cell(row, sheet.answer)
            answer = None if word.lower() in _NOT_PLAYED else Notation().word(word)
        for index, name in sheet.scores.items():
            if (text := _cell(row, index)).lower() in _NOT_PLAYED:
                continue
            if not (score := re.fullmatch(_SCORE, text)):
                hint = "; a spreadsheet may have taken 4/6 for a date" if is_date(text) else ""
                raise source.error(f"{quoted(text)} is not a score: write 4, 4/6 or X{hint}", line)
            sender = name or clean_name(_cell(row, sheet.player))
            sender = spellings.setdefault(sender.casefold(), sender)
            if sheet.player is not None and not sender:
                raise source.error("this row names no player", line)
            result = Result(int(score["turns"] or USUAL_GUESSES), bool(score["turns"]))
            rules = {"hard": True} if score["hard"] else {}
            games.append(
                Record((), rules, day, answer, result, sender=sender, place=source.place(line))
            )
    return games


def columns_left_out(sheet: Sheet, source: Source) -> list[str]:
    """Where each player has a column: notices of the others that have a score or two."""
    if not all(sheet.scores.values()):
        return []
    return [
        f"{source.name}: left out the column {quoted(name)}, since too few of its cells are scores"
        for index, name in enumerate(sheet.table.names)
        if index not in sheet.scores and _may_be_a_player(name)
        if any(re.fullmatch(_SCORE, _cell(row, index)) for _, row in sheet.table.rows())
    ]


def _days(sheet: Sheet, rows: list[NumberedCells], source: Source) -> list[Day]:
    """A puzzle's number outranks a date, which may be that on which it was played."""
    days: dict[int, Day] = {}
    dates = []
    for line, row in rows:
        text = _cell(row, sheet.number)
        number = _puzzle(text)
        if number and (day := int(re.sub(r"\D", "", number[1])[:9])) <= LAST_DAY:
            days[line] = day
        elif date := _cell(row, sheet.date):
            dates.append((line, date))
        else:
            raise source.error(
                f"this row has no date, and {quoted(text)} is no puzzle's number", line
            )
    days |= zip((line for line, _ in dates), read_days(dates, source), strict=True)
    return [days[line] for line, _ in rows]
