"""The classic exercise's four functions. docs/library.md describes them."""

from wordle_helper.terminal.classic import check, createWordlist, playWordle, word_filter

__all__ = ["check", "createWordlist", "playWordle", "word_filter"]
