"""A word list in any layout, reduced to its words of one length."""

from itertools import chain
from typing import NamedTuple

from ..errors import WordleError
from ..rules.alphabet import LENGTHS, USUAL_LENGTH, Alphabet
from ..wording import counted, quoted
from .list_batches import WORD_COLUMNS, Batch
from .list_layouts import batches
from .list_weights import read_weight, scaled
from .text import Source

MAX_WORDS = 250_000


class NoWordsError(WordleError):
    """The list has words, but none of the length."""


class WordList(NamedTuple):
    """Each word's weight, from 1 down. They are all 1 if the list gives none."""

    weights: dict[str, float]
    length: int
    notices: tuple[str, ...]


def read_words(source: Source, alphabet: Alphabet, length: int | None = None) -> WordList:
    """The words of `length` letters; by default of the list's only length, or else of five."""
    notices = list(source.notices)
    stream = batches(source, length or USUAL_LENGTH, notices)
    first = next(stream, Batch((), []))
    _drop_column_name(first, source, notices)
    weights: dict[str, float] = {}
    lengths: set[int] = set()
    junk, first_junk, playing = 0, "", length or USUAL_LENGTH
    for batch in chain([first], stream):
        if not any(batch.words):
            continue
        words = alphabet.tiles("\n".join(batch.words)).split("\n")
        if not alphabet.are_letters("".join(words)):
            bad = [i for i, word in enumerate(words) if word and not alphabet.are_letters(word)]
            junk += len(bad)
            first_junk = first_junk or f"line {batch.lines[bad[0]]}: {quoted(batch.words[bad[0]])}"
            for index in bad:
                words[index] = ""
        lengths |= set(map(len, words)) - {0}
        wanted = length or (min(lengths) if len(lengths) == 1 else USUAL_LENGTH)
        if wanted != playing:
            weights, playing = {}, wanted
        if not "".join(batch.words).isascii():
            alphabet.remember(
                p for p in zip(words, batch.words, strict=True) if len(p[0]) == playing
            )
        if batch.weights:
            _add_weighted(weights, batch, words, playing, source)
        else:
            weights.update(dict.fromkeys([word for word in words if len(word) == playing], 1.0))
        if len(weights) > MAX_WORDS:
            raise WordleError(
                f"more than the limit of {MAX_WORDS:,} words of {playing} letters", source.name
            )

    skipped = counted(junk, "entry that is not a word", "entries that are not words")
    if not lengths:
        only = f", only {skipped} ({first_junk})" if junk else ""
        raise WordleError(f"the list has no words{only}", source.name)
    if not weights or playing not in LENGTHS:
        span = " to ".join(map(str, sorted({min(lengths), max(lengths)})))
        cause = f"no word of {length or USUAL_LENGTH} letters; its words have {span}"
        raise NoWordsError(f"{cause} (--length takes 2 to 15)", source.name)
    if junk:
        notices.append(f"{source.name}: skipped {skipped} ({'first at ' * (junk > 1)}{first_junk})")
    if first.weights:
        _drop_total(weights, batch, source, notices)
        weights = scaled(weights)
    return WordList(weights, playing, tuple(notices))


def sample_words(source: Source) -> list[str]:
    """Some entries from the start of the list, as they are written."""
    return next(batches(source, USUAL_LENGTH, []), Batch((), [])).words[:5000]


def _add_weighted(
    weights: dict[str, float], batch: Batch, words: list[str], length: int, source: Source
) -> None:
    for line, word, text in zip(batch.lines, words, batch.weights, strict=True):
        if len(word) == length:
            try:
                weights[word] = weights.get(word, 0) + read_weight(text)
            except WordleError as error:
                raise WordleError(error.cause, source.place(line)) from None


def _drop_column_name(first: Batch, source: Source, notices: list[str]) -> None:
    """Blank out a lone column's header. WORDS and GUESS are words too, so it must stand out."""
    filled = [index for index, word in enumerate(first.words[:200]) if word]
    if len(filled) < 2 or first.weights or first.words[filled[0]].lower() not in WORD_COLUMNS:
        return
    name, *rest = (first.words[index] for index in filled)
    other_length = len({len(word) for word in rest}) == 1 and len(rest[0]) != len(name)
    other_case = all(
        (word.islower(), word.isupper()) != (name.islower(), name.isupper()) for word in rest
    )
    if other_length or other_case or source.name.lower().endswith((".csv", ".tsv")):
        first.words[filled[0]] = ""
        if not other_length:
            notices.append(
                f"{source.place(first.lines[filled[0]])}: skipped {quoted(name)} as a header"
            )


def _drop_total(weights: dict[str, float], last: Batch, source: Source, notices: list[str]) -> None:
    """Take out a spreadsheet's closing total, which would otherwise be the likeliest word."""
    word = last.words[-1].lower()
    if word in ("total", "totals", "sum", "summe") and word in weights and len(weights) > 2:
        total = read_weight(last.weights[-1])
        stands_out = last.words[-1].istitle() and not any(map(str.istitle, last.words[-9:-1]))
        if stands_out or total >= 0.99 * (sum(weights.values()) - total):
            weights[word] -= total
            if not weights[word]:
                del weights[word]
            notices.append(f"{source.place(last.lines[-1])}: skipped the row of totals")
