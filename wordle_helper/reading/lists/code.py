"""Words in a program's source code: every array of nothing but quoted strings."""

import re
from collections.abc import Iterator
from itertools import islice

from ...wording import counted
from ..text import Source
from . import Entries

_STRING = r"""(?:"[^"\n]*"|'[^'\n]*'|`[^`\n]*`)"""
_COMMENT = r"(?://|#)[^\n]*|/\*.*?\*/"
_GAP = rf"(?:\s|{_COMMENT})*+"
# A round bracket opens an array only after `=`. Elsewhere it holds a call's arguments.
_OPENING = rf"(?:(?<![\w\])])\[|vec!\[|\{{|=\s*\(){_GAP}(?={_STRING})"
_ARRAY = re.compile(rf"{_OPENING}((?:{_STRING}{_GAP}(?:,{_GAP}|(?=[\])}}])))++)[\])}}]", re.DOTALL)
_ASSIGNMENT = r"(?m)^[ \t]{0,40}[\w.$][^\n=]{0,100}=\s*+[\[({]"


def is_code(head: str) -> bool:
    return bool(
        re.search(_ASSIGNMENT, head) or re.search(rf"(?m)(?:^|=)[\w (]{{0,60}}{_OPENING}", head)
    )


def entries(source: Source, notices: list[str]) -> Iterator[Entries]:
    text, line, position, arrays = source.text, 1, 0, 0
    for array in _ARRAY.finditer(text):
        line += text.count("\n", position, array.start())
        position, arrays = array.start(), arrays + 1
        parts = re.compile(f"({_STRING})|{_COMMENT}", re.DOTALL).finditer(text, *array.span(1))
        strings = (part[1][1:-1].strip() for part in parts if part[1])
        while words := list(islice(strings, 20_000)):
            yield Entries([line] * len(words), words)
    if not arrays:
        raise source.error("this is source code, but with no array of quoted words in it")
    if arrays > 1:
        notices.append(f"{source.name}: took the words of all {counted(arrays, 'array')}")
