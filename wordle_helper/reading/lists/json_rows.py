"""A JSON word list as rows of cells. Records, such as `{"word": ...}`, get a header row."""

import json
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from ...wording import listed, quoted
from ..text import Source
from . import Rows
from .column_names import NOTE, WORD_NAMES

_GAP = re.compile(r"(?:\s+|//[^\n]*|```\w*)*+")
_WHOLE = 8 << 20  # A longer text is parsed in pieces, since its values might fill the memory.
_PIECE = 1 << 18
_SHAPES = "a list is an array of words or records, or an object keyed by word, alone or under a key"
_TOO_DEEP = f"the JSON is nested too deeply: {_SHAPES}"
# Numbers stay as they are written, for the reader of weights.
_decode = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str).raw_decode

Container = list[Any] | dict[str, Any]


def start(head: str) -> int | None:
    """Where the JSON begins, if the text is JSON, or an object that is given a name."""
    position = _after_gap(head, 0)
    if named := re.compile(r'[\w ]{1,40}=\s*(?=\{\s*"[^"\n]*"\s*:)').match(head, position):
        return named.end()
    opens = re.match(r'\[\s*(?:["\[\]{\d-]|null|//|$)|\{\s*(?:["}{\[]|//|$)', head[position:])
    return position if opens else None


def rows(source: Source, position: int, notices: list[str]) -> Iterator[Rows]:
    header: list[str] = []
    count = 1
    try:
        for part in _parts(source, position, notices):
            cells = _cells(part, header)
            yield Rows(range(count, count + len(cells)), cells)
            count += len(cells)
    except RecursionError:
        raise source.error(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        cause = f"broken JSON: {error.msg.removesuffix(' at').lower()}"
        raise source.error(cause, error.lineno) from None


def _after_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _parts(source: Source, position: int, notices: list[str]) -> Iterator[Container]:
    """The list, in one part or several."""
    text = source.text
    if re.compile(r"\{.*\}[ \t]*\n\s*\{").match(text, position, position + _PIECE):
        records = _values(text, position)  # A record on each line.
        while part := list(islice(records, 5000)):
            yield part
    elif len(text) > _WHOLE:
        yield from _pieces(source, position)
    else:
        # People leave comments and last commas in JSON. Strings are matched only to be kept.
        lenient = r'("(?:[^"\\\n]|\\.)*+")|//[^\n]*|,(?=(?:\s|//[^\n]*)*+[\]}])'
        if "//" in text or re.search(r",\s*[\]}]", text):
            text = text[:position] + re.sub(lenient, r"\1", text[position:])
        value, end = _decode(text, position)
        in_code = text[:position].rstrip().endswith("=")
        if not in_code and text[_after_gap(text, end) :].strip("; \n"):
            raise json.JSONDecodeError("more text follows it", text, _after_gap(text, end))
        yield _find_list(value, source, notices)


def _values(text: str, position: int) -> Iterator[Any]:
    while position < len(text):
        if len(line := text[position : text.find("\n", position, position + _PIECE) + 1]) == 0:
            line = text[position : position + _PIECE]
        try:
            value, size = _decode(line)
        except json.JSONDecodeError as error:
            raise json.JSONDecodeError(error.msg, text, position) from None
        yield value
        position = _after_gap(text, position + size)


def _pieces(source: Source, position: int) -> Iterator[Container]:
    """A huge array or object, alone or under a key, cut after whole items."""
    text = source.text
    if under := re.compile(r'\{[^\[{]{0,4096}?"\s*:\s*(?=\[|\{)').match(text, position):
        position = under.end()
    opener = text[position]
    position = _after_gap(text, position + 1)
    next_item = re.compile(rf",(?=\s*{re.escape(text[position : position + 1])})")
    while True:
        piece = opener + text[position : position + _PIECE]
        cuts = [match.start() for match in next_item.finditer(piece, max(1, len(piece) - 8192))]
        for cut in [*cuts[:-30:-1], len(piece)]:
            try:
                value, end = _decode(piece[:cut] + ("]" if opener == "[" else "}"))
                break
            except json.JSONDecodeError as error:
                failure = (
                    json.JSONDecodeError(error.msg, text, position) if cut == len(piece) else None
                )
        else:
            raise failure or source.error(_TOO_DEEP)
        yield value
        position += end - 1
        if end <= cut:  # Its own bracket closed it.
            break
        if cut == len(piece):
            raise json.JSONDecodeError("it is cut off", text, len(text))
    if len(text) - position > _PIECE or re.search(r"[\[{]", text[position:]):
        raise source.error(f"a JSON file over {_WHOLE >> 20} MiB may hold only one list")


def _find_list(value: Container, source: Source, notices: list[str]) -> Container:
    """The array or object that holds the words."""
    if isinstance(value, list) or not value:
        return value
    if any(isinstance(value.get(name), str) and _is_word(value[name]) for name in WORD_NAMES):
        return [value]  # One record, such as the game's reply for a day.
    inner = {key: item for key, item in value.items() if isinstance(item, list | dict) and item}
    if len(inner) == len(value) > 1:
        if (
            len(
                {
                    next(iter(item)) if isinstance(item, dict) else id(item)
                    for item in inner.values()
                }
            )
            == 1
        ):
            return value  # Records, under their words or dates.
        if all(key.isdigit() or len(key) == 1 for key in inner):  # By length or first letter.
            return list(chain.from_iterable(inner.values()))
    lists = {key: item for key, item in inner.items() if _holds_words(item)}
    if len(inner) == 1 and not lists:
        return _find_list(next(iter(inner.values())), source, notices)
    if not lists or len(inner) > 20:
        return value
    chosen = max(lists, key=lambda key: (key.lower() in WORD_NAMES, len(lists[key])))
    others = [key for key in lists if key != chosen]
    for key in others:
        alike = (
            len({len(item) for item in [*lists[key], *lists[chosen]] if isinstance(item, str)}) == 1
        )
        if (
            (alike and not NOTE.search(key.lower()))
            or len(lists[key]) > 20
            or chosen.lower() not in WORD_NAMES
        ):
            first, second = (name for name in lists if name in (key, chosen))
            both = f"both {quoted(first)} and {quoted(second)}"
            raise source.error(f"{both} hold a list: keep the one you mean")
    if others:
        notices.append(f"{source.name}: took {quoted(chosen)}, not {listed(map(quoted, others))}")
    return lists[chosen]


def _is_word(value: object) -> bool:
    return isinstance(value, str) and value[:1].isalpha() and " " not in value.strip()


def _holds_words(value: Container) -> bool:
    """Whether it is words, rows or records that have a word, or an object of words and numbers."""
    if isinstance(value, dict):
        return all(_is_word(key) and not _is_word(item) for key, item in value.items()) and not any(
            isinstance(item, list | dict) for item in value.values()
        )
    first = next(filter(None, value), None)
    if isinstance(first, dict):
        return any(name.lower() in WORD_NAMES for name in first)
    return any(map(_is_word, first)) if isinstance(first, list) else _is_word(first)


def _cells(part: Container, header: list[str]) -> list[list[str]]:
    """The part's rows. The first record fills `header`, which then serves the later parts too."""
    items: Any = part
    if isinstance(part, dict):
        items = (_keyed(key, value) for key, value in part.items())
    cells = []
    for item in items:
        if isinstance(item, str):
            cells.append([item.strip()])
        elif isinstance(item, dict):
            if not header:
                header += [key for key in item if not isinstance(item[key], list | dict)]
                cells.append(list(header))
            cells.append([_cell(item.get(key)) for key in header])
        else:
            cells.append(list(map(_cell, item if isinstance(item, list) else [item])))
    return cells


def _keyed(key: str, value: object) -> object:
    """An object's entry as a row or a record."""
    if isinstance(value, dict):
        return {"word" if _is_word(key) else "date" if "-" in key else "key": key, **value}
    return [key] if isinstance(value, list) else [key, value]


def _cell(value: object) -> str:
    if isinstance(value, list | dict):
        raise RecursionError
    if value is None or isinstance(value, bool):
        return "" if value is None else f"<{str(value).lower()}>"
    return str(value).strip().replace("\n", " ")
