"""A table's columns. A column is what most of its cells show. Its name only chooses among equals.

>>> rows = [["2021-06-19", "1312", "cigar"], ["2021-06-20", "655", "rebut"]]
>>> date_column(columns_of(["Fecha", "puzzleId", "Word"], rows)).place
0
>>> find(columns_of(["Fecha", "puzzleId", "Word"], rows), str.isdigit, ".*id").name
'puzzle id'
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..rules.days import Day
from .clues.headings import NUMBER
from .dates import is_date, is_date_or_serial
from .tables import Cells

CellTest = Callable[[str], object]
KnownAnswers = Mapping[Day, str]
NONE_KNOWN: KnownAnswers = {}

# These patterns are for a name in lower case, with spaces between its words.
DATE_NAME = r".*\bdate\b.*|(\w+ )?day|datum|time ?(stamp)?|(last )?used( ?on| ?at)?"
_NUMBER_NAME = r"(?:number|num|no|nr|#)"
PUZZLE_NAME = rf"(?:wordle|puzzle) ?(?:{_NUMBER_NAME}|day|game)?|days since launch"
COUNTER_NAME = rf"(?:game|day) ?{_NUMBER_NAME}?|{_NUMBER_NAME}"  # It may only count the rows.
ID_NAME = r"(?:.* |wordle|puzzle|game)?id"
_BLANKS = ("", "-", "–", "—", "n/a", "na")


class Column(NamedTuple):
    place: int  # Counted from 0.
    name: str  # In lower case, with spaces between its words.
    cells: Cells  # One for each row.

    @property
    def filled(self) -> Cells:
        return [cell for cell in self.cells if not is_blank(cell)]

    def holds(self, test: CellTest) -> bool:
        filled = self.filled
        return sum(bool(test(cell)) for cell in filled) * 2 > len(filled)

    def is_named(self, pattern: str) -> bool:
        return bool(re.fullmatch(pattern, self.name))


def columns_of(names: Cells, rows: Sequence[Cells]) -> list[Column]:
    return [
        Column(index, in_words(name), [cell(row, index) for row in rows])
        for index, name in enumerate(names)
    ]


def in_words(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+|#", re.sub("(?<=[a-z])(?=[A-Z])", " ", name))).lower()


def cell(row: Cells, index: int | None) -> str:
    return row[index] if index is not None and index < len(row) else ""


def is_blank(text: str) -> bool:
    return text.lower() in _BLANKS


def find(columns: Iterable[Column], test: CellTest, name: str = ".*") -> Column | None:
    """The first column of that name in which most cells pass the test."""
    return next((c for c in columns if c.is_named(name) and c.holds(test)), None)


def date_column(columns: Sequence[Column]) -> Column | None:
    """A spreadsheet's count of days looks like any number, so only its name shows it as dates."""
    named = find(columns, is_date_or_serial, DATE_NAME)
    return named or find(columns, is_date)


def puzzle_in(text: str) -> int | None:
    number = re.fullmatch(rf"(?i)(?:wordle )?#?({NUMBER})(?:\.0)?", text)
    return number and int(re.sub(r"\D", "", number[1])[:9])


def is_a_number(text: str) -> bool:
    return puzzle_in(text) is not None


def agrees_with_answers(column: Column, answers: Cells, known: KnownAnswers) -> bool:
    """Whether most of the rows that can be checked have the answer of the puzzle that it names."""
    rows = zip(map(puzzle_in, column.cells), answers, strict=True)
    checks = [known[n] == word.lower() for n, word in rows if n is not None and n in known and word]
    return sum(checks) * 2 > len(checks)


def runs_in_order(column: Column) -> bool:
    """Whether its numbers mostly follow each other, as puzzles' do and a database's ids do not."""
    numbers = list(dict.fromkeys(n for n in map(puzzle_in, column.cells) if n is not None))
    steps = [abs(later - earlier) for earlier, later in pairwise(numbers)]
    return steps.count(1) * 2 > len(steps)
