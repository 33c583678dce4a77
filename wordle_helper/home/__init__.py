"""The home folder: past answers, the journal, preferences and unfinished games.

Nothing is written there until the user keeps something.
"""

from ..folders import home as folder

__all__ = ["folder"]
