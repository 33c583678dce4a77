r"""A list of past answers, with their days where it gives them.

>>> read_past(Source.of("CIGAR 0 06/19/21\nREBUT 1 06/20/21@\n"), Alphabet(), 5).dated
[(0, 'cigar'), (1, 'rebut')]
"""

from typing import NamedTuple

from ...errors import WordleError
from ...rules.alphabet import Alphabet
from ...rules.days import Day
from ..dates import read_days
from ..text import Source
from .words import read_words


class PastAnswers(NamedTuple):
    dated: list[tuple[Day, str]]
    undated: list[str]
    notices: tuple[str, ...]
    not_words: int = 0  # The entries that were skipped as not being words.


def read_past(source: Source, alphabet: Alphabet, length: int, strict: bool = False) -> PastAnswers:
    """The answers in a list, with their days.

    Dates that cannot be read are an error if `strict`. Else the words count as undated.
    """
    listed = read_words(source, alphabet, length)
    words = [word for word in listed.weights if listed.used is None or word in listed.used]
    wanted = set(words)
    entries = [(word, text, line) for word, text, line in listed.dates if text and word in wanted]
    try:
        days = read_days([(line, text) for _, text, line in entries], source)
    except WordleError as error:
        if strict:
            raise
        return PastAnswers([], words, (*listed.notices, f"{error}; so all its words count as used"))
    dated = [(day, word) for day, (word, _, _) in zip(days, entries, strict=True)]
    with_day = {word for _, word in dated}
    undated = [word for word in words if word not in with_day]
    return PastAnswers(dated, undated, listed.notices, listed.not_words)
