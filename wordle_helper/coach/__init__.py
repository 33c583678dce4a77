"""Reasons in place of scores: reviews, habits and hints. docs/review.md describes them.

`review` goes over each turn: `scores` gives its figures, and `notes` says what was good or weak.
The result is the values in `rated`, which `habits` adds up over many games. `hints` chooses what to
give away.
"""
