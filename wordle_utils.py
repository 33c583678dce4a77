"""The classic exercise's four functions. docs/library.md describes them."""

from wordle_helper.app.classic import check, createWordlist, word_filter
from wordle_helper.terminal.classic import playWordle

__all__ = ["check", "createWordlist", "playWordle", "word_filter"]
