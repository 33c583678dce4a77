"""The best first guesses on the default lists, worked out ahead by `tools/build_openers.py`."""

import hashlib
import json
import os
from array import array

from ..rules.game import Game
from .dictionary import Dictionary
from .english import DATA

OPENERS = os.path.join(DATA, "openers.json")


def fingerprint(dictionary: Dictionary, game: Game) -> str:
    """A name for all that an opener depends on: the words, their weights and the rules."""
    weights = array("d", (dictionary.weights.get(word, 0) for word in dictionary.guesses))
    inputs = f"{game.rules.hard} {game.rules.max_guesses} {' '.join(dictionary.guesses)}"
    return hashlib.sha256(inputs.encode() + weights.tobytes()).hexdigest()


def stored_openers(dictionary: Dictionary, game: Game) -> list[tuple[str, float, float]]:
    """Each opener's word, expected guesses and loss chance; none if the inputs are any others."""
    with open(OPENERS, encoding="utf-8") as file:
        openers = json.load(file).get(fingerprint(dictionary, game), [])
    return [(word, guesses, loss) for word, guesses, loss in openers]
