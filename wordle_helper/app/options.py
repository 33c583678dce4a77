"""What a front end may ask of a game: its clues, its words, its rules and its advice."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ..advice import STRATEGIES, VOCABULARIES, Settings
from ..reading.documents import Document
from ..rules.days import Day
from ..rules.game import GivenRules
from ..words.loading import WordOptions

__all__ = ["STRATEGIES", "VOCABULARIES", "Clues", "Options", "Settings", "WordOptions"]


class Clues(NamedTuple):
    """The clues that a game starts with, not yet read."""

    documents: Sequence[Document] = ()
    entries: Sequence[tuple[str, str]] = ()  # Such as ("grey", "stil") or ("row", "crane bbyby").


class Options(NamedTuple):
    words: WordOptions = WordOptions()
    rules: GivenRules = {}
    day: Day | None = None
    # The words to prefer and to avoid are filled in from the fields below.
    search: Settings = Settings()
    ban: Sequence[str] = ()
    overrides: Mapping[str, str] = {}  # Values that hold in place of a preference, by its name.
    remembered: Collection[str] = ()  # The stored preferences that apply, by their names.
