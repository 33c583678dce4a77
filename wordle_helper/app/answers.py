"""Choose the answers for a game that the helper hosts: either named words or random words."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random

from ..errors import Option, WordleError
from ..rules.game import Answers
from ..wording import counted, quoted
from ..words.dictionary import Dictionary


def given_answers(texts: Sequence[str], dictionary: Dictionary, boards: int) -> Answers:
    """Parse the answers that the player named, which may be none.

    Raises an error if a word is not a possible answer, or if there is not one word for each board.
    """
    words = [word for text in texts for word in dictionary.notation.listed_words(text)]
    for word in words:
        if word not in dictionary.weights:
            shown = quoted(dictionary.alphabet.spell(word))
            raise WordleError(f"{shown} is not in the list of answers")
    if words and len(words) != boards:
        need = counted(boards, "board needs", "boards need")
        raise WordleError(f"{need} as many answers, not {len(words)}")
    return tuple(words)


def random_games(
    dictionary: Dictionary, seed: int | None, boards: int, count: int = 1
) -> list[Answers]:
    """Return random answers for `count` games, with a different word on each board of a game.

    Words are drawn by their likelihood, and only from the likely words if there are enough.
    """
    words = sorted(filter(dictionary.may_offer, filter(dictionary.is_likely, dictionary.weights)))
    words = words if len(words) >= boards else sorted(dictionary.weights)
    if len(words) < boards:
        raise WordleError(f"the list has only {counted(len(words), 'word')}", Option("boards"))
    rng, totals = Random(seed), list(accumulate(map(dictionary.weights.__getitem__, words)))
    games = []
    for _ in range(count):
        picked = dict.fromkeys(rng.choices(words, cum_weights=totals, k=boards))
        while len(picked) < boards:
            picked[rng.choice(words)] = None
        games.append(tuple(picked))
    return games
