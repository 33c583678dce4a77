"""The *reading* of a score sheet: the role that each of its columns has.

Columns are proposed by their values. A name decides only between columns whose values fit equally.
A proposal is then checked against what the sheet says twice: a player has one game a day, a score
is the number of its words, an answer is its day's, and a loss has no score under six. Where no
reading or several are left, it is never guessed.
"""

from collections.abc import Sequence

from ...errors import WordleError, option_named
from ...wording import listed, quoted, some_of
from ..columns import KnownAnswers
from .day_columns import PUZZLE_NAME, DayColumns, day_columns, given_day_columns
from .proposals import Proposal, Reading, is_a_dated_share
from .score_tables import ScoreTable
from .sheet_columns import (
    GivenColumns,
    Role,
    SheetColumn,
    UnclearSheetError,
    sheet_columns,
    singled_out,
)

_NAMED = 16  # A message names at most so many columns.


def reading_of(table: ScoreTable, known: KnownAnswers, given: GivenColumns) -> Reading:
    """The sheet's one reading, with the `given` roles; or an error that asks for one more."""
    columns = sheet_columns(table.headers, [row for _, row in table.rows])
    fixed = {role: [_column_named(h, columns) for h in headers] for role, headers in given.items()}
    taken = [column for own in fixed.values() for column in own]
    if twice := next((column for column in taken if taken.count(column) > 1), None):
        raise WordleError(f"{option_named('column')} names {quoted(twice.label)} twice")
    free = [column for column in columns if column.values and column not in taken]
    ways = [given_day_columns(fixed[Role.DAY])] if fixed.get(Role.DAY) else day_columns(free, known)
    if not ways and any(column.holds(is_a_dated_share) for column in columns):
        ways = [DayColumns()]
    if not ways:
        why = "no column has dates with their year, or numbers that can only be puzzles'"
        raise UnclearSheetError(Role.DAY, why, (), columns)
    readings, errors = [], []
    for days in ways:
        try:
            readings.append(Proposal(columns, days, fixed, known).reading())
        except UnclearSheetError as error:
            errors.append(error)
    if not readings:
        raise errors[0]
    return _the_one_by_its_days(readings, columns)


def _column_named(header: str, columns: Sequence[SheetColumn]) -> SheetColumn:
    """The column with that header, in any case; or with that number, counted from 1."""
    by_number = (column for column in columns if str(column.place + 1) == header)
    found = [column for column in columns if column.header == header]
    found = (
        found or [c for c in columns if c.header.casefold() == header.casefold()] or [*by_number]
    )
    if len(found) == 1:
        return found[0]
    if found:
        numbers = listed(str(column.place + 1) for column in found)
        raise WordleError(f"columns {numbers} are all called {quoted(header)}: give one's number")
    names = some_of([quoted(column.label) for column in columns], _NAMED)
    raise WordleError(
        f"{option_named('column')} names {quoted(header)}, but its columns are {names}"
    )


def _the_one_by_its_days(readings: list[Reading], columns: list[SheetColumn]) -> Reading:
    """Of readings that all pass their checks, the one whose days are beyond doubt."""
    rows = len(columns[0].cells)
    if len({tuple(reading.days.keys(rows)) for reading in readings}) == 1:
        return readings[0]
    by_column = {reading.days.columns[0]: reading for reading in readings}
    are_alike = len({reading.days.date is None for reading in readings}) == 1
    if are_alike and (named := singled_out([*by_column], PUZZLE_NAME, "date|day")):
        return by_column[named]
    why = f"{listed(quoted(column.label) for column in by_column)} give different days"
    raise UnclearSheetError(Role.DAY, why, by_column, columns)
