"""Which layout a word list has, and the two simple ones: plain lines and hunspell."""

import re
from collections.abc import Iterator
from itertools import islice

from ..text import Source, in_chunks, unquoted
from . import COMMENT_STARTS, Entries

_HEAD = 1 << 16
_SAMPLE = 200


def entries(source: Source, length: int, notices: list[str]) -> Iterator[Entries]:
    """The entries of a list in any layout. `length` helps to find a table's column of words."""
    head = source.text[:_HEAD]
    if head.replace("\n", "").isalpha():
        return _plain(source)
    from . import code, columns, json_rows, tables  # 20 ms, which the bundled list need not wait.

    if re.match(r"(?i)\s*<(!doctype|html|\?xml|head|body)", head):
        raise source.error("this is a web page, not a word list")
    lines = (line for line in head.split("\n") if not line.lstrip().startswith(COMMENT_STARTS))
    sample = list(islice(filter(str.strip, lines), _SAMPLE))
    if sample and _is_hunspell(source.name, sample):
        return _hunspell(source)
    if (start := json_rows.start(head)) is not None:
        rows = json_rows.rows(source, start, notices)
    elif code.is_code(head):
        return code.entries(source, notices)
    elif delimiter := tables.find_delimiter(sample):
        rows = tables.rows(source, delimiter)
    else:
        return _plain(source)
    return columns.entries(rows, source, length, notices)


def is_json(source: Source) -> bool:
    return source.text[:_HEAD].lstrip().startswith(("[", "{", "```json"))


def _plain(source: Source) -> Iterator[Entries]:
    for numbers, text in in_chunks(source):
        lines = text.split("\n")
        clean = text.replace("\n", "").isalpha()
        yield Entries(numbers, lines if clean else [w if w.isalpha() else _bare(w) for w in lines])


def _bare(line: str) -> str:
    """A plain line's entry, less its comment, its quotes and a separator after it."""
    line = line.strip()
    if line.startswith(COMMENT_STARTS):
        return ""
    return unquoted((re.split(r"\s#", line)[0] if "#" in line else line).rstrip(",; \t"))


def _is_hunspell(name: str, sample: list[str]) -> bool:
    if name.lower().endswith(".dic"):
        return bool(re.fullmatch(r"\s*\d+(\s*[#/].*|\s*)", sample[0]))
    return bool(re.fullmatch(r"\s*\d+\s*(#.*)?", sample[0])) and any("/" in s for s in sample)


def _hunspell(source: Source) -> Iterator[Entries]:
    """The stems of a `.dic`: a count, then `word/FLAGS st:notes`. Indented lines are comments."""
    counted = False
    for numbers, text in in_chunks(source):
        stems = re.findall(r"(?m)^(?:[ \t#].*|([^/\t\n]*?) *(?:[/\t].*| [a-z]{2}:.*| #.*)?)$", text)
        if not counted:
            counted, stems[next(i for i, stem in enumerate(stems) if stem)] = True, ""
        yield Entries(numbers, stems)
