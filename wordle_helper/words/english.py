"""How likely each word of the bundled list is to be the real game's answer.

The weights are relative to an original answer that has not been used. docs/likelihood.md gives
the reasons for them, and `benchmarks/likelihood.py` checks them against the real answers.
"""

import os
from collections.abc import Iterable

DATA = os.path.join(os.path.dirname(__file__), "data")

# About one answer in ten has been used before.
USED = 0.08
# Uninflected words outside the original list, up to each SCOWL level (lower is commoner).
# Their proportions follow how often each level has been picked; together they make about a
# third of all the weight, as in autumn 2026.
BY_LEVEL = {40: 0.85, 50: 0.5, 60: 0.12, 70: 0.005}
# Rarer words, and regular plurals and past tenses, have almost never been the answer.
RARE = 0.0005
# A word that a user adds is one they think the game may pick.
ADDED = BY_LEVEL[50]
# Vulgar words and slurs (model-labelled). The game's editors avoid them, so they count as rare,
# and `play` never picks one.
_UNPRINTABLE = (
    "bimbo bitch boner chink dildo fagot fatso feces gimpy honky kraut labia negro nigga nooky "
    "penis pommy ponce poncy porno pubes pussy squaw titty vulva whore"
)


def bundled(name: str) -> list[str]:
    with open(os.path.join(DATA, name), encoding="utf-8") as file:
        return file.read().split()


def english_weights(words: Iterable[str]) -> dict[str, float]:
    """Each word's weight if it has not been used, with the best-known words first."""
    with open(os.path.join(DATA, "commonness.txt"), encoding="utf-8") as file:
        sections = file.read().split("#")[1:]
    known: dict[str, float] = {}
    for section in sections:
        heading, _, members = section.partition("\n")
        _, level, *inflected = heading.split()
        weight = next((w for top, w in BY_LEVEL.items() if int(level) <= top), RARE)
        known.update(dict.fromkeys(members.split(), RARE if inflected else weight))
    known.update(dict.fromkeys(bundled("original_answers.txt"), 1.0))
    for word in _UNPRINTABLE.split():
        del known[word]
        known[word] = RARE  # Last, so that no tie is broken in its favour.
    wanted = set(words)
    for word in known.keys() - wanted:
        del known[word]
    return known | dict.fromkeys(sorted(wanted - known.keys()), ADDED)
