r"""The daily recap of Discord's Wordle app: scores with no grids, for the day before its own.

>>> text = "Here are yesterday's results:\n👑 3/6: @Nora @Ivo B\n"
>>> recap = Message(1, "Wordle", text, "2021-06-27")
>>> [share[1:3] for share in with_recaps_as_shares([recap], Source.of(""))]
[('Nora', 'Wordle 7 3/6'), ('Ivo B', 'Wordle 7 3/6')]
"""

import re
from collections.abc import Iterable, Iterator

from ...wording import quoted
from ..chats import Message
from ..dates import read_days
from ..text import Source, clean_name

_RECAP = r"(?i)here are yesterday['’]s results"
_APP = r"(?i)wordle( ?app|#\d+)?"
_SCORES = r"(?m)^[^\d\n]{0,12}?([1-6X]/6)\W*?: *(<?@.*)"
_MENTION = r"<@!?(\d+)>|@(.+?)(?=\s+<?@|\s*$)"
_DATE = r"\d{1,4}[-./]\w{1,3}[-./]\d{2,4}"


def with_recaps_as_shares(messages: Iterable[Message], source: Source) -> Iterator[Message]:
    """The recaps come last, since the dates of later messages help to tell day from month."""
    recaps: list[tuple[Message, str]] = []
    dates: dict[str, int] = {}  # Each with a line.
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
    lined = [(line, text) for text, line in dates.items()] if recaps else []
    days = dict(zip(dates, read_days(lined, source), strict=False))
    for recap, written in recaps:
        for score, mentions in re.findall(_SCORES, recap.text):
            for number, name in re.findall(_MENTION, mentions):
                share = f"Wordle {days[written] - 1} {score}"
                yield Message(recap.line, clean_name(name or number), share)
