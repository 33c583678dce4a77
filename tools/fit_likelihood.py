"""Refit the likelihood's constants: `python -m tools.fit_likelihood DATED_ANSWERS`.

It takes any dated list that `update` does, and rewrites `likelihood.json`. Each kind of unused
word gets a conditional logit: the constants under which each day's answer was likeliest among the
words of its kind that were still unused. Repeats are few, so their two constants come from a grid.
"""

import json
import math
import sys
from itertools import product
from pathlib import Path

import numpy as np

from wordle_helper.reading.lists.formats import open_list
from wordle_helper.reading.lists.past import read_past
from wordle_helper.rules.alphabet import Alphabet
from wordle_helper.words.bundle import DATA
from wordle_helper.words.english import Traits
from wordle_helper.words.history import Answer
from wordle_helper.words.likelihood import ORIGINAL, OUTSIDER, Model
from wordle_helper.words.loading import WordOptions, load_lexicon

FIRST_EDITED_DAY = 506  # 2022-11-07. Before it, the answers followed a fixed list.
# A trait that no answer has had leaves its constant open, so each is pulled weakly towards a
# guess: 0, except that the game avoids words that may offend.
PULL, GUESSES = (
    0.1,
    np.array([-4.0 if name == "offensive" else 0.0 for name in [*Traits._fields, ""]]),
)
HALF_LIVES = (50, 75, 100, 150, 200, 300)
FLOORS = (0.01, 0.02, 0.05, 0.1)  # None lower: a few repeats cannot show late ones impossible.


def fit_unused(
    groups: dict[tuple[float, ...], list[str]], answers: list[Answer]
) -> dict[str, float]:
    """One kind's constants, by Newton's method."""
    traits = np.array(list(groups), float)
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
    constants = np.zeros(traits.shape[1])
    for _ in range(100 if picked else 0):
        chances = np.array(pools) * np.exp(traits @ constants)
        chances /= chances.sum(axis=1, keepdims=True)
        means = chances @ traits
        slope = (traits[picked] - means).sum(axis=0) - PULL * (constants - GUESSES)
        curve = traits.T * chances.sum(axis=0) @ traits - means.T @ means
        step = np.linalg.solve(curve + PULL * np.eye(len(constants)), slope)
        constants += step.clip(-0.5, 0.5)
    return dict(zip([*Traits._fields, "frequency"], constants.round(2).tolist(), strict=True))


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
    return {**constants, "repeats": fit_repeats(answers)}


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    answers = read_past(open_list(sys.argv[1]), Alphabet(), 5).dated
    text = json.dumps(fit(sorted(answers)), indent=2)
    Path(DATA, "likelihood.json").write_text(f"{text}\n", encoding="utf-8")
    print(text)


if __name__ == "__main__":
    main()
