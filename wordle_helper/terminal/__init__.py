"""The terminal interface: everything that a player sees and types.

Start with `companion`, which runs a game turn by turn. The companion gets each move from `entry`,
and asks its questions through `dialogue`, which also runs slash commands. The modules in `views`
turn the core's values into styled text, and `screen` prints that text.
"""
