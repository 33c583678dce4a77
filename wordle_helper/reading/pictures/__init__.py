"""A board read from a screenshot. A row that is not certain is never guessed.

`files` opens the picture, `grid` finds where the tiles are, `colours` tells which rows have been
submitted and in what colours, and `letters` reads their words. docs/screenshots.md has the limits.
"""

from importlib import import_module

from ...errors import WordleError

try:
    for _module in ("numpy", "PIL.Image"):
        import_module(_module)
except ImportError:
    raise WordleError("pictures need two more packages: pip install pillow numpy") from None
