"""A word list or a score sheet in JSON, as a table. The keys of any records are the header.

>>> table = json_table(Source.of(""), '{"day": 2, "words": [{"word": "crane", "count": 4}]}')
>>> table.names, list(table.rows())
(['word', 'count'], [(1, ['crane', '4'])])
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Any

from ..wording import quoted
from .lists.columns import NOTE, WORD_NAMES, is_word
from .tables import NumberedCells, Table, read_json
from .text import Source, tidy

Container = list[Any] | dict[str, Any]


def json_table(source: Source, text: str, of_games: bool = False) -> Table:
    """The table of a word list. One `of_games` has records, which may hold lists of words."""
    # Numbers stay as they are written, for the reader of weights.
    value = read_json(source, text, parse_int=str, parse_float=str, parse_constant=str)
    found = _the_list(value, source, _holds_games if of_games else _holds_words)
    items = [_keyed(*pair) for pair in found.items()] if isinstance(found, dict) else found
    nested, as_cell = (
        (dict, _game_cell) if of_games else (list | dict, partial(_cell, source=source))
    )
    records = [item for item in items[: None if of_games else 100] if isinstance(item, dict)]
    first = records if of_games else records[:1]  # A player may be missing from any game's record.
    names = list({key: None for item in first for key in item if not isinstance(item[key], nested)})

    def rows() -> Iterator[NumberedCells]:
        for number, item in enumerate(items, 1):
            if isinstance(item, dict):
                item = [item.get(name) for name in names]
            yield number, list(map(as_cell, item if isinstance(item, list) else [item]))

    return Table(names, rows)


def _the_list(
    value: Container, source: Source, is_wanted: Callable[[Container], bool]
) -> Container:
    """The array or object that holds the words or the games, however deep under keys it stands."""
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
    if (key := _key_of_the_list(inner, source, is_wanted)) is not None:
        return inner[key]
    return _the_list(inner.popitem()[1], source, is_wanted) if len(inner) == 1 else value


def _is_one_record(value: dict[str, Any]) -> bool:
    """Whether it names one word, as the game's reply for a day does."""
    texts = (value.get(name) for name in WORD_NAMES)
    return any(isinstance(text, str) and is_word(text.strip()) for text in texts)


def _start_alike(items: Iterable[Container]) -> bool:
    return len({next(iter(item)) if isinstance(item, dict) else id(item) for item in items}) == 1


def _key_of_the_list(
    inner: dict[str, Container], source: Source, is_wanted: Callable[[Container], bool]
) -> str | None:
    keys = [key for key in inner if is_wanted(inner[key])]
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


def _holds_games(value: Container) -> bool:
    """Whether it is records that have a day and a score, and so at least two cells with digits."""
    first = next(iter(value.values() if isinstance(value, dict) else value))
    if not isinstance(first, dict):
        return False
    cells = [
        *map(_game_cell, first.values()),
        *(list(value)[:1] if isinstance(value, dict) else ()),
    ]
    return sum(bool(re.search(r"\d|^X$|;", cell)) for cell in cells) > 1


def _game_cell(value: object) -> str:
    parts = value if isinstance(value, list) else [value]
    return ";".join(tidy(str(p)).strip() for p in parts if not isinstance(p, list | dict | None))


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
