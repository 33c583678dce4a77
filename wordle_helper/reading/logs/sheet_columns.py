"""A score sheet's columns, the roles that they can have, and the error for a role in doubt."""

import re
import shlex
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from functools import cached_property
from itertools import accumulate

from ...errors import WordleError, option_named
from ...wording import either, quoted, some_of
from ..columns import CellTest, cell, in_words, is_blank
from ..tables import Cells

_NAMED = 12  # A message names at most so many columns.


class Role(Enum):
    DAY = "day"
    PLAYER = "player"
    SCORE = "score"
    WORDS = "words"
    ANSWER = "answer"
    WON = "won"
    SHARE = "share"


# The headers that the user gave for each role. An empty list means that no column has the role.
# A role that is not a key is worked out from the sheet.
GivenColumns = Mapping[Role, Sequence[str]]
NONE_GIVEN: GivenColumns = {}
WHAT_IT_HOLDS = {
    Role.DAY: "the date or the puzzle's number",
    Role.PLAYER: "the player",
    Role.SCORE: "the number of guesses",
    Role.WORDS: "the words that were played",
    Role.ANSWER: "the answer",
    Role.WON: "whether the game was won",
    Role.SHARE: "the share",
}


class SheetColumn:
    """One column. Its values are tested once each, however many rows have them."""

    def __init__(self, place: int, header: str, cells: Cells) -> None:
        self.place, self.header, self.cells = place, header, cells

    @cached_property
    def name(self) -> str:
        """The header in lower case, with spaces between its words."""
        return in_words(self.header)

    @property
    def label(self) -> str:
        """What a message calls it, and what names it in an option."""
        return self.header or str(self.place + 1)

    @cached_property
    def values(self) -> Counter[str]:
        return Counter({text: n for text, n in Counter(self.cells).items() if not is_blank(text)})

    def count(self, test: CellTest) -> int:
        return sum(rows for text, rows in self.values.items() if test(text))

    def holds(self, test: CellTest) -> bool:
        """Whether most of its filled cells pass the test."""
        passing, half = 0, self.values.total() / 2
        for tested, (text, rows) in zip(
            accumulate(self.values.values()), self.values.items(), strict=True
        ):
            passing += rows if test(text) else 0
            if passing > half or tested - passing >= half:
                break
        return passing > half

    def is_named(self, pattern: str) -> bool:
        return bool(re.fullmatch(pattern, self.name))

    def only(self, indexes: Sequence[int]) -> "SheetColumn":
        """The column with just the rows that have these indexes."""
        if len(indexes) == len(self.cells):
            return self
        return SheetColumn(self.place, self.header, [self.cells[index] for index in indexes])


def sheet_columns(headers: Cells, rows: Sequence[Cells]) -> list[SheetColumn]:
    return [
        SheetColumn(i, header, [cell(row, i) for row in rows]) for i, header in enumerate(headers)
    ]


def are_few(failing: int, rows: int) -> bool:
    """Whether so many failing rows are only slips: a tenth of the rows, or one of three or more."""
    return failing <= max(rows // 10, rows >= 3)


def singled_out(columns: Sequence[SheetColumn], *names: str) -> SheetColumn | None:
    """The only column; or the one that these patterns for a name single out, in their order."""
    for pattern in names:
        columns = [column for column in columns if column.is_named(pattern)] or columns
    return columns[0] if len(columns) == 1 else None


class UnclearSheetError(WordleError):
    """The sheet has no reading or several. Giving the `role` to a column would tell which."""

    def __init__(
        self, role: Role, why: str, likely: Iterable[SheetColumn], columns: Sequence[SheetColumn]
    ) -> None:
        self.role, self.why, self.columns = role, why, columns
        headers = [shlex.quote(column.label) for column in likely][:3] or ["HEADER"]
        options = either(f"{option_named('column')} {role.value}={header}" for header in headers)
        several = ", once for each player that has a column" if role is Role.SCORE else ""
        none = f", or {option_named('column')} {role.value}= if no column holds it"
        none = "" if role in (Role.DAY, Role.SCORE) else none
        names = some_of([quoted(column.label) for column in columns], _NAMED)
        super().__init__(
            f"{why}. Say which column holds {WHAT_IT_HOLDS[role]}, as in {options}{several}{none}. "
            f"Its columns are {names}"
        )
