"""Starts wordle-helper from a checkout, and exports the filter functions."""

import sys

from wordle_helper.commands.main import main

if __name__ == "__main__":
    sys.exit(main())

from wordle_helper import (
    get_potential_words,
    has_all_letters,
    has_any_letter,
    has_positioned_letters,
)

__all__ = ["get_potential_words", "has_all_letters", "has_any_letter", "has_positioned_letters"]
