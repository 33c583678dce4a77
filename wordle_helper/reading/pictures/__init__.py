"""A board read from a screenshot. A row that is not certain is never guessed.

`files` opens the picture, `grid` finds where the tiles are, `colours` tells which rows have been
submitted and in what colours, and `letters` reads their words. docs/screenshots.md has the limits.
"""

from ... import libraries

libraries.require("PIL.Image")
libraries.require("numpy")
