"""What the rounds have to do with a word's chance, and where they leave a doubt."""

from collections.abc import Mapping

from ..rules.alphabet import Alphabet
from ..rules.colours import GREEN, score
from ..wording import percent
from . import Played

_PROBABLY = 0.5
_IN_DOUBT, _ADVISED_IN_DOUBT = 0.1, 0.01  # The chances of a second word that are worth a notice.


def probably_played(played: Mapping[int, Played]) -> list[str]:
    return [one.row.guess for one in played.values() if one.chance > _PROBABLY]


def against(word: str, played: Mapping[int, Played], alphabet: Alphabet) -> str:
    """A sentence on the round that makes a word unlikely."""
    for index, one in played.items():
        guess, shown = one.row
        then, colours = f"you probably played {alphabet.upper(guess)}", score(guess, word)
        if guess == word:
            return f"It is unlikely: you probably played it, in round {index + 1}."
        for place, (letter, old, new) in enumerate(zip(guess, shown, colours, strict=True)):
            if new == GREEN != old:
                effect = f"its {alphabet.upper(letter)} in place {place + 1} would have been green"
                return f"It is unlikely: {then} in round {index + 1}, and {effect}."
        if colours != shown:
            return f"It is unlikely: {then} in round {index + 1}, which would have shown {colours}."
    return "It is unlikely: the words that you probably played would have shown other colours."


def doubt(played: Mapping[int, Played], last: int, advised: str, alphabet: Alphabet) -> list[str]:
    """A notice, if the last round may have had another word, or any round the advised one."""
    for index, one in sorted(played.items(), reverse=True):
        words = list(one.chances)[:2]
        if one.chances.get(advised, 0) >= _ADVISED_IN_DOUBT and advised not in words:
            words[1] = advised
        least = _ADVISED_IN_DOUBT if advised in words else _IN_DOUBT if index == last else 1
        if words[1:] and one.chances[words[1]] >= least:
            either = " or ".join(f"{alphabet.upper(w)} ({percent(one.chances[w])})" for w in words)
            return [f"the advice is in doubt, as round {index + 1} may have been {either}"]
    return []
