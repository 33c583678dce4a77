"""Reasons in place of scores: reviews, habits and hints. docs/review.md describes them.

`review` goes over each turn, with the words that fitted as an `outlook`. `values` gives the turn's
cost in guesses, with the help of `opening` for the first, and `scores` turns that into skill.
`notes` says what was good or weak, `splits` why a guess told little, and `fortune` where luck
decided the game. The result is the values in `rated`, which `habits` adds up over many games.
`hints` chooses what to give away, `recall` finds the words behind a grid, and `typical` plays games
for drills.
"""
