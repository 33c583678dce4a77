"""The core: all that the helper does, behind every front end. It never prints or asks.

`setup` turns options and a `Home` into the words and settings of a game. A `Session` is a game in
progress, and its `Position` is what the clues say so far. `journal`, `past` and `league` work on
many games, and `selfplay` lets the helper play.

A finished game has one way into the journal, wherever it comes from. `told` collects what was said
of it, and then come three steps: `settling`, `keeping` and `grading`. `reviews` rates its turns.

What only the player can tell comes back as a value, such as a `settling.Question`. The prompts then
ask, and a script refuses.
"""

from ..home import Home

__all__ = ["Home"]
