"""Explains play in words, through reviews, habits and hints. docs/review.md describes them.

`review` rates each turn of a game. An `outlook` holds the words that fitted before a turn, and
`groups` sorts those words by the colours that they give a guess. `values` computes a turn's cost in
guesses, using `opening` for the first turn, and `scores` converts the cost to a skill score.
`notes` says what was good or weak about a turn, `splits` says why a guess revealed little, and
`fortune` says where luck decided the game. `rated` defines the result of a review, and `habits`
sums up the reviews of many games.

`hints` chooses what each hint reveals, `recall` suggests the words behind a grid of colours, and
`typical` simulates games for drills.
"""
