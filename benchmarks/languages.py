"""A language against a real game's lists: `python -m benchmarks.languages CODE ANSWERS OTHERS`.

ANSWERS has the game's answers, and OTHERS the other guesses that it accepts.
"""

import math
import sys
from collections import Counter
from random import Random
from statistics import mean

from wordle_helper import load_dictionary
from wordle_helper.advice import Settings
from wordle_helper.advice.adviser import Adviser
from wordle_helper.advice.selfplay import branches
from wordle_helper.reading.lists.formats import open_list
from wordle_helper.reading.lists.words import read_words
from wordle_helper.rules.colours import score
from wordle_helper.rules.game import Game, Rules
from wordle_helper.words.dictionary import Dictionary

from .timing import helper, in_yardsticks, yardstick


def speed(code: str) -> None:
    unit, first = yardstick(), helper("--language", code, "--count")
    print(f"First use: {first.seconds / unit:.0f} T, {first.megabytes:.0f} MB")
    opener = helper("openers", "--language", code, "--json").json["suggestions"][0]["word"]
    answers = Random(0).sample(sorted(load_dictionary(language=code).common), 8)
    rows = [["--language", code, opener, score(opener, answer)] for answer in answers]
    print(f"A filter: {in_yardsticks(*rows[0]):.1f} T")
    print(f"Openers: {in_yardsticks('openers', '--language', code):.1f} T")
    rows.append(["--language", code, opener, "b" * len(opener)])
    for label, more in (("Advice", []), ("Hard mode", ["--hard"])):
        times = [in_yardsticks(*row, *more, "--json", repeats=3) for row in rows]
        print(f"{label} after one row: {mean(times):.1f} T, at worst {max(times):.1f} T")


def games(dictionary: Dictionary, answers: list[str], accepted: set[str], hard: bool) -> None:
    adviser, turns = Adviser(dictionary, Settings(everyday=True)), Counter[int]()
    suggested = Counter[bool]()
    start = Game(Rules(hard=hard))
    open_branches = branches(
        (start, [dictionary.answers], [(word,) for word in answers]),
        adviser.choose(start, [dictionary.answers]),
    )
    while open_branches:
        game, fitting, reached = branch = open_branches.pop()
        suggested[game.turns[-1].guess in accepted] += len(reached)
        if game.won:
            turns[len(game.turns)] += 1
        else:
            open_branches += branches(branch, adviser.choose(game, fitting))
    lost = sum(count for guesses, count in turns.items() if guesses > start.rules.max_guesses)
    print(
        f"{'Hard mode' if hard else 'Normal'}: {mean(turns.elements()):.2f} guesses, {lost} lost; "
        f"the game accepts {suggested[True] / suggested.total():.1%} of the first suggestions"
    )


def main() -> None:
    code, *paths = sys.argv[1:]
    speed(code)
    dictionary = load_dictionary(language=code)
    answers, others = (read_words(open_list(p), dictionary.alphabet, 5).weights for p in paths)
    known = [word for word in answers if word in dictionary.weights]
    total = sum(dictionary.weights.values())
    bits = mean(math.log2(total / dictionary.weights[word]) for word in known)
    print(f"{len(known):,} of {len(answers):,} answers are candidates, at {bits:.2f} bits each")
    for hard in (False, True):
        games(dictionary, known, {*answers, *others}, hard)


if __name__ == "__main__":
    main()
