"""What the player played, as far as their moves tell.

A *round* is one pass through the three prompts. It does not name its guess, but its letters nearly
spell it. What clues *amount to* is their absent letters, their found letters and their greens. A
guess *explains* a round, for some answer, if the earlier clues with that guess amount to the same
as they do with the round. So it does not matter whether the player types all of a guess's letters,
only the new ones, or everything so far.

A game's *account* is its guesses in order, as far as they are known. `account` holds that value.
`recognising` derives it from the moves, with the help of `explaining`, which finds the guesses that
explain a round, and of `styles`, which knows how people type. None of these ever changes which
words fit. `refining` works new evidence into the moves, so that no guess is counted twice.
"""
