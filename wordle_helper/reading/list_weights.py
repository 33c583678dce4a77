"""Weights, as lists write them and as the dictionary wants them."""

import math
import re

from ..errors import WordleError
from ..wording import quoted

# The least weight, against 1 for the heaviest word, so that zero never removes a word.
LEAST_WEIGHT = 1e-9

_NUMBER = r"[-+]?(?:\d[\d,.\s']*|\.\d+)(?:[eE][-+]?\d+)?%?"
_THOUSANDS = r"[1-9]\d{0,2}(?:[,\s']\d{3})+(?:\.\d+)?"


def is_number(text: str) -> bool:
    return re.fullmatch(_NUMBER, text) is not None


def has_decimal_comma(numbers: list[str], delimiter: str) -> bool:
    """Whether a column writes `1.234,5` rather than `1,234.5`. It raises if either could be."""
    for decimal, grouping in ((".", ","), (",", ".")):
        could_group = re.compile(rf"[1-9]\d{{0,2}}(?:\{decimal}\d{{3}})+%?")
        for number in filter(is_number, numbers):
            last = number.rfind(decimal) > number.rfind(grouping)
            if (last and not could_group.fullmatch(number)) or number.count(grouping) > 1:
                return decimal == ","
    doubtful = [
        n for n in numbers if is_number(n) and ("." in n or ("," in n and delimiter == ";"))
    ]
    if doubtful and any(map(str.isdigit, numbers)):
        raise WordleError(
            f"the weight {quoted(doubtful[0])} may be thousands or a decimal: "
            "write the column without thousands separators, or with two decimals"
        )
    return False


def read_weight(text: str) -> float:
    """A count, share or percentage. A comma before three digits marks thousands; empty is 0."""
    try:
        weight = float(text or 0)
    except ValueError:
        digits = text.removesuffix("%").strip()
        if re.fullmatch(_THOUSANDS, digits):
            digits = re.sub(r"[,\s']", "", digits)
        try:
            weight = float(digits) / (100 if text.endswith("%") else 1)
        except ValueError:
            weight = math.nan
    if not 0 <= weight < 1e300:
        raise WordleError(f"the weight {quoted(text)} is not a number from 0 up")
    return weight


def scaled(weights: dict[str, float]) -> dict[str, float]:
    """The weights in proportion, the heaviest as 1, and a zero as a tenth of the lightest."""
    positive = [weight for weight in weights.values() if weight] or [1.0]
    heaviest = max(positive)
    zero = min(positive) / heaviest / 10 if any(weights.values()) else 1.0
    return {word: max(weight / heaviest or zero, LEAST_WEIGHT) for word, weight in weights.items()}
