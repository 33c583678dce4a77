r"""A list of past answers, with their days where it gives them.

>>> read_past(Source.of("CIGAR 0 06/19/21\nREBUT 1 06/20/21@\n"), Alphabet(), 5).dated
[(0, 'cigar'), (1, 'rebut')]
>>> by_number(Source.of('{"800": "WRITE", "801": "CAPER"}'), 5).dated
[(800, 'write'), (801, 'caper')]
"""

import re
from typing import NamedTuple

from ...errors import WordleError
from ...rules.alphabet import Alphabet
from ...rules.days import Day
from ...wording import counted
from ..clues.headings import NUMBER
from ..columns import (
    COUNTER_NAME,
    NONE_KNOWN,
    PUZZLE_NAME,
    Column,
    KnownAnswers,
    agrees_with_answers,
    columns_of,
    find,
    runs_in_order,
)
from ..dates import read_days
from ..json_tables import json_table
from ..tables import Cells, Table, is_json
from ..text import Source
from .columns import WORD_NAMES, text_table
from .words import read_words

# On a few days the game's answer was changed. Lists mark the first word `a`, and the day's `b`.
_PUZZLE = rf"(?i)(?:wordle |no\.? ?)?#? ?(?P<number>{NUMBER})(?:\.0+)?(?P<mark>[ab]?)[.):]?"
_REPLACED = r"(?i)(?<![\w/-])\d+a\b"


class PastAnswers(NamedTuple):
    dated: list[tuple[Day, str]]
    undated: list[str]
    notices: tuple[str, ...]
    not_words: int = 0  # The entries that were skipped as not being words.
    replaced: frozenset[tuple[Day, str]] = frozenset()  # Those of `dated` that are marked `a`.


def read_past(source: Source, alphabet: Alphabet, length: int, strict: bool = False) -> PastAnswers:
    """The answers in a list, with their days.

    Dates that cannot be read are an error if `strict`. Else the words count as undated.
    """
    listed = read_words(source, alphabet, length)
    words = [word for word in listed.weights if listed.used is None or word in listed.used]
    wanted = set(words)
    entries = [(word, text, line) for word, text, line in listed.dates if text and word in wanted]
    try:
        days = read_days([(line, text) for _, text, line in entries], source)
    except WordleError as error:
        if strict:
            raise
        return PastAnswers([], words, (*listed.notices, f"{error}; so all its words count as used"))
    dated = [(day, word) for day, (word, _, _) in zip(days, entries, strict=True)]
    with_day = {word for _, word in dated}
    undated = [word for word in words if word not in with_day]
    marked = _lines_marked_a(source) if len(set(days)) < len(days) else ()
    replaced = (pair for pair, (*_, line) in zip(dated, entries, strict=True) if line in marked)
    return PastAnswers(dated, undated, listed.notices, listed.not_words, frozenset(replaced))


def _lines_marked_a(source: Source) -> set[int]:
    table = _table(source)
    rows = table.rows() if table else ()
    return {line for line, row in rows if re.search(_REPLACED, " ".join(row))}


def by_number(source: Source, length: int, known: KnownAnswers = NONE_KNOWN) -> PastAnswers:
    """The answers in a list that gives each its puzzle's number, and no date."""
    table = _table(source)
    dated, undated, replaced, not_words = [], [], set(), 0
    for row in _words_and_numbers(table, known) if table else ():
        words = [cell.lower() for cell in row if re.fullmatch(f"[A-Za-z]{{{length}}}", cell)]
        numbers = [found for cell in row if (found := re.fullmatch(_PUZZLE, cell))]
        if len(words) != 1:
            not_words += 1
        elif len(numbers) != 1:
            undated += words
        else:
            dated.append((int(re.sub(r"\D", "", numbers[0]["number"])[:9]), words[0]))
            replaced |= {dated[-1]} if numbers[0]["mark"].lower() == "a" else set()
    notices = source.notices
    if not_words:
        notices += (f"{source.name}: skipped {counted(not_words, 'row')} with no word",)
    return PastAnswers(dated, undated, notices, not_words, frozenset(replaced))


def _table(source: Source) -> Table | None:
    return json_table(source, source.text) if is_json(source.head) else text_table(source)


def _words_and_numbers(table: Table, known: KnownAnswers) -> list[Cells]:
    """The rows that are not empty. Under a header, just their cells for the word and the puzzle."""
    rows = [row for _, row in table.rows() if any(row)]
    if not table.names:
        return rows
    columns = columns_of(table.names, rows)
    named = table.column(*WORD_NAMES)
    words = find(columns, str.isalpha) if named is None else columns[named]
    if words is None:
        return []
    numbers = _puzzles_column(columns, words, known)
    return [[word, numbers.cells[row] if numbers else ""] for row, word in enumerate(words.cells)]


def _puzzles_column(columns: list[Column], words: Column, known: KnownAnswers) -> Column | None:
    """The column of puzzle numbers.

    The best is one that agrees with the known answers, then one that is named so, and then the only
    one whose numbers run in order.
    """
    numbers = [column for column in columns if column.holds(re.compile(_PUZZLE).fullmatch)]
    sure = [column for column in numbers if agrees_with_answers(column, words.cells, known)]
    named = [
        c for name in (PUZZLE_NAME, f"{COUNTER_NAME}|date") for c in numbers if c.is_named(name)
    ]
    in_order = list(filter(runs_in_order, numbers))
    return next(iter(sure or named or (in_order if len(in_order) == 1 else [])), None)
