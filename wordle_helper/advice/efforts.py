"""How much work a search of one board gets."""

import math

from .search.effort import Effort

# The effort for up to so many words. These widths reach the optimum on the lists in
# `benchmarks/advice.py`.
_THOROUGH = {
    200: Effort(40, 40, 5e8),
    600: Effort(40, 16, 5e8),
    math.inf: Effort(8, 3, 1e9, estimate_error=0.015),
}
# In hard mode a floor says less about a guess's cost, so more first guesses are worth trying.
_THOROUGH_HARD = _THOROUGH | {200: Effort(100, 40, 5e8), 600: Effort(100, 16, 5e8)}
# Everyday words give up a little anyway, so they get a search that answers at once.
_EVERYDAY = {
    20: Effort(100, 40, 2e8),
    60: Effort(40, 10, 1e8),
    150: Effort(12, 2, 5e8, estimate_error=0.03),
    math.inf: Effort(4, 1, 5e8, estimate_error=0.015),
}
# In hard mode most of the work goes on safety, and every plausible word counts.
_EVERYDAY_HARD = {
    20: Effort(100, 40, 1e8, safety_work=3e8, work_on_others=5e7),
    60: Effort(40, 10, 5e7, safety_work=2e8, work_on_others=5e7),
    150: Effort(8, 2, 5e7, safety_work=1e8, estimate_error=0.03, work_on_others=3e7),
    math.inf: Effort(3, 1, 5e7, safety_work=1e8, estimate_error=0.015, work_on_others=3e7),
}
# Real answers' openers are wanted at once too. With five guesses to follow, widening alone keeps
# the risk small.
OPENING = Effort(3, 1, 5e8, safety_work=0, estimate_error=0.01)
# Another language has no bundled safe openers. In hard mode its openers differ most in the traps
# that they lead to, which an estimate cannot see, so more of them are searched.
LANGUAGE_HARD_OPENING = Effort(12, 1, 2e9, safety_work=0, estimate_error=0.05)
# On a list of at most so many answers, the best openers differ by less than a narrow search sees.
SHORT_LIST, SHORT_LIST_OPENING = 2500, Effort(7, 16, 8e9, estimate_error=0.005)


def for_words(words: int, hard: bool, everyday: bool) -> Effort:
    if everyday:
        efforts = _EVERYDAY_HARD if hard else _EVERYDAY
    else:
        efforts = _THOROUGH_HARD if hard else _THOROUGH
    return next(effort for most, effort in efforts.items() if words <= most)
