"""The home folder: past answers, the journal, preferences and unfinished games.

Nothing is written there until the user keeps something.
"""

import os
import sys
from typing import NamedTuple

_NAME = "wordle-helper"


class Home(NamedTuple):
    """Where the helper keeps things. It is made once, and passed to whatever needs it."""

    folder: str
    cache: str  # For what can be made again.

    @classmethod
    def at(cls, folder: str | os.PathLike[str]) -> "Home":
        folder = os.path.abspath(os.path.expanduser(folder))
        return cls(folder, os.path.join(folder, "cache"))

    @classmethod
    def find(cls) -> "Home":
        """The user's own home: the one that they have named, or else the platform's usual one."""
        if chosen := os.environ.get("WORDLE_HELPER_HOME"):
            return cls.at(chosen)
        from platformdirs import user_cache_dir, user_data_dir

        folder = user_data_dir(_NAME, appauthor=False)
        # A Mac's home may have been made here even though XDG_DATA_HOME is set.
        on_a_mac = os.path.expanduser(f"~/Library/Application Support/{_NAME}")
        if sys.platform == "darwin" and os.path.isdir(on_a_mac):
            folder = on_a_mac
        return cls(folder, user_cache_dir(_NAME, appauthor=False))

    @property
    def store(self) -> str:
        """The path of the SQLite file."""
        return os.path.join(self.folder, "journal.sqlite3")
