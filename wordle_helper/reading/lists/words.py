"""A word list in any layout, reduced to its words of one length."""

from collections.abc import Iterator
from itertools import chain, compress
from typing import NamedTuple

from ...errors import WordleError
from ...rules.alphabet import LENGTHS, USUAL_LENGTH, Alphabet
from ...wording import counted, quoted
from ..text import Source
from . import Entries, layouts
from .column_names import WORD_NAMES
from .weights import MARKS, Tally, read_weight, scaled

MAX_WORDS = 250_000
# What a spreadsheet calls the rows that sum up a column.
_SUMMARIES = {"total", "totals", "sum", "summe", "mean", "average", "median", "count", "min", "max"}


class NoWordsError(WordleError):
    """The list has words, but none of the length."""


class WordList(NamedTuple):
    weights: dict[str, float]  # From 1 down. They are all 1 if the list gives none.
    length: int
    notices: tuple[str, ...] = ()
    used: frozenset[str] | None = None  # If a column says which words have been the answer.
    dates: tuple[tuple[str, str, int], ...] = ()  # Each dated word, its date as written, its line.


def read_words(source: Source, alphabet: Alphabet, length: int | None = None) -> WordList:
    """The words of `length` letters; by default of the list's only length, or else of five."""
    notices = list(source.notices)
    lengths: set[int] = set()
    junk, first_junk, unit = 0, "", "item" if layouts.is_json(source) else "line"
    kept = _Kept(source, length or USUAL_LENGTH)
    for entries in _without_labels(layouts.entries(source, kept.length, notices), source, notices):
        text = "\n".join(entries.words)
        words = alphabet.tiles(text).split("\n")
        if len(words) != len(entries.words):  # A quoted cell holds a line break.
            words = [alphabet.tiles(word) for word in entries.words]
        if not alphabet.are_letters("".join(words)):
            for index, word in enumerate(words):
                if word and not alphabet.are_letters(word):
                    place = f"{unit} {entries.lines[index]}: {quoted(entries.words[index])}"
                    junk, first_junk, words[index] = junk + 1, first_junk or place, ""
        lengths |= set(map(len, words)) - {0}
        wanted = length or (min(lengths) if len(lengths) == 1 else USUAL_LENGTH)
        if wanted != kept.length:
            kept = _Kept(source, wanted)
        kept.add(words, entries)
        if not text.isascii():
            alphabet.remember(
                p for p in zip(words, entries.words, strict=True) if len(p[0]) == wanted
            )

    skipped = counted(junk, "entry that is not a word", "entries that are not words")
    if not lengths:
        raise source.error(
            "the list has no words" + f", only {skipped} ({first_junk})" * bool(junk)
        )
    if not kept.words or kept.length not in LENGTHS:
        span = " to ".join(map(str, sorted({min(lengths), max(lengths)})))
        cause = f"no word of {length or USUAL_LENGTH} letters; its words have {span}"
        raise NoWordsError(f"{cause} (--length takes 2 to 15)", source.name)
    if junk:
        notices.append(f"{source.name}: skipped {skipped} ({'first at ' * (junk > 1)}{first_junk})")
    weights = scaled(kept.tally.result()) if kept.tally else kept.words
    used = None if kept.used is None else frozenset(kept.used)
    return WordList(weights, kept.length, tuple(notices), used, tuple(kept.dates))


def sample_words(source: Source) -> list[str]:
    """Some entries from the start of the list, as they are written."""
    return next(layouts.entries(source, USUAL_LENGTH, []), Entries((), [])).words[:5000]


class _Kept:
    """The entries of one length."""

    def __init__(self, source: Source, length: int) -> None:
        self.source, self.length = source, length
        self.words: dict[str, float] = {}
        self.tally = Tally(source, "." if layouts.is_json(source) else MARKS)
        self.used: set[str] | None = None
        self.dates: list[tuple[str, str, int]] = []

    def add(self, words: list[str], entries: Entries) -> None:
        fitting = [len(word) == self.length for word in words]
        self.words.update(dict.fromkeys(compress(words, fitting), 1.0))
        if len(self.words) > MAX_WORDS:
            cause = f"more than the limit of {MAX_WORDS:,} words of {self.length} letters"
            raise self.source.error(cause)
        for entry in compress(zip(words, entries.weights, entries.lines, strict=False), fitting):
            self.tally.add(*entry)
        if len(self.dates) < MAX_WORDS:
            self.dates += compress(zip(words, entries.dates, entries.lines, strict=False), fitting)
        if entries.used:
            self.used = self.used or set()
            self.used.update(compress(words, entries.used))


def _without_labels(
    parts: Iterator[Entries], source: Source, notices: list[str]
) -> Iterator[Entries]:
    """The entries, less a lone column's header and a spreadsheet's closing rows."""
    filled = (part for part in parts if any(part.words))
    if (last := next(filled, None)) is None:
        return
    _blank_column_name(last, source, notices)
    whole = True
    for part in filled:
        yield last
        last, whole = part, False
    _blank_summaries(last, whole, source, notices)
    yield last


def _blank_column_name(first: Entries, source: Source, notices: list[str]) -> None:
    """WORDS and GUESS are words too, so a header must stand out."""
    filled = [index for index, word in enumerate(first.words[:200]) if word]
    if len(filled) < 2 or first.weights or first.words[filled[0]].lower() not in WORD_NAMES:
        return
    name, *rest = (first.words[index] for index in filled)
    other_length = len({len(word) for word in rest}) == 1 and len(rest[0]) != len(name)
    alone = first.lines[filled[0]] != first.lines[filled[1]] and not layouts.is_json(source)
    tabular = source.name.lower().endswith((".csv", ".tsv"))
    if other_length or (alone and (_stands_out(name, rest) or tabular)):
        first.words[filled[0]] = ""
        if not other_length:
            place = source.place(first.lines[filled[0]])
            notices.append(f"{place}: skipped {quoted(name)} as a header")


def _stands_out(name: str, others: list[str]) -> bool:
    cases = {(word.islower(), word.isupper()) for word in others}
    return bool(others) and (name.islower(), name.isupper()) not in cases


def _blank_summaries(last: Entries, whole: bool, source: Source, notices: list[str]) -> None:
    """TOTAL and COUNT are words too, so such a row must stand out, or hold the others' sum."""
    filled = [index for index, word in enumerate(last.words) if word]
    ends = dict.fromkeys(chain(filled[:1] * whole, filled[-5:]))
    named = [index for index in ends if last.words[index].lower() in _SUMMARIES]
    if not named or len(filled) - len(named) < 2:
        return
    others = [index for index in filled if index not in named]

    def weight(index: int) -> float:
        text = last.weights[index] if last.weights else ""
        return read_weight(text, ".") or read_weight(text, ",") or 0

    summed = whole and 0 < 0.99 * sum(map(weight, others)) <= max(map(weight, named))
    for index in named:
        at_an_end = index < others[0] or index > others[-1]
        if at_an_end and (
            summed or _stands_out(last.words[index], [last.words[i] for i in others])
        ):
            place, name = source.place(last.lines[index]), quoted(last.words[index])
            notices.append(f"{place}: skipped the row of totals, {name}")
            last.words[index] = ""
