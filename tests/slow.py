"""Slow, obvious versions of the rules and the search, which share no code with the product."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache, lru_cache

# The slow search asks the same small questions again and again.
remembered = lru_cache(maxsize=50_000)


@remembered
def colours(guess, answer):
    result = ["g" if a == b else "b" for a, b in zip(guess, answer, strict=True)]
    spare = Counter(letter for letter, mark in zip(answer, result, strict=True) if mark != "g")
    for place, letter in enumerate(guess):
        if result[place] != "g" and spare[letter]:
            result[place] = "y"
            spare[letter] -= 1
    return "".join(result)


def is_legal(word, rows, ultra=False):
    return all(is_legal_after(word, guess, marks, ultra) for guess, marks in rows)


@remembered
def is_legal_after(word, guess, marks, ultra):
    if ultra:
        return colours(guess, word) == marks
    tiles = list(zip(guess, marks, strict=True))
    if any(mark == "g" and word[place] != letter for place, (letter, mark) in enumerate(tiles)):
        return False
    return not Counter(letter for letter, mark in tiles if mark != "b") - Counter(word)


def groups(guess, words):
    found = defaultdict(list)
    for word in words:
        found[colours(guess, word)].append(word)
    return found


def priced(cost):
    lost, guesses = cost
    return guesses + 100 * lost


def guess_costs(guesses, weights, left, hard, ultra=False, guarded=()):
    """Each useful first guess's (loss chance, expected guesses), trying everything.

    A guess that can lose a `guarded` word is left out.
    """

    def costs(words, legal, left):
        for guess in legal:
            split = groups(guess, words)
            if len(split) == 1 and guess not in words:
                continue
            lost, total = 0, sum(weights[word] for word in words)
            for marks, group in split.items():
                if group != [guess]:
                    after = [w for w in legal if not hard or is_legal_after(w, guess, marks, ultra)]
                    rest = least(tuple(group), tuple(after), max(0, left - 1))
                    if rest is None or (left == 1 and set(group) & set(guarded)):
                        break
                    lost += rest[0] + (left == 1) * sum(weights[word] for word in group)
                    total += rest[1]
            else:
                yield guess, (lost, total)

    @cache
    def least(words, legal, left):
        return min((cost for _, cost in costs(words, legal, left)), key=priced, default=None)

    whole = sum(weights.values())
    return {
        guess: (Fraction(lost, whole), Fraction(total, whole))
        for guess, (lost, total) in costs(tuple(weights), tuple(guesses), left)
    }


def random_words(rng, count, length, letters):
    words = set()
    while len(words) < count:
        words.add("".join(rng.choices(letters, k=length)))
    return sorted(words)


def typed_literally(guess, answer):
    """The three prompts' answers from a player who types every tile as it is shown."""
    tiles = list(zip(guess, colours(guess, answer), strict=True))
    grey, yellow = ("".join(letter for letter, mark in tiles if mark == c) for c in "by")
    return grey, yellow, [letter if mark == "g" else None for letter, mark in tiles]
