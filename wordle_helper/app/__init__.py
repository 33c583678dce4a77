"""The core: all that the helper does, behind every front end. It never prints or asks.

`setup` turns options and a `Home` into the words and settings of a game. A `Session` is a game in
progress, and its `Position` is what the clues say so far. `ending` and `reviews` finish and rate
games. `journal`, `past` and `league` work on many, and `selfplay` lets the helper play.

What only the player can tell comes back as a value, such as a record that is `unsure` of its
words. The prompts then ask, and a script refuses.
"""

from ..home import Home

__all__ = ["Home"]
