"""Refit the likelihood's constants: `python -m tools.fit_likelihood DATED_ANSWERS`.

It takes any dated list that `update` does, and rewrites `likelihood.json`. Each kind of unused
word gets a conditional logit: the constants under which each day's answer was likeliest among the
words of its kind that were still unused. Repeats are few, so their two constants come from a grid.

The fair chances that a review uses get one more logit, over all words and the latest answers.
"""

import json
import math
import sys
from collections.abc import Sequence
from itertools import product
from pathlib import Path

import numpy as np

from wordle_helper.advice.table import Array
from wordle_helper.reading.lists.formats import open_list
from wordle_helper.reading.lists.past import read_past
from wordle_helper.rules.alphabet import Alphabet
from wordle_helper.words.bundle import DATA
from wordle_helper.words.english import English, FairTraits, Traits
from wordle_helper.words.history import Answer
from wordle_helper.words.likelihood import ORIGINAL, OUTSIDER, Model
from wordle_helper.words.loading import WordOptions, load_lexicon

FIRST_EDITED_DAY = 506  # 2022-11-07. Before it, the answers followed a fixed list.
# A trait that no answer has had leaves its constant open, so each is pulled weakly towards a
# guess: 0, except that the game avoids words that may offend.
PULL, GUESSES = 0.1, {"offensive": -4.0}
FAIR_DAYS = 400
HALF_LIVES = (50, 75, 100, 150, 200, 300)
FLOORS = (0.01, 0.02, 0.05, 0.1)  # None lower: a few repeats cannot show late ones impossible.


def fit_unused(
    groups: dict[tuple[float, ...], list[str]], answers: list[Answer]
) -> dict[str, float]:
    """One kind's constants."""
    group_of = {word: index for index, words in enumerate(groups.values()) for word in words}
    unused = np.array([len(words) for words in groups.values()], float)
    pools, picked = [], []
    for day, word in answers:
        if word in group_of:
            group = group_of.pop(word)
            if day >= FIRST_EDITED_DAY:
                pools.append(unused.copy())
                picked.append(group)
            unused[group] -= 1
    return logit([*Traits._fields, "frequency"], list(groups), pools, picked)


def fit_fair(english: English, answers: list[Answer]) -> dict[str, float]:
    """The constants of the fair chances, for which every word is in play on every day."""
    groups = english.fair_groups
    group_of = {word: index for index, (_, words) in enumerate(groups) for word in words}
    picked = [group_of[word] for _, word in answers[-FAIR_DAYS:] if word in group_of]
    sizes = np.array([len(words) for _, words in groups], float)
    return logit(FairTraits._fields, [t for t, _ in groups], [sizes] * len(picked), picked)


def logit(
    names: Sequence[str],
    groups: Sequence[tuple[float, ...]],
    pools: Sequence[Array],
    picked: list[int],
) -> dict[str, float]:
    """The constant of each trait, by Newton's method.

    `groups` has each group's traits. For each day, `pools` has the number of words that each group
    had in play, and `picked` has the group of the day's answer.
    """
    traits, constants = np.array(groups, float), np.zeros(len(names))
    guesses = np.array([GUESSES.get(name, 0) for name in names])
    for _ in range(100 if picked else 0):
        chances = np.array(pools) * np.exp(traits @ constants)
        chances /= chances.sum(axis=1, keepdims=True)
        means = chances @ traits
        slope = (traits[picked] - means).sum(axis=0) - PULL * (constants - guesses)
        curve = traits.T * chances.sum(axis=0) @ traits - means.T @ means
        step = np.linalg.solve(curve + PULL * np.eye(len(constants)), slope)
        constants += step.clip(-0.5, 0.5)
    return dict(zip(names, constants.round(2).tolist(), strict=True))


def fit_repeats(answers: list[Answer]) -> dict[str, float]:
    def surprise(half_life: float, floor: float) -> float:
        score = Model({}, {}, half_life, floor).repeat_score
        scores: dict[str, float] = {}
        total = 0.0
        for day, word in answers:
            if word in scores:
                total -= math.log(scores[word] / sum(scores.values()))
            scores[word] = score(day)
        return total

    half_life, floor = min(product(HALF_LIVES, FLOORS), key=lambda pair: surprise(*pair))
    return {"half_life": half_life, "floor": floor}


def fit(answers: list[Answer]) -> dict[str, dict[str, float]]:
    english = load_lexicon(WordOptions()).english
    assert english
    kinds: dict[str, dict[tuple[float, ...], list[str]]] = {ORIGINAL: {}, OUTSIDER: {}}
    for kind, traits, words in english.groups:
        for word in sorted(words):
            kinds[kind].setdefault((*traits, english.frequency.get(word, 0)), []).append(word)
    constants = {kind: fit_unused(groups, answers) for kind, groups in kinds.items()}
    return {**constants, "repeats": fit_repeats(answers), "fair": fit_fair(english, answers)}


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    answers = read_past(open_list(sys.argv[1]), Alphabet(), 5).dated
    text = json.dumps(fit(sorted(answers)), indent=2)
    Path(DATA, "likelihood.json").write_text(f"{text}\n", encoding="utf-8")
    print(text)


if __name__ == "__main__":
    main()
