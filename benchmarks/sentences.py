"""A slow check of the coach's sentences. It reads their words, and shares no code with the coach.

A sentence that it does not know counts as false.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import log2
from typing import NamedTuple

from wordle_helper.rules.colours import score

WORD, PERCENT = "([A-Z]{5})", r"([<>]?\d+)%"


class Turn(NamedTuple):
    """A position, what was played in it, and two facts that only the advice can give."""

    rows: Sequence[tuple[str, str]]
    guess: str
    weights: Mapping[str, float]
    dates: Mapping[str, str]  # The day on which each earlier answer last came.
    expected: Callable[[str], float]  # The guesses to go, with that one first.
    wins: Callable[[str, str], bool]  # Whether that guess, and then the advice, finds that answer.


class Checker:
    def __init__(self, turn: Turn) -> None:
        self.turn, self.rows = turn, turn.rows
        left = [w for w in turn.weights if all(score(g, w) == c for g, c in turn.rows)]
        total = sum(turn.weights[word] for word in left)
        self.chances = {word: turn.weights[word] / total for word in left}

    def is_true(self, sentence: str, best: str) -> bool:
        self.best = best
        for pattern, check in self._claims().items():
            if found := re.fullmatch(pattern, sentence):
                return check(*(part.lower() for part in found.groups("")))
        return False

    def _claims(self) -> dict[str, Callable[..., bool]]:
        could_not = f"{WORD} could not be the answer, since"
        chance = f"its chance to win was {PERCENT}"
        return {
            rf"Only {WORD} was left\.": lambda word: list(self.chances) == [word],
            r"([\d,]+)(?: likely words? and ([\d,]+) unlikely ones?| words) were left"
            r"(:|, led by|, such as) (.+)\.": self._were_left,
            rf"{could_not} (\w) was grey in {WORD}\.": self._was_grey,
            rf"{could_not} (\w) was yellow in place (\d) of {WORD}\.": self._was_yellow,
            rf"{could_not} (\w) was green in place (\d)\.": self._was_green,
            rf"{could_not} it lacks the (\w) that you had found\.": self._lacks,
            r"A (\w+) trap: (.+) differ in one letter, with (\d) guess(?:es)? left\.": self._trap,
            rf"{WORD} had been the answer (?:on (\S+)|before), so {chance}\.": self._was_used,
            rf"{WORD} fitted, but is an unlikely answer: {chance}\.": self._is_unlikely,
            rf"{WORD} had no chance to win, where {WORD} had {PERCENT}\.": self._had_no_chance,
            rf"{WORD}'s chance to win was {PERCENT}, where {WORD}'s was {PERCENT}\.": self._odds,
            rf"{WORD} leaves ([\d,.]+) words on average, where {WORD} leaves (.+)\.": self._leaves,
            rf"{WORD} tells the likeliest words apart less well than {WORD} does\.": self._tells,
            rf"The words that {WORD} leaves are harder to tell apart than {WORD}'s\.": self._slower,
            rf"{WORD} risked the game \(.+?\)(?:: it could lose on (.+))?\.": self._risked,
            rf"{WORD} takes longer on average, but is safer\.": self._takes_longer,
            rf"{WORD} was sure to win\.": lambda word: list(self.chances) == [word],
            rf"{WORD} was better: {chance}\.": self._has_chance,
            rf"{WORD} was better: it was the likeliest word\.": self._is_likeliest,
            rf"{WORD} was better: it finds the answer sooner, on average\.": self._is_sooner,
            rf"{WORD} was better: it is less likely to lose the game\.": self._is_safer,
            rf"{WORD} was better: it tests (.+), which {WORD} lacks\.": self._tests_more,
            r"A fine probe: it tests (.+) at once\.": lambda s: self._tests(self.turn.guess, s),
        }

    def _has_chance(self, word: str, shown: str) -> bool:
        percent = 100 * self.chances.get(word, 0)
        edge = {"<1": 0 < percent < 1, ">99": 99 < percent < 100}
        return edge[shown] if shown in edge else abs(percent - int(shown)) <= 0.51

    def _were_left(self, count: str, rest: str, how: str, text: str) -> bool:
        named = re.findall(r"\b([a-z]{5})\b(?: \((.+?)%\))?", text)
        chances = [self.chances.get(word, 0) for word, _ in named]
        return (
            int(count.replace(",", "")) + int(rest.replace(",", "") or 0) == len(self.chances)
            and chances == sorted(self.chances.values(), reverse=True)[: len(named)]
            and (how == ":") == (len(named) == len(self.chances))
            and all(self._has_chance(word, shown) for word, shown in named if shown)
        )

    def _cannot_win(self, guess: str) -> bool:
        return guess == self.turn.guess and guess not in self.chances

    def _was_grey(self, guess: str, letter: str, earlier: str) -> bool:
        colours = {c for a, c in zip(earlier, dict(self.rows)[earlier], strict=True) if a == letter}
        return self._cannot_win(guess) and letter in guess and colours == {"b"}

    def _was_yellow(self, guess: str, letter: str, place: str, earlier: str) -> bool:
        at = int(place) - 1
        tiles = guess[at], earlier[at], dict(self.rows)[earlier][at]
        return self._cannot_win(guess) and tiles == (letter, letter, "y")

    def _was_green(self, guess: str, letter: str, place: str) -> bool:
        at = int(place) - 1
        was_green = any((word[at], colours[at]) == (letter, "g") for word, colours in self.rows)
        return self._cannot_win(guess) and was_green and guess[at] != letter

    def _lacks(self, guess: str, letter: str) -> bool:
        found = {a for row in self.rows for a, colour in zip(*row, strict=True) if colour != "b"}
        return self._cannot_win(guess) and letter in found.difference(guess)

    def _trap(self, pattern: str, text: str, left: str) -> bool:
        family = [word for word in self.chances if re.fullmatch(pattern.replace("_", "."), word)]
        named, more = re.findall("[a-z]{5}", text), sum(map(int, re.findall(r"\d+", text)))
        return (
            pattern.count("_") == 1
            and {*named, self.turn.guess} <= set(family)
            and 3 <= len(named) + more <= len(family)
            and int(left) == 6 - len(self.rows)
        )

    def _was_used(self, guess: str, date: str, shown: str) -> bool:
        return self.turn.dates.get(guess) == date and self._has_chance(guess, shown)

    def _is_unlikely(self, guess: str, shown: str) -> bool:
        is_far_behind = 0 < 2 * self.chances[guess] <= max(self.chances.values())
        return is_far_behind and self._has_chance(guess, shown)

    def _had_no_chance(self, guess: str, other: str, shown: str) -> bool:
        return self._cannot_win(guess) and self._has_chance(other, shown)

    def _odds(self, guess: str, its: str, other: str, others: str) -> bool:
        is_lower = its != others and self.chances[guess] < self.chances[other]
        return is_lower and self._has_chance(guess, its) and self._has_chance(other, others)

    def _groups(self, guess: str) -> list[list[float]]:
        groups = defaultdict(list)
        for word, chance in self.chances.items():
            groups[score(guess, word)].append(chance)
        return list(groups.values())

    def _leaves(self, guess: str, more: str, other: str, fewer: str) -> bool:
        means = [sum(sum(g) * len(g) for g in self._groups(word)) for word in (guess, other)]
        return means[0] > means[1] and all(
            abs(mean - float(shown.replace(",", ""))) <= (0.051 if "." in shown else 0.51)
            for mean, shown in zip(means, (more, fewer), strict=True)
        )

    def _tells(self, guess: str, other: str) -> bool:
        bits = [-sum(sum(g) * log2(sum(g)) for g in self._groups(word)) for word in (guess, other)]
        return bits[0] < bits[1] - 1e-9

    def _slower(self, guess: str, other: str) -> bool:
        def after_a_miss(word: str) -> float:
            return (self.turn.expected(word) - 1) / (1 - self.chances.get(word, 0))

        return after_a_miss(guess) > after_a_miss(other)

    def _risked(self, guess: str, text: str) -> bool:
        return all(
            word in self.chances
            and not self.turn.wins(guess, word)
            and self.turn.wins(self.best, word)
            for word in re.findall("[a-z]{5}", text)
        )

    def _takes_longer(self, best: str) -> bool:
        return self.turn.expected(best) > self.turn.expected(self.turn.guess)

    def _is_sooner(self, best: str) -> bool:
        return self.turn.expected(best) < self.turn.expected(self.turn.guess)

    def _is_likeliest(self, best: str) -> bool:
        return all(c < self.chances[best] for word, c in self.chances.items() if word != best)

    def _is_safer(self, best: str) -> bool:
        def lost(guess: str) -> float:
            return sum(c for word, c in self.chances.items() if not self.turn.wins(guess, word))

        return lost(best) < lost(self.turn.guess)

    def _tests_more(self, best: str, text: str, guess: str) -> bool:
        return self._tests(best, text) and set(re.findall(r"\b\w\b", text)).isdisjoint(guess)

    def _tests(self, word: str, text: str) -> bool:
        counts = {c: sum(c in w for w in self.chances) for c in re.findall(r"\b\w\b", text)}
        return all(c in word and 0 < count < len(self.chances) for c, count in counts.items())
