r"""A chat cut into messages. Each app is known by the way in which it opens a message.

A share carries its own day, so no time stamp is ever read as a time.

>>> list(messages(Source.of("19/4/25, 08:10 - Nora: Wordle\n1,400\n19/4/25, 08:11 - Ivo: hm\n")))
[Message(line=1, sender='Nora', text='Wordle\n1,400\n'), Message(line=3, sender='Ivo', text='hm\n')]
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .text import Source

_DATE = r"\d{1,4}[-./] ?\d\d?[-./] ?\d{1,4}\.?"
_TIME = r"(?:[^\W\d]{2,6} ?)?\d\d?[:.]\d\d(?:[:.]\d\d)?(?:[^\S\n]?[ap]\.?[^\S\n]?m\.?)?"
_DAY = rf"(?:{_DATE}|\d\d?/\d\d?|today|yesterday)"
_WHEN = rf"(?:{_DAY},? (?:at )?)?{_TIME}(?:,? {_DAY})?"
_NAME = r"[^:\n🟩🟧🟨🟦⬛⬜]{1,60}?"
_STAMP = rf"\[{_WHEN}(?: [^\W\d]{{1,12}}\.?)?\](?: -)?|{_DATE},? {_TIME}(?:[^\d\n:]{{0,14}} -|:)"
_BARE_STAMP = rf"(?=\d\d?:\d\d){_WHEN}(?= {_NAME}: )"
_BEFORE_TIME = r"(?: [—–-] |,? +\[| {2,}| (?=\d\d?:\d\d\s?[ap]m))"

# How each layout opens a message. An opening with no `sender` is the app's own notice.
_OPENINGS = {
    "WhatsApp": rf"(?:{_STAMP}|{_BARE_STAMP}) (?:(?P<sender>{_NAME}):(?: |$))?",
    "IRC": rf"\[?{_WHEN}\]? <(?P<sender>[^>\n]{{1,40}})> ",
    "a paste from Discord, Slack or Telegram": (
        rf"(?=.*:\d\d)(?P<sender>(?![\d#]){_NAME}){_BEFORE_TIME}{_WHEN}\]? *$"
    ),
    "a name before each heading": r"(?:(?P<sender>[^\W\d][^:\d\n]{0,40}): *)?(?=[*_#]*wordle\W*\d)",
}


class Message(NamedTuple):
    line: int
    sender: str  # Empty if nobody is named.
    text: str


def messages(source: Source) -> Iterator[Message]:
    """A text that is no chat is one message, from nobody."""
    opening = _recognised(source.head)
    if opening is None:
        yield Message(1, "", source.text)
        return
    line, sender, text = 1, "", ""
    for block in source.blocks():
        text += block
        start = 0
        for found in opening.finditer(text, len(text) - len(block)):
            if found.start() > start:
                yield Message(line, sender, text[start : found.start()])
            line += text.count("\n", start, found.end())
            sender, start = (found["sender"] or "").strip(" ~\xa0\u202f"), found.end()
        text = text[start:]
    yield Message(line, sender, text)


def is_chat(source: Source) -> bool:
    return _recognised(source.head) is not None


def _recognised(head: str) -> re.Pattern[str] | None:
    """The first layout in which somebody sends something; else one that has only time stamps."""
    if not re.search(r"(?i)\d[:.]\d\d|: *[*_#]*wordle", head):
        return None  # Most clue files end here, before any pattern is compiled.
    openings = [re.compile(f"(?im)^{opening}") for opening in _OPENINGS.values()]
    for opening in openings:
        if any(found["sender"] for found in opening.finditer(head)):
            return opening
    return openings[0] if openings[0].search(head) else None
