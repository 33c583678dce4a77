r"""A message's own words: what is left without its quotes, previews and forwards.

>>> own_words("A adoré « Wordle 7 1/6\n🟩🟩🟩🟩🟩 »\nMoi aussi")
('A adoré \n\nMoi aussi', 1)
"""

import re

_HEADING = r"(?i:wordle)[\s*_#]*\d[^\n/]{0,16}\s*[\dxX] ?/ ?6"
_MARKS = '"“”„‟«»「」『』'
# Quotation marks are paired from the left, so that a share between two quotations is in neither.
_NOT_THEIR_OWN = re.compile(
    r"^ *>>> (?s:.*)"  # Discord's quotation of all that follows.
    r"|(?:^ *(?:>|&gt;).*\n?)+"
    r"|^ *(?:\{(?:Embed|Forwarded Message)\}|\[?Forwarded(?: from .*| message)?\]?) *$(?s:.*)"
    r"|\A *\[Forwarded(?: many times)?\](?s:.*)"  # WhatsApp's mark.
    rf"|(?:(?<!\d)\"|[{_MARKS[1:]}])[^{_MARKS}]*+[{_MARKS}]"
    rf"|[{_MARKS}]\s*{_HEADING}(?s:.*)"  # A reaction that was cut short.
    rf"|(?<!\w)['‘‚‹›]\s*{_HEADING}(?s:.*?)(?:['‘’‹›](?!\w)|\Z)"
    # Somebody's message, with a time stamp of another layout than the chat's.
    rf"|\n[^\n]{{0,30}}\d[:.]\d\d[^\n]{{1,80}}: *{_HEADING}(?s:.*)",
    re.MULTILINE,
)
_UP_TO_THE_LAST_EDIT = r"(?s)\A.*\n *Edited [^\n:]{1,60} later: ?"  # In iMessage.
_SIGNALS_VERSION = r"(?m)^\| Version: \d+ *$"


def has_a_heading(text: str) -> bool:
    return "/" in text and bool(re.search(_HEADING, text))


def own_words(text: str) -> tuple[str, int]:
    """The text with its quotes blanked out, line for line, and how many shares those held."""
    if not has_a_heading(text):
        return text, 0
    if "| Version" in text:  # Signal lists an edited message's versions, the latest first.
        text = re.sub(r"(?m)^\| ?", "", "".join(re.split(_SIGNALS_VERSION, text)[:2]))
    if "Edited " in text:
        text = re.sub(_UP_TO_THE_LAST_EDIT, lambda earlier: "\n" * earlier[0].count("\n"), text)

    def blanked(found: re.Match[str]) -> str:
        return "\n" * found[0].count("\n") if has_a_heading(found[0]) else found[0]

    own = _NOT_THEIR_OWN.sub(blanked, text)
    if own == text:
        return own, 0
    return own, len(re.findall(_HEADING, text)) - len(re.findall(_HEADING, own))
