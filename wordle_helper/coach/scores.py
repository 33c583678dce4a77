"""Computes a guess's skill, from 0 to 99, and the main cause of its cost.

A guess can fall short of the best guess in three ways: it is less likely to win at once, it leaves
words that take longer to find, or it risks the game. Its *cause* is the way that costs the most.
"""

from enum import Enum, auto

from ..advice.suggestion import Suggestion
from .values import AS_GOOD, RISK_IN_GUESSES, Assessment


class Cause(Enum):
    CHANCE = auto()
    SPLIT = auto()
    RISK = auto()


def chief_cause(found: Assessment) -> Cause:
    """Return the cause of most of the difference between the player's guess and the best guess.

    A guess takes one turn, and then some more turns if it misses. So the difference has one part
    that comes from the chances of missing, and another that comes from the turns after a miss.
    """
    mine, best = found.mine, found.best
    if found.is_chiefly_risky:
        return Cause.RISK
    if mine.expected_guesses is None or best.expected_guesses is None:
        return Cause.SPLIT
    slower = mine.expected_guesses - best.expected_guesses
    after_a_miss = (
        _turns_after_a_miss(mine.expected_guesses, mine.chance)
        + _turns_after_a_miss(best.expected_guesses, best.chance)
    ) / 2
    by_chance = slower if best.chance == 1 else (best.chance - mine.chance) * after_a_miss
    return Cause.CHANCE if by_chance > slower - by_chance else Cause.SPLIT


def _turns_after_a_miss(guesses: float, chance: float) -> float:
    return (guesses - 1) / (1 - chance) if chance < 1 else 0


def skill(found: Assessment) -> int:
    """Return 99 for the best guess, down to 0 for a guess that wastes a turn or throws the game.

    The scale has no steps, so guesses that are nearly alike get nearly the same skill.
    """
    if found.cost is None:
        return 99 if found.is_fine else min(98, round(99 * found.mine.bits / found.best.bits))
    wasted = min(1, max(0, found.cost - AS_GOOD) / (1 - AS_GOOD))
    points: int = round(99 * (1 - wasted) * (1 - found.extra_risk) ** RISK_IN_GUESSES)
    return points if found.is_fine else min(98, points)


def skill_against(mine: Suggestion, advice: Suggestion) -> int:
    """Return the skill of a guess that the player is considering, against the advice on screen."""
    if mine.expected_guesses is None or advice.expected_guesses is None:
        return skill(Assessment(mine, advice, None, None))
    if mine.cost() <= advice.cost() + AS_GOOD:
        return 99
    cost = max(0, mine.expected_guesses - advice.expected_guesses)
    risk = max(0, (mine.loss_chance or 0) - (advice.loss_chance or 0))
    return skill(Assessment(mine, advice, advice.expected_guesses, cost, risk))
