"""The options that a front end can give for a game: clues, word lists, rules and advice."""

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
    # `Setup.settings` fills in the vocabulary, the openers and the banned words, from the fields
    # below and the preferences.
    search: Settings = Settings()
    ban: Sequence[str] = ()
    overrides: Mapping[str, str] = {}  # Values that override preferences, by preference name.
    remembered: Collection[str] = ()  # The names of the stored preferences that apply.
