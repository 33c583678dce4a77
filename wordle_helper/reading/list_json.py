"""A JSON word list as rows of cells, read an item at a time so that no file can fill the memory."""

import json
import re
from collections.abc import Iterator

from ..errors import WordleError
from ..wording import quoted
from .text import Source

_GAP = re.compile(r"(?:\s+|//[^\n]*|```\w*)*+")
_SIMPLE_ITEM = re.compile(r'"([^"\\\n]*)"\s*(?::\s*(-?[0-9][0-9.eE+-]*)\s*)?,\s*(?=")')
_MAX_ITEM = 4096
_SHAPES = "a list is an array of words, an object of words and weights, or either under one key"
_TOO_DEEP = f"the JSON is nested too deeply: {_SHAPES}"


def start(head: str) -> int | None:
    """Where the JSON begins, if the text is JSON."""
    position = _skip(head, 0)
    opens = re.match(r'\[\s*(?:["\[\]{\d-]|null|//|$)|\{\s*(?:["}{\[]|//|$)', head[position:])
    return position if opens else None


def _skip(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def rows(source: Source, position: int) -> Iterator[tuple[int, list[str]]]:
    """Each item's line and cells. Records such as `{"word": ...}` start with a header row."""
    reader = _Reader(source, position)
    yield from reader.container(outermost=True)
    if reader.peek():
        raise reader.error("more text follows the JSON")


class _Reader:
    def __init__(self, source: Source, position: int) -> None:
        self.source, self.text, self.position = source, source.text, position
        self.decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str)
        self.counted, self.line_number = 0, 1
        self.header: list[str] = []

    def line(self) -> int:
        self.line_number += self.text.count("\n", self.counted, self.position)
        self.counted = self.position
        return self.line_number

    def error(self, cause: str) -> WordleError:
        return WordleError(cause, self.source.place(self.line()))

    def peek(self) -> str:
        self.position = _skip(self.text, self.position)
        return self.text[self.position : self.position + 1]

    def expect(self, char: str) -> None:
        if (found := self.peek()) != char:
            seen = quoted(found) if found else "the end of the file"
            raise self.error(f"broken JSON: expected '{char}', but found {seen}")
        self.position += 1

    def value(self) -> object:
        self.peek()
        window = self.text[self.position : self.position + _MAX_ITEM]
        try:
            value, size = self.decoder.raw_decode(window)
        except (RecursionError, json.JSONDecodeError) as error:
            if isinstance(error, RecursionError) or re.match(r"[\[{]\s*[\[{]", window):
                raise self.error(_TOO_DEEP) from None
            if len(window) == _MAX_ITEM and window[0] in "[{":
                raise self.error(f"a broken or very long item in the JSON: {_SHAPES}") from None
            raise self.error(f"broken JSON: {error.msg.removesuffix(' at').lower()}") from None
        self.position += size
        return value

    def cell(self, value: object) -> str:
        if isinstance(value, list | dict):
            raise self.error(_TOO_DEEP)
        if value is None or isinstance(value, bool):
            return "" if value is None else f"<{str(value).lower()}>"
        return str(value).strip().replace("\n", " ")

    def items(self, closer: str) -> Iterator[None]:
        """Stop before each item of the array or object that opens here."""
        self.position += 1
        while self.peek() != closer:
            yield
            if self.peek() != closer:
                self.expect(",")
        self.position += 1

    def simple_items(self, paired: bool) -> Iterator[tuple[int, list[str]]]:
        """The quick way through a run of `"word",` or `"word": 1,`."""
        while (item := _SIMPLE_ITEM.match(self.text, self.position)) and paired == bool(item[2]):
            yield self.line(), [item[1].strip(), item[2]] if paired else [item[1].strip()]
            self.position = item.end()

    def container(self, outermost: bool) -> Iterator[tuple[int, list[str]]]:
        return self.array() if self.peek() == "[" else self.mapping(outermost)

    def array(self) -> Iterator[tuple[int, list[str]]]:
        for _ in self.items("]"):
            yield from self.simple_items(paired=False)
            line, item = self.line(), self.value()
            if isinstance(item, dict):
                if not self.header:
                    self.header = [key for key in item if not isinstance(item[key], list | dict)]
                    yield line, self.header
                yield line, [self.cell(item.get(key)) for key in self.header]
            else:
                yield line, list(map(self.cell, item if isinstance(item, list) else [item]))

    def mapping(self, outermost: bool) -> Iterator[tuple[int, list[str]]]:
        """Words and weights, or one inner list, beside which a few plain values are only notes."""
        held: list[tuple[int, list[str]]] = []
        inner = None
        flat = not outermost
        for _ in self.items("}"):
            if flat:
                yield from self.simple_items(paired=True)
            line, key = self.line(), self.cell(self.value())
            self.expect(":")
            if self.peek() not in ("[", "{"):
                held.append((line, [key, self.cell(self.value())]))
                flat = flat or (inner is None and len(held) > 20)
            elif flat:
                raise self.error(_TOO_DEEP)
            elif inner is not None:
                raise self.error(
                    f"both {quoted(inner)} and {quoted(key)} hold a list: keep the one you mean"
                )
            else:
                inner = key
                yield from self.container(outermost=False)
            if flat:
                yield from held
                held.clear()
        if inner is None:
            yield from held
