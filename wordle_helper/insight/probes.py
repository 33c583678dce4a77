"""Words that test the most of some letters."""

from collections.abc import Collection

from ..rules.game import Game
from ..rules.hard import demands_of
from ..words.dictionary import Dictionary


def probes(
    letters: frozenset[str], game: Game, dictionary: Dictionary, banned: Collection[str], top: int
) -> list[tuple[str, str]]:
    """Legal words, each with the letters that it tests. Among equals, everyday words go first."""
    wanted = demands_of(game)
    words = [
        word
        for word in dictionary.guesses
        if not letters.isdisjoint(word)
        and word not in banned
        and word not in dictionary.offensive
        and all(demand.is_met_by(word) for demand in wanted)
    ]
    words.sort(
        key=lambda word: (-len(letters.intersection(word)), not dictionary.is_everyday(word))
    )
    known = [word for word in words if dictionary.is_everyday(word)][: top // 2]
    shown = {*known, *words[: top - len(set(known).difference(words[:top]))]}
    return [(w, "".join(sorted(letters.intersection(w)))) for w in words if w in shown][:top]
