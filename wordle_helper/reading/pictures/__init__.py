"""A board read from a screenshot. A row that is not certain is never guessed.

`files` opens the picture, `grid` finds where the tiles are, `colours` judges each tile, `rows`
tells which were played, and `letters` reads their words. docs/screenshots.md has the limits.
"""
