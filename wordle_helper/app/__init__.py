"""The core, which does the helper's work for every front end. The core never prints or prompts.

`setup` turns options and a `Home` into the words and settings of a game. A `Session` is a game in
progress, and its `Position` is what the clues say so far. `journal`, `past` and `league` work on
many games, and `selfplay` lets the helper play.

Every finished game reaches the journal by the same route. `told` collects what the game's source
says, `settling` decides what is known, `keeping` stores the game, and `grading` stores its rating.
`reviews` rates a game's turns.

When only the player can supply a fact, the core returns a value such as a `settling.Question`. An
interactive front end asks the question. A script skips it, and gets an error if the reply is
essential.
"""

from ..home import Home

__all__ = ["Home"]
