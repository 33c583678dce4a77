"""Sorts the possible answers into groups, by the colours that they would give a guess."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..rules.colours import Colours, Word, by_colours


class Group(NamedTuple):
    colours: Colours
    chance: float
    words: list[Word]  # Likeliest first.


def groups_of(guess: Word, chances: Mapping[Word, float]) -> list[Group]:
    """Return the groups that the guess splits the words of `chances` into, likeliest first."""
    groups = (
        Group(colours, sum(map(chances.__getitem__, words)), words)
        for colours, words in by_colours(guess, chances).items()
    )
    return sorted(groups, key=lambda group: -group.chance)


def told_apart_only_by(better: str, groups: Sequence[Group]) -> list[str]:
    """Return words that share a group, but that the guess `better` tells apart.

    The words come from the likeliest group that `better` splits, with one word from each part. The
    list is empty if `better` splits no group.
    """
    found: list[str] = []
    least = 0.0
    for group in groups:
        apart = [words[0] for words in by_colours(better, group.words).values()]
        if len(apart) > 1 and group.chance > least:
            found, least = apart, group.chance
    return found
