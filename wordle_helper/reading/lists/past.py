"""A list of past answers, with their days where it gives them."""

import re
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from ...errors import WordleError, error_location
from ...rules.alphabet import Alphabet
from ...rules.days import Day, read_day
from ...wording import quoted
from ..text import Source
from .words import read_words

_FORMATS = (
    *("%Y/%m/%d", "%Y%m%d", "%Y.%m.%d", "%d.%m.%Y", "%d.%m.%y"),
    *("%d/%m/%Y", "%m/%d/%Y", "%d/%m/%y", "%m/%d/%y", "%d-%m-%Y", "%m-%d-%Y"),
    *("%B %d %Y", "%b %d %Y", "%d %B %Y", "%d %b %Y"),
)


class PastAnswers(NamedTuple):
    dated: list[tuple[Day, str]]
    undated: list[str]
    notices: list[str]


def read_past(source: Source, alphabet: Alphabet, length: int, strict: bool = False) -> PastAnswers:
    """Dates that cannot be read are an error if `strict`. Else the words count as undated."""
    listed = read_words(source, alphabet, length)
    words = [word for word in listed.weights if listed.used is None or word in listed.used]
    wanted, notices = set(words), list(listed.notices)
    entries = [(word, text, line) for word, text, line in listed.dates if text and word in wanted]
    try:
        days = _days([(text, line) for _, text, line in entries], source)
    except WordleError as error:
        if strict:
            raise
        return PastAnswers([], words, [*notices, f"{error}; so all its words count as used"])
    dated = [(day, word) for day, (word, _, _) in zip(days, entries, strict=True)]
    with_day = {word for _, word in dated}
    return PastAnswers(dated, [word for word in words if word not in with_day], notices)


def _days(dates: list[tuple[str, int]], source: Source) -> list[Day]:
    """The whole column must have one format, and only one that fits it."""
    readings = [[text[:10] for text, _ in dates]]
    if dates and not re.match(r"\d{4}-\d\d-\d\d", dates[0][0]):
        readings = []
        for form in _FORMATS:
            with suppress(ValueError):
                parsed = (datetime.strptime(text.replace(",", ""), form) for text, _ in dates)
                if (reading := [moment.date().isoformat() for moment in parsed]) not in readings:
                    readings.append(reading)
        if len(readings) != 1:
            cause = "may have the day first or the month" if readings else "cannot all be read"
            advice = f"dates such as {quoted(dates[0][0])} {cause}: write them as 2026-12-24"
            raise source.error(advice, dates[0][1])
    days = []
    for text, (_, line) in zip(readings[0], dates, strict=True):
        with error_location(source.place(line)):
            days.append(read_day(text))
    return days
