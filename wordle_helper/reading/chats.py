r"""A chat cut into messages. Each app is known by the way in which it opens a message.

>>> chat = Source.of("19/4/25, 08:10 - Nora: Wordle\n1,400\n19/4/25, 08:11 - Ivo: hm\n")
>>> [message[:3] for message in messages(chat)]
[(1, 'Nora', 'Wordle\n1,400\n'), (3, 'Ivo', 'hm\n')]
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from .text import Source, clean_name

# All these patterns are compiled as verbose, so a space in the text is written `[ ]`.
_DATE = r"\d{1,4} [-./][ ]? \d\d? [-./][ ]? \d{1,4} \.?"
_TIME = r"""
    (?: [^\W\d]{1,9} \.? [ ]? )?  # Some languages put the half of the day first.
    \d\d? (?: [:.] | [ ]h[ ] ) \d\d (?: [:.] \d\d )?  # 8:10, 8.10.30, 8 h 10
    (?: [^\S\n]? [ap] \.? [^\S\n]? m \.? )?  # PM, p. m.
"""
_DAY = rf"(?: {_DATE} | \d\d?/\d\d? | today | yesterday )"
_WHEN = rf"(?: {_DAY} ,?[ ] (?:at[ ])? )? {_TIME} (?: ,?[ ] {_DAY} )?"
_NAME = r"[^:\n🟩🟧🟨🟦⬛⬜]{1,60}?"
_MONTH = r"(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec) [a-z]{0,6} \.?"
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)"
_A_DATE = rf"""(?ix)
      (?: {_WEEKDAY} (?:day)? ,?[ ] )?  # Tuesday, March 3rd, 2026 at
      (?: {_MONTH} [ ] \d\d? (?:st|nd|rd|th)? | \d\d? [ ] {_MONTH} | {_DATE} )
      (?: ,?[ ] \d{{4}} )? ,? (?:[ ]at)?
    | (?: {_WEEKDAY}day | today | yesterday ) ,? (?:[ ]at)?  # Yesterday at
    | {_WHEN}
    | {_WEEKDAY} \.? (?: , | [ ]at )  # Tue,
"""

_WHATSAPP_STAMP = rf"""
      \[ {_WHEN} (?: [ ] [^\W\d]{{1,12}} \.? )? \] (?:[ ]-)?  # [19/04/2025, 08:10:00]
    | {_DATE} ,?[ ] {_TIME} (?: [^\d\n:]{{0,14}}? [ ]- | : )  # 19/04/2025, 08:10 -
    | (?= \d\d?:\d\d ) {_WHEN} (?= [ ] {_NAME} :[ ] )  # 08:10, if a name follows
"""
_DISCORD_STAMP = r"""
    \[ (?P<stamp> [^\]\n]{4,30}  # A date, in any form, and then a time.
        (?: \d:\d\d | [ ] \d\d?\.\d\d (?!\.\d{4}) ) [^\]\n]{0,12}
    ) \]
"""
_SERVER_TAG = r"\[ [^\]\n]{1,8} \] ,"  # Discord may put one after a name, as in `Nora [OWLS],`.
_PASTED_SENDER = rf"(?P<sender> (?![\d#]) {_NAME} )"
# The signs that may stand between a name and its time in a paste. A paste uses only one.
_BEFORE_TIME = (r"[ ][—–-][ ]", r",? [ ]+ \[", r"(?: [ ]{2,} | [ ] (?= \d\d?:\d\d \s? [ap]m ) )")
# Characters. A message's opening can span lines, and so be split between two blocks.
_LONGEST_OPENING = 400


class Layout(NamedTuple):
    name: str
    # The pattern that starts a message. If it finds no `sender`, the message is the app's own.
    opening: str
    sign: str = ""  # A stricter pattern to recognise the app by, if `opening` fits other apps too.


_WHATSAPP = Layout(
    "WhatsApp", rf"(?P<stamp>{_WHATSAPP_STAMP}) [ ] (?: (?P<sender>.{{1,80}}?) : (?:[ ]|$) )?"
)
_A_PASTE = "a paste from Discord, Slack or Telegram"
# The layouts with the most distinctive patterns come first.
LAYOUTS = (
    Layout(
        "Signal (sigtop)",
        r"(?: From:[ ] (?P<sender>.+) \n )? Type:[ ] \w+ [ ]* \n Sent:[ ] (?P<stamp>.*)",
    ),
    Layout(
        "iMessage (imessage-exporter)",
        r"""[ ]* (?P<stamp> \w{3} [ ] \d\d? ,[ ] \d{4} ) [ ]+ \d\d?:\d\d:\d\d [ ] [AP]M
        (?: [ ] \(.*\) )? [ ]* \n  # When it was read.
        [ ]* (?P<sender>.+)""",
    ),
    Layout(
        "a paste from GroupMe",
        rf"(?: (?P<stamp> .{{0,20}}? {_TIME} ) \n )? Avatar [ ]* \n (?P<sender>.+)",
    ),
    Layout("IRC", rf"\[? (?P<stamp>{_WHEN}) \]? [ ] < (?P<sender>[^>\n]{{1,40}}) > [ ]"),
    _WHATSAPP,
    Layout(
        "Discord (DiscordChatExporter)",
        rf"{_DISCORD_STAMP} [ ] (?P<sender>.+?) (?: [ ] \(pinned\) )? $",
        rf"{_DISCORD_STAMP} [ ] (?P<sender>{_NAME}) \n (?!\[)",
    ),
    *(
        Layout(
            _A_PASTE,
            rf"""(?= .* (?: \nAPP\n.* | \n\[.* )? :\d\d )  # A quick look for a time comes first.
            {_PASTED_SENDER} (?: \nAPP\n | \n {_SERVER_TAG} [ ]? )?
            {between} (?P<stamp>{_WHEN}) \]? [ ]* $""",
        )
        for between in _BEFORE_TIME
    ),
    Layout(
        _A_PASTE,
        rf"""{_PASTED_SENDER} \n  # Slack has the time under the name.
        (?: :[\w+:-]+: | APP | [^\w\s]{{1,8}} )? [ ]+  # The emoji of the sender's status.
        (?P<stamp>
              (?: [\w ,]{{1,20}} [ ]at[ ] )? {_WHEN}
            | \w+ [ ] (?:minute|hour|day)s? [ ]ago
            | just[ ]now
        ) [ ]* $""",
    ),
)
NAME_BEFORE_HEADING = Layout(
    "", r"(?: (?P<sender> [^\W\d] [^:\d\n]{0,40} ) : [ ]* )? (?= [*_#]* wordle \W* \d )"
)


class Message(NamedTuple):
    line: int
    sender: str  # Empty if nobody is named.
    text: str
    stamp: str = ""  # When it was sent, as the app wrote that.


def messages(source: Source) -> Iterator[Message]:
    """The chat's messages. A text that is not a chat gives one message, with no sender."""
    layout = layout_of(source.head)
    if layout is None:
        yield Message(1, "", source.text)
        return
    opening = _compiled(layout.opening)
    line, sender, stamp, text = 1, "", "", ""
    for block in source.blocks():
        searched_from = max(1, len(text) - _LONGEST_OPENING) if text[1:] else 0
        text += block
        start = 0
        for found in opening.finditer(text, searched_from):
            if found.start() > start:
                yield Message(line, sender, text[start : found.start()], stamp)
            line += text.count("\n", start, found.end())
            sender, start = _name(found["sender"] or ""), found.end()
            stamp = found.groupdict().get("stamp") or ""
        text = text[start:]
    yield Message(line, sender, text, stamp)


@lru_cache(1024)
def _name(written: str) -> str:
    """The sender's name, or an empty one if what stands in its place is a date or a time."""
    name = re.sub(f"(?x) [ ]* {_SERVER_TAG} $", "", clean_name(written))
    return "" if re.fullmatch(_A_DATE, name) else name


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(f"(?imx)^{pattern}")


@lru_cache(1)  # Several readers ask about the same file.
def layout_of(head: str) -> Layout | None:
    """The chat's layout, or None if the text is not a chat.

    Lines from other apps may be quoted in it. So this takes the first layout that finds at least
    half as many senders as the best one does.
    """
    if not re.search(r"(?i)\d[:.]\d\d|\d h \d\d|: *[*_#]*wordle", head):
        return None  # Most clue files end here, before any pattern is compiled.

    def senders(layout: Layout) -> int:
        openings = _compiled(layout.sign or layout.opening).finditer(head)
        return sum(bool(_name(found["sender"] or "")) for found in openings)

    counts = {layout: senders(layout) for layout in LAYOUTS}
    for layout, count in counts.items():
        if count and 2 * count >= max(counts.values()):
            return layout
    if senders(NAME_BEFORE_HEADING):
        return NAME_BEFORE_HEADING
    # The text may still have time stamps with no names.
    return _WHATSAPP if _compiled(_WHATSAPP.opening).search(head) else None
