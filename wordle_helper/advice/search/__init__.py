"""The look-ahead: it plays the game out in thought, to find the guess that ends it soonest.

Terms, as all the modules here use them:

- A *group* is the words that can still be the answer. A guess *splits* it into smaller groups,
  one for each way in which the game may colour the guess.
- A *position* is a group, with the guesses left and what hard mode demands.
- A word's *weight* is its likelihood, as a whole number.
- A position's *cost* is each word's weight times the guesses that it takes to find, added up. A
  word that is found too late counts 100 guesses more. So 1% of risk is worth one guess.
- A *floor* is a number that a cost cannot be below. It is far quicker to work out than the cost.
- A *bound* is the cost to beat. Whatever has a floor that reaches the bound needs no more thought.

For example, take BATCH, CATCH and HATCH, each of weight 1. BATCH is found at once if it is the
answer, but leaves the other two in one group. They take two guesses and three, so it costs
1 + 2 + 3 = 6. CLOMB cannot be the answer, but it splits them into three groups of one word, so it
costs 2 + 2 + 2 = 6 too. With only two guesses left, BATCH may lose, and CLOMB is better:

>>> from wordle_helper.advice.table import ColourTable
>>> from wordle_helper.advice.search.effort import UNLIMITED
>>> from wordle_helper.advice.search.planner import Planner
>>> from wordle_helper.advice.search.node import Candidates
>>> table = ColourTable(["batch", "catch", "hatch", "clomb"])
>>> candidates = Candidates(table, ["batch", "catch", "hatch"], weights=[1, 1, 1])
>>> planner = Planner(candidates, candidates.start(guesses_left=2), UNLIMITED)
>>> for outcome in map(planner.outcome, planner.best(2, among=lambda word: True)):
...     print(outcome.word, outcome.expected_guesses, round(outcome.loss_chance, 2))
clomb 2.0 0.0
batch 2.0 0.33

`node` holds what is searched, `floors` puts guesses in order, `effort` says when to stop
trying more, `memo` remembers costs, and `lookahead` is the search itself. `safety` asks only
whether certain words can all be won, as hard mode needs, and `planner` puts the two together.
"""
