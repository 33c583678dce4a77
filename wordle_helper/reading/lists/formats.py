r"""Which format a word list has, and the readers of those that hold only words.

>>> def words(text):
...     return [word for part in read_contents(Source.of(text), 5).parts for word in part.words]
>>> words("crane\nmoist # damp"), words('var w = ["crane"]'), words("word,count\ncrane,4")
(['crane', 'moist'], ['crane'], ['crane'])
"""

import os
import re
from collections.abc import Iterator
from itertools import islice

from ...errors import WordleError
from ...wording import counted, quoted
from ..json_tables import json_table
from ..tables import COMMENT_STARTS, is_json
from ..text import MAX_LIST_BYTES, Source, decode, name_of, read_bytes, unquoted
from . import Contents, Entries
from .columns import WORD_NAMES, read_columns, text_table

_WEB_PAGE = r"(?i)\s*<(!doctype|html|\?xml|head|body)"
_HUNSPELL_COUNT = r"\s*\d+\s*([#/].*)?"
_HUNSPELL_STEM = r"(?m)^(?:[ \t#].*|([^/\t\n]*?) *(?:[/\t].*| [a-z]{2}:.*| #.*)?)$"

_STRING = r"""(?:"[^"\n]*"|'[^'\n]*'|`[^`\n]*`)"""
_COMMENT = r"(?://|#)[^\n]*|/\*.*?\*/"
_GAP = rf"(?:\s|{_COMMENT})*+"
# A round bracket opens an array only after `=`. Elsewhere it holds a call's arguments.
_OPENING = rf"(?:(?<![\w\])])\[|vec!\[|\{{|=\s*\(){_GAP}(?={_STRING})"
_ARRAY = rf"(?s){_OPENING}((?:{_STRING}{_GAP}(?:,{_GAP}|(?=[\])}}])))++)[\])}}]"
_CODE = rf"(?m)^[ \t]{{0,40}}[\w.$][^\n=]{{0,100}}=\s*+[\[({{]|(?:^|=)[\w (]{{0,60}}{_OPENING}"


def open_list(path: str) -> Source:
    """A word list's file, as text.

    A hunspell `.dic` is in the encoding that the `SET` line of the `.aff` beside it names.
    """
    data = read_bytes(path, lambda _: MAX_LIST_BYTES)
    stem, suffix = os.path.splitext(path)
    if suffix.lower() == ".dic" and os.path.isfile(f"{stem}.aff"):
        affixes = read_bytes(f"{stem}.aff", lambda _: MAX_LIST_BYTES)
        if named := re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET\s+(?:microsoft-)?([\w-]+)", affixes):
            source = Source(name_of(path), data, named[1].decode())
            try:
                "".encode(source.encoding)
            except LookupError:
                raise source.error("its .aff names an unknown encoding: save it as UTF-8") from None
            return source
    return decode(data, name_of(path))


def read_contents(source: Source, length: int) -> Contents:
    """A list's entries, in whichever format it has.

    `length` helps to find a table's column of words.
    """
    head = source.head
    if head.replace("\n", "").isalpha():
        return _plain(source)
    if re.match(_WEB_PAGE, head):
        raise source.error("this is a web page, not a word list")
    if _is_hunspell(source):
        return Contents(_hunspell(source))
    if is_json(head):
        return _json_or_array(source, length)
    if re.search(_CODE, head):
        return _code(source)
    if table := text_table(source):
        return read_columns(table, source, length)
    return _plain(source)


def _json_or_array(source: Source, length: int) -> Contents:
    """JSON; or else one array as JavaScript allows it, with comments or a last comma."""
    text = source.text
    try:
        table = json_table(source, text)
    except WordleError:
        if re.match(_ARRAY, text.lstrip()):
            return _code(source)
        raise
    return read_columns(table, source, length)


def _numbered_blocks(source: Source) -> Iterator[tuple[range, str]]:
    number = 1
    for block in source.blocks():
        block = block.removesuffix("\n")
        lines = range(number, number + block.count("\n") + 1)
        yield lines, block
        number = lines.stop


def _plain(source: Source) -> Contents:
    """The entries of a list with one word on each line, perhaps below a header such as `Words`."""
    first, *others = list(filter(None, map(_bare, source.head.split("\n", 200)[:200]))) or [""]
    # WORDS and GUESS are words too, so as a header they must differ from the rest, or head a CSV.
    shapes = {(len(word), word.islower(), word.isupper()) for word in others}
    has_another_case = all(shape[1:] != (first.islower(), first.isupper()) for shape in shapes)
    differs = has_another_case or (len(shapes) == 1 and len(others[0]) != len(first))
    is_table = source.name.lower().endswith((".csv", ".tsv"))
    header = first if others and first.lower() in WORD_NAMES and (differs or is_table) else ""

    def parts() -> Iterator[Entries]:
        for lines, block in _numbered_blocks(source):
            words = block.split("\n")
            if not block.replace("\n", "").isalpha():
                words = list(map(_bare, words))
            if header and lines.start == 1:
                words[words.index(header)] = ""
            yield Entries(lines, words)

    notices = (f"{source.name}: skipped {quoted(header)} as a header",) if header else ()
    return Contents(parts(), notices)


def _bare(line: str) -> str:
    """A plain line's entry, less its comment, its quotes and a separator after it."""
    line = line.strip()
    if line.isalpha():
        return line
    if line.startswith(COMMENT_STARTS):
        return ""
    return unquoted(re.split(r"\s#", line)[0].rstrip(",; \t"))


def _is_hunspell(source: Source) -> bool:
    lines = (line for line in source.head.split("\n") if not line.startswith(COMMENT_STARTS))
    first, *others = list(islice(filter(str.strip, lines), 200)) or [""]
    has_flags = any(re.match(r"[^\W\d]\w*/", line) for line in others)
    starts_with_a_count = bool(re.fullmatch(_HUNSPELL_COUNT, first))
    return starts_with_a_count and (has_flags or source.name.lower().endswith(".dic"))


def _hunspell(source: Source) -> Iterator[Entries]:
    """The stems of a `.dic`: a count, then `word/FLAGS st:notes`. Indented lines are comments."""
    for lines, block in _numbered_blocks(source):
        stems = re.findall(_HUNSPELL_STEM, block)
        if lines.start == 1:
            stems = ["" if stem.isdigit() else stem for stem in stems]
        yield Entries(lines, stems)


def _code(source: Source) -> Contents:
    """The words in source code: every array that holds nothing but quoted strings."""
    text, parts, line, position = source.text, [], 1, 0
    for array in re.finditer(_ARRAY, text):
        line += text.count("\n", position, array.start())
        position = array.start()
        strings = re.findall(f"(?s)({_STRING})|{_COMMENT}", array[1])
        words = [string[1:-1].strip() for string in strings if string]
        parts.append(Entries([line] * len(words), words))
    if not parts:
        raise source.error('this is source code, but with no array such as ["crane"] in it')
    several = f"{source.name}: took the words of all {counted(len(parts), 'array')}"
    return Contents(iter(parts), (several,) if len(parts) > 1 else ())
