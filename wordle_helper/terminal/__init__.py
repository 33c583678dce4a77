"""What a player sees and types.

Start with `companion`, which runs a game turn by turn. It gets each move from `entry`, and asks
every question through a `dialogue`, which also takes the commands that start with a slash. `views`
turns the core's values into styled text, and only `screen` writes that.
"""
