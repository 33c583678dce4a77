r"""The daily recap of Discord's Wordle app: scores with no grids, for the day before its own.

>>> text = "Here are yesterday's results:\n👑 3/6: Nora @Ivo B\n"
>>> recap = Message(1, "Wordle", text, "2021-06-27")
>>> [share[1:3] for share in with_recaps_as_shares([recap], Source.of(""))]
[('Nora', 'Wordle 7 3/6'), ('Ivo B', 'Wordle 7 3/6')]
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from statistics import multimode

from ...rules.days import Day
from ...wording import quoted
from ..chats import Message
from ..dates import read_days
from ..text import Source, clean_name

_RECAP = r"(?i)here are yesterday['’]s results"
_STREAK = r"(\d{1,5})[ -]day streak"
_APP = r"(?i)wordle( ?app|#\d+)?"
_SCORES = r"(?m)^[^\d\n]{0,12}?([1-6X]/6)\W*?: *(.+)"
_MENTION = r"<@!?(\d+)>|(?:^|(?<=\s))@"
_ESCAPE = r"\\(?=[\W_])"  # Discord puts a backslash before a name's _ or *.
_DATE = r"\d{1,4}[-./]\w{1,3}[-./]\d{2,4}"
_WORDS_IN_A_NAME = 6


def with_recaps_as_shares(messages: Iterable[Message], source: Source) -> Iterator[Message]:
    """The messages, with each recap turned into one share for each player.

    The recaps come last, since the dates of later messages help to tell the day from the month.
    """
    recaps: list[tuple[Message, str]] = []
    dates: dict[str, int] = {}  # Each date as it is written, with the first line that has it.
    for message in messages:
        is_the_apps = message.stamp and re.fullmatch(_APP, message.sender)
        date = re.search(_DATE, message.stamp) if recaps or is_the_apps else None
        if date:
            dates.setdefault(date[0], message.line)
        if not (is_the_apps and re.search(_RECAP, message.text)):
            yield message
        elif date:
            recaps.append((message, date[0]))
        else:
            cause = f"this recap is stamped {quoted(message.stamp)}: write its date there"
            raise source.error(f"{cause}, as in 2026-12-24 8:00", message.line)
    if recaps:
        lined = [(line, text) for text, line in dates.items()]
        days = dict(zip(dates, read_days(lined, source), strict=True))
        yield from _shares([recap for recap, _ in recaps], [days[date] for _, date in recaps])


def _shares(recaps: Sequence[Message], stamped: Sequence[Day]) -> Iterator[Message]:
    scores = [
        (recap.line, f"Wordle {day - 1} {score}", name)
        for recap, day in zip(recaps, _days_by_streak(recaps, stamped), strict=True)
        for score, mentions in re.findall(_SCORES, recap.text)
        for part in re.split(_MENTION, mentions)
        if (name := clean_name(re.sub(_ESCAPE, "", part or "")))
    ]
    known = {name for _, _, name in scores}
    for line, share, run in scores:
        yield from (Message(line, name, share) for name in _names_in(run, known))


def _days_by_streak(recaps: Sequence[Message], stamped: Sequence[Day]) -> list[Day]:
    """The day of each recap.

    Near midnight its time stamp may be a day out, so the streak that it states corrects that.
    """
    streaks = [int(m[1]) if (m := re.search(_STREAK, recap.text)) else 0 for recap in recaps]
    runs: list[list[tuple[Day, int]]] = []  # In each, a recap's streak and the day that it began.
    for day, streak in zip(stamped, streaks, strict=True):
        began, before = runs[-1][-1] if runs else (0, 0)
        if not (0 < before < streak and abs(day - streak - began) <= 1):
            runs.append([])
        runs[-1].append((day - streak, streak))
    beginnings = [max(multimode(began for began, _ in run)) for run in runs]
    return [
        began + streak for began, run in zip(beginnings, runs, strict=True) for _, streak in run
    ]


def _names_in(run: str, known: Collection[str]) -> list[str]:
    """The names in a run of words that has no @ between them.

    The run is split only into names that also stand alone elsewhere in the chat.
    """
    words = run.split()
    parted: dict[int, list[str]] = {0: []}  # The names that make up so many of the words.
    for end in range(1, len(words) + 1):
        for start in range(max(0, end - _WORDS_IN_A_NAME), end):
            name = " ".join(words[start:end])
            if start in parted and name in known and name != run:
                parted[end] = [*parted[start], name]
    return parted.get(len(words), [run])
