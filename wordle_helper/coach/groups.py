"""The groups that a guess leaves: the words that would give it the same colours."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..rules.colours import Colours, Word, by_colours


class Group(NamedTuple):
    colours: Colours
    chance: float
    words: list[Word]  # Likeliest first.


def groups_of(guess: Word, chances: Mapping[Word, float]) -> list[Group]:
    """The groups among some words, which come with their chances. The likeliest is first."""
    groups = (
        Group(colours, sum(map(chances.__getitem__, words)), words)
        for colours, words in by_colours(guess, chances).items()
    )
    return sorted(groups, key=lambda group: -group.chance)


def told_apart_only_by(better: str, groups: Sequence[Group]) -> list[str]:
    """Some words of one of the groups that the better guess tells apart, for the likeliest such."""
    found: list[str] = []
    least = 0.0
    for group in groups:
        apart = [words[0] for words in by_colours(better, group.words).values()]
        if len(apart) > 1 and group.chance > least:
            found, least = apart, group.chance
    return found
