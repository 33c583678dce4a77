"""Simulates the typical player of docs/crowd.md, for drills when there is no journal to use."""

from random import Random

from ..rules.clues import Row
from ..rules.colours import Word, score
from ..rules.game import USUAL_GUESSES
from ..words.dictionary import Dictionary


def typical_game(dictionary: Dictionary, rng: Random) -> list[Row]:
    """Return the rows of one simulated game. The answer and every guess are everyday words."""
    known = [w for w in dictionary.guesses if dictionary.is_everyday(w) and dictionary.may_offer(w)]
    (answer,) = rng.choices(known, [dictionary.weights[word] for word in known])
    rows: list[Row] = []
    fitting: list[Word] = known
    while len(rows) < USUAL_GUESSES and not (rows and rows[-1].won):
        pulls = dictionary.pulls if rows else dictionary.opener_pulls
        (guess,) = rng.choices(fitting, [pulls[word] for word in fitting])
        rows.append(Row(guess, score(guess, answer)))
        fitting = list(rows[-1].candidates(fitting))
    return rows
