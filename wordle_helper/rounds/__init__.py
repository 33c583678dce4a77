"""Works out which guesses the player made, as far as the moves of a game show.

A *round* is one pass through the three prompts for grey, yellow and green letters. A round does not
name its guess, but its letters nearly spell the guess. Two sets of clues *amount to* the same if
they have the same absent letters, found letters and greens. A guess *explains* a round, for a given
answer, if the earlier clues plus that guess amount to the same as the earlier clues plus the round.
So it does not matter whether the player types all of a guess's letters, only the new letters, or
every letter so far.

A game's *account* is its guesses in order, as far as they are known. The module `account` defines
that value, and `recognising` derives it from the moves. To do so, `recognising` uses `explaining`,
which finds the guesses that explain a round, and `styles`, which models how people type. These
modules never change which words fit the clues. `reasons` tells the player how the inferred guesses
affect a word's chance. `refining` merges new evidence into the moves, so that no guess is counted
twice.
"""
