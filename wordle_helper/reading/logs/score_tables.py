"""The header and the rows of a score sheet, before any column has a role."""

import re
from collections import Counter
from typing import NamedTuple

from ...errors import option_named
from ..clues.lines import names_clues
from ..columns import is_a_number, is_blank, puzzle_in
from ..dates import is_date, is_date_or_serial
from ..json_tables import json_table
from ..tables import Cells, NumberedCells, find_table
from ..text import Source
from .day_columns import LARGEST_COUNT
from .score_columns import SCORE_NAME, tells_of_a_score
from .scores import holds_a_share, holds_words, score_in
from .sheet_columns import GivenColumns, SheetColumn, sheet_columns

_COMMENT_STARTS = ("# ", "//", "```")  # A row may start with #1400, or with #REF!.
_RECORDS = r'\s*(?:\[\s*)?\{\s*"'
_ROWS_TO_JUDGE_BY = 20


class ScoreTable(NamedTuple):
    headers: Cells
    rows: list[NumberedCells]


def find_score_table(source: Source, given: GivenColumns) -> ScoreTable | None:
    """The sheet, if the text has a table with days and scores or with the given headers."""
    wanted = {header.casefold() for headers in given.values() for header in headers}

    def is_header(names: Cells, below: list[Cells]) -> bool:
        if wanted and wanted <= {name.casefold() for name in names}:
            return True
        if _has_days_across(names, below):
            raise source.error(
                "its days run across the top, but a sheet needs a row for each day. A spreadsheet "
                "can turn it round: copy it, and paste it with 'transpose'"
            )
        if not (below and _heads_games(names, below)):
            return False
        # A line with no digits below it may be the real header, under titles for groups of columns.
        return bool(re.search(r"\d", "".join(below[0]))) or not is_header(below[0], below[1:])

    if re.match(_RECORDS, source.head):
        if '"messages"' in source.head:  # A chat, which may be too large to read twice.
            return None
        records = json_table(source, source.text, of_games=True)
        rows = list(records.rows())
        is_a_sheet = is_header(records.names, [row for _, row in rows[:_ROWS_TO_JUDGE_BY]])
        return ScoreTable(records.names, rows) if is_a_sheet else None
    table = find_table(source, is_header, comments=_COMMENT_STARTS)
    return table and _under_one_header(table.names, list(table.rows()), source)


def _has_days_across(names: Cells, below: list[Cells]) -> bool:
    """Whether most of the names are days over scores, and each row starts with a player."""

    def is_a_day(text: str) -> bool:
        return is_date(text) or (is_a_number(text) and (puzzle_in(text) or 0) > LARGEST_COUNT)

    if 2 * sum(map(is_a_day, names)) <= len(names) or not below:
        return False
    first, *others = sheet_columns(names, below)
    has_players = bool(first.values) and not any(map(str.isdigit, "".join(first.cells)))
    return has_players and sum(is_a_day(c.header) and c.holds(score_in) for c in others) > 1


def _heads_games(names: Cells, below: list[Cells]) -> bool:
    """Whether one column below the names could give days, and another how the games went."""
    if any(is_date_or_serial(name) or holds_a_share(name) for name in names):
        return False  # This is a row of the sheet, and not its header.
    if 2 * sum(len(row) > 1 for row in below) <= len(below):
        return False
    columns = sheet_columns(names, below)

    def tells_of_games(text: str) -> object:
        return tells_of_a_score(text) or holds_words(text)

    games = {c.place for c in columns if c.holds(tells_of_games) or _has_named_scores(c)}
    days = {c.place for c in columns if c.count(lambda t: is_date_or_serial(t) or is_a_number(t))}
    has_shares = any(column.holds(holds_a_share) for column in columns)
    if not (has_shares or (games and days and len(games | days) > 1)):
        return False
    return not names_clues([name for place, name in enumerate(names) if place not in games], below)


def _has_named_scores(column: SheetColumn) -> bool:
    return column.is_named(SCORE_NAME) and bool(column.count(score_in))


def _under_one_header(headers: Cells, rows: list[NumberedCells], source: Source) -> ScoreTable:
    """The rows, with each cell below a later header moved to the column that has its name."""
    places = {key: place for place, key in enumerate(_keys(headers))}
    first, known = list(places), {name for name, _ in places if name}
    headers, order, kept = list(headers), None, []
    for line, row in rows:
        if _is_another_header(row, known):
            keys = _keys(row)
            _check_only_players_change(first, keys, source, line)
            for key, header in zip(keys, row, strict=True):
                if key not in places:
                    places[key] = len(headers)
                    headers.append(header)
            order = None if keys == first else [places[key] for key in keys]
        elif order is None:
            kept.append((line, row))
        else:
            moved = [""] * len(headers)
            for place, text in zip(order, row, strict=False):
                moved[place] = text
            kept.append((line, moved))
    return ScoreTable(headers, kept)


def _keys(headers: Cells) -> list[tuple[str, int]]:
    """Each header without its case, and how many like it stand before it."""
    seen, keys = Counter[str](), []
    for name in (header.strip("*").casefold() for header in headers):
        keys.append((name, seen[name]))
        seen[name] += 1
    return keys


def _is_another_header(row: Cells, known: set[str]) -> bool:
    """Whether the row has no value of a game, and has either known headers or as many names."""
    if any(text[:1].isdigit() or score_in(text) for text in row):
        return False
    names = [text.strip("*").casefold() for text in row if not is_blank(text)]
    if len(names) < 2 or any(
        is_date_or_serial(n) or is_a_number(n) or holds_a_share(n) for n in names
    ):
        return False
    return not known.isdisjoint(names) or len(names) >= len(known)


def _check_only_players_change(
    first: list[tuple[str, int]], later: list[tuple[str, int]], source: Source, line: int
) -> None:
    """Raise if a later header seems to rename a column, since its cells would then be split."""
    gone, new = (
        {name for name, _ in set(a) - set(b) if name} for a, b in ((first, later), (later, first))
    )
    is_renamed = first[0][0] in gone or any(re.fullmatch(SCORE_NAME, name) for name in gone | new)
    if gone and new and is_renamed:
        raise source.error(
            "this is a second header, and it has other names than the first. Give both the same "
            "names, or save each part as a file and name its columns with "
            f"{option_named('column')}",
            line,
        )
