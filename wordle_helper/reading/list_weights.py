"""Weights, as lists write them and as the dictionary wants them."""

import math
import re

from ..errors import WordleError, quoted

# The least weight, against 1 for the heaviest word, so that zero never removes a word.
LEAST_WEIGHT = 1e-9

_NUMBER = r"[-+]?(?:\d[\d,.\s']*|\.\d+)(?:[eE][-+]?\d+)?%?"
_THOUSANDS = r"[1-9]\d{0,2}(?:[,\s']\d{3})+(?:\.\d+)?"


def is_number(text: str) -> bool:
    return re.fullmatch(_NUMBER, text) is not None


def read_weight(text: str) -> float:
    """A count, share or percentage. A comma before three digits marks thousands; empty is 0."""
    try:
        weight = float(text or 0)
    except ValueError:
        digits = text.removesuffix("%").strip()
        if re.fullmatch(_THOUSANDS, digits):
            digits = re.sub(r"[,\s']", "", digits)
        try:
            weight = float(digits.replace(",", ".")) / (100 if text.endswith("%") else 1)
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
