"""Share text: a grid of squares, with its heading and its words wherever they stand."""

import re
from dataclasses import dataclass, field

from ..errors import WordleError, error_location
from ..rules.clues import Row
from ..wording import counted, quoted
from .lines import FOREIGN_SQUARES, SQUARES, Line
from .notation import Notation
from .text import Source

_RUN = re.compile(f"[{SQUARES}]+")
_HEADING = re.compile(
    r"(?i)(?:dle\b|\d)[^/]{0,40}?(?<![\w/])(?P<turns>\d{1,2}|x) ?/ ?(?P<limit>[1-9]\d?)"
    r"(?![\d/])(?P<stars>(?: ?\\?\*)*)"
)
_OTHER_GAMES = re.compile(
    r"(?i)\b(connections|strands|dordle|quordle|octordle|sedecordle|duotrigordle|nerdle|worldle"
    r"|globle|heardle|waffle|framed|tradle|mathler|bandle|costcodle|flagle|semantle|contexto)"
    r"\d*\b"
)
# Letters and the single spaces between them: a word that stands alone is a phrase of its own.
_PHRASE = re.compile(r"[^\W\d_]+(?:[ '’][^\W\d_]+)*")
_COUNT = re.compile(r"(?<=\d) (?:words?|guess(?:es)?|tries|left|remain(?:ing)?)\b")


@dataclass
class Share:
    """The rows by line number (with an empty guess where the word is missing), and the rules."""

    rows: dict[int, list[Row]] = field(default_factory=dict)
    used: set[int] = field(default_factory=set)
    turns: int = 0  # As the heading tells them, if there is one.
    hard: bool = False
    max_guesses: int | None = None
    notices: list[str] = field(default_factory=list)


def has_squares(text: str) -> bool:
    return any(square in text for square in SQUARES + FOREIGN_SQUARES)


def is_share(text: str) -> bool:
    """Whether the text is, or is a line of, a share."""
    return has_squares(text) or "_square:" in text or _HEADING.search(text) is not None


def read_share(lines: list[Line], source: Source, notation: Notation) -> Share:
    """What the lines hold of a share, and which of them that uses up."""
    _refuse_other_games(lines, source, notation)
    share = Share()
    gridded = any(has_squares(line.text) for line in lines)
    for number, text in lines:
        with error_location(source.place(number)):
            named = re.search("(?i)dle", text)  # A date may stand before the game's name.
            heading = _HEADING.search(text, named.start() if named else 0)
            if heading and not notation.is_row(text) and (named or (gridded and not share.rows)):
                if share.rows:
                    raise WordleError("a second game starts here: give one game at a time")
                # Stars that close a chat's bold or italics do not mean hard mode.
                opening = len(re.findall(r"\*(?=\*{0,3}\w)", text[: heading.start("turns")]))
                share.hard = heading["stars"].count("*") > opening
                share.max_guesses = int(heading["limit"])
                share.turns = int(heading["turns" if heading["turns"].isdigit() else "limit"])
                share.used.add(number)
                text = text[heading.end() :]
            if rows := _grid_rows(text, notation, share.turns > 0):
                share.rows[number] = rows
                share.used.add(number)
    count = sum(map(len, share.rows.values()))
    if share.turns and count and count != share.turns:
        share.notices.append(
            f"{source.place(min(share.used)) or 'the share'}: the heading tells of "
            f"{counted(share.turns, 'row')}, but the grid has {count}"
        )
    _add_words(share, [line for line in lines if line.number not in share.used], notation)
    return share


def _refuse_other_games(lines: list[Line], source: Source, notation: Notation) -> None:
    foreign = [line for line in lines if sum(map(line.text.count, FOREIGN_SQUARES))]
    foreign = [line for line in foreign if len(re.findall("[🟥-🟫⬛⬜]", line.text)) > 1]
    ours = any(re.search(r"(?i)\b(wordle|scoredle)\b", line.text) for line in lines)
    for number, text in lines:
        name = _OTHER_GAMES.search(text)
        if name and (foreign or not ours) and not notation.is_row(text):
            raise WordleError(
                f"this is a {name[1].title()} grid, and only a one-board Wordle can be read",
                source.place(number),
            )
    for number, text in foreign:
        if notation.resembles_row(text, strictly=True):
            continue  # Its wrong mark gets an error of its own.
        game = "a Connections grid" if "🟪" in text and len(text) == 4 else "another game's grid"
        cause = f"this looks like {game}: Wordle has no purple, red or brown squares"
        raise WordleError(cause, source.place(number))


def _grid_rows(text: str, notation: Notation, heading: bool) -> list[Row]:
    runs = _RUN.findall(text)
    if not runs:
        return []
    if notation.is_row(text):
        return [notation.row(text)]
    if sum(map(len, runs)) == notation.length:
        text = re.sub(f"(?<=[{SQUARES}])\\s+(?=[{SQUARES}])", "", text)
        runs = _RUN.findall(text)
    if max(map(len, runs)) < min(3, notation.length) and _PHRASE.search(text):
        return []  # A square or two in a remark.
    for run in runs:
        if len(run) != notation.length:
            stray = re.search(f"[{SQUARES}]([^\\s{SQUARES}])[{SQUARES}]", text)
            notation.colours(stray[0] if stray else run)
    if len(runs) == 1:
        return [Row(_word_beside(text, notation), notation.colours(runs[0]))]
    if not heading:
        raise WordleError("grids side by side, as in Quordle: give one board at a time")
    words = [phrase for phrase in _PHRASE.findall(text) if notation.is_word(phrase)]
    guesses = map(notation.word, words) if len(words) == len(runs) else [""] * len(runs)
    return [Row(guess, notation.colours(run)) for guess, run in zip(guesses, runs, strict=True)]


def _word_beside(text: str, notation: Notation) -> str:
    """The guess on a line of squares: a word in capitals, or one that stands alone."""
    phrases = _PHRASE.findall(_COUNT.sub("", text))
    capitals = [word for phrase in phrases for word in _capitals(phrase, notation)]
    alone = [phrase for phrase in phrases if notation.is_word(phrase)]
    found = [word for word in alone if word.isupper()] or alone or capitals
    if alone and capitals and not set(alone) & set(capitals):
        found = alone + capitals
    if len(found) > 1:
        touching = f"(?<![(\\w]){{0}}[\\s|]*[{SQUARES}]|[{SQUARES}][\\s|>!]*{{0}}\\b"
        beside = [word for word in found[:9] if re.search(touching.format(word), text)]
        if len(beside) != 1:
            raise WordleError(f"either {quoted(found[0])} or {quoted(found[1])} may be the guess")
        found = beside
    return notation.word(found[0]) if found else ""


def _capitals(phrase: str, notation: Notation) -> list[str]:
    """The word in capitals that opens a remark, as in `GOOSE was a gamble`."""
    first = phrase.split()[0]
    opens = first == phrase or not phrase.isupper()
    return [first] if opens and first.isupper() and notation.is_word(first) else []


def _add_words(share: Share, others: list[Line], notation: Notation) -> None:
    """Give rows without words those from the other lines, if exactly enough can be told apart."""
    rows = [row for line in share.rows.values() for row in line]
    missing = sum(not row.guess for row in rows)
    if not missing:
        return
    found = [(number, word) for number, text in others for word in line_words(text, notation)]
    styles = (str.isupper, str.islower, str.isalpha)
    for choice in ([pair for pair in found if style(pair[1])] for style in styles):
        if len(choice) in (missing, len(rows)):
            words = (notation.word(word) for _, word in choice)
            for line in share.rows.values():
                line[:] = (
                    row if row.guess and len(choice) == missing else Row(next(words), row.colours)
                    for row in line
                )
            share.used.update(number for number, _ in choice)
            return


def line_words(text: str, notation: Notation) -> list[str]:
    """The guesses on a line of their own: all its words, or the one before a remark."""
    if has_squares(text) or notation.resembles_row(text, strictly=True):
        return []
    label = re.match(r"(?i)[^:]{0,40}\b(guess(es)?|words?|row|turn)\b[^:]{0,9}:", text)
    text = text[label.end() :] if label else text
    phrases = _PHRASE.findall(_COUNT.sub("", text))
    words = " ".join(phrases).split()
    spoken = words[1:] and words[0].istitle() and f"{words[0]}:" in text  # `Alice: nice one`
    if not words or spoken:
        return []
    sentence = len(phrases) < len(words) and words[0].istitle() and words[1].islower()
    if not sentence and all(map(notation.is_word, words)):
        remarked = words[0].isupper() and not words[-1].isupper()
        return words[:1] if remarked else words
    return phrases[:1] if notation.is_word(phrases[0]) else _capitals(phrases[0], notation)
