"""Advice for several boards: one guess for all of them.

A guess solves at most one board, so a game takes a guess for each board, plus the *wasted* guesses
that solve none. The advice keeps that waste low. A board with one word left is *certain*, and its
word is played at once: it must be played anyway, and its colours on the other boards are free.

`waste` estimates the waste to come from the boards' sizes, `replies` tries that estimate one guess
further on, `endgame` searches small positions to the end, and `several` picks among the three.
"""
