"""A share's heading: a game's name, its puzzle's number and a score.

>>> heading = read_heading("Wordle 1’250 4/6*")
>>> heading.day, heading.result, heading.hard
(1250, StatedResult(turns=4, won=True), True)
>>> read_heading("Not Wordle 63 X/6").day is None
True
"""

import re
from typing import NamedTuple

from ...rules.days import LAST_DAY, Day, date_of, today
from ..record import StatedResult

NUMBER = r"(?:\d{1,3}(?:[^\w\n]\d{3})+|\d+)"  # With any thousands mark.
SCORE = r"(?<![\w/])(?P<turns>\d{1,2}|[xX]) ?/ ?(?P<limit>[1-9]\d?)(?![\d/])(?P<stars>(?: ?\\?\*)*)"
_GAME_NAME = r"(?i)dle(?=\b|\d)"  # Wordle, Scoredle, Dordle...
_WORDLE = (
    r"(?i)(?:(?P<above>[^\W\d][\w'’]*)[ -]+)?(?<![^\W_])(?P<name>wordle)(?: archive)?"
    rf"[\s*_#:(\[–—-]{{0,4}}(?:no\.? ?)?(?P<number>{NUMBER})\W*$"
)
_FIRST_YEAR = 2021
_ARCHIVE = r"(?i)\barchive\b"
# Before Wordle, these words make the name of another game. Any other word is a remark.
_CLONES = (
    r"(?i)not|un|le|la|el|il|der|anti|reverse|custom|super|mini|mega|speed|hello|star|wars|math|music"
    r"|bible|taylor|potter|wizarding|pokemon|pokémon|disney|sports?|football|dirty|kids|canadian"
    r"|french|german|spanish|italian|dutch|portuguese|swedish|russian|polish|irish|latin|hebrew"
)


class Heading(NamedTuple):
    """A line that gives a game's score.

    Only the lines around it can show that it is no title with a date, such as `Wordle 3/12`.
    """

    result: StatedResult
    limit: int
    hard: bool
    named: bool  # Whether the score follows a game's name, such as Wordle or Scoredle.
    numbered: bool  # Whether the score follows a puzzle's number.
    day: Day | None  # Only for the real Wordle.
    after: str  # The rest of its line.
    archive: bool


def read_heading(text: str) -> Heading | None:
    if "/" not in text:
        return None
    named = re.search(_GAME_NAME, text)  # A date may stand before the game's name.
    start = named.end() if named else 0
    score = re.compile(SCORE).search(text, start)
    if not score:
        return None
    before, limit, won = text[: score.start()], int(score["limit"]), score["turns"].isdigit()
    result = StatedResult(int(score["turns"]) if won else limit, won)
    numbered = bool(re.search(r"\d", before[start:]))
    if not (named or numbered) or not 0 < result.turns <= limit:
        return None
    # Stars that close a chat's bold or italics do not mean hard mode.
    hard = score["stars"].count("*") > len(re.findall(r"\*(?=\*{0,3}\w)", before))
    after, archive = text[score.end() :], bool(re.search(_ARCHIVE, text))
    return Heading(result, limit, hard, bool(named), numbered, _day(before), after, archive)


def day_in_a_bare_heading(text: str) -> Day | None:
    """The day of a line such as `Wordle 1100`, which has no score.

    A small number or a year is more likely part of a title, unless it has a # or a thousands mark.

    >>> [day_in_a_bare_heading(f"Wordle {text}") for text in ("#12", "1,100", "2", "2022")]
    [12, 1100, None, None]
    """
    found = re.fullmatch(rf"(?i)\**wordle ?(#? ?{NUMBER})\W*", text)
    if not found:
        return None
    day, is_marked = int(re.sub(r"\D", "", found[1])[:9]), not found[1].isdigit()
    may_be_a_title = day < 100 or _FIRST_YEAR <= day <= int(date_of(today())[:4])
    return day if day <= today() + 1 and (is_marked or not may_be_a_title) else None


def _day(before_score: str) -> Day | None:
    found = re.search(_WORDLE, before_score[-80:])
    if not found:
        return None
    above = found["above"]
    is_name = above and (above[0].isupper() or found["name"].islower())
    if is_name and re.fullmatch(_CLONES, above):
        return None
    day = int(re.sub(r"\D", "", found["number"]))
    return day if day <= LAST_DAY else None
