"""The kinds of value that options take, each with the error that a wrong one gets."""

import re
from typing import Any

import click

from ..errors import WordleError
from ..reading.clues.headings import NUMBER
from ..rules.days import LAST_DAY, Day, read_day, today
from ..wording import quoted

_NO_LIMIT = 10**9
FILE = click.Path(readable=False)  # Only for completion: the reader says what is wrong with one.


def whole(least: int, most: int = _NO_LIMIT) -> Any:
    def parse(given: str | int) -> int:
        text = str(given)
        if not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
            span = f"from {least}" + (f" to {most}" if most < _NO_LIMIT else "")
            raise click.BadParameter(f"{quoted(text)} is not a whole number {span}")
        return int(text)

    return parse


def puzzle_number(text: str) -> Day:
    """A puzzle's number, also as it is printed: 1,400 or #1400."""
    number = re.fullmatch(rf"#?({NUMBER})", text.strip())
    return int(whole(0, LAST_DAY)(re.sub(r"\D", "", number[1]) if number else text))


def calendar_day(text: str) -> Day:
    try:
        return read_day(text)
    except WordleError as error:
        raise click.BadParameter(error.cause) from None


def day_or_month(text: str) -> range:
    """The days of a month such as 2026-03, or else just the one day."""
    if not re.fullmatch(r"\d{4}-(0[1-9]|1[0-2])", text):
        return range(day := calendar_day(text), day + 1)
    from calendar import monthrange  # A filter has no time for it.

    length = monthrange(int(text[:4]) or 1, int(text[5:]))[1]
    last = calendar_day(f"{text}-{length}")
    return range(last + 1 - length, last + 1)


def day_named(date: Day | None, puzzle: Day | None) -> Day | None:
    if None not in (date, puzzle) and date != puzzle:
        raise WordleError("it names another day than --date does", "--puzzle")
    return puzzle if date is None else date


def day_or_today(date: Day | None, puzzle: Day | None) -> Day:
    day = day_named(date, puzzle)
    return today() if day is None else day
