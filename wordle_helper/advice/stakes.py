"""What a loss is worth, where the advice is in everyday words.

A plausible word must not be lost, however light it is. Beyond that, a risk is weighed against
guesses. The look-ahead itself never trades the two, so it is asked twice: about all the words that
count, and about the plausible ones alone. Then the guesses that either suggests are compared.
"""

from collections.abc import Callable

from .search.lookahead import Outcome
from .search.planner import Planner
from .vocabulary import Vocabulary

GUESSES_FOR_A_LOSS = 100  # So 1% of risk is worth one guess.
_RIVALS = 3  # The best guesses for the plausible words that may take first place.


def weighed(
    cautious: list[Outcome],
    every_word: Planner,
    plausible: Planner,
    vocabulary: Vocabulary,
    was_promised: Callable[[], bool],
) -> list[Outcome]:
    """The shortlist again, with small risks weighed against guesses.

    `cautious` is the shortlist that avoids every loss first. As many are given back.

    If no risk `was_promised` earlier in the game, it stands as it is.
    """
    bold = [vocabulary.first(plausible), *plausible.best(_RIVALS, vocabulary.is_usual)]
    risks = {word: plausible.outcome(word, cost).loss_chance for cost, _, word in bold}
    known = {pick.word: pick for pick in cautious}
    rivals = [cautious[0], *(known.get(word) or every_word.rate(word) for word in risks)]

    def cost(pick: Outcome) -> tuple[float, float]:
        loss, guesses = pick.cost()
        if pick.word not in risks:
            risks[pick.word] = plausible.rate(pick.word).loss_chance if loss else 0
        return risks[pick.word] or 0 if loss else 0, guesses + GUESSES_FOR_A_LOSS * loss

    def with_handicap(pick: Outcome) -> tuple[float, float]:
        risk, guesses = cost(pick)
        return risk, guesses + vocabulary.handicap(pick.word)

    first = min(rivals, key=with_handicap)
    if first.loss_chance and not cautious[0].loss_chance and was_promised():
        return cautious
    others = {pick.word: pick for pick in [*cautious, *rivals] if pick.word != first.word}
    return [first, *sorted(others.values(), key=cost)][: len(cautious)]
