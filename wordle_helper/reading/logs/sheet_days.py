"""The day of each row of a score sheet, from its date or from its puzzle's number."""

from ...rules.days import LAST_DAY, Day
from ...wording import counted, quoted
from ..columns import cell, puzzle_in
from ..dates import possible_days, read_days
from ..tables import NumberedCells
from ..text import Source
from .quotes import has_a_heading
from .roles import Sheet


def days_of_rows(
    sheet: Sheet, rows: list[NumberedCells], source: Source
) -> tuple[dict[int, Day], list[str]]:
    """The days that can be told, by their rows' lines; and a notice if any number is overruled.

    A date outranks a number, unless known answers bear the numbers out.
    """
    numbers = {
        line: number
        for line, row in rows
        if (number := puzzle_in(cell(row, sheet.number))) is not None and number <= LAST_DAY
    }
    dates = {
        line: text
        for line, row in rows
        if not has_a_heading(cell(row, sheet.share))  # Its heading has the day.
        and not (sheet.numbers_are_sure and line in numbers)
        and possible_days(text := cell(row, sheet.date))
    }
    with_both = [line for line in dates if line in numbers]
    overruled = [line for line in with_both if numbers[line] not in possible_days(dates[line])]
    if len(overruled) * 2 > len(with_both):
        numbers = {}  # They number something else.
    unsettled = {*overruled, *dates.keys() - numbers.keys()}
    days = dict(numbers)
    if unsettled:  # All the dates together show whether the day or the month comes first.
        by_date = dict(zip(dates, read_days(list(dates.items()), source), strict=True))
        days |= {line: by_date[line] for line in unsettled}
    if not overruled:
        return days, []
    name = quoted(cell(sheet.table.names, sheet.number))
    cause = f"in {counted(len(overruled), 'row')}, {name} is not the puzzle of the row's date"
    return days, [f"{source.place(overruled[0])}: {cause}, so the date counts"]
