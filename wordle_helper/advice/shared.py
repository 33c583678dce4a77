"""What all the advice on one dictionary shares."""

from typing import NamedTuple

from ..words.dictionary import Dictionary
from . import Settings
from .search.effort import Effort
from .table import ColourTable
from .vocabulary import Vocabulary


class AdviceSetup(NamedTuple):
    dictionary: Dictionary
    settings: Settings
    table: ColourTable  # Of the guesses that are not banned.
    vocabulary: Vocabulary
    effort: Effort | None  # In place of the usual one.
