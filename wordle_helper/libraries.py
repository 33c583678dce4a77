"""The libraries that the helper uses, and what it does without each.

A checkout with nothing installed keeps its prompts, its home and its UTF-8 files. Each library is
imported where it is used, after `has` or `require`, since few runs need more than one or two.
"""

from functools import cache
from importlib import import_module

from .errors import WordleError

# Without one of these, the helper carries on:
#   charset_normalizer   every file is taken to be UTF-8
#   prompt_toolkit       the prompts are plain
#   tqdm                 long work shows no progress
#   truststore           `update` trusts the certificates that Python knows
#   wcwidth              every character counts as one column
# Without one of these, it says what to install:
_NEEDED = {
    "numpy": "advice needs NumPy: pip install numpy",
    "PIL.Image": "pictures need two more packages: pip install pillow numpy",
    "regex": "this script needs one more package: pip install regex",
    "dateutil.parser": "dates not written as 2026-12-24 need: pip install python-dateutil",
    "python_calamine": "a workbook needs one more package: pip install python-calamine",
    **dict.fromkeys(
        ["wordfreq", "simplemma", "spellchecker"],
        "other languages need the extra wordle-helper[languages]: "
        'in the clone, pip install -e ".[languages]"',
    ),
    "sqlite3": "the journal needs a Python that was built with its sqlite3 module",
}


@cache
def has(module: str) -> bool:
    """Whether the module can be imported. A broken one counts as missing."""
    try:
        import_module(module)
    except ImportError:
        return False
    return True


def how_to_get(module: str) -> str:
    return _NEEDED[module]


def require(module: str) -> None:
    if not has(module):
        raise WordleError(how_to_get(module))
