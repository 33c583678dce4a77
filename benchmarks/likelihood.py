"""The likelihoods against real answers: `python -m benchmarks.likelihood DAYS.csv`."""

import math
import sys
from collections import Counter

from wordle_helper import load_dictionary
from wordle_helper.words.english import bundled

from .advice import real_answers


def main() -> None:
    dictionary = load_dictionary()
    weights, total = dictionary.weights, sum(dictionary.weights.values())
    used, original = set(bundled("past_answers.txt")), set(bundled("original_answers.txt"))
    real = real_answers(sys.argv[1])

    def kind(word: str) -> str:
        return "used" if word in used else "unused original" if word in original else "other"

    for name, count in Counter(map(kind, real)).items():
        share = sum(weight for word, weight in weights.items() if kind(word) == name) / total
        print(f"{name:16}{share:4.0%} of the weight,{count / len(real):4.0%} of the answers")
    bits = sum(-math.log2(weights[word] / total) for word in real) / len(real)
    print(f"{bits:.2f} bits an answer, against {math.log2(len(weights)):.2f} with equal weights")
    print(f"{sum(map(dictionary.is_likely, real))} of {len(real)} answers were shown as likely")


if __name__ == "__main__":
    main()
