"""The chance that each word is a day's answer: a pure function of the words, history and day.

Words are of three *kinds*: originals (the game's first 2,315 answers) that are still unused, used
words, and unused outsiders. A word's chance is its kind's *share*, times its *score*, over its
kind's total score. docs/likelihood.md gives the reasons, and `tools/fit_likelihood.py` fits the
constants.
"""

from collections import Counter
from collections.abc import Mapping
from math import fsum
from typing import NamedTuple

from ..rules.days import Day
from .history import History

ORIGINAL, USED, OUTSIDER = "original", "used", "outsider"
# The shares when no recent day is known. They are those of autumn 2026.
USUAL_SHARES = {ORIGINAL: 0.59, USED: 0.10, OUTSIDER: 0.31}
RECENT_DAYS = 60
FIRST_REPEAT = 1689  # 2026-02-02. No answer had come twice before that.
_SHARE_BEFORE_REPEATS = 0.001


class Model(NamedTuple):
    """The scores of unused words, and the two constants that score used ones."""

    originals: Mapping[str, float]
    outsiders: Mapping[str, float]
    half_life: float  # Repeats come from the early puzzles: the score halves in so many days.
    floor: float  # The score of a late answer, or of one whose day is unknown.

    def repeat_score(self, last_use: Day | None) -> float:
        return self.floor + (0 if last_use is None else 0.5 ** (last_use / self.half_life))


def chances(model: Model, history: History, day: Day) -> dict[str, float]:
    """Every word's chance. Only the history before the day counts."""
    history = history.before(day)
    used = history.last_uses()
    repeats = {
        word: model.repeat_score(last_use)
        for word, last_use in used.items()
        if word in model.originals or word in model.outsiders
    }
    scores = {ORIGINAL: dict(model.originals), OUTSIDER: dict(model.outsiders), USED: repeats}
    for word in repeats:
        del scores[ORIGINAL if word in model.originals else OUTSIDER][word]
    share = shares(model, history, day)
    whole = sum(share[kind] for kind in scores if scores[kind])
    scale = {kind: share[kind] / whole / (fsum(scores[kind].values()) or 1) for kind in scores}
    return {
        word: score * factor
        for kind, factor in scale.items()
        for word, score in scores[kind].items()
    }


def shares(model: Model, history: History, day: Day) -> dict[str, float]:
    """Each kind's share of the recent answers, with one more of each kind lest any be zero.

    The usual shares stand in for the recent days that are not known.
    """
    start = day - RECENT_DAYS
    recent = sorted(answer for answer in history.dated if answer[0] >= start)
    seen = {word for then, word in history.dated if then < start}
    seen.update(word for word, latest in history.undated.items() if 0 <= latest < start)
    counts: Counter[str] = Counter()
    for _, word in recent:
        counts[USED if word in seen else ORIGINAL if word in model.originals else OUTSIDER] += 1
        seen.add(word)
    known = min(1, len(recent) / RECENT_DAYS)
    total = max(RECENT_DAYS, len(recent)) + len(USUAL_SHARES)
    result = {
        kind: (counts[kind] + known) / total + (1 - known) * usual
        for kind, usual in USUAL_SHARES.items()
    }
    if day < FIRST_REPEAT:
        result[USED] = _SHARE_BEFORE_REPEATS
    return result
