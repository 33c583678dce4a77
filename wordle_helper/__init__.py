"""A companion for Wordle. The names in `__all__` are public; everything else is internal."""

# ruff: noqa: F405

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (a checkout may be run by any Python)
    raise SystemExit(f"wordle-helper needs Python 3.11 or later, not {sys.version.split()[0]}")

from .version import VERSION

__version__ = VERSION
# The names come from `api`, which is loaded late so that the command line starts sooner.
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

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .api import *  # noqa: F403


def __getattr__(name: str) -> object:
    """Load the library when one of its names is first used."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from . import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
