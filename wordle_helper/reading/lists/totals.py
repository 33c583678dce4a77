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
from .formats import read_contents
from .weights import DECIMAL_MARKS, read_weight

_TOTALS = ("total", "totals", "sum", "summe")
_OTHER_SUMMARIES = ("mean", "average", "median", "count", "min", "max")
_CLOSING_ROWS = 7


class Summaries(NamedTuple):
    lines: list[int]
    notices: list[str]


class _Closing(NamedTuple):
    """One of a list's last rows, which has a label such as Total where its word would be."""

    line: int
    label: str
    figure: str

    @property
    def is_total(self) -> bool:
        return self.label.lower() in _TOTALS


def summary_rows(source: Source, length: int) -> Summaries:
    """The lines to skip, because they sum the list up; and notices."""
    ending = source.data[-1000:].replace(b"\0", b"").lower()
    if not any(name.encode() in ending for name in _TOTALS):
        return Summaries([], [])
    rows, sums = _closing_rows(source, length)
    if any(_has_a_true_total(rows, sums[mark], mark) for mark in DECIMAL_MARKS):
        lines = sorted(row.line for row in rows)
        return Summaries(lines, [f"{source.place(n)}: skipped this row of totals" for n in lines])
    kept = [
        f"{source.place(row.line)}: took {quoted(row.label)} for a word, "
        "since its figure is not the sum"
        for row in rows
        if row.is_total and row.label.istitle() and len(row.label) == length
    ]
    return Summaries([], kept)


def _closing_rows(source: Source, length: int) -> tuple[list[_Closing], dict[str, float]]:
    """The closing rows, and the sum of all the list's figures by each decimal mark."""
    sums = dict.fromkeys(DECIMAL_MARKS, 0.0)
    last: list[tuple[int, str, str]] = []
    for part in read_contents(source, length).parts:
        figures = part.weights or part.dates
        for mark in DECIMAL_MARKS:
            sums[mark] += sum(read_weight(text, mark) or 0 for text in part.weights)
        last = [*last, *zip(part.lines, part.words, figures, strict=False)][-_CLOSING_ROWS:]
    rows = []
    while last and last[-1][1].lower() in _TOTALS + _OTHER_SUMMARIES:
        rows.append(_Closing(*last.pop()))
    return rows, sums


def _has_a_true_total(rows: list[_Closing], whole: float, mark: str) -> bool:
    weights = {row: read_weight(row.figure, mark) or 0 for row in rows}
    others = whole - sum(weights.values())
    return any(
        (others > 0 and math.isclose(weights[row], others, rel_tol=1e-3))
        or (row.label.istitle() and not row.figure)
        for row in rows
        if row.is_total
    )
