"""A clue file's lines, less their comments, their links and their table or chat wrapping."""

import re
from typing import NamedTuple
from unicodedata import normalize

from ..letters import LABELS
from ..marks import LOOK_ALIKES, SQUARES, are_marks, fields
from ..tables import cells
from ..text import QUOTES, Source

FOREIGN_SQUARES = "🟪🟥🟫"
_COLOURS = ["green", "orange", "yellow", "blue", "black", "white", "purple", "red", "brown"]
_SHORTCODES = dict(zip(_COLOURS, SQUARES + FOREIGN_SQUARES, strict=True))
_GUESS_COLUMNS = ("(my |the )?guess(es)?", "(my |the )?words?", "attempts?|tries|try")
_COLOUR_COLUMNS = (
    "colou?rs?|patterns?|feedback|marks|tiles|squares",
    "results?|clues?|hints?|scores?",
)
# Code fences, Excel's `sep=` line, rows of bare separators and a Markdown table's rule.
_FILLER = r"```\w*|sep=.?|[\s,;|\"]+|\|[\s|:-]+\||[\s:-]*-{3}[\s:-]*\|[\s|:-]*"
# A `#` opens a comment, except in a puzzle's number, a guess's number or the greens.
_COMMENT = (
    r"(?i)(?<=[\s,;])(?<!green: )(?<!guess )(?<!row )(?<!turn )(?<!try )(?<!attempt )(?<!dle )"
    r"#(?!\s?\d[\d,.\s]{0,9}\s[\dX]/\d)|(?<=[\s,;])(?:#(?=\s\D|$)|//)"
)
_LINK = (
    r"(?i)<?(?:https?://|www\.)\S+|(?<![\w.])[\w-]+(?:\.[\w-]+)*\.(?:com|org|net|io|app)\b(?:/\S*)?"
)
_DATE, _TIME = r"\d{1,4}[-./]\d\d?[-./]\d{1,4}", r"\d\d?[:.]\d\d(?::\d\d)?(?:\s?[ap]\.?m\.?)?"
_DAY = rf"(?:{_DATE}|\d\d?/\d\d?|today|yesterday)"
_WHEN = rf"(?:{_DAY},? (?:at )?)?{_TIME}(?:,? {_DAY})?"
_SENDER = r"(?:<(?P<a>[^>]{1,40})>|(?P<b>[^:]{1,60}):)(?: |$)"
_BEFORE_TIME = r"(?: [—–-] |,? +\[| {2,}| (?=\d\d?:\d\d\s?[ap]m))(?=.*:\d\d)"
# How chats open a message.
_STAMPS = (
    rf"(?i)(?:\[{_WHEN}\]|(?=.*?:\d\d){_WHEN})(?: -)? {_SENDER}",  # WhatsApp, IRC.
    rf"(?i)(?P<a>[^\W\d][^:]{{0,40}}?){_BEFORE_TIME}{_WHEN}\]?$",  # Discord, Slack, Telegram.
    rf"(?i)\[{_WHEN}\] ?|{_DATE},? {_TIME} - ",  # With no sender.
)


class Line(NamedTuple):
    number: int
    text: str
    sender: str = ""  # In a chat, who wrote it.


def clue_lines(source: Source) -> list[Line]:
    """Every line but the comments and the filler. Blank lines stay, as they can answer a prompt."""
    if re.match(r'\s*(\{\s*"|\[\s*[\[{])', source.text):
        raise source.error("this is JSON, not clues: write each guess and its colours on a line")
    lines, sender = [], ""
    for number, text in enumerate(_with_plain_squares(source.text).split("\n"), 1):
        text = text.strip()
        if text and not text.replace(" ", "").isalpha() and text.strip(SQUARES):
            text, sender = _without_stamp(text, sender)
            if (bare := _unwrapped(text)) is None:
                continue
            text = bare
        lines.append(Line(number, text, sender))
    return _without_table(lines, source)


def _with_plain_squares(text: str) -> str:
    """Chat shortcodes, and rows of circles or other look-alikes, as squares."""
    text = normalize("NFC", text.removesuffix("\n"))
    if "square:" in text.lower() or "circle:" in text:
        shortcode = f"(?i):(?:large_)?({'|'.join(_SHORTCODES)})_(?:large_)?(?:square|circle):"
        text = text.replace("\\_", "_")
        text = re.sub(shortcode, lambda code: _SHORTCODES.get(code[1].lower(), code[0]), text)
    if not text.isascii() and any(sign in text for sign in LOOK_ALIKES):
        tile, to_squares = f"[{SQUARES}{''.join(LOOK_ALIKES)}]", str.maketrans(LOOK_ALIKES)
        text = re.sub(f"{tile}(?: ?{tile}){{3,}}", lambda run: run[0].translate(to_squares), text)
    return text.replace("\u202f", " ")


def _without_stamp(text: str, sender: str) -> tuple[str, str]:
    """The line less the time and name that open a message, and who is writing now."""
    if ":" in text and re.search(r"\d[:.]\d\d", text[:80]):
        for stamp in _STAMPS:
            if (found := re.match(stamp, text)) and not any(s in found[0] for s in SQUARES):
                name = next(filter(None, found.groupdict().values()), "")
                return text[found.end() :].strip(), name.strip(" ~")
    return text, sender


def _unwrapped(text: str) -> str | None:
    """The line less its comment, links and bold; or None if nothing else is in it."""
    # A share's heading may be a hashtag, and greens may have # for blanks.
    if text.startswith("#"):
        text = re.sub(r"(?i)^#(?=\w{0,20}dle.{0,40}[\dx]/\d)", "", text)
    comment = text.lstrip(QUOTES).startswith(("#", "//")) and not re.fullmatch(r"#+\w#[#\w]*", text)
    if comment or not text or re.fullmatch(_FILLER, text):
        return None
    if re.search(r"\.\w", text) and re.search(r"//|www|\.(com|org|net|io|app)", text):
        text = " ".join(
            re.sub(_LINK, "", word[:200]) if "." in word else word for word in text.split(" ")
        )
    # A table's header may open with a column named #.
    if ("#" in text or "//" in text) and not re.match(r"\|\s*#\s*\|", text):
        text = re.split(_COMMENT, text)[0]
    if "**" in text:
        text = re.sub(r"\*\*([^\W\d_]{4,}:?)\*\*", r"\1", text)
    return text.strip() or None


def _without_table(lines: list[Line], source: Source) -> list[Line]:
    """Below a header that names its columns, only the cells that hold clues."""
    raws = source.text.split("\n")
    for index, line in enumerate(lines[:50]):
        if not re.search("(?i)guess|word|attempt|tr[yi]|yellow|colou?r", line.text):
            continue
        delimiter = next((char for char in "\t;|," if char in line.text), " ")
        header = cells(raws[line.number - 1].replace("**", ""), delimiter)
        names = [name.lower().replace("gray", "grey") for name in header]
        guess, colours = _column(_GUESS_COLUMNS, names), _column(_COLOUR_COLUMNS, names)
        if guess is not None and colours is not None:
            columns = [("", guess), ("", colours)]
        elif delimiter != " " and set(LABELS) <= set(names):
            columns = [(label, names.index(label)) for label in LABELS]
        elif (
            delimiter == "|" and {"letters", "value"} & set(names) and not set(LABELS) & set(names)
        ):
            delimiter = " "  # Its rows are labelled lines.
        else:
            continue
        if delimiter == " ":
            return lines[:index] + lines[index + 1 :]
        body = (
            row._replace(text=text)
            for row in lines[index + 1 :]
            for text in _picked(row.text, raws[row.number - 1], delimiter, columns)
        )
        return [*lines[:index], *body]
    return lines


def _column(patterns: tuple[str, ...], names: list[str]) -> int | None:
    """The column with the first of the names that any has."""
    found = (i for pattern in patterns for i, n in enumerate(names) if re.fullmatch(pattern, n))
    return next(found, None)


def _picked(text: str, raw: str, delimiter: str, columns: list[tuple[str, int]]) -> list[str]:
    """A table row as lines of clues. A row that does not fill the columns is left as it is."""
    indent = raw[: len(raw) - len(raw.lstrip())]  # Tabs in it are empty cells.
    row = cells(indent + text, delimiter)
    if columns[0][0]:
        row += [""] * max(index for _, index in columns)
        return [f"{label}: {row[index]}" for label, index in columns]
    picked = [row[index] for _, index in columns if index < len(row) and fields(row[index])]
    if len(picked) == len(columns) and not picked[0].isdigit():
        return [" ".join(picked)]
    noted = fields(text.lower())
    if not picked and "hard" not in noted and not any(are_marks(f, len(f)) for f in noted if f[1:]):
        return []  # An empty row, with a note beside it.
    return [text]
