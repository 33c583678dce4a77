"""Which columns of a score sheet give the day, and the day of each row.

A puzzle's number is the day wherever something bears it out, since a date often tells only when
the score was posted. Far from its date, a number is an id.
"""

from collections.abc import Hashable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...rules.days import LAST_DAY, Day, today
from ...wording import counted, quoted
from ..columns import CellTest, KnownAnswers, is_a_number, puzzle_in
from ..dates import is_date, is_date_or_serial, possible_days, read_days
from ..text import Source
from .quotes import has_a_heading
from .scores import score_in, why_spoiled, words_in_cell
from .sheet_columns import SheetColumn, are_few

PUZZLE_NAME = r"(?!.*\bid\b).*\b(wordle|puzzle)\b.*"
_NEAR = 7  # A puzzle's number is within so many days of its date, which may be a week's first.
LARGEST_COUNT = 100  # A number that starts lower may be a row's, a week's or a day of the month.


class DayColumns(NamedTuple):
    """One way to tell the rows' days. With neither column, their shares' headings do."""

    number: SheetColumn | None = None
    date: SheetColumn | None = None
    answers_agree: bool = False  # Whether known answers bear the numbers out, whatever the dates.

    @property
    def columns(self) -> list[SheetColumn]:
        return [column for column in (self.date, self.number) if column]

    def keys(self, rows: int) -> list[Hashable]:
        """For each row, the days that it may have. They are equal on rows of one day."""
        numbers = map(puzzle_in, self.number.cells) if self.number else [None] * rows
        dates = self.date.cells if self.date else [""] * rows
        return [
            frozenset([number]) if number is not None else possible_days(date)
            for number, date in zip(numbers, dates, strict=True)
        ]


def day_columns(columns: Sequence[SheetColumn], known: KnownAnswers) -> list[DayColumns]:
    """The ways to tell the days that are worth checking. One that is borne out stands alone."""
    dates = [column for column in columns if _mostly(column, is_date)]
    dates = [column for column in dates if not column.holds(why_spoiled)] or dates
    dates = dates or [column for column in columns if _mostly(column, is_date_or_serial)]
    numbers = [c for c in columns if c not in dates and _mostly(c, _may_be_a_puzzle)]
    words = [c for c in columns if c.holds(words_in_cell)] if numbers else []
    for number in numbers:
        if any(_has_the_answers(number, column, known) for column in words):
            return [DayColumns(number, next(iter(dates), None), answers_agree=True)]
    large = [number for number in numbers if not number.holds(score_in)]
    pairs = [(_days_apart(n, d), n.place, d.place, DayColumns(n, d)) for n in large for d in dates]
    if near := sorted(pair for pair in pairs if pair[0] is not None):
        return [near[0][-1]]
    alone = [c for c in numbers if _stands_alone(c) and (not dates or c.is_named(PUZZLE_NAME))]
    return [*(DayColumns(date=date) for date in dates), *map(DayColumns, alone)]


def given_day_columns(columns: Sequence[SheetColumn]) -> DayColumns:
    """The columns that the player has named: one of dates, one of numbers, or one of each."""
    dates = [column for column in columns if _mostly(column, is_date_or_serial)]
    numbers = [column for column in columns if column not in dates]
    return DayColumns(next(iter(numbers), None), next(iter(dates), None))


def _mostly(column: SheetColumn, test: CellTest) -> bool:
    """Whether most of its cells that have a digit pass. A row such as Average has none."""
    with_digits = column.count(lambda text: any(map(str.isdigit, text)))
    return column.holds(test) or 0 < with_digits == column.count(test) >= column.values.total() / 3


def _may_be_a_puzzle(text: str) -> bool:
    return is_a_number(text) and (puzzle_in(text) or 0) <= min(LAST_DAY, 2 * today())


def _has_the_answers(number: SheetColumn, words: SheetColumn, known: KnownAnswers) -> bool:
    rows = zip(map(puzzle_in, number.cells), words.cells, strict=True)
    checks = [
        words_in_cell(text)[-1:] == [known[n]]
        for n, text in rows
        if text and n is not None and n in known
    ]
    return 2 * sum(checks) > len(checks)


def _is_near(number: Day, date: str) -> bool:
    return any(abs(day - number) <= _NEAR for day in possible_days(date))


def _days_apart(number: SheetColumn, date: SheetColumn) -> float | None:
    """How far its numbers are from their dates on average; or None, if most are not near them."""
    pairs = dict.fromkeys(zip(map(puzzle_in, number.cells), date.cells, strict=True))
    gaps = [
        min(abs(day - puzzle) for day in days)
        for puzzle, text in pairs
        if puzzle is not None and (days := possible_days(text))
    ]
    near = [gap for gap in gaps if gap <= _NEAR]
    return sum(near) / len(near) if 2 * len(near) > len(gaps) else None


def _stands_alone(column: SheetColumn) -> bool:
    """Whether its numbers can be puzzles' with nothing to bear them out.

    They must be too large to be a count, and follow each other closely as no ids or times do. A
    header that names the puzzle allows small and scattered ones, unless they count up from 1.
    """
    numbers = [n for n in map(puzzle_in, column.values) if n is not None]
    if column.is_named(PUZZLE_NAME):
        are_scores = column.holds(score_in) and min(numbers) < 7
        return not are_scores and numbers[:2] != [1, 2]
    steps = [abs(later - earlier) for earlier, later in pairwise(numbers)]
    far_steps = sum(step > _NEAR for step in steps)
    is_large = min(numbers) > LARGEST_COUNT and max(numbers) <= today() + _NEAR
    return is_large and are_few(far_steps, len(steps))


def days_of_rows(
    days: DayColumns, lines: Sequence[int], shares: SheetColumn | None, source: Source
) -> tuple[dict[int, Day], list[str]]:
    """The days that can be told, by their rows' lines; and a notice if any number is overruled."""
    numbers = {
        line: number
        for line, text in zip(lines, days.number.cells if days.number else (), strict=False)
        if (number := puzzle_in(text)) is not None and number <= LAST_DAY
    }
    texts = zip(lines, shares.cells if shares else (), strict=False)
    with_headings = {line for line, text in texts if has_a_heading(text)}
    dates = {
        line: text
        for line, text in zip(lines, days.date.cells if days.date else (), strict=False)
        if line not in with_headings and possible_days(text)
    }
    with_both = () if days.answers_agree else (line for line in dates if line in numbers)
    overruled = [line for line in with_both if not _is_near(numbers[line], dates[line])]
    if unsettled := {*overruled, *dates.keys() - numbers.keys()}:
        # All the dates together show whether the day or the month comes first.
        by_date = dict(zip(dates, read_days(list(dates.items()), source), strict=True))
        numbers |= {line: by_date[line] for line in unsettled}
    if not (overruled and days.number):
        return numbers, []
    which = f"in {counted(len(overruled), 'row')}, the number in {quoted(days.number.label)}"
    cause = f"{which} is more than a week from the row's date, so the date counts"
    return numbers, [f"{source.place(overruled[0])}: {cause}"]
