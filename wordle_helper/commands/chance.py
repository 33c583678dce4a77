"""The random choices of `--sample`, `--rounds` and `--seed`."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random

from ..errors import WordleError
from ..wording import counted
from ..words.dictionary import Dictionary
from .output import notify
from .request import Chance


def sampled(dictionary: Dictionary, chance: Chance, answers: Sequence[str] = ()) -> Dictionary:
    """The dictionary cut to `--sample` random answers, among them `answers`."""
    if chance.sample is None:
        return dictionary
    listed = counted(len(dictionary.weights), "word")
    if chance.sample > len(dictionary.weights):
        raise WordleError(f"the list has only {listed}", "--sample")
    words = Random(chance.seed).sample(sorted(dictionary.weights), chance.sample)
    others = [word for word in words if word not in answers]
    missing = len(set(answers).difference(words))
    notify([f"--sample cut the list from {listed} to {chance.sample:,}, as answers and as guesses"])
    return dictionary.only([*answers, *others[missing:]])


def random_games(
    dictionary: Dictionary, seed: int | None, boards: int, count: int = 1
) -> list[tuple[str, ...]]:
    """Each game's answers: different likely words, picked by their likelihood."""
    words = sorted(filter(dictionary.may_offer, filter(dictionary.is_likely, dictionary.weights)))
    words = words if len(words) >= boards else sorted(dictionary.weights)
    if len(words) < boards:
        raise WordleError(f"the list has only {counted(len(words), 'word')}", "--boards")
    rng, totals = Random(seed), list(accumulate(map(dictionary.weights.__getitem__, words)))
    games = []
    for _ in range(count):
        picked = dict.fromkeys(rng.choices(words, cum_weights=totals, k=boards))
        while len(picked) < boards:
            picked[rng.choice(words)] = None
        games.append(tuple(picked))
    return games
