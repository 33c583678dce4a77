r"""A word list in any format, reduced to its words of one length.

>>> read_words(Source.of("word,count\nCrane,4\ncat,9\nmoist,1\nTotal,14"), Alphabet()).weights
{'crane': 1.0, 'moist': 0.25}
"""

import re
from collections.abc import Iterable
from itertools import compress
from typing import NamedTuple

from ...errors import WordleError, option_named
from ...rules.alphabet import LENGTHS, USUAL_LENGTH, Alphabet
from ...wording import counted, quoted
from ..tables import is_json
from ..text import SAVE_AS_UTF_8, Source
from . import Entries
from .formats import read_contents
from .totals import summary_rows
from .weights import DECIMAL_MARKS, Tally, scaled

MAX_WORDS = 250_000


class NoWordsError(WordleError):
    """The list has words, but none of the length."""


class WordList(NamedTuple):
    weights: dict[str, float]  # From 1 down. They are all 1 if the list gives none.
    length: int
    notices: tuple[str, ...] = ()
    used: frozenset[str] | None = None  # If a column says which words have been the answer.
    dates: tuple[tuple[str, str, int], ...] = ()  # Each dated word, its date as written, its line.
    not_words: int = 0  # The entries that were skipped as not being words.


def read_words(source: Source, alphabet: Alphabet, length: int | None = None) -> WordList:
    """The words of `length` letters; by default of the list's only length, or else of five."""
    expected = length or USUAL_LENGTH
    contents = read_contents(source, expected)
    summaries = summary_rows(source, expected)
    lengths: set[int] = set()
    not_words, example = 0, ""
    kept = _OfOneLength(source, expected)
    for entries in contents.parts:
        words, faults = _words_in(entries, alphabet, summaries.lines)
        not_words += len(faults)
        if faults and not example:
            example = f"{entries.lines[faults[0]]}: {quoted(entries.words[faults[0]])}"
        lengths |= set(map(len, words)) - {0}
        wanted = length or (min(lengths) if len(lengths) == 1 else USUAL_LENGTH)
        if wanted != kept.length:
            kept = _OfOneLength(source, wanted)
        kept.add(words, entries)
        if not "".join(entries.words).isascii():
            pairs = zip(words, entries.words, strict=True)
            alphabet.remember(pair for pair in pairs if len(pair[0]) == wanted)

    skipped = counted(not_words, "entry that is not a word", "entries that are not words")
    skipped += f" (first at {'item' if is_json(source.head) else 'line'} {example})"
    if not lengths:
        only = f", only {skipped}" if not_words else ""
        raise source.error(f"the list has no words{only}: write one word a line")
    if not kept.words or kept.length not in LENGTHS:
        span = " to ".join(map(str, sorted({min(lengths), max(lengths)})))
        cause = f"no word of {expected} letters; its words have {span}"
        raise NoWordsError(f"{cause} ({option_named('length')} takes 2 to 15)", source.name)
    _refuse_another_code_page(source, kept.words)
    notices = [*source.notices, *contents.notices, *summaries.notices]
    if not_words:
        notices.append(f"{source.name}: skipped {skipped}")
    weights = scaled(kept.tally.result()) if kept.tally else kept.words
    used = None if kept.used is None else frozenset(kept.used)
    return WordList(weights, kept.length, tuple(notices), used, tuple(kept.dates), not_words)


def _refuse_another_code_page(source: Source, words: Iterable[str]) -> None:
    """Raise if Windows-1252 gave nothing but accented letters, as it does for another script."""
    if source.notices and not any(re.search("[a-z]", word) for word in words):
        raise source.error(f"this is in an old code page: {SAVE_AS_UTF_8}")


def _words_in(
    entries: Entries, alphabet: Alphabet, skipped_lines: list[int]
) -> tuple[list[str], list[int]]:
    """Each entry as tiles, or "" if it is left out; and the indexes of those that are not words."""
    words = alphabet.tiles("\n".join(entries.words)).split("\n")
    if len(words) != len(entries.words):  # A quoted cell holds a line break.
        words = [alphabet.tiles(word) for word in entries.words]
    faults = []
    if skipped_lines or not alphabet.are_letters("".join(words)):
        for index, (line, word) in enumerate(zip(entries.lines, words, strict=True)):
            if line in skipped_lines:
                words[index] = ""
            elif word and not alphabet.are_letters(word):
                words[index] = ""
                faults.append(index)
    return words, faults


def sample_words(source: Source) -> list[str]:
    """Some entries from the start of the list, as they are written."""
    return next(read_contents(source, USUAL_LENGTH).parts, Entries((), [])).words[:5000]


class _OfOneLength:
    """The entries of one length."""

    def __init__(self, source: Source, length: int) -> None:
        self.source, self.length = source, length
        self.words: dict[str, float] = {}
        self.tally = Tally(source, "." if is_json(source.head) else DECIMAL_MARKS)
        self.used: set[str] | None = None
        self.dates: list[tuple[str, str, int]] = []

    def add(self, words: list[str], entries: Entries) -> None:
        fitting = list(map(self.length.__eq__, map(len, words)))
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
