"""Fit the model of how people play: `python -m tools.fit_crowd DAYS.csv GUESSES.csv`.

DAYS has each day's answer, and how many players took 1 to 6 guesses or lost. GUESSES has how often
each word was played on those days, as an opener and later, leaving out each day's answer. The last
days' scores stay out of the fit, and par is measured on them.
"""

import argparse
import csv
from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordle_helper import load_dictionary
from wordle_helper.advice import parallel
from wordle_helper.advice.table import Array
from wordle_helper.candidates.families import family_of
from wordle_helper.words import crowd
from wordle_helper.words.bundle import DATA
from wordle_helper.words.english import English

from .typical_player import TypicalPlayer

UNSEEN_DAYS = 150
PASSES, STEP, PRIOR = 5, 0.8, 2e-7  # Each pass moves a pull by this power of its error.
GAMES_TO_FIT, GAMES_FOR_PAR, GAMES_FOR_A_STRANGE_WORD = 200, 600, 60
HARD, EASY = 4.25, 3.6  # A par beyond these is given its cause.
A_REAL_CAUSE = 0.15  # Guesses.


class Days(NamedTuple):
    answers: list[int]
    players: Array
    means: Array


def read_days(path: str, words: list[str]) -> Days:
    with open(path, encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    columns = [*(f"in_{guesses}" for guesses in range(1, 7)), "lost"]
    counts = np.array([[int(row[column]) for column in columns] for row in rows])
    players = counts.sum(axis=1)
    answers = [words.index(row["answer"]) for row in rows]
    return Days(answers, players, counts @ np.arange(1, 8) / players)


def read_guesses(path: str, words: list[str]) -> tuple[Array, Array]:
    """How often each word was an opener, and a later guess."""
    with open(path, encoding="utf-8") as file:
        rows = {row["word"]: row for row in csv.DictReader(file)}
    first, later = ([int(rows[word][name]) for word in words] for name in ("as_opener", "later"))
    return np.array(first, float), np.array(later, float)


def rounded(pulls: Array) -> Array:
    """The pulls with a mean of about 1, each at the nearest of levels that are √2 apart."""
    levels = np.round(2 * np.log2(np.maximum(pulls / pulls.mean(), 2**-10))) / 2
    return np.array([float(f"{2**level:.3g}") for level in levels])


def fitted_pulls(player: TypicalPlayer, days: Days, later: Array) -> Array:
    """The pulls with which the typical player misses with each word as often as the crowd did.

    A raw count would not do: it also tells how often a word happened to fit the clues.
    """
    pulls, wanted = (later + 100) ** 0.7, later / later.sum()
    for _ in range(PASSES):
        misses = np.zeros(len(pulls))
        for answer, players in zip(days.answers, days.players, strict=True):
            misses += players * player.play(answer, pulls, GAMES_TO_FIT).misses
        pulls *= ((wanted + PRIOR) / (misses / misses.sum() + PRIOR)) ** STEP
    return rounded(pulls)


class Model:
    """Par is a straight line through three traits of an answer.

    They are the typical player's guesses; the greens that they had, since real people do better
    than they do once letters are in place; and how many words start with the answer's first letter,
    since people search from a word's start.
    """

    def __init__(self, player: TypicalPlayer, pulls: Array, english: English, days: Days) -> None:
        self.player, self.pulls, self.english, self.words = player, pulls, english, player.words
        self.starts: dict[str, float] = defaultdict(float)
        for word, pull in zip(self.words, pulls / pulls.sum(), strict=True):
            self.starts[word[0]] += pull
        self.lit = player.lit_by_openers()
        seen = days.answers[:-UNSEEN_DAYS]
        traits = np.array([self._traits(answer, pulls) for answer in seen])
        self.line = np.linalg.lstsq(traits, days.means[:-UNSEEN_DAYS])[0].round(3)
        self.usual_pull, self.usual_lit = np.median(pulls[seen]), self.lit[seen].mean()
        self.guesses_a_tile = np.polyfit(self.lit[seen], traits @ self.line, 1)[0]

    def _traits(self, answer: int, pulls: Array) -> list[float]:
        word = self.words[answer]
        is_plausible = word in self.english.plausible or word in self.english.everyday
        games = GAMES_FOR_PAR if is_plausible else GAMES_FOR_A_STRANGE_WORD
        played = self.player.play(answer, pulls, games)
        return [1, played.guesses, played.greens, np.log(self.starts[word[0]])]

    def _guesses(self, answer: int, changed: Iterable[int] = (), pull: float = 0) -> float:
        """The answer's par, if the `changed` words had another pull."""
        pulls = self.pulls.copy()
        pulls[list(changed)] = pull
        return float(np.clip(self.line @ self._traits(answer, pulls), 1, 7))

    def par(self, answer: int) -> crowd.Par:
        """The answer's par, with the trait without which it would be nearest to the usual."""
        guesses, word = self._guesses(answer), self.words[answer]
        if EASY < guesses < HARD:
            return crowd.Par(round(guesses, 2))
        by_letters = self.guesses_a_tile * (self.lit[answer] - self.usual_lit)
        by_pull = guesses - self._guesses(answer, [answer], self.usual_pull)
        effects = {crowd.COMMON_LETTERS: -by_letters, crowd.READY_TO_MIND: -by_pull}
        if guesses >= HARD:
            unthought_of = crowd.REPEAT if len(set(word)) < len(word) else crowd.UNTHOUGHT_OF
            effects = {crowd.RARE_LETTERS: by_letters, unthought_of: by_pull}
            if family := family_of(word, sorted(self.english.everyday)):
                others = (self.words.index(other) for other in family if other != word)
                effects[crowd.FAMILY] = guesses - self._guesses(answer, others, 1e-9)
        cause = max(effects, key=effects.__getitem__)
        return crowd.Par(round(guesses, 2), cause if effects[cause] >= A_REAL_CAUSE else "")


def write(name: str, words: list[str], values: Iterable[tuple[float, str]]) -> None:
    sharing = defaultdict(list)
    for word, value in zip(words, values, strict=True):
        sharing[value].append(word)
    lines = (
        f"{f'{number:g} {label}'.strip()}: {' '.join(own)}\n"
        for (number, label), own in sorted(sharing.items())
    )
    Path(DATA, name).write_text("".join(lines), encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("days", help="a table with the columns answer, in_1 to in_6, and lost")
    parser.add_argument("guesses", help="a table with the columns word, as_opener and later")
    given, dictionary = parser.parse_args(), load_dictionary()
    words = sorted(dictionary.guesses)
    days, (first, later) = read_days(given.days, words), read_guesses(given.guesses, words)
    openers = rounded(first)
    player = TypicalPlayer(words, openers)
    pulls = fitted_pulls(player, days, later)
    write(crowd.OPENERS, words, ((pull, "") for pull in openers))
    write(crowd.PULLS, words, ((pull, "") for pull in pulls))
    model = Model(player, pulls, English(frozenset(words)), days)
    pars = list(parallel.each(partial(Model.par, model), range(len(words)), True))
    write(crowd.PARS, words, pars)

    print(f"The line: {model.line.tolist()}")
    estimates = np.array([pars[answer].guesses for answer in days.answers])
    usual = days.means[:-UNSEEN_DAYS].mean()
    for name, some in (("fitted", slice(-UNSEEN_DAYS)), ("unseen", slice(-UNSEEN_DAYS, None))):
        real = days.means[some]
        print(
            f"On the {len(real)} {name} days: mean error {abs(estimates[some] - real).mean():.3f}, "
            f"correlation {np.corrcoef(estimates[some], real)[0, 1]:.2f}; "
            f"{abs(usual - real).mean():.3f} for a constant"
        )


if __name__ == "__main__":
    main()
