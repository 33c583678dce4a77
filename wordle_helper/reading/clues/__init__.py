"""Clue files, shares, pastes and diaries.

1. `lines` takes each line out of its table, chat or comment, and `kinds` says, once, what it is.
2. `shares` and `board_shares` turn the lines of a grid into turns.
3. `games` assembles one game from its lines. `diary` first cuts a text of many games into single
   ones.

A line that may be a clue is never skipped, and one that is skipped gets a notice.
"""
