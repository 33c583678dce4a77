"""Refit the estimate of waste on several boards: `python -m tools.fit_waste [--write]`.

It plays games on the original answers by the present estimate alone, notes the waste that followed
each position, and fits the factors to that by least squares. It then plays fresh games from a few
openers, and picks the best. Run `benchmarks/boards.py` before keeping what it writes.
"""

import argparse
import json
from pathlib import Path
from random import Random

import numpy as np

from wordle_helper import load_dictionary
from wordle_helper.advice import parallel
from wordle_helper.advice.boards import waste
from wordle_helper.advice.table import Array, ColourTable
from wordle_helper.words.bundle import DATA

BOARDS = (1, 2, 2, 2, 3, 4, 4, 4, 6, 8, 8, 16, 32)
OPENERS = ("crane", "slate", "trace", "crate", "salet", "carle")
# Few games reach some sizes, and free factors there once made QAJAQ the best of all guesses. So
# each factor stays at most 1, and is pulled back towards its present value by this much.
PULL = 30

WORDS = load_dictionary(answers="original").answers
TABLE = ColourTable(WORDS)  # The answers alone are guesses enough for this.
CODES = TABLE.rows(WORDS)


def play(job: tuple[str, int]) -> list[tuple[list[int], int]]:
    """The boards' sizes in each position of a seeded game, with the waste that followed."""
    opener, seed = job
    answers = Random(seed).sample(range(len(WORDS)), BOARDS[seed % len(BOARDS)])
    boards = {answer: np.arange(len(WORDS)) for answer in answers}
    positions: list[list[int]] = []
    while boards:
        certain = [int(words[0]) for words in boards.values() if len(words) == 1]
        guess = TABLE.column[opener] if opener in TABLE.column and not positions else None
        guess = certain[0] if certain else guess
        if not positions and guess is None:
            colours = TABLE.codes_of(opener)
        else:
            guess = best_guess(list(boards.values())) if guess is None else guess
            colours = CODES[:, guess]
        positions.append([len(words) for words in boards.values()])
        boards = {a: w[colours[w] == colours[a]] for a, w in boards.items() if a != guess}
    return [(sizes, len(positions) - turn - len(sizes)) for turn, sizes in enumerate(positions)]


def best_guess(boards: list[Array]) -> int:
    effects = [
        waste.effect(waste.BoardWords((), (1,) * len(words)), CODES[words], TABLE.all_green)
        for words in boards
    ]
    return int(waste.after(effects).argmin())


def fit(model: waste.WasteModel, samples: list[tuple[list[int], int]]) -> waste.WasteModel:
    """Gauss-Newton steps on the constants and the factors' logarithms."""
    knots = np.log(model.sizes)
    # A term's logarithm is linear in those of its factors, with these coefficients.
    shares = np.array(
        [
            [np.interp(np.log(sizes), knots, knot).sum() for knot in np.eye(len(knots))]
            for sizes, _ in samples
        ]
    )
    wasted = np.array([count for _, count in samples], float)
    terms = len(model.constants)
    start = values = np.concatenate([model.constants, np.log(model.factors).ravel()])
    for _ in range(50):
        constants, logarithms = values[:terms], values[terms:].reshape(terms, -1)
        products = np.exp(shares @ logarithms.T)
        by_factor = (products * constants)[:, :, None] * shares[:, None, :]
        slopes = np.hstack([products, by_factor.reshape(len(samples), -1)])
        wanted = slopes.T @ (wasted - products @ constants) - PULL * (values - start)
        values = (
            values + np.linalg.solve(slopes.T @ slopes + PULL * np.eye(len(values)), wanted) / 2
        )
        values[terms:] = np.minimum(values[terms:], 0)
    return model._replace(
        constants=values[:terms], factors=np.exp(values[terms:]).reshape(terms, -1)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000, help="for the fit, and for each opener")
    parser.add_argument("--write", action="store_true", help="rewrite waste.json")
    options, old = parser.parse_args(), waste.fitted()
    seeds = range(10_000, 10_000 + options.games)  # The benchmark's games are not among them.
    games = {o: list(parallel.each(play, [(o, s) for s in seeds], True)) for o in OPENERS}
    means = {opener: float(np.mean([game[0][1] for game in games[opener]])) for opener in OPENERS}
    opener = min(means, key=means.__getitem__)
    samples = [position for game in games[opener] for position in game]
    new = fit(old, samples)._replace(opener=opener)
    print("mean waste:", ", ".join(f"{word} {mean:.3f}" for word, mean in means.items()))
    for name, model in (("present", old), ("refitted", new)):
        errors = [model.waste(sizes) - wasted for sizes, wasted in samples]
        print(f"{name}: RMS error {np.sqrt(np.mean(np.square(errors))):.3f}")
    if options.write:
        data = {
            key: np.round(getattr(new, key), 4).tolist() for key in waste.WasteModel._fields[:3]
        }
        Path(DATA, "waste.json").write_text(json.dumps(data | {"opener": opener}) + "\n")


if __name__ == "__main__":
    main()
