"""The home folder: past answers, the journal, preferences and unfinished games.

Nothing is written there until the user keeps something.
"""

import os
import sys

_NAME = "wordle-helper"


def folder() -> str:
    """The same places as platformdirs gives, which a checkout with nothing installed lacks."""
    if chosen := os.environ.get("WORDLE_HELPER_HOME"):
        return os.path.abspath(os.path.expanduser(chosen))
    if sys.platform == "win32":
        base = os.environ.get("LOCALAPPDATA") or "~/AppData/Local"
    elif sys.platform == "darwin":
        base = "~/Library/Application Support"
    else:
        base = _xdg("XDG_DATA_HOME") or "~/.local/share"
    return os.path.join(os.path.expanduser(base), _NAME)


def _xdg(name: str) -> str:
    """Its specification says to ignore a relative path."""
    value = os.environ.get(name, "")
    return value if os.path.isabs(value) else ""
