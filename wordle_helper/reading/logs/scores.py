"""What one cell of a score sheet may hold."""

import re

from ...rules.game import USUAL_GUESSES
from ..clues.headings import NUMBER
from ..marks import SQUARES
from ..record import Result
from .quotes import may_hold_a_share

_SCORE = r"(?i)(?:(?P<turns>[1-6])(?:[.,]0)?|7|x|f|fail(?:ed)?|lost|dnf)(?: ?/ ?6)?\*?"
_BLANKS = ("", "-", "–", "—", "n/a", "na")
_YES = r"(?i)y(es)?|true|1|w(in|on)?|solved|success|[✓✔✅]"
_NO = r"(?i)no?|false|0|l(oss|ost|ose)?|fail(ed)?|unsolved|[✗✘❌]"
_EARLY, _SIXTH = r"(?:0?[1-6]|jan|feb|mar|apr|may|jun)[a-z]*", r"(?:0?6|jun[a-z]*)"
_SCORE_AS_A_DATE = (
    rf"(?i)(?:\d{{4}}[-/])?(?:{_EARLY}[-/. ]+{_SIXTH}|{_SIXTH}[-/. ]+{_EARLY})(?:[-/., ]+\d\d.*)?"
)
_NO_VALUE = r"#[A-Z/0]+[!?]?|Err:\d+|=.*"


def is_blank(cell: str) -> bool:
    return cell.lower() in _BLANKS


def score_in(cell: str) -> Result | None:
    score = re.fullmatch(_SCORE, cell)
    return score and Result(int(score["turns"] or USUAL_GUESSES), bool(score["turns"]))


def is_share(cell: str) -> bool:
    """Whether it has a share's heading, or a grid that is more than one guess's colours."""
    return (
        may_hold_a_share(cell) or len(re.findall(f"[{SQUARES}]{{5}}", cell)) > 1 or cell == "🟩" * 5
    )


def yes_or_no(cell: str) -> bool | None:
    return True if re.fullmatch(_YES, cell) else False if re.fullmatch(_NO, cell) else None


def puzzle_in(cell: str) -> int | None:
    number = re.fullmatch(rf"(?i)(?:wordle )?#?({NUMBER})(?:\.0)?", cell)
    return number and int(re.sub(r"\D", "", number[1])[:9])


def why_spoiled(cell: str) -> str:
    """How a spreadsheet may have spoiled what was a score; or nothing."""
    if re.fullmatch(_SCORE_AS_A_DATE, cell) and not score_in(cell):
        return "a spreadsheet may have taken 4/6 for a date"
    return "it is an error, or a formula with no value" if re.fullmatch(_NO_VALUE, cell) else ""
