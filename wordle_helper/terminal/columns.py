"""Ask the player which column of a score sheet has a given role, such as the day or the score."""

import shlex
from itertools import islice

from ..errors import WordleError
from ..reading.logs.sheet_columns import WHAT_IT_HOLDS, Role, SheetColumn, UnclearSheetError
from ..reading.marks import fields
from ..wording import counted, quoted
from .console import Console, Question

_COLUMNS_SHOWN, _VALUES_SHOWN, _LONGEST = 30, 4, 16


def ask_for_columns(console: Console, doubt: UnclearSheetError) -> list[str]:
    """Show each column with a few of its values, and return the names of the columns picked."""
    role, columns = doubt.role, doubt.columns
    console.say(f"In {doubt.place}, {doubt.why}.")
    for column in columns[:_COLUMNS_SHOWN]:
        values = ", ".join(
            text[:_LONGEST] for text in islice(filter(None, column.cells), _VALUES_SHOWN)
        )
        line = f"{column.place + 1}. {column.header or '(no header)'}: {values}"
        console.screen.show(console.screen.wrap(line, "   "))
    if hidden := columns[_COLUMNS_SHOWN:]:
        console.say(f"It has {counted(len(hidden), 'more column')}.")
    is_needed = role in (Role.DAY, Role.SCORE)
    by_name = {column.header.casefold(): column for column in columns if column.header}
    by_name |= {str(column.place + 1): column for column in columns}

    def parse(text: str) -> list[SheetColumn]:
        if text == "0" and not is_needed:
            return []
        parts = [text] if text.casefold() in by_name else fields(text)
        if unknown := [part for part in parts or [text] if part.casefold() not in by_name]:
            raise WordleError(f"{quoted(unknown[0])} is no column: type its number")
        if parts[1:] and role is not Role.SCORE:
            raise WordleError("type one column's number")
        return list(dict.fromkeys(by_name[part.casefold()] for part in parts))

    how = "type the column's number"
    how += ", or several if each player has a column" if role is Role.SCORE else ""
    how += "" if is_needed else ", or 0 for none"
    picked = console.ask(Question(f"Which column holds {WHAT_IT_HOLDS[role]}? ({how})", parse))
    headers = [column.header for column in columns]
    names = [c.label if headers.count(c.header) == 1 else str(c.place + 1) for c in picked]
    options = (
        f"--column {role.value}={shlex.quote(name) if name else ''}" for name in names or [""]
    )
    console.say(f"Next time, add {' '.join(options)}")
    return names
