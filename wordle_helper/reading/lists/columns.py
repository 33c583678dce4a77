r"""A table of words: its header, and which columns hold the words, weights, dates and marks of use.

Several columns may hold words or numbers, so names choose between them. With no header, a column
is taken only where its cells leave no doubt.

>>> source = Source.of("Date;Word;Count\n2021-06-19;cigar;40\n")
>>> next(read_columns(text_table(source), source, 5).parts)
Entries(lines=[2], words=['cigar'], weights=['40'], dates=['2021-06-19'], used=[])
"""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice, pairwise

from ...wording import counted, quoted
from ..columns import Column, columns_of, date_column
from ..dates import is_date
from ..tables import (
    DELIMITERS,
    Cells,
    NumberedCells,
    Table,
    cells,
    find_column,
    find_table,
    read_rows,
)
from ..text import Source
from . import Contents, Entries
from .weights import is_number

WORD_NAMES = ("answer", "answers", "solution", "solutions", "word", "words", "guess", "guesses")
NOTE = re.compile("note|meaning|definition|comment|translation|source|tag|type|author|lang")
# In order of preference: beside a column of guesses, the answers are the list.
_WORD_COLUMNS = ("answers?|solutions?", r".*\b(answer|solution)", "words?", r".*\bword")
_WEIGHT = r"weight|count(?!ry)|fr[eé][qc]|occurr|prob|prior|likel|chance|score|popular|^[np]$"
_WEIGHT += "|anzahl|häufig"
_NOT_A_WEIGHT = r"date|day|number(?![ _]of)|rank|index|puzzle|year|log|letter|length|\b(id|no)\b"
_USED = r"(is|was|has[ _]?been|already)?[ _]?(?P<negated>un|not[ _]?)?(used|played|past)\??"
_KNOWN = f"{'|'.join(WORD_NAMES)}|{_WEIGHT}|{_NOT_A_WEIGHT}|{_USED}|{NOTE.pattern}"
_YES = ("true", "<true>", "yes", "y", "1", "x", "t", "wahr", "✓")
_NO = ("false", "<false>", "no", "n", "0", "", "f", "falsch", "-")
_SAMPLE, _PART, _MOST_COLUMNS = 200, 2000, 100


def _holds_flags(column: Column) -> bool:
    return all(cell.lower() in _YES + _NO for cell in column.filled)


def is_word(cell: str) -> bool:
    return cell.isalpha() or (not cell.isascii() and not re.search(r"[\s\d!-@]", cell))


def _is_figure(cell: str) -> bool:
    return is_number(cell) or is_date(cell)


def text_table(source: Source) -> Table | None:
    """The table in a text, or None if most of its lines have only one cell."""
    if table := find_table(source, _names_words, DELIMITERS):
        return table
    lines = [line.partition(" #")[0] for line in source.head.split("\n")[:_SAMPLE]]
    lines = [line for line in lines if line.strip() and not line.lstrip().startswith(("#", "//"))]
    # The first line may be a title.
    lines = lines[1:] if len(lines) > 1 and re.search(" |:$", lines[0]) else lines
    for delimiter in DELIMITERS + ": ":
        if delimiter == ":" and any(re.search(r"\d:\d\d", line) for line in lines):
            continue  # Those are times of day.
        if sum(len(cells(line, delimiter)) > 1 for line in lines) * 2 > len(lines):
            return find_table(source, _all_known, delimiter) or _below_any_title(source, delimiter)
    return None


def _names_words(names: Cells, below: list[Cells]) -> bool:
    """Whether a row is the header of a list of words.

    WORDS and GUESS are words too, so a row of a list of words must not pass for a header.
    """
    filled = [name.lower() for name in names if name]
    if not set(filled) & set(WORD_NAMES) or any(map(_is_figure, filled)):
        return False
    body = [cell for row in below for cell in row if cell]
    if all(map(is_word, filled + body)) and len(set(map(len, filled + body))) == 1:
        return False
    as_wide = bool(below) and len(below[0]) > 1
    is_table = as_wide and (len(filled) <= 4 or not all(map(is_word, body)))
    return is_table or all(re.search(_KNOWN, name) for name in filled)


def _all_known(names: Cells, below: list[Cells]) -> bool:
    """Whether a row that only spaces may split is such a header.

    Spaces split a title too, so such a header must consist of known names.
    """
    known = len(names) > 1 and all(re.search(_KNOWN, name.lower()) for name in names)
    return known and _names_words(names, below)


def _shape(row: Cells) -> list[str]:
    return ["word" if is_word(c) else "date" if is_date(c) else "other" for c in row if c]


def _below_any_title(source: Source, delimiter: str) -> Table:
    """A table whose first row is a header of unknown names, a title, or a row like the others."""
    rows = partial(read_rows, source, delimiter)
    (line, first), *numbered = list(islice(rows(), _SAMPLE)) or [(0, [])]
    below = [_uncommented(row) for _, row in numbered]
    listed = [cell for row in below for cell in row if is_word(cell)]
    words = " ".join(_uncommented(first)).split()
    if not listed or not words:
        return Table([], rows)
    # Each row has a word and some facts about it, such as a count.
    if set(_shape(below[0])) != {"word"}:
        if _shape(first) == _shape(below[0]) or not _is_unlike(words, listed):
            return Table([], rows)
        names = first if delimiter != " " and _may_name_columns(first, below[0]) else []
        return Table(names, partial(rows, line), line)
    if (delimiter == " " or len(first) == 1) and _is_a_title(words, listed):
        return Table([], partial(rows, line), line)
    if delimiter == " " and _has_other_case(words[0], listed) and " ".join(words[1:]).islower():
        cause = f"{quoted(' '.join(first))} may be a title or words"
        raise source.error(f"{cause}: start a title with #, or write words in one case", line)
    return Table([], rows)


def _has_other_case(word: str, listed: Cells) -> bool:
    return word.istitle() and (all(map(str.islower, listed)) or all(map(str.isupper, listed)))


def _is_unlike(words: Cells, listed: Cells) -> bool:
    """Whether a first row's words differ from the listed ones, or end in a column's name."""
    other_length = len(words[0]) not in map(len, listed)
    is_a_name = bool(re.search(_KNOWN, words[-1].lower()))
    return _has_other_case(words[0], listed) or other_length or is_a_name


def _may_name_columns(first: Cells, second: Cells) -> bool:
    return len(first) == len(second) and set(_shape(first)) == {"word"} and all(first)


def _is_a_title(words: Cells, listed: Cells) -> bool:
    """Whether they are a phrase such as `Word list`, above words that all have one other length."""
    lengths = set(map(len, listed))
    is_phrase = len(words) > 1 or words[0].endswith(":")
    return is_phrase and len(lengths) == 1 and set(map(len, words)) != lengths


def read_columns(table: Table, source: Source, length: int) -> Contents:
    """The entries of a table: its words, with whatever else its columns say of them."""
    sample = [_uncommented(row) for _, row in islice(table.rows(), _SAMPLE)]
    width = len(table.names) or max(map(len, sample), default=0)
    notices = _notices_on_the_header(table)
    if not table.names and (width < 2 or _holds_only_words(sample)):
        parts = _every_cell(table)
    else:
        names = [name.lower() for name in table.names] or [""] * width
        columns = columns_of((table.names or names)[:_MOST_COLUMNS], sample)
        roles, remarks = _roles(columns, bool(table.names), length, source)
        parts, notices = _picked(table, source, names, *roles), notices + remarks
    return Contents(parts, tuple(f"{source.name}: {notice}" for notice in notices))


def _holds_only_words(sample: list[Cells]) -> bool:
    filled = [cell for row in sample for cell in row if cell]
    return sum(map(is_word, filled)) >= 0.8 * len(filled)


def _notices_on_the_header(table: Table) -> list[str]:
    notices = []
    if (titles := table.header_line - bool(table.names)) > 0:
        notices.append(f"skipped {counted(titles, 'line')} above the words, as a title")
    if table.header_line and table.names and table.column(*_WORD_COLUMNS, "guess(es)?") is None:
        notices.append(f"took {quoted(' '.join(table.names))} for a header")
    return notices


def _roles(
    columns: list[Column], is_named: bool, length: int, source: Source
) -> tuple[tuple[int, int | None, int | None, int | None], list[str]]:
    """The columns of the words, the weights, the dates and the marks of use; and notices."""
    word, rival = _word_column(columns, length, source)
    choice = f"took the column {quoted(columns[word].name)}, not {quoted(rival)}" if rival else ""
    weight, remark = (_named_weight if is_named else _unnamed_weight)(columns, word)
    notices = list(filter(None, [choice, remark]))
    flags = (i for i, c in enumerate(columns) if re.fullmatch(_USED, c.name) and _holds_flags(c))
    if (used := next(flags, None)) is not None:
        notices.append(f"the column {quoted(columns[used].name)} says which words are used")
    dates = date_column([column for column in columns if column.place != weight])
    return (word, weight, dates.place if dates else None, used), notices


def _uncommented(row: Cells) -> Cells:
    for index, cell in enumerate(row):
        if "#" in cell and (comment := re.search(r"(?:^|\s)#(?![\dA-Z])", cell)):
            return [*row[:index], cell[: comment.start()]]
    return row


def _in_parts(table: Table) -> Iterator[list[NumberedCells]]:
    rows = table.rows()
    while part := list(islice(rows, _PART)):
        yield [(n, _uncommented(row) if "#" in "".join(row) else row) for n, row in part]


def _every_cell(table: Table) -> Iterator[Entries]:
    for part in _in_parts(table):
        words = list(chain.from_iterable(row for _, row in part))
        yield Entries([line for line, row in part for _ in row], words)


def _word_column(columns: list[Column], length: int, source: Source) -> tuple[int, str]:
    """The column of the words, and the name of any other that holds words of the same length."""
    wordy = [i for i, c in enumerate(columns) if c.holds(is_word) and not _holds_flags(c)]
    fitting = [i for i in wordy if columns[i].holds(lambda cell: len(cell) == length)]
    names = [c.name if any(map(is_word, c.filled)) and not _holds_flags(c) else "" for c in columns]
    if (named := find_column(names, *_WORD_COLUMNS)) is not None:
        return named, next((columns[i].name for i in fitting if i != named), "")
    possible = [i for i in fitting or wordy if not NOTE.search(columns[i].name)] or wordy
    if len(possible) > 1:
        both = f"columns {possible[0] + 1} and {possible[1] + 1} both hold words"
        raise source.error(f"{both}: name the one you mean 'word', in a header")
    counts = [sum(map(is_word, column.filled)) for column in columns]
    return possible[0] if possible else counts.index(max(counts)), ""


def _named_weight(columns: list[Column], word: int) -> tuple[int | None, str]:
    """The column of weights, and anything that the reader should know about that choice."""
    possible = [i for i, c in enumerate(columns) if not re.search(_NOT_A_WEIGHT, c.name)]
    named = [i for i in possible if i != word and re.search(_WEIGHT, columns[i].name)]
    if named:
        choice = f"took the weights from {quoted(columns[named[0]].name)}"
        return named[0], choice if len(named) > 1 else ""
    for column in map(columns.__getitem__, possible):
        if column.name and column.holds(is_number) and not _holds_flags(column):
            advice = "name it 'weight' if it holds weights"
            return None, f"ignored the column {quoted(column.name)}; {advice}"
    return None, ""


def _unnamed_weight(columns: list[Column], word: int) -> tuple[int | None, str]:
    """The column of weights in a table with no header, and any notice.

    Numbers are weights only where they can be nothing else.
    """
    others = [index for index, column in enumerate(columns) if column.filled and index != word]
    if not any(columns[index].holds(is_number) for index in others):
        return None, ""
    column = columns[others[0]]
    if len(others) > 1 or _is_numbering(column.filled, before_word=others[0] < word):
        if any(c.holds(is_date) for c in columns):
            return None, ""
        advice = "add a header such as 'word,weight' if they are"
        return None, f"did not take its numbers for weights; {advice}"
    if "1" in column.filled and len(set(column.filled)) == len(column.filled):
        advice = "add the header 'word,rank' if they are ranks"
        return others[0], f"took its numbers for weights; {advice}"
    return others[0], ""


def _is_numbering(column: Cells, before_word: bool) -> bool:
    """Whether unnamed numbers look like dates, ranks, line numbers or puzzle numbers."""
    if all(is_date(cell) or cell.endswith(".") for cell in column):
        return True
    numbers = [int(cell) for cell in column if cell.isdecimal() and len(cell) < 19]
    if len(numbers) < max(2, len(column) - 1):
        return False
    steps = {after - before for before, after in pairwise(numbers)}
    if before_word:
        return min(steps) > 0 or steps == {-1}
    ranks = min(steps) > 0 and len(numbers) > 2 and (numbers[0] <= 1 or len(numbers) > 9)
    unbroken = sorted(numbers) == list(range(min(numbers), min(numbers) + len(numbers)))
    return ranks or (unbroken and (len(numbers) > 9 or min(numbers) > 9))


def _picked(
    table: Table,
    source: Source,
    names: Cells,
    word: int,
    weight: int | None,
    date: int | None,
    used: int | None,
) -> Iterator[Entries]:
    flag = None if used is None else re.search(_USED, names[used])
    used_marks = _NO if flag and flag["negated"] else _YES
    for part in _in_parts(table):
        for line, row in part:
            if len(row) < len(names):
                row += [""] * (len(names) - len(row))
            elif len(row) > len(names) and weight is not None and is_number(row[len(names)]):
                cause = "more cells than columns: put quotes around a number that has a comma"
                raise source.error(cause, line)
        weights, dates, marks = (
            [] if index is None else [row[index] for _, row in part]
            for index in (weight, date, used)
        )
        # A row with no word stands as a whole, to be skipped with a notice.
        words = [row[word] or " ".join(row).strip() for _, row in part]
        flags = [mark.lower() in used_marks for mark in marks]
        yield Entries([line for line, _ in part], words, weights, dates, flags)
