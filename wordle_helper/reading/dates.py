"""A column of dates, as people and spreadsheets write them.

>>> read_days([(1, "19-Jun-21"), (2, "44367"), (3, "2021-06-21T08:00")], Source.of(""))
[0, 1, 2]
>>> read_days([(1, "01/07/2021"), (2, "13/07/2021")], Source.of(""))
[12, 24]
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from itertools import pairwise

from ..errors import WordleError, error_location
from ..rules.days import Day, date_of, read_day
from ..wording import quoted
from .text import Source

_ISO = r"\d{4}-\d\d-\d\d"
MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
MONTH = rf"(?:{'|'.join(MONTHS)})[a-z]*"
# As in Japanese, Chinese and Korean, where a sign follows each of the year, the month and the day.
_WITH_SIGNS = r"(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일].{0,20}"
_WRITTEN = (
    rf"(?i)(?:19|20)\d\d[01]\d[0-3]\d|\d{{1,4}}([-./])\d\d?\1\d+(?:[T ,].*|\W)?"
    rf"|.{{0,20}}\b{MONTH}\b.{{0,8}}\d\d.{{0,20}}|{_WITH_SIGNS}"
)
_DAY_AND_MONTH = r"(\d\d?)([-./])\d\d?\2\d"  # In either order, as in 01/02/2024.
_SERIAL = r"(4[4-9]|5\d)\d{3}(?:[.,]\d+)?"  # A spreadsheet's count of days.
_SERIAL_OF_PUZZLE_0 = 44_366


def is_date(text: str) -> bool:
    return bool(re.fullmatch(_WRITTEN, text))


def is_date_or_serial(text: str) -> bool:
    return is_date(text) or bool(re.fullmatch(_SERIAL, text))


@lru_cache(1 << 12)
def possible_days(text: str) -> frozenset[Day]:
    """The days that one date may be by itself, such as two for 01/02/2024. It may be none."""
    days = {day for reading in _year_first([(0, text)], []) for day in reading}
    for day_first in (True, False) if is_date_or_serial(text) else ():
        with suppress(WordleError):
            days.add(_read(0, text, day_first, Source.of("")))
    return frozenset(days)


def read_days(dates: Sequence[tuple[int, str]], source: Source) -> list[Day]:
    """The days of some dates, each given after its line.

    Whether the day or the month comes first is settled for all at once: by a date such as 13/02,
    or because only one order makes three or more of them consecutive.
    """
    readings, errors = [], []
    for day_first in (True, False):
        try:
            days = [_read(line, text, day_first, source) for line, text in dates]
        except WordleError as error:
            errors.append(error)
        else:
            if days not in readings:
                readings.append(days)
    readings += _year_first(dates, readings)
    if not readings:
        raise errors[0]
    if len(readings) > 1:
        readings = [days for days in readings if _are_consecutive(days)]
    if len(readings) != 1:
        line, text = dates[0]
        cause = f"dates such as {quoted(text)} may have the day first or the month, or the year"
        raise source.error(f"{cause}: write them as 2026-12-24", line)
    return readings[0]


def _year_first(dates: Sequence[tuple[int, str]], others: list[list[Day]]) -> list[list[Day]]:
    """Dates such as 25-04-22 with the year first, if that puts them closer than the others do."""
    parts = [re.match(r"(\d\d)([-./])(\d\d)\2(\d\d)\b", text) for _, text in dates]
    if not dates or not all(parts):
        return []
    try:
        days = [read_day(f"20{part[1]}-{part[3]}-{part[4]}") for part in parts if part]
    except WordleError:
        return []
    is_closer = all(max(days) - min(days) < max(other) - min(other) for other in others)
    return [days] if is_closer else []


def _are_consecutive(days: list[Day]) -> bool:
    steps = [later - earlier for earlier, later in pairwise(sorted(set(days)))]
    return len(steps) > 1 and steps.count(1) * 2 > len(steps)


def _read(line: int, text: str, day_first: bool, source: Source) -> Day:
    with error_location(source.place(line)):
        if iso := re.match(_ISO, text):
            return read_day(iso[0])
        if signed := re.fullmatch(_WITH_SIGNS, text):
            return read_day("{}-{:02}-{:02}".format(*map(int, signed.groups())))
        if re.fullmatch(_SERIAL, text):
            return read_day(date_of(int(text[:5]) - _SERIAL_OF_PUZZLE_0))
        from dateutil.parser import parse

        unreadable = WordleError(f"{quoted(text)} is not a date like the others: write 2026-12-24")
        numbers = re.match(_DAY_AND_MONTH, text)
        # In a date with dots, the day always comes first.
        day_first = bool(numbers and (day_first or numbers[2] == "."))
        try:
            # Some lists mark a repeated answer with @. A missing year must not become this one.
            bare = text.rstrip("@*")
            moment = parse(bare, dayfirst=day_first, ignoretz=True, default=datetime.min)
        except (ValueError, OverflowError):
            raise unreadable from None
        swapped = numbers and int(numbers[1]) != (moment.day if day_first else moment.month)
        if swapped or moment.year == datetime.min.year or not is_date(text):
            raise unreadable
        return read_day(moment.date().isoformat())
