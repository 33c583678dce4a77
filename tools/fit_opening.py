"""Refit the estimate of an opener's worth: `python -m tools.fit_opening`.

For a seeded sample of openers, it searches every group that they leave, just as a review searches a
second turn. It fits `coach/opening.py`'s formula to those by least squares, prints its error for
each whole opener when that opener is left out, and rewrites `opening.json`. Run it after the fair
chances or the search have changed.
"""

import json
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from wordle_helper.advice import Settings, parallel
from wordle_helper.advice.table import Array, decode
from wordle_helper.coach import opening
from wordle_helper.coach.outlook import Outlook
from wordle_helper.coach.values import Valuer
from wordle_helper.rules.clues import Row
from wordle_helper.rules.game import Game, Rules
from wordle_helper.words.bundle import DATA
from wordle_helper.words.loading import wordles_words

POPULAR = ["slate", "crane", "stare", "trace", "raise", "least", "adieu", "audio", "house", "fuzzy"]
RANDOM_OPENERS, LISTED = 10, 8
Sample = tuple[Array, Array, Array]  # An opener's groups: their chances, features and values.


def searched(valuer: Valuer, start: Outlook, hard: bool, opener: str) -> Sample:
    codes, chances, columns = opening.features(start.codes(opener), start.weights)
    rows = (Row(opener, decode(code, len(opener))) for code in codes.tolist())
    values = [valuer.value_of(Game(Rules(hard)).add(row), [start.after(row)]) for row in rows]
    return chances, columns, np.array(values, float)


def least_squares(samples: list[Sample]) -> Array:
    chances, columns, values = map(np.concatenate, zip(*samples, strict=True))
    scale = np.sqrt(chances)
    return np.asarray(np.linalg.lstsq(columns * scale[:, None], (values - 1) * scale, None)[0])


def fit(hard: bool) -> opening.Fitted:
    dictionary = wordles_words().fair()
    start, valuer = (
        Outlook(dictionary.answers, dictionary),
        Valuer(dictionary, Settings(everyday=True)),
    )
    polite = list(filter(dictionary.may_offer, dictionary.guesses))
    everyday = list(filter(dictionary.is_everyday, polite))
    openers = POPULAR + Random(0).sample(everyday, RANDOM_OPENERS)
    samples = list(parallel.each(partial(searched, valuer, start, hard), openers, True))
    errors = [
        abs(chances @ (1 + columns @ least_squares(samples[:i] + samples[i + 1 :]) - values))
        for i, (chances, columns, values) in enumerate(samples)
    ]
    print(f"hard={hard}: mean error {np.mean(errors):.3f} guesses, at most {max(errors):.3f}")
    constants = least_squares(samples).round(5).tolist()
    worth = {w: opening.expected_guesses(start.codes(w), start.weights, constants) for w in polite}
    best_first = (sorted(words, key=worth.__getitem__)[:LISTED] for words in (everyday, polite))
    return opening.Fitted(constants, *best_first)


def main() -> None:
    text = json.dumps({"normal": fit(False)._asdict(), "hard": fit(True)._asdict()})
    Path(DATA, opening.FILE).write_text(f"{text}\n", encoding="utf-8")
    print(text)


if __name__ == "__main__":
    main()
