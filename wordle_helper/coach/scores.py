"""A turn in figures: its skill, its luck, and what cost it the most.

A guess can fall short of the best one in three ways: it is less likely to win at once, it leaves
words that take longer to find, or it risks the game. Its *cause* is the way that costs the most.
"""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto

from ..advice.suggestion import GUESSES_FOR_A_LOSS, WORTH_A_WORD, Suggestion
from ..advice.table import code_of, few_codes
from ..rules.clues import Row
from ..rules.colours import Word


class Cause(Enum):
    CHANCE = auto()
    SPLIT = auto()
    RISK = auto()


def chief_cause(mine: Suggestion, best: Suggestion, risk_is_shown: bool = True) -> Cause:
    """What accounts for most of the difference between two guesses.

    A guess takes one turn, and then some more turns if it misses. So the difference is a part that
    comes from the chances of missing, and a part that comes from the turns after a miss.
    """
    if mine.expected_guesses is None or best.expected_guesses is None:
        return Cause.SPLIT
    slower = mine.expected_guesses - best.expected_guesses
    after_a_miss = (turns_after_a_miss(mine) + turns_after_a_miss(best)) / 2
    by_chance = slower if best.chance == 1 else (best.chance - mine.chance) * after_a_miss
    costs = {Cause.SPLIT: slower - by_chance, Cause.CHANCE: by_chance}
    more_risk = (mine.loss_chance or 0) - (best.loss_chance or 0)
    is_worth_naming = risk_is_shown and more_risk >= WORTH_A_WORD
    if mine.is_risky and more_risk > 0 and (is_worth_naming or slower <= 0):
        costs[Cause.RISK] = GUESSES_FOR_A_LOSS * more_risk
    return max(costs, key=costs.__getitem__)


def turns_after_a_miss(pick: Suggestion) -> float:
    return ((pick.expected_guesses or 1) - 1) / (1 - pick.chance) if pick.chance < 1 else 0


def is_as_good(mine: Suggestion, best: Suggestion) -> bool:
    if mine.expected_guesses is None or best.expected_guesses is None:
        return mine.bits >= best.bits
    # A guess that wins sooner is not marked down for a risk that is too small to speak of.
    is_quicker = mine.expected_guesses < best.expected_guesses and not mine.is_risky
    return is_quicker or mine.cost() <= best.cost()


def skill(mine: Suggestion, best: Suggestion) -> int:
    """How well a guess was chosen.

    99 for the best guess, falling to 0 for one that wastes a whole turn or throws the game.
    """
    if is_as_good(mine, best):
        return 99
    if mine.expected_guesses is None or best.expected_guesses is None:
        share = mine.bits / best.bits
    else:
        wasted = max(0, mine.expected_guesses - best.expected_guesses)
        risked = max(0, (mine.loss_chance or 0) - (best.loss_chance or 0))
        share = max(0, 1 - wasted) * (1 - risked)
    return min(98, round(99 * share))


def luck(row: Row, words: Sequence[Word], weights: dict[Word, float]) -> int:
    """The chance, out of 99, of colours that leave more words than these did. Ties count half."""
    groups: dict[int, list[str]] = defaultdict(list)
    for word, code in zip(words, few_codes([row.guess], words)[:, 0].tolist(), strict=True):
        groups[code].append(word)
    # A win leaves none.
    left = {code: len(own) - (own == [row.guess]) for code, own in groups.items()}
    chance = {code: sum(map(weights.__getitem__, own)) for code, own in groups.items()}
    got = left.get(code_of(row.colours), 0)
    worse = sum(chance[c] * (1 if left[c] > got else 0.5) for c in chance if left[c] >= got)
    return round(99 * worse / sum(chance.values()))
