"""Weights, as lists write them and as the dictionary wants them.

>>> read_weight("1.200,5", ","), read_weight("40%", "."), read_weight("many", ".")
(1200.5, 0.4, None)
"""

import re

from ...wording import quoted
from ..text import Source

# The least weight, against 1 for the heaviest word, so that zero never removes a word.
LEAST_WEIGHT = 1e-9

_NUMBER = re.compile(r"[-+]?(?:\d[\d,.\s']*|\.\d+)(?:[eE][-+]?\d+)?%?")
_UNKNOWN = ("", "-1", "-1.0", "-1,0")  # What lists put for a count that they lack.
DECIMAL_MARKS = ".,"


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


def read_weight(text: str, decimal_mark: str) -> float | None:
    """A count, share or percentage; or None if it is not one, with that decimal mark."""
    if text in _UNKNOWN:
        return 0
    if text.isdecimal() and len(text) < 300:
        return float(text)
    digits, grouping = text.removesuffix("%").strip(), DECIMAL_MARKS.replace(decimal_mark, "")
    if re.fullmatch(rf"[1-9]\d{{0,2}}(?:[{grouping}\s']\d{{3}})+(?:[{decimal_mark}]\d+)?", digits):
        digits = re.sub(rf"[{grouping}\s']", "", digits)
    try:
        weight = float(digits.replace(grouping, "?").replace(decimal_mark, "."))
    except ValueError:
        return None
    return weight / (100 if text.endswith("%") else 1) if 0 <= weight < 1e300 else None


class Tally:
    """Each word's total weight. Only the whole column can show whether `1.200` is over a thousand,
    so totals are kept for both decimal marks, until a number rules one out."""

    def __init__(self, source: Source, marks: str = DECIMAL_MARKS) -> None:
        self.source = source
        self.totals: dict[str, dict[str, float]] = {mark: {} for mark in marks}
        self.doubtful = ""  # A number that may be thousands or a decimal.
        # The totals of the whole numbers, which are the same with either decimal mark.
        self.whole: dict[str, float] = {}

    def __bool__(self) -> bool:
        return bool(self.whole or any(self.totals.values()))

    def add(self, word: str, text: str, line: int) -> None:
        if text.isdecimal() and len(text) < 300:
            self.whole[word] = self.whole.get(word, 0) + float(text)
            return
        readings = {mark: read_weight(text, mark) for mark in self.totals}
        if all(weight is None for weight in readings.values()):
            cause = "is not a number from 0 up"
            if any(read_weight(text, mark) is not None for mark in DECIMAL_MARKS):
                cause = "has another decimal mark than those above"
            raise self.source.error(f"the weight {quoted(text)} {cause}", line)
        for mark, weight in readings.items():
            if weight is None:
                del self.totals[mark]
            else:
                self.totals[mark][word] = self.totals[mark].get(word, 0) + weight
        # Where semicolons split the cells, a comma is as likely to be the decimal mark.
        if len(set(readings.values())) > 1 and ("." in text or b";" in self.source.data[:999]):
            self.doubtful = self.doubtful or text

    def result(self) -> dict[str, float]:
        if len(self.totals) > 1 and self.doubtful and self.whole:
            raise self.source.error(
                f"the weight {quoted(self.doubtful)} may be thousands or a decimal: "
                "write the column without thousands separators, or with two decimals"
            )
        others = next(iter(self.totals.values()))
        return self.whole | {word: n + self.whole.get(word, 0) for word, n in others.items()}


def scaled(weights: dict[str, float]) -> dict[str, float]:
    """The weights in proportion, the heaviest as 1, and a zero as a tenth of the lightest."""
    positive = [weight for weight in weights.values() if weight] or [1.0]
    heaviest = max(positive)
    zero = min(positive) / heaviest / 10 if any(weights.values()) else 1.0
    return {word: max(weight / heaviest or zero, LEAST_WEIGHT) for word, weight in weights.items()}
