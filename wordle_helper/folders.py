"""Where the helper keeps things.

These are the places that platformdirs gives, which a checkout with nothing installed lacks.
"""

import os
import sys

_NAME = "wordle-helper"


def home() -> str:
    return _chosen() or _usual("~/Library/Application Support", "XDG_DATA_HOME", "~/.local/share")


def cache() -> str:
    """For what can be made again."""
    base = _chosen() or _usual("~/Library/Caches", "XDG_CACHE_HOME", "~/.cache")
    return os.path.join(base, "cache") if base == home() else base


def _chosen() -> str:
    chosen = os.environ.get("WORDLE_HELPER_HOME", "")
    return chosen and os.path.abspath(os.path.expanduser(chosen))


def _usual(on_a_mac: str, xdg_variable: str, elsewhere: str) -> str:
    if sys.platform == "win32":
        base = os.environ.get("LOCALAPPDATA") or "~/AppData/Local"
    elif sys.platform == "darwin":
        base = on_a_mac
    else:  # The XDG specification says to ignore a relative path.
        base = os.environ.get(xdg_variable, "")
        base = base if os.path.isabs(base) else elsewhere
    return os.path.join(os.path.expanduser(base), _NAME)
