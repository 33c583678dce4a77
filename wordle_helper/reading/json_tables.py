"""A word list in JSON, as a table. The keys of its records, if it has any, are the header.

>>> table = json_table(Source.of(""), '{"day": 2, "words": [{"word": "crane", "count": 4}]}')
>>> table.names, list(table.rows())
(['word', 'count'], [(1, ['crane', '4'])])
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from ..wording import quoted
from .lists.columns import NOTE, WORD_NAMES, is_word
from .tables import NumberedCells, Table, read_json
from .text import Source

Container = list[Any] | dict[str, Any]


def json_table(source: Source, text: str) -> Table:
    # Numbers stay as they are written, for the reader of weights.
    value = read_json(source, text, parse_int=str, parse_float=str, parse_constant=str)
    found = _the_list(value, source)
    items = [_keyed(*pair) for pair in found.items()] if isinstance(found, dict) else found
    first = next((item for item in items[:100] if isinstance(item, dict)), {})
    names = [key for key in first if not isinstance(first[key], list | dict)]

    def rows() -> Iterator[NumberedCells]:
        for number, item in enumerate(items, 1):
            if isinstance(item, dict):
                item = [item.get(name) for name in names]
            yield number, [_cell(c, source) for c in (item if isinstance(item, list) else [item])]

    return Table(names, rows)


def _the_list(value: Container, source: Source) -> Container:
    """The array or object that holds the words."""
    if isinstance(value, list):
        return value
    if _is_one_record(value):
        return [value]
    inner = {key: item for key, item in value.items() if isinstance(item, list | dict) and item}
    if len(inner) == len(value) > 1:
        if _start_alike(inner.values()):
            return value  # Records, under their words or dates.
        if all(key.isdigit() or len(key) == 1 for key in inner):  # By length or first letter.
            return list(chain.from_iterable(inner.values()))
    if (key := _key_of_the_words(inner, source)) is not None:
        return inner[key]
    return _the_list(inner.popitem()[1], source) if len(inner) == 1 else value


def _is_one_record(value: dict[str, Any]) -> bool:
    """Whether it names one word, as the game's reply for a day does."""
    texts = (value.get(name) for name in WORD_NAMES)
    return any(isinstance(text, str) and is_word(text.strip()) for text in texts)


def _start_alike(items: Iterable[Container]) -> bool:
    return len({next(iter(item)) if isinstance(item, dict) else id(item) for item in items}) == 1


def _key_of_the_words(inner: dict[str, Container], source: Source) -> str | None:
    keys = [key for key in inner if _holds_words(inner[key])]
    keys = [key for key in keys if not NOTE.search(key.lower())] or keys
    keys = [key for key in keys if isinstance(inner[key], list)] or keys
    if len(keys) > 1:
        both = f"both {quoted(keys[0])} and {quoted(keys[1])}"
        raise source.error(f"{both} hold a list: keep the one you mean")
    return keys[0] if keys else None


def _holds_words(value: Container) -> bool:
    """Whether it is words, rows or records that have a word, or an object of words and numbers."""
    if isinstance(value, dict):
        return all(is_word(key) and str(item)[:1].isdigit() for key, item in value.items())
    first = next(filter(None, value), None)
    if isinstance(first, dict):
        return any(name.lower() in WORD_NAMES for name in first)
    cells = first if isinstance(first, list) else [first]
    return any(isinstance(cell, str) and is_word(cell.strip()) for cell in cells)


def _keyed(key: str, value: object) -> object:
    """An object's entry as a row or a record."""
    if isinstance(value, dict):
        return {"word" if is_word(key) else "date": key, **value}
    return [key] if isinstance(value, list) else [key, value]


def _cell(value: object, source: Source) -> str:
    if isinstance(value, list | dict):
        raise source.error('the JSON is nested too deeply: write a list as ["crane", "moist"]')
    if isinstance(value, bool):
        return f"<{str(value).lower()}>"  # FALSE by itself is a word.
    return "" if value is None else str(value).strip()
