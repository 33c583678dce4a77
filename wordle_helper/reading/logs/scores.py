"""What one cell of a score sheet may hold."""

import re
from functools import lru_cache

from ...rules.game import USUAL_GUESSES
from ..marks import SQUARES
from ..record import StatedResult
from .quotes import has_a_heading

_SCORE = r"(?i)(?:(?P<turns>[1-6])(?:[.,]0)?|7|x|f|fail(?:ed)?|lost|dnf)(?: ?/ ?6)?\*?"
_UNFINISHED = r"(?i)not[ _]?played|unplayed|skipped|in[ _]?progress|unfinished"
_OUTCOME = rf"{_UNFINISHED}|played|win|won|solved|loss|lose|unsolved"
_YES = r"(?i)y(es)?|true|1|w(in|on)?|solved|success|[✓✔✅]"
_NO = r"(?i)no?|false|0|l(oss|ost|ose)?|fail(ed)?|unsolved|[✗✘❌]"
_EARLY, _SIXTH = r"(?:0?[1-6]|jan|feb|mar|apr|may|jun)[a-z]*", r"(?:0?6|jun[a-z]*)"
_SCORE_AS_A_DATE = (
    rf"(?i)(?:\d{{4}}[-/])?(?:{_EARLY}[-/. ]+{_SIXTH}|{_SIXTH}[-/. ]+{_EARLY})(?:[-/., ]+\d\d.*)?"
)
_NO_VALUE = r"#[A-Z/0]+[!?]?|Err:\d+|=.*"


def is_unfinished(cell: str) -> bool:
    return bool(re.fullmatch(_UNFINISHED, cell))


def is_an_outcome(cell: str) -> bool:
    """Whether it says how a game went, in a word that is no score and no mere yes or no."""
    return bool(re.fullmatch(_OUTCOME, cell))


def words_in_cell(cell: str) -> list[str]:
    """The words of a cell such as `slate;drill;grill`. Two names, as `Alice Smith`, are none."""
    words = re.findall(r"[^\s;,|/>\[\]'\"-]+", cell)
    are_guesses = all(re.fullmatch("[a-z]{5}|[A-Z]{5}", word) for word in words)
    if any(re.fullmatch("(?i)[gybx]{5}", word) for word in words):
        return []  # These are rows of colours.
    is_one_word = len(words) == 1 and re.fullmatch("[A-Za-z]{5}", cell)
    return [word.lower() for word in words] if are_guesses or is_one_word else []


def holds_words(cell: str) -> bool:
    return len(words_in_cell(cell)) > 1


@lru_cache(1 << 12)
def score_in(cell: str) -> StatedResult | None:
    score = re.fullmatch(_SCORE, cell)
    return score and StatedResult(int(score["turns"] or USUAL_GUESSES), bool(score["turns"]))


def holds_a_share(cell: str) -> bool:
    """Whether it has a share's heading, or a grid that is more than one guess's colours."""
    is_a_grid = len(re.findall(f"[{SQUARES}]{{5}}", cell)) > 1 or cell == "🟩" * 5
    return is_a_grid or has_a_heading(cell)


def yes_or_no(cell: str) -> bool | None:
    return True if re.fullmatch(_YES, cell) else False if re.fullmatch(_NO, cell) else None


def why_spoiled(cell: str) -> str:
    """How a spreadsheet may have spoiled what was a score; or nothing."""
    if re.fullmatch(_SCORE_AS_A_DATE, cell) and not score_in(cell):
        return "a spreadsheet may have taken 4/6 for a date"
    return "it is an error, or a formula with no value" if re.fullmatch(_NO_VALUE, cell) else ""
