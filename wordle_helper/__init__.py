"""A companion for Wordle. The names in `__all__` are public; everything else is internal."""

from .advice import Suggestion
from .api import find_candidates, get_potential_words, score, suggest
from .errors import WordleError
from .insight.report import Candidate
from .rules.filters import has_all_letters, has_any_letter, has_positioned_letters
from .words.dictionary import Dictionary
from .words.loading import load_dictionary

__version__ = "1.0.0"
__all__ = [
    "Candidate",
    "Dictionary",
    "Suggestion",
    "WordleError",
    "find_candidates",
    "get_potential_words",
    "has_all_letters",
    "has_any_letter",
    "has_positioned_letters",
    "load_dictionary",
    "score",
    "suggest",
]
