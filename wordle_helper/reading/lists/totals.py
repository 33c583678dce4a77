r"""The rows with which a spreadsheet closes a list, such as Total and Average.

TOTAL and COUNT are words too. So only a Total whose figure is missing, or is the sum of all the
others, shows that they are not meant as words.

>>> summary_rows(Source.of("word,count\ncrane,4\nmoist,1\nTotal,5\nCount,2"), 5).lines
[4, 5]
"""

import math
from typing import NamedTuple

from ...wording import quoted
from ..text import Source
from .formats import read_listing
from .weights import MARKS, read_weight

_TOTALS = ("total", "totals", "sum", "summe")
_OTHER_SUMMARIES = ("mean", "average", "median", "count", "min", "max")
_CLOSING_ROWS = 7


class Summaries(NamedTuple):
    lines: list[int]
    notices: list[str]


def summary_rows(source: Source, length: int) -> Summaries:
    ending = source.data[-1000:].replace(b"\0", b"").lower()
    if not any(name.encode() in ending for name in _TOTALS):
        return Summaries([], [])
    sums = dict.fromkeys(MARKS, 0.0)  # By each decimal mark.
    closing: list[tuple[int, str, str]] = []
    for part in read_listing(source, length).parts:
        figures = part.weights or part.dates
        for mark in MARKS:
            sums[mark] += sum(read_weight(text, mark) or 0 for text in part.weights)
        closing = [*closing, *zip(part.lines, part.words, figures, strict=False)][-_CLOSING_ROWS:]
    rows = []
    while closing and closing[-1][1].lower() in _TOTALS + _OTHER_SUMMARIES:
        rows.append(closing.pop())
    totals = [(line, label, figure) for line, label, figure in rows if label.lower() in _TOTALS]
    for mark in MARKS:
        weights = {line: read_weight(figure, mark) or 0 for line, _, figure in rows}
        others = sums[mark] - sum(weights.values())
        for line, label, figure in totals:
            is_sum = others > 0 and math.isclose(weights[line], others, rel_tol=1e-3)
            if is_sum or (label.istitle() and not figure):
                lines = sorted(weights)
                skipped = [f"{source.place(n)}: skipped this row of totals" for n in lines]
                return Summaries(lines, skipped)
    kept = [
        f"{source.place(line)}: took {quoted(label)} for a word, since its figure is not the sum"
        for line, label, _ in totals
        if label.istitle() and len(label) == length
    ]
    return Summaries([], kept)
