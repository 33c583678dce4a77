"""The game's calendar. A day is known by its puzzle number.

>>> date_of(0), read_day("2024-03-02")
('2021-06-19', 987)
"""

import re
from datetime import date

from ..errors import WordleError
from ..wording import quoted

Day = int

LAST_DAY = 999_999
_FIRST = date(2021, 6, 19).toordinal()


def today() -> Day:
    """Today's puzzle, by the local clock, as the game goes."""
    return date.today().toordinal() - _FIRST


def date_of(day: Day) -> str:
    return date.fromordinal(_FIRST + day).isoformat()


def read_day(text: str) -> Day:
    """The day of an ISO date, `today` or `yesterday`."""
    text = text.strip()
    if text.lower() in ("today", "yesterday"):
        return today() if text.lower() == "today" else today() - 1
    try:
        if not re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            raise ValueError
        day = date.fromisoformat(text).toordinal() - _FIRST
    except ValueError:
        raise WordleError(f"{quoted(text)} is not a date: write it as 2026-12-24") from None
    if not 0 <= day <= LAST_DAY:
        raise WordleError(f"there is no puzzle on {text}: the first was on {date_of(0)}")
    return day
