"""A slow check of the coach's sentences. It reads their words, and shares no code with the coach.

A sentence that it does not know counts as false.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from wordle_helper.rules.colours import score

WORD, PERCENT = "([A-Z]{5})", r"([<>]?\d+)%"
NEXT = r"The next hint names a word\."


class Turn(NamedTuple):
    """A position, what was played in it, and a few facts that only the advice can give."""

    rows: Sequence[tuple[str, str]]
    guess: str
    weights: Mapping[str, float]
    dates: Mapping[str, str]  # The day on which each earlier answer last came.
    expected: Callable[[str], float]  # The guesses to go, with that one first.
    wins: Callable[[str, str], bool]  # Whether that guess, and then the advice, finds that answer.
    unlikely: Collection[str] = ()


class Checker:
    def __init__(self, turn: Turn) -> None:
        self.turn, self.rows = turn, turn.rows
        left = [w for w in turn.weights if all(score(g, w) == c for g, c in turn.rows)]
        total = sum(turn.weights[word] for word in left)
        self.chances = {word: turn.weights[word] / total for word in left}
        self.likely = [word for word in left if word not in turn.unlikely]

    def is_true(self, sentence: str, best: str) -> bool:
        self.best = best
        for pattern, check in self._claims().items():
            if found := re.fullmatch(pattern, sentence):
                return check(*(part.lower() for part in found.groups("")))
        return False

    def _claims(self) -> dict[str, Callable[..., bool]]:
        slip = f"{WORD} (?:could not be the answer|wasted a tile), since"
        better, kind = f"{WORD} was (?:a little )?better:", "(likely )?word"
        return {
            rf"{WORD} was the only {kind} left\.": lambda word, only: self._left(only) == [word],
            rf"([\d,]+) {kind}s were left(?:(:|, led by|, such as) (.+))?\.": self._were_left,
            rf"{slip} (\w) was grey in {WORD}\.": self._was_grey,
            rf"{slip} (\w) was yellow in place (\d) of {WORD}\.": self._was_yellow,
            rf"{slip} (\w) was green in place (\d)\.": self._was_green,
            rf"{slip} it lacks the (\w) that you had found\.": self._lacks,
            r"A (\w+) trap: (.+) differ in one letter, with (\d) guess(?:es)? left\.": self._trap,
            rf"{WORD} had been the answer (?:on (\S+)|before), and answers .*": self._was_used,
            rf"{WORD} fitted, but the game seldom picks such a word\.": self._is_unlikely,
            rf"{WORD} had no chance to win\.": self._cannot_win,
            rf"{WORD} fitted, but was a long shot\.": lambda word: 0 < self.chances[word] < 0.1,
            rf"{WORD} fitted, but was not the likeliest word\.": self._is_not_likeliest,
            rf"{WORD} gets the same colours from (.+)\.": self._leaves_together,
            rf"{WORD} spent more than one tile on (\w)\.": lambda word, c: word.count(c) > 1,
            rf"The (\w) in {WORD} was a long shot, at {PERCENT} to be in the word\.": self._is_rare,
            rf"{WORD} could leave ([\d,]+) likely words\.": self._could_leave,
            rf"{WORD} did too little to narrow the words down\.": lambda _: self._easier(self.best),
            rf"{WORD} risked the game \(\d+%\)(?:: it could lose on (.+))?\.": self._risked,
            rf"{WORD} was safer(, though it takes longer on average)?\.": self._is_safer,
            rf"{better} it was sure to win\.": lambda word: list(self.chances) == [word],
            rf"{better} its chance to win was {PERCENT}(?:, against {PERCENT})?\.": self._likelier,
            rf"{better} it tells (.+) apart\.": self._tells_apart,
            rf"{better} it leaves ([\d,.]+) likely words on average, not (.+)\.": self._leaves,
            rf"{better} the words that it leaves are quicker to tell apart\.": self._easier,
            r"A fine probe: it tests (.+) at once\.": self._is_a_fine_probe,
            r"A fine opener\.": lambda: not self.rows and self._is_fine(),
            r"The best guess there was\.": lambda: self.best == self.turn.guess,
            rf"A fine guess: {WORD} was hardly any better\.": lambda _: self._is_fine(),
            r"The untried letters? most worth testing (?:is|are) (.+)\.": self._worth_testing,
            r"An untried letter that is worth playing is (\w)\.": self._worth_playing,
            r"No untried letter (?:stands out|is likely: .*)\.": self._no_letter_is_likely,
            r"(Every likely word|The word most likely) has the shape (.+?)\. .*": self._shapes,
            rf"A good guess starts with (\w)\. {NEXT}": lambda letter: self.best[0] == letter,
            rf"A good guess is {WORD}\.": lambda word: word == self.best,
        }

    def are_groups_of(self, guess: str, groups: Sequence[tuple[str, float, list[str]]]) -> bool:
        """Whether these are all that the guess leaves, likeliest first; or none, if too many."""
        if len(self.likely) > 30:
            return not groups
        plain, chances = self._groups(guess), [chance for _, chance, _ in groups]
        return (
            {colours: set(words) for colours, _, words in groups}
            == {colours: set(words) for colours, words in plain.items()}
            and chances == sorted(chances, reverse=True)
            and all(
                abs(chance - sum(map(self.chances.__getitem__, words))) < 1e-9
                for _, chance, words in groups
            )
        )

    def _has_chance(self, word: str, shown: str) -> bool:
        return _is_shown(self.chances.get(word, 0), shown)

    def _left(self, only_likely: str) -> list[str]:
        return self.likely if only_likely else list(self.chances)

    def _were_left(self, count: str, only_likely: str, how: str, text: str) -> bool:
        left, named = self._left(only_likely), re.findall(r"\b([a-z]{5})\b(?: \((.+?)%\))?", text)
        chances = [self.chances.get(word, 0) for word, _ in named]
        return (
            int(count.replace(",", "")) == len(left)
            and chances == sorted(map(self.chances.__getitem__, left), reverse=True)[: len(named)]
            and (how == ":") == (len(named) == len(left))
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

    def _was_used(self, guess: str, date: str) -> bool:
        return self.turn.dates.get(guess) == date and self._is_not_likeliest(guess)

    def _is_unlikely(self, guess: str) -> bool:
        return guess in self.turn.unlikely and self._is_not_likeliest(guess)

    def _is_not_likeliest(self, guess: str) -> bool:
        return self.chances[guess] < max(self.chances.values())

    def _likelier(self, best: str, its: str, yours: str) -> bool:
        guess = self.turn.guess
        is_yours = self._has_chance(guess, yours) if yours else guess not in self.chances
        return (
            self.chances[best] > self.chances.get(guess, 0)
            and is_yours
            and self._has_chance(best, its)
        )

    def _groups(self, guess: str) -> dict[str, list[str]]:
        groups = defaultdict(list)
        for word in self.chances:
            groups[score(guess, word)].append(word)
        return groups

    def _colours(self, guess: str, text: str) -> list[str]:
        """The colours that the guess gets from each word that the text names. They must all fit."""
        words = [word for word in re.findall(r"\b[a-z]{5}\b", text) if self.chances[word]]
        return [score(guess, word) for word in words]

    def _leaves_together(self, guess: str, text: str) -> bool:
        colours = self._colours(guess, text)
        return len(colours) > len(set(colours)) == 1

    def _tells_apart(self, best: str, text: str) -> bool:
        colours = self._colours(best, text)
        return len(colours) == len(set(colours)) and self._leaves_together(self.turn.guess, text)

    def _chance_of_letter(self, letter: str) -> float:
        return sum(chance for word, chance in self.chances.items() if letter in word)

    def _is_rare(self, letter: str, guess: str, shown: str) -> bool:
        return letter in guess and _is_shown(self._chance_of_letter(letter), shown)

    def _likely_left(self, guess: str) -> dict[str, int]:
        """For each answer, the likely words that the guess leaves."""
        likely = set(self.likely)
        groups = self._groups(guess).values()
        sizes = ((group, len(likely.intersection(group))) for group in groups)
        return {word: size * (word != guess) for group, size in sizes for word in group}

    def _could_leave(self, guess: str, count: str) -> bool:
        return max(self._likely_left(guess).values()) == int(count.replace(",", ""))

    def _leaves(self, best: str, fewer: str, more: str) -> bool:
        means = [
            sum(self.chances[word] * size for word, size in self._likely_left(guess).items())
            for guess in (best, self.turn.guess)
        ]
        return means[0] < means[1] and all(
            abs(mean - float(shown.replace(",", ""))) <= (0.051 if "." in shown else 0.51)
            for mean, shown in zip(means, (fewer, more), strict=True)
        )

    def _easier(self, best: str) -> bool:
        def after_a_miss(word: str) -> float:
            return (self.turn.expected(word) - 1) / (1 - self.chances.get(word, 0))

        return after_a_miss(self.turn.guess) > after_a_miss(best)

    def _risked(self, guess: str, text: str) -> bool:
        return all(
            word in self.chances
            and not self.turn.wins(guess, word)
            and self.turn.wins(self.best, word)
            for word in re.findall("[a-z]{5}", text)
        )

    def _is_safer(self, best: str, takes_longer: str) -> bool:
        def lost(guess: str) -> float:
            words = (word for word, chance in self.chances.items() if chance >= 0.001)
            return sum(self.chances[word] for word in words if not self.turn.wins(guess, word))

        is_slower = self.turn.expected(best) > self.turn.expected(self.turn.guess)
        return bool(takes_longer) == is_slower and lost(best) < lost(self.turn.guess)

    def _is_fine(self) -> bool:
        return self.turn.expected(self.turn.guess) - self.turn.expected(self.best) < 0.05

    def _is_a_fine_probe(self, text: str) -> bool:
        counts = {c: sum(c in w for w in self.chances) for c in re.findall(r"\b\w\b", text)}
        are_tested = (c in self.turn.guess and 0 < n < len(self.chances) for c, n in counts.items())
        return self._is_fine() and all(are_tested)

    def _untried(self) -> dict[str, float]:
        letters = set("".join(self.chances)).difference(*(guess for guess, _ in self.rows))
        return {letter: self._chance_of_letter(letter) for letter in letters}

    def _worth_testing(self, text: str) -> bool:
        doubts = {letter: abs(chance - 0.5) for letter, chance in self._untried().items()}
        named = [doubts[letter] for letter in re.findall(r"\b\w\b", text)]
        best = sorted(doubts.values())[: len(named)]
        return all(abs(one - other) < 1e-9 for one, other in zip(named, best, strict=True))

    def _worth_playing(self, letter: str) -> bool:
        return self._untried()[letter] > 0.9

    def _no_letter_is_likely(self) -> bool:
        return max(self._untried().values(), default=0) < 0.1

    def _shapes(self, which: str, text: str) -> bool:
        shapes = [shape.replace("_", ".") for shape in re.findall(r"\b\w{5}\b", text)]
        words = self.likely or list(self.chances)
        fitting = [[word for word in words if re.fullmatch(shape, word)] for shape in shapes]
        covered = set().union(*fitting)
        if which == "every likely word":
            return all(fitting) and covered == set(words)
        return all(fitting) and sum(map(self.chances.__getitem__, covered)) > 0.5


def _is_shown(chance: float, shown: str) -> bool:
    edge = {"<1": 0 < chance < 0.01, ">99": 0.99 < chance < 1}
    return edge[shown] if shown in edge else abs(100 * chance - int(shown)) <= 0.51
