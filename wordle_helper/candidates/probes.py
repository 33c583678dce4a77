"""Words that test the most of some letters."""

from collections.abc import Collection, Mapping, Sequence

from ..rules.colours import Word
from ..rules.game import Game
from ..rules.hard import demands_of
from ..words.dictionary import Dictionary

_FAIR_SHARE = 0.02


def probes(
    letters: frozenset[str], game: Game, dictionary: Dictionary, banned: Collection[str], top: int
) -> list[tuple[str, str]]:
    """Legal words, each with the letters that it tests. Among equals, everyday words go first."""
    wanted = demands_of(game)
    words = [
        word
        for word in dictionary.guesses
        if not letters.isdisjoint(word)
        and dictionary.may_offer(word)
        and word not in banned
        and all(demand.holds(word) for demand in wanted)
    ]
    words.sort(
        key=lambda word: (-len(letters.intersection(word)), not dictionary.is_everyday(word))
    )
    known = [word for word in words if dictionary.is_everyday(word)][: top // 2]
    shown = {*known, *words[: top - len(set(known).difference(words[:top]))]}
    return [(w, "".join(sorted(letters.intersection(w)))) for w in words if w in shown][:top]


def letters_tested(guess: Word, words: Sequence[Word], weights: Mapping[Word, float]) -> list[str]:
    """The guess's letters that a fair share of the words have and a fair share lack.

    >>> letters_tested("wifty", ["fight", "wight", "might"], dict(fight=1, wight=1, might=1))
    ['w', 'f']
    """
    total = sum(map(weights.__getitem__, words))
    shares = {c: sum(weights[word] for word in words if c in word) / total for c in guess}
    telling = [c for c, share in shares.items() if _FAIR_SHARE < share < 1 - _FAIR_SHARE]
    return telling or [c for c in shares if 0 < sum(c in word for word in words) < len(words)]
